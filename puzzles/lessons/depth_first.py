"""Marking a guess at the cell that a depth-first search enters next."""

from typing import Any

from core.board import DIRECTION_NAMES, HEADINGS, Cell
from core.replay.tree import LEAVES
from core.search.events import Kind, describe
from core.words import format_cell, join_sentences
from puzzles.lessons.quiz import Feedback
from puzzles.shared.display.scene import Role
from puzzles.shared.display.timeline import Timeline

MOST_EVENTS_RECALLED = 5000
_OBSTACLES = {Role.WALL: "is a wall", Role.TILE: "holds a tile"}


def cell_of(timeline: Timeline[Any], index: int) -> Cell | None:
    """Return the cell that an event is about, if it is about one."""
    cell = describe(timeline.log[index], timeline.board).get("cell")
    return (cell[0], cell[1]) if isinstance(cell, tuple) else None


class Fork:
    """A fork is where a depth-first search stands, just before it enters the cell `taken`."""

    def __init__(self, timeline: Timeline[Any], position: int, taken: Cell) -> None:
        self._timeline = timeline
        self._position = position
        self._taken = taken
        self._parent = timeline.tree.owners[position]

    def mark(self, cell: Cell) -> Feedback:
        """Mark a learner's guess."""
        here = next(iter(self._way_back()), None)
        if cell == self._taken:
            return Feedback(True, join_sentences(*self._moves_passed_over(here), self._move()))
        return Feedback(False, join_sentences(self._why_not(here, cell), self._move()))

    def _way_back(self) -> list[Cell | None]:
        timeline = self._timeline
        return [cell_of(timeline, node) for node in timeline.tree.lineage(self._parent)]

    def _move(self) -> str:
        return f"The search enters {format_cell(self._taken)}."

    def _moves_passed_over(self, here: Cell | None) -> list[str]:
        """Say what is wrong with each direction that comes before the one that is taken."""
        if here is None or _heading(here, self._taken) not in HEADINGS:
            return []
        heading = _heading(here, self._taken)
        scene = self._timeline.view_at(self._position).scene()
        reasons = []
        for down, across in HEADINGS[: HEADINGS.index(heading)]:
            cell = here[0] + down, here[1] + across
            if scene.holds(cell):
                reasons.append(self._fault(cell))
        direction = DIRECTION_NAMES[heading]
        if not all(reasons):  # This search has an order or a reason of its own.
            return []
        return [*reasons, f"From {format_cell(here)}, {direction} is the first way that is open."]

    def _why_not(self, here: Cell | None, cell: Cell) -> str:
        name = format_cell(cell)
        if here is None:
            return f"The search does not start at {name}."
        if cell == here:
            return f"The search is at {name} already."
        heading = _heading(here, cell)
        if max(map(abs, heading)) > 1:
            return f"{name} is not next to {format_cell(here)}, where the search is."
        fault = self._fault(cell)
        if fault:
            return fault
        taken = _heading(here, self._taken)
        if heading in HEADINGS and taken in HEADINGS[: HEADINGS.index(heading)]:
            first = DIRECTION_NAMES[taken]
            return f"{name} is {DIRECTION_NAMES[heading]}, and the search tries {first} first."
        return f"The search does not move from {format_cell(here)} to {name} now."

    def _fault(self, cell: Cell) -> str:
        """Say why a neighbour is ruled out, if the board or the search so far shows that."""
        timeline = self._timeline
        tree = timeline.tree
        name = format_cell(cell)
        # Where a state is more than its cell, a walk may come back to a cell.
        if cell in self._way_back() and not timeline.has_richer_states:
            return f"{name} is on the path already, and no cell is entered twice."
        for child in tree.children(self._parent, self._position):
            if cell_of(timeline, child) != cell:
                continue
            if tree.kind(child) in LEAVES:
                return timeline.view_at(child + 1).explain(timeline.log[child])
            return f"{name} has been tried from here already, and that failed."
        role = timeline.view_at(0).scene().look(cell).role
        if role in _OBSTACLES and timeline.view_at(self._position).scene().look(cell).role is role:
            return f"{name} {_OBSTACLES[role]}."
        if self._is_passed_over_as_visited(cell):
            return f"{name} has been entered before, and this search does not go back to it."
        return ""

    def _is_passed_over_as_visited(self, cell: Cell) -> bool:
        """Tell whether the search entered a neighbour earlier, and leaves it out of its order."""
        timeline = self._timeline
        here = cell_of(timeline, self._parent)
        assert here
        taken = _heading(here, self._taken)
        if taken not in HEADINGS or _heading(here, cell) not in HEADINGS[: HEADINGS.index(taken)]:
            return False
        start = timeline.tree.round_start(self._position)
        recent = range(start, self._position)[-MOST_EVENTS_RECALLED:]
        entries = (index for index in recent if timeline.tree.kind(index) is Kind.DESCEND)
        return any(cell_of(timeline, index) == cell for index in entries)


def _heading(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]
