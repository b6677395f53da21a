"""Every possible length at once, by dynamic programming over a line that sweeps the maze.

Behind the line, only two things matter: how pieces of walk cross it, and how many cells they
use. A *profile* has two bits for each place where a piece can cross:

    ┌───┐ S          OPENS and CLOSES are the two ends of one piece, nested like brackets.
    │   │ │          LOOSE is a piece whose other end is the start or the door.
    (   ) *

The number of profiles grows with the maze's width alone, so this decides narrow mazes quickly.
"""

from core.maze.rules import Maze
from core.maze.searches.backtrack import steps_of
from core.maze.solver.bounds import Edges
from core.maze.solver.detours import redraw
from core.maze.steps import Step
from core.search import Impossible, Search, Work
from core.words import plural

NONE, OPENS, CLOSES, LOOSE = range(4)
PROFILES_PER_EVENT = 1000


def _relabel_partner(profile: int, shift: int, plug: int, label: int) -> int:
    """Find the other end of the piece that crossed at bit `shift`, and give it a new label."""
    direction, depth = (2 if plug == OPENS else -2), 1
    while depth:
        shift += direction
        other = profile >> shift & 3
        depth += (other == plug) - (other == OPENS + CLOSES - plug)
    return profile & ~(3 << shift) | label << shift


def _successors(
    profile: int, shift: int, is_end: bool, ways_on: tuple[int, ...]
) -> list[tuple[int, int]]:
    """Each profile that can follow past one cell, with 1 if the walk uses that cell.

    Pieces come in at bits `shift` and `shift + 2`, and leave at the bits in `ways_on`.
    """
    first, second = profile >> shift & 3, profile >> shift + 2 & 3
    rest = profile & ~(15 << shift)
    if not first and not second:
        if is_end:
            return [(rest | LOOSE << way, 1) for way in ways_on]
        if len(ways_on) == 2:
            return [(rest, 0), (rest | OPENS << shift | CLOSES << shift + 2, 1)]
        return [(rest, 0)]
    if not first or not second:
        plug = first or second
        if not is_end:
            return [(rest | plug << way, 1) for way in ways_on]
        first, second = plug, LOOSE
    elif is_end or (first, second) == (OPENS, CLOSES):  # a third edge, or a closed loop
        return []
    # Two pieces meet here, so their far ends become each other's partners.
    if first == second == LOOSE:
        return [] if rest else [(0, 1)]
    if LOOSE in (first, second):
        return [(_relabel_partner(rest, shift, first + second - LOOSE, LOOSE), 1)]
    if first == second:
        return [(_relabel_partner(rest, shift, first, first), 1)]
    return [(rest, 1)]


class _ScanOrder:
    """The usable cells in the order that the line passes them, along the maze's longer side."""

    def __init__(self, maze: Maze, usable: set[int]) -> None:
        self.maze, self.usable = maze, usable
        self.by_rows = maze.width <= maze.height
        self.along, self.across = (1, maze.stride) if self.by_rows else (maze.stride, 1)
        self.cells = sorted(usable, key=self.line_and_slot)

    def line_and_slot(self, cell: int) -> tuple[int, int]:
        row, column = self.maze.place(cell)
        return (row, column) if self.by_rows else (column, row)

    def crossing(self, index: int) -> tuple[int, int, bool, tuple[int, ...]]:
        """For a cell: the shift that realigns the profile before it, then `_successors`' terms."""
        cell = self.cells[index]
        line, slot = self.line_and_slot(cell)
        starts_line = index > 0 and self.line_and_slot(self.cells[index - 1])[0] != line
        shift = 2 * slot
        ways = (shift, cell + self.across), (shift + 2, cell + self.along)
        ways_on = tuple(way for way, near in ways if near in self.usable)
        return 2 if starts_line else 0, shift, cell in (self.maze.start, self.maze.door), ways_on


def frontier_dp(maze: Maze, usable: set[int]) -> Search:
    """Keep, for each profile, the set of cell counts that can lie behind it, as bits."""
    order, wanted = _ScanOrder(maze, usable), steps_of(maze) + 1
    layers, work = [{0: 1}], 0
    # A profile is as wide as the maze, and its counts have a bit for each step.
    per_event = max(2, PROFILES_PER_EVENT // (1 + wanted // 20_000))
    for index, cell in enumerate(order.cells):
        realign, shift, is_end, ways_on = order.crossing(index)
        fewest = max(0, wanted - (len(order.cells) - index - 1))
        useful = (2 << wanted) - (1 << fewest)
        layer: dict[int, int] = {}
        for profile, counts in layers[-1].items():
            for after, used in _successors(profile << realign, shift, is_end, ways_on):
                if kept := counts << used & useful:
                    layer[after] = layer.get(after, 0) | kept
            if (work := work + 1) % per_event == 1:
                yield Step.SWEEP, cell, len(layers[-1])
        layers.append(layer)
        if not layer:
            break
    if 0 not in layers[-1]:
        sweep = "a sweep over every way that a walk can cross the maze"
        return Impossible(f"{sweep} finds none of {plural(wanted - 1, 'move')}")
    walk = yield from _trace_back(order, layers, wanted)
    yield Step.RESHAPE, 0, 0
    yield from redraw([], walk)
    yield Step.FOUND, maze.door, wanted - 1
    return (yield from maze.solved_by(walk))


def _trace_back(order: _ScanOrder, layers: list[dict[int, int]], count: int) -> Work[list[int]]:
    edges, profile, work = Edges(order.maze), 0, 0
    for index, cell in reversed(list(enumerate(order.cells))):
        realign, shift, is_end, ways_on = order.crossing(index)
        for way in ways_on:
            if profile >> way & 3:
                edges.flip((cell, cell + (order.across if way == shift else order.along)))
        for before, counts in layers[index].items():
            if (work := work + 1) % PROFILES_PER_EVENT == 0:
                yield Step.SWEEP, cell, len(layers[index])
            used = dict(_successors(before << realign, shift, is_end, ways_on)).get(profile)
            if used is not None and counts << used >> count & 1:
                profile, count = before, count - used
                break
    return edges.walk()
