"""Jump point search: A* that queues only the cells where a cheapest walk may have to turn.

On even ground many walks tie, so it is enough to follow those that take their diagonal moves
first. Such a walk turns off a straight line only just past the end of a wall:

    . X a b      Heading right, J is a jump point. The wall rules out the diagonal
    → → J →      into a, so the cheapest ways to a and b lead through J.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.estimates import octile
from core.maze.searches.problem import MazeProblem
from core.maze.steps import Step
from core.search import Event, Pseudocode, Search, Work
from core.search.best_first import Frontier
from core.search.events import SearchStep
from core.search.problem import Heuristic

Way: TypeAlias = tuple[int, int]
"""A direction, as what a move adds to a cell's number by its row and by its column."""


def is_even_ground(maze: Maze) -> bool:
    return maze.diagonal and not maze.tolls and maze.terrain.prices == [1]


def jump_point_search(problem: MazeProblem, heuristic: Heuristic[int]) -> Search:
    """This is `best_first`, except that finding a cell's successors is itself work to show."""
    maze = problem.maze
    frontier: Frontier[tuple[int, float]] = Frontier()
    cost: dict[int, float] = {}
    parent: dict[int, int] = {}  # the start is its own

    def queue(cell: int, origin: int, g: float) -> Event:
        cost[cell], parent[cell], h = g, origin, heuristic(cell)
        frontier.push((cell, g), g + h, h)
        return SearchStep.OPEN, cell, h, g, g + h

    yield queue(maze.start, maze.start, 0)
    while frontier:
        node, (cell, g) = frontier.pop()
        if g > cost[cell]:
            yield SearchStep.STALE, node, cell, g
            continue
        yield SearchStep.EXPAND, node, cell, g
        if cell == maze.door:
            points = [cell]
            while points[-1] != maze.start:
                points.append(parent[points[-1]])
            solved = yield from maze.solved_by(cells_along(maze, reversed(points)))
            yield problem.goal_event(solved)
            return solved
        for way in _ways_on(maze, cell, way_between(maze, parent[cell], cell)):
            if (point := (yield from _jump(maze, cell, way))) is None:
                continue
            (row, column), (to_row, to_column) = maze.place(cell), maze.place(point)
            total = g + octile(abs(to_row - row), abs(to_column - column))
            if point not in cost or total < cost[point]:
                yield queue(point, cell, total)
            else:
                yield SearchStep.SEEN, point, cost[point]
    return WALLED_OFF


def _ways_on(maze: Maze, cell: int, arrival: Way) -> list[Way]:
    """The directions that no walk could take as cheaply without passing through this cell."""
    (down, across), stride, floor = arrival, maze.stride, maze.floor
    if down and across:
        return [(0, across), (down, 0), arrival]
    if not (down or across):
        return [(row, column) for row in (0, stride, -stride) for column in (0, 1, -1)][1:]
    ways = [arrival]
    for side in ((0, 1), (0, -1)) if down else ((stride, 0), (-stride, 0)):
        beside = cell + sum(side)
        if floor[beside] and not floor[beside - down - across]:
            ways += side, (down + side[0], across + side[1])
    return ways


def _jump(maze: Maze, origin: int, way: Way) -> Work[int | None]:
    """The first jump point in a direction, if one comes before a wall."""
    down, across = way
    if down and across:
        return _jump_diagonally(maze, origin, down, across)
    return _jump_straight(maze, origin, down + across, 1 if down else maze.stride)


def _jump_straight(maze: Maze, origin: int, ahead: int, side: int) -> Work[int | None]:
    floor, door, cell = maze.floor, maze.door, origin
    while floor[cell + ahead]:
        behind, cell = cell, cell + ahead
        wall_ends = (
            floor[cell + side] > floor[behind + side] or floor[cell - side] > floor[behind - side]
        )
        if wall_ends or cell == door:
            yield Step.SCAN_HIT, origin, cell
            return cell
    if cell != origin:
        yield Step.SCAN, origin, cell
    return None


def _jump_diagonally(maze: Maze, origin: int, down: int, across: int) -> Work[int | None]:
    """A cell on a diagonal is a jump point if a straight scan from it finds one."""
    floor, cell = maze.floor, origin
    while floor[cell + down] and floor[cell + across] and floor[cell + down + across]:
        yield Step.SLANT, cell, (cell := cell + down + across)
        if (
            cell == maze.door
            or (yield from _jump(maze, cell, (0, across)))
            or (yield from _jump(maze, cell, (down, 0)))
        ):
            return cell
    return None


def way_between(maze: Maze, here: int, there: int) -> Way:
    (row, column), (to_row, to_column) = maze.place(here), maze.place(there)
    down, across = (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)
    return down * maze.stride, across


def cells_along(maze: Maze, points: Iterable[int]) -> Iterator[int]:
    """Every cell of a walk that runs straight or diagonally from each point to the next."""
    corners = list(points)
    for here, there in pairwise(corners):
        yield from range(here, there, sum(way_between(maze, here, there)))
    yield from corners[-1:]


JPS_CODE = Pseudocode(
    "while the frontier is not empty:",
    ("  expand the lowest f = g + h", SearchStep.EXPAND),
    ("  skip it if a lower g is known", SearchStep.STALE),
    ("  if it is the goal, D: done", Step.FOUND),
    ("  scan in each useful direction:", Step.SCAN, Step.SLANT),
    ("    stop at a jump point, or D", Step.SCAN_HIT),
    ("    skip it if reached as cheaply", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
)
