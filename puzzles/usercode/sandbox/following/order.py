"""Finding the source, and the way to read its items, that moves over the board as a search does.

A search begins at one of the board's ends, and then takes only cells beside those it has taken.
A program may keep its cells in another form than it is given them, so each form is tried.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.board import Cell
from puzzles.usercode.grid import WALL, Grid
from puzzles.usercode.sandbox.following.tracer import Entry, Source
from puzzles.usercode.sandbox.following.visits import Visit, Visits, visits_from
from puzzles.usercode.shapes.plain.notation import Notation


class Reading(NamedTuple):
    """A reading turns what an entry has at one spot into a cell of the grid."""

    spot: int
    origin: Cell
    """What the program calls the grid's first row and column."""
    is_xy: bool = False
    width: int = 0
    """The width by which the program numbers its cells, if it gives each a single number."""

    def cell_of(self, entry: Entry) -> Cell | None:
        value = entry.values[self.spot]
        if value is None or len(value) != (1 if self.width else 2):
            return None
        row, column = divmod(value[0], self.width) if self.width else value
        if self.is_xy:
            row, column = column, row
        return row - self.origin[0], column - self.origin[1]


class Step(NamedTuple):
    """A step is a visit, with the cell that it turned out to be for."""

    visit: Visit
    cell: Cell
    is_expansion: bool
    """This is False if the cell is not open, or was taken before and now leads to nothing."""


class Order(NamedTuple):
    """An order is the course of a search, as one source and one reading tell it."""

    source: Source
    is_descent: bool
    reading: Reading
    steps: list[Step]
    score: int

    @property
    def expanded(self) -> list[Cell]:
        return [step.cell for step in self.steps if step.is_expansion]


def find_order(
    sources: Iterable[Source], grid: Grid, notation: Notation, *, has_arrived: bool
) -> Order | None:
    """Return the order that explains the most cells, or None if no source moves like a search.

    A short run fits many readings. One that leads from end to end is the likelier only if the
    program `has_arrived`, which is to say that it answered that there is a path.
    """
    width = notation.frame.around(grid).width
    orders: list[Order] = []
    for visits in map(visits_from, sources):
        if visits.visits:
            readings = _readings(visits.source, grid, notation, width)
            orders += filter(None, (_order_by(reading, visits, grid) for reading in readings))

    def merit(order: Order) -> tuple[int, ...]:
        first, last = order.steps[0].cell, order.steps[-1].cell
        return (
            order.score,
            not order.is_descent,
            has_arrived and {first, last} == {grid.start, grid.goal},
            _costs_explained(order, grid),
            _is_in_notation(order, notation),
            first == grid.start,
        )

    def is_credible(order: Order) -> bool:
        """Tell whether it is more than one number that happens to read as the goal."""
        cells = set(order.expanded)
        return cells == {grid.start} or len(cells) > 1 or _is_in_notation(order, notation)

    return max(filter(is_credible, orders), key=merit, default=None)


def _is_in_notation(order: Order, notation: Notation) -> bool:
    """Tell whether an order reads cells as the program is known to be given them."""
    reading = order.reading
    origin = notation.frame.margin + notation.origin
    is_a_pair = bool(order.source.spots[reading.spot].fields)
    return is_a_pair and reading.origin == (origin, origin) and reading.is_xy == notation.is_xy


def _costs_explained(order: Order, grid: Grid) -> int:
    """Count the dear cells whose priority is a neighbour's plus their cost.

    On a grid with no walls, nothing else may tell (x, y) from (row, column).
    """
    priorities = {step.cell: step.visit.entry.priority for step in reversed(order.steps)}
    return sum(
        priority - grid.cost_at(cell) in map(priorities.get, grid.neighbours(cell))
        for cell, priority in priorities.items()
        if priority is not None and grid.cost_at(cell) > 1
    )


def _readings(source: Source, grid: Grid, notation: Notation, width: int) -> Iterator[Reading]:
    """Yield the readings of a source. The program's known conventions come first."""
    margin = notation.frame.margin
    origins = dict.fromkeys((margin + notation.origin, margin, margin + 1))
    for number, spot in enumerate(source.spots):
        if spot.is_moves:
            yield Reading(number, (-grid.start[0], -grid.start[1]))
            continue
        for origin in origins:
            for is_xy in notation.is_xy, not notation.is_xy:
                yield Reading(number, (origin, origin), is_xy)
        if not spot.fields:
            yield Reading(number, (margin, margin), width=width)


def _order_by(reading: Reading, visits: Visits, grid: Grid) -> Order | None:
    root = reading.cell_of(visits.visits[0].entry)
    # A descent from the goal is more likely to be following the parents back.
    if root is None or root not in (grid.start, grid.start if visits.is_descent else grid.goal):
        return None
    steps = []
    taken: set[Cell] = set()
    within_reach = {root}
    misfits = 0
    for visit in visits.visits:
        cell = reading.cell_of(visit.entry)
        if cell is None:
            misfits += 1
        elif grid.wraps_to_open_cell(cell) and (visit.is_fruitful or not visits.is_descent):
            within_reach.update(grid.neighbours(cell, is_king=True))
            steps.append(Step(visit, cell, is_expansion=False))
        elif cell not in within_reach:
            # Some code looks at a cell only once it has taken it, and drops it if it is a wall.
            is_open = grid.cost_at(cell) != WALL
            misfits += visit.is_fruitful or is_open
            if visit.is_fruitful or not visits.is_descent:
                steps.append(Step(visit, cell, is_expansion=is_open and visit.is_fruitful))
        elif cell not in taken:
            taken.add(cell)
            within_reach.update(grid.neighbours(cell, is_king=True))
            steps.append(Step(visit, cell, is_expansion=True))
        elif visit.is_fruitful or not visits.is_descent:
            steps.append(Step(visit, cell, is_expansion=visit.is_fruitful))
    if 2 * misfits > len(steps) or (len(taken) == 1 and not _may_end_at_once(grid, root)):
        return None
    return Order(visits.source, visits.is_descent, reading, steps, len(taken) - misfits)


def _may_end_at_once(grid: Grid, root: Cell) -> bool:
    """Tell whether a search could be over after one cell. If not, one cell proves nothing."""
    near = [root, *grid.neighbours(root, is_king=True)]
    return not grid.neighbours(root) or (grid.start in near and grid.goal in near)
