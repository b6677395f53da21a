"""Jump point search is A* that queues only the cells where a cheapest walk may have to turn.

On even ground many walks tie, so it is enough to follow those that take their diagonal moves
first. Such a walk turns off a straight line only just past the end of a wall:

    . X a b      Heading right, J is a jump point. The wall rules out the diagonal
    → → J →      into a, so the cheapest ways to a and b lead through J.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.estimates import octile
from core.maze.searches.problem import MazeProblem
from core.maze.searches.shortest import CELL_WORDS
from core.maze.steps import Step
from core.search import Search, Work
from core.search.best_first import best_first_code
from core.search.events import SearchStep
from core.search.frontier import Frontier
from core.search.problem import Heuristic

Direction: TypeAlias = tuple[int, int]
"""A direction is what a move adds to a cell's number: first by going down, then across."""


def is_even_ground(maze: Maze) -> bool:
    """Tell whether a maze has diagonal moves that cost √2, and nothing that changes a cost."""
    if maze.is_king or not maze.diagonal:
        return False
    return not maze.tolls and maze.terrain.prices == [1]


def jump_point_search(problem: MazeProblem, heuristic: Heuristic[int]) -> Search:
    """Search as `best_first` does, but show the scans that find each cell's successors."""
    maze = problem.maze
    frontier = Frontier(problem, heuristic, lambda g, h: g + h)
    yield frontier.add(maze.start, 0)
    while frontier.queue:
        node, cell, _subject, g = frontier.pop()
        if g > frontier.cost[cell]:
            yield SearchStep.STALE, node, cell, g
            continue
        yield SearchStep.EXPAND, node, cell, g
        if cell == maze.door:
            points = yield from frontier.moves_to(cell)
            solved = yield from maze.solved_by(cells_along(maze, [maze.start, *points]))
            yield problem.goal_event(solved)
            return solved
        for direction in _useful_directions(maze, cell, frontier.parent_of(cell)):
            point = yield from _jump(maze, cell, direction)
            if point is None:
                continue
            new_cost = g + _jump_cost(maze, cell, point)
            if new_cost < frontier.cost.get(point, math.inf):
                yield frontier.add(point, new_cost, cell, move=point)
            else:
                yield SearchStep.SEEN, point, frontier.cost[point]
    return WALLED_OFF


def _useful_directions(maze: Maze, cell: int, parent: int | None) -> list[Direction]:
    """Return the directions that no walk could take as cheaply without passing this cell."""
    stride = maze.stride
    if parent is None:
        directions = [(down, across) for down in (0, stride, -stride) for across in (0, 1, -1)]
        directions.remove((0, 0))
        return directions
    down, across = direction_between(maze, parent, cell)
    if down and across:
        return [(0, across), (down, 0), (down, across)]
    directions = [(down, across)]
    sides = [(0, 1), (0, -1)] if down else [(stride, 0), (-stride, 0)]
    for side_down, side_across in sides:
        beside = cell + side_down + side_across
        is_past_a_wall = maze.floor[beside] and not maze.floor[beside - down - across]
        if is_past_a_wall:
            directions.append((side_down, side_across))
            directions.append((down + side_down, across + side_across))
    return directions


def _jump(maze: Maze, origin: int, direction: Direction) -> Work[int | None]:
    """Return the first jump point in a direction, if one comes before a wall."""
    down, across = direction
    if down and across:
        return _jump_diagonally(maze, origin, down, across)
    if down:
        return _jump_straight(maze, origin, ahead=down, side=1)
    return _jump_straight(maze, origin, ahead=across, side=maze.stride)


def _jump_straight(maze: Maze, origin: int, ahead: int, side: int) -> Work[int | None]:
    """Scan along a row or a column, for the door or the end of a wall on either side."""
    floor = maze.floor
    door = maze.door
    cell = origin
    while floor[cell + ahead]:
        behind = cell
        cell += ahead
        if (
            (not floor[behind + side] and floor[cell + side])
            or (not floor[behind - side] and floor[cell - side])
            or cell == door
        ):
            yield Step.SCAN_HIT, origin, cell
            return cell
    if cell != origin:
        yield Step.SCAN, origin, cell
    return None


def _jump_diagonally(maze: Maze, origin: int, down: int, across: int) -> Work[int | None]:
    """Step along a diagonal, to the door or a cell from which a straight scan finds a point."""
    floor = maze.floor
    cell = origin
    while floor[cell + down] and floor[cell + across] and floor[cell + down + across]:
        behind = cell
        cell += down + across
        yield Step.SLANT, behind, cell
        if cell == maze.door:
            return cell
        point_in_row = yield from _jump_straight(maze, cell, across, maze.stride)
        if point_in_row is not None:
            return cell
        point_in_column = yield from _jump_straight(maze, cell, down, 1)
        if point_in_column is not None:
            return cell
    return None


def _jump_cost(maze: Maze, origin: int, point: int) -> float:
    row, column = maze.place(origin)
    to_row, to_column = maze.place(point)
    return octile(abs(to_row - row), abs(to_column - column))


def direction_between(maze: Maze, here: int, there: int) -> Direction:
    """Return the direction from one cell to another in its row, column or diagonal."""
    row, column = maze.place(here)
    to_row, to_column = maze.place(there)
    return sign(to_row - row) * maze.stride, sign(to_column - column)


def sign(number: int) -> int:
    """Return -1, 0 or 1, for a number that is negative, zero or positive."""
    if number == 0:
        return 0
    return 1 if number > 0 else -1


def cells_along(maze: Maze, points: Sequence[int]) -> Iterator[int]:
    """Yield each cell of a walk that runs straight or diagonally from point to point."""
    for here, there in pairwise(points):
        down, across = direction_between(maze, here, there)
        yield from range(here, there, down + across)
    yield from points[-1:]


_SCANNING = (
    ("  scan in each useful direction:", Step.SCAN, Step.SLANT),
    ("    stop at a jump point, or D", Step.SCAN_HIT),
)
JPS_CODE = best_first_code(
    "lowest f = g + h", requeues=True, words=CELL_WORDS._replace(find_successors=_SCANNING)
)
