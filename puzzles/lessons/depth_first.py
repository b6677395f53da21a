"""Marking a guess at the cell that a depth-first search enters next."""

from typing import Any

from core.board import DIRECTION_NAMES, HEADINGS, Cell
from core.replay.tree import LEAVES
from core.search.events import Kind, describe
from core.words import format_cell, join_words
from puzzles.lessons.quiz import Feedback
from puzzles.shared.display.directions import direction_of
from puzzles.shared.display.scene import Role
from puzzles.shared.display.timeline import Timeline

MOST_EVENTS_RECALLED = 5000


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
        self._way_back = [cell_of(timeline, node) for node in timeline.tree.lineage(self._parent)]

    def mark(self, cell: Cell) -> Feedback:
        """Mark a learner's guess."""
        is_right = cell == self._taken
        if not self._way_back:
            return Feedback(is_right, f"The search starts at {format_cell(self._taken)}.")
        here = self._way_back[0]
        assert here
        why = self._why_taken(here) if is_right else self._why_not(here, cell)
        return Feedback(is_right, f"{why} The search enters {format_cell(self._taken)}.".strip())

    def _passed_over(self, here: Cell) -> list[Cell]:
        """Return the neighbours that come before the taken one: right, down, left, up."""
        heading = _heading(here, self._taken)
        earlier = HEADINGS[: HEADINGS.index(heading)] if heading in HEADINGS else ()
        return [(here[0] + down, here[1] + across) for down, across in earlier]

    def _why_taken(self, here: Cell) -> str:
        """Say what is wrong with each direction that comes before the one that is taken."""
        if _heading(here, self._taken) not in HEADINGS:
            return ""
        findings = []
        for cell in self._passed_over(here):
            fault = self._fault(here, cell)
            if not fault:  # This search has an order or a reason of its own.
                return ""
            findings.append(f"{direction_of(here, cell)} {fault}")
        findings.append(f"{direction_of(here, self._taken)} is free")
        return f"From {format_cell(here)}, {join_words(findings)}."

    def _why_not(self, here: Cell, cell: Cell) -> str:
        name = format_cell(cell)
        if cell == here:
            return f"The search is at {name} already."
        heading = _heading(here, cell)
        if max(map(abs, heading)) > 1:
            return f"{name} is not next to {format_cell(here)}, where the search is."
        timeline = self._timeline
        attempt = self._attempt_at(cell)
        if attempt is not None and timeline.tree.kind(attempt) in LEAVES:
            return timeline.view_at(attempt + 1).explain(timeline.log[attempt])
        fault = self._fault(here, cell)
        if fault:
            return f"{name} {fault}."
        taken = _heading(here, self._taken)
        if heading in HEADINGS and taken in HEADINGS[: HEADINGS.index(heading)]:
            return f"{name} is {DIRECTION_NAMES[heading]}, but {DIRECTION_NAMES[taken]} goes first."
        return f"There is no move from {format_cell(here)} to {name} just now."

    def _attempt_at(self, cell: Cell) -> int | None:
        """Return the event in which the search has already tried the move to a cell, if any."""
        children = self._timeline.tree.children(self._parent, self._position)
        return next((child for child in children if cell_of(self._timeline, child) == cell), None)

    def _fault(self, here: Cell, cell: Cell) -> str:
        """Return what rules a neighbour out, such as "is a wall", if anything is known to."""
        timeline = self._timeline
        scene = timeline.view_at(0).scene()
        if not scene.holds(cell):
            return "is off the board"
        if scene.look(cell).role is Role.WALL:
            return "is a wall"
        # Where a state is more than its cell, a walk may come back to a cell.
        if cell in self._way_back and not timeline.has_richer_states:
            return "is on the path already"
        attempt = self._attempt_at(cell)
        if attempt is not None:
            is_cut = timeline.tree.kind(attempt) in LEAVES
            return "is ruled out" if is_cut else "has been tried from here already"
        if cell in self._passed_over(here) and self._was_entered(cell):
            is_state = timeline.has_richer_states
            return "repeats an earlier state" if is_state else "has been entered before"
        return ""

    def _was_entered(self, cell: Cell) -> bool:
        timeline = self._timeline
        start = timeline.tree.round_start(self._position)
        recent = range(start, self._position)[-MOST_EVENTS_RECALLED:]
        entries = (index for index in recent if timeline.tree.kind(index) is Kind.DESCEND)
        return any(cell_of(timeline, index) == cell for index in entries)


def _heading(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]
