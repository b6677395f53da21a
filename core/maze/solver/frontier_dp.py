"""Dynamic programming finds every possible length at once, along a line that sweeps the maze.

The line passes the cells one at a time. Behind it lie pieces of a walk, and only two things about
them matter: how they cross the line, and how many cells they use. A *plug* says what crosses the
line at one place, and a *profile* is all the plugs, packed in an integer at two bits each:

    ┌───┐ S          OPENS and CLOSES are the two ends of one piece, nested like brackets.
    │   │ │          LOOSE is a piece whose other end is the start or the door.
    (   ) *

The line has a kink at the cell that it is passing, so that cell has two plugs side by side. On a
sweep by rows, they come in from its left and from above, and go out below and to its right.

A *layer* maps each profile that can occur at one cell to its *counts*: an integer with bit n set if
the pieces can use exactly n cells. The number of profiles grows with the maze's width alone, so
this decides narrow mazes quickly.
"""

from typing import NamedTuple, TypeAlias

from core.maze.rules import Maze
from core.maze.searches.backtrack import required_moves
from core.maze.solver.detours import redraw
from core.maze.solver.matching import TwoMatching
from core.maze.steps import Step
from core.search import Impossible, Search, Work
from core.words import plural

OPENS = 1
CLOSES = 2
LOOSE = 3
PLUG_BITS = 2
PLUG_MASK = 0b11
TWO_PLUGS_MASK = 0b1111
NO_PLUGS = 0
PROFILES_PER_EVENT = 1000
SLOW_COUNT_BITS = 20_000
"""Counts with so many bits take about as long again to handle as the rest of a profile's work."""

Layer: TypeAlias = dict[int, int]


class _Crossing(NamedTuple):
    """A crossing describes how the line passes one cell. A *shift* is a plug's lowest bit."""

    realignment: int
    """A profile first moves up by so many bits, which puts the kink at the start of a new row."""
    shift: int
    """This is the shift of the first of the cell's two plugs."""
    is_end: bool
    """This says whether the cell is the start or the door, which has only one edge."""
    ways_on: dict[int, int]
    """This gives, by the shift of the plug that goes out to it, each usable neighbour ahead."""


class _ScanOrder:
    """This lists the usable cells as the line passes them, on its way along the longer side."""

    def __init__(self, maze: Maze, usable: set[int]) -> None:
        self.maze = maze
        self._usable = usable
        self._is_by_rows = maze.width <= maze.height
        self._next_in_line = 1 if self._is_by_rows else maze.stride
        self._next_line = maze.stride if self._is_by_rows else 1
        self.cells = sorted(usable, key=self._line_and_slot)

    def _line_and_slot(self, cell: int) -> tuple[int, int]:
        row, column = self.maze.place(cell)
        return (row, column) if self._is_by_rows else (column, row)

    def crossing(self, index: int) -> _Crossing:
        cell = self.cells[index]
        line, slot = self._line_and_slot(cell)
        previous_line, _ = self._line_and_slot(self.cells[max(0, index - 1)])
        realignment = 0 if line == previous_line else PLUG_BITS
        shift = PLUG_BITS * slot
        ahead = {shift: cell + self._next_line, shift + PLUG_BITS: cell + self._next_in_line}
        ways_on = {way: neighbour for way, neighbour in ahead.items() if neighbour in self._usable}
        return _Crossing(realignment, shift, cell in (self.maze.start, self.maze.door), ways_on)


def frontier_dp(maze: Maze, usable: set[int]) -> Search:
    """Find a walk of exactly `maze.steps` moves among the usable cells, or prove there is none."""
    steps = required_moves(maze)
    order = _ScanOrder(maze, usable)
    layers = yield from _sweep(order, steps + 1)
    if NO_PLUGS not in layers[-1]:
        sweep = "a sweep over every way that a walk can cross the maze"
        return Impossible(f"{sweep} finds none of {plural(steps, 'move')}")
    walk = yield from _trace_back(order, layers, steps + 1)
    yield Step.RESHAPE, 0, 0
    yield from redraw([], walk)
    yield Step.FOUND, maze.door, steps
    return (yield from maze.solved_by(walk))


def _sweep(order: _ScanOrder, wanted_cells: int) -> Work[list[Layer]]:
    """Return the layer before each cell, and after the last. Stop early at an empty layer."""
    only_zero_cells = 1 << 0
    layers = [{NO_PLUGS: only_zero_cells}]
    profiles_per_event = max(2, PROFILES_PER_EVENT // (1 + wanted_cells // SLOW_COUNT_BITS))
    handled = 0
    for index, cell in enumerate(order.cells):
        realignment, shift, is_end, ways_on = order.crossing(index)
        cells_ahead = len(order.cells) - index - 1
        useful_counts = _bits_between(max(0, wanted_cells - cells_ahead), wanted_cells)
        layer: Layer = {}
        for profile, counts in layers[-1].items():
            for successor, used in _successors(profile << realignment, shift, is_end, ways_on):
                new_counts = (counts << used) & useful_counts
                if new_counts:
                    layer[successor] = layer.get(successor, 0) | new_counts
            if handled % profiles_per_event == 0:
                yield Step.SWEEP, cell, len(layers[-1])
            handled += 1
        layers.append(layer)
        if not layer:
            break
    return layers


def _bits_between(lowest: int, highest: int) -> int:
    """Return an integer with these two bits set, and all those between them."""
    return (1 << (highest + 1)) - (1 << lowest)


def _successors(
    profile: int, shift: int, is_end: bool, ways_on: dict[int, int]
) -> list[tuple[int, int]]:
    """Return each profile that can follow past one cell, with 1 if the walk uses the cell, or 0."""
    first = (profile >> shift) & PLUG_MASK
    second = (profile >> (shift + PLUG_BITS)) & PLUG_MASK
    rest = profile & ~(TWO_PLUGS_MASK << shift)
    if first and second:
        if is_end:
            return []
        return _join_pieces(rest, shift, first, second)
    plug = first or second
    if plug:  # One piece comes in. It stops here, or goes on.
        if is_end:
            return _join_pieces(rest, shift, plug, LOOSE)
        return [(rest | (plug << way), 1) for way in ways_on]
    # Nothing comes in, so a new piece may begin here.
    if is_end:
        return [(rest | (LOOSE << way), 1) for way in ways_on]
    if len(ways_on) == 2:
        new_piece = (OPENS << shift) | (CLOSES << (shift + PLUG_BITS))
        return [(rest, 0), (rest | new_piece, 1)]
    return [(rest, 0)]


def _join_pieces(rest: int, shift: int, first: int, second: int) -> list[tuple[int, int]]:
    """Return what follows when two plugs meet in a cell, so that their far ends become partners."""
    if first == second == LOOSE:  # The walk is whole, so no other piece may be left over.
        return [(NO_PLUGS, 1)] if rest == NO_PLUGS else []
    if first == LOOSE:
        return [(_relabel_partner(rest, shift, second, LOOSE), 1)]
    if second == LOOSE:
        return [(_relabel_partner(rest, shift, first, LOOSE), 1)]
    if first == second:  # Both far ends are on one side, and the nearer one turns round.
        return [(_relabel_partner(rest, shift, first, first), 1)]
    if first == OPENS:  # The two are the ends of one piece, which would become a closed loop.
        return []
    return [(rest, 1)]


def _relabel_partner(profile: int, shift: int, plug: int, label: int) -> int:
    """Find the bracket that matches a plug which was at `shift`, and give it a new label."""
    if plug == OPENS:
        partner = CLOSES
        direction = PLUG_BITS
    else:
        partner = OPENS
        direction = -PLUG_BITS
    unmatched = 1
    while unmatched:
        shift += direction
        found = (profile >> shift) & PLUG_MASK
        if found == plug:
            unmatched += 1
        elif found == partner:
            unmatched -= 1
    return (profile & ~(PLUG_MASK << shift)) | (label << shift)


def _trace_back(order: _ScanOrder, layers: list[Layer], cells_used: int) -> Work[list[int]]:
    """Recover a walk by going back through the layers, and taking an edge from each plug."""
    edges = TwoMatching(order.maze)
    profile = NO_PLUGS
    handled = 0
    for index in reversed(range(len(order.cells))):
        cell = order.cells[index]
        realignment, shift, is_end, ways_on = order.crossing(index)
        for way, neighbour in ways_on.items():
            if (profile >> way) & PLUG_MASK:
                edges.flip((cell, neighbour))
        for earlier_profile, counts in layers[index].items():
            handled += 1
            if handled % PROFILES_PER_EVENT == 0:
                yield Step.SWEEP, cell, len(layers[index])
            successors = _successors(earlier_profile << realignment, shift, is_end, ways_on)
            used = dict(successors).get(profile)
            if used is not None and ((counts << used) >> cells_used) & 1:
                profile = earlier_profile
                cells_used -= used
                break
    return edges.walk()
