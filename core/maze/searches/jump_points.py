"""Jump point search: A* that queues only the cells where a cheapest walk may have to turn.

On even ground, many walks cost the same, as they make the same moves in another order. It is
enough to try those that make their diagonal moves first. Such a walk leaves a straight line only
just past the corner of a wall, where no earlier diagonal could have served:

    X X n .      Going right, J is a jump point: the wall hid n from the cells before J.
    → → J .
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.estimates import OCTILE, estimate_code, octile, to_door
from core.maze.searches.parents import NO_CELL, walk_to
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Event, Pseudocode, Search, SearchStep, Work
from core.search.best_first import Frontier
from core.search.events import progress
from core.search.problem import is_cheaper


def jump_point_search(maze: Maze) -> Search:
    frontier: Frontier[tuple[int, float]] = Frontier()
    cost: dict[int, float] = {}
    parents: dict[int, int] = {}
    heuristic = to_door(maze, octile)

    def queue(cell: int, parent: int, g: float) -> Event:
        h, cost[cell], parents[cell] = heuristic(cell), g, parent
        frontier.push((cell, g), g + h, h)
        return SearchStep.OPEN, cell, h, g, g + h

    yield queue(maze.start, NO_CELL, 0)
    while frontier:
        node, (cell, g) = frontier.pop()
        if g > cost[cell]:
            yield SearchStep.STALE, node, cell, g
            continue
        yield SearchStep.EXPAND, node, cell, g
        if cell == maze.door:
            points = yield from walk_to(cell, parents)
            solved = yield from maze.solved_by(cells_along(maze, points))
            yield Step.FOUND, cell, solved.length
            return solved
        for across, down in _directions(maze, parents[cell], cell):
            if (point := (yield from _jump(maze, cell, across, down))) == NO_CELL:
                continue
            yield Step.JUMP, cell, point
            moves = (point - cell) // (across + down)
            further = g + octile(moves, moves if across and down else 0)
            if is_cheaper(further, cost.get(point, math.inf)):
                yield queue(point, cell, further)
            else:
                yield SearchStep.SEEN, point, cost[point]
    return WALLED_OFF


def heading(maze: Maze, cell: int, to: int) -> tuple[int, int]:
    """One move towards `to`, as an offset across and an offset down. Either may be 0."""
    (row, column), (to_row, to_column) = maze.place(cell), maze.place(to)
    across, down = (to_column > column) - (to_column < column), (to_row > row) - (to_row < row)
    return across, down * maze.stride


def cells_along(maze: Maze, points: Sequence[int]) -> Iterator[int]:
    """The points, and the cells on the straight or diagonal line from each to the next."""
    for cell, to in pairwise(points):
        yield from range(cell, to, sum(heading(maze, cell, to)))
    yield from points[-1:]


def _directions(maze: Maze, parent: int, cell: int) -> list[tuple[int, int]]:
    """The ways on from a cell that no walk from its parent takes as cheaply without it."""
    if parent == NO_CELL:
        downs = 0, maze.stride, -maze.stride
        return [(across, down) for across in (1, 0, -1) for down in downs if across or down]
    across, down = heading(maze, parent, cell)
    if across and down:
        return [(across, 0), (0, down), (across, down)]
    directions = [(across, down)]
    for side in _hidden_sides(maze, cell, across + down):
        directions += [(0, side), (across, side)] if across else [(side, 0), (side, down)]
    return directions


def _hidden_sides(maze: Maze, cell: int, ahead: int) -> list[int]:
    """The sides that are open here, but were wall one move ago."""
    floor, aside = maze.floor, maze.stride if abs(ahead) == 1 else 1
    return [s for s in (aside, -aside) if floor[cell + s] and not floor[cell - ahead + s]]


def _jump(maze: Maze, origin: int, across: int, down: int) -> Work[int]:
    """The first jump point in a direction, or `NO_CELL` if a wall comes first."""
    floor, cell, is_diagonal = maze.floor, origin, across and down
    while floor[cell + across] and floor[cell + down] and floor[cell + across + down]:
        cell += across + down
        if cell == maze.door:
            return cell
        if is_diagonal:  # a walk may turn here if a straight line from here has a jump point
            for straight in (across, 0), (0, down):
                if (point := (yield from _jump(maze, cell, *straight))) != NO_CELL:
                    yield Step.SIGHTED, cell, point
                    return cell
        elif _hidden_sides(maze, cell, across + down):
            return cell
        elif (cell - origin) // (across + down) % CELLS_PER_EVENT == 0:
            yield progress()
    if cell != origin:
        yield Step.DEAD_END, origin, cell
    return NO_CELL


JPS_CODE = estimate_code(OCTILE) + Pseudocode(
    "while the frontier is not empty:",
    ("  expand the lowest f = g + h", SearchStep.EXPAND),
    ("  skip it if a lower g is known", SearchStep.STALE),
    ("  if it is the goal, D: done", Step.FOUND),
    "  scan each way that leads on:",
    ("    give up at a wall", Step.DEAD_END),
    ("    on a diagonal, look sideways", Step.SIGHTED),
    ("    jump to a corner, or to D", Step.JUMP),
    ("    skip it if reached as cheaply", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
)
