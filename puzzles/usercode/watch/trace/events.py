"""Turning a trace's lines into events that make a tree, with what the program left unsaid."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from core.board import Cell
from core.search.events import BaseStep, Event, Kind
from core.words import format_cell
from puzzles.usercode.watch.trace.reading import TraceLine, Verb


class TraceStep(BaseStep):
    """The steps of a trace. A `line` is a line of the log."""

    ENTER = Kind.DESCEND, "cell", "line"
    LEAVE = Kind.BACKTRACK, "cell", "line"
    OPEN = Kind.OPEN, "cell", "h", "g", "f"
    EXPAND = Kind.EXPAND, "node", "cell", "line"
    REVISIT = Kind.REVISIT, "node", "cell", "line"
    PRUNE = Kind.PRUNE, "cell", "line"
    OFF_BOARD = Kind.PRUNE, "row", "column"
    FOUND = Kind.GOAL, "cell", "line"
    STRAY = Kind.NOTE, "cell", "line"


class TraceEvent(NamedTuple):
    """This is an event with the cell that it is about, and its sentence."""

    event: Event
    cell: Cell
    sentence: str


_SENTENCES = {
    Verb.ENTER: "Enter {}.",
    Verb.LEAVE: "Leave {}, and backtrack.",
    Verb.OPEN: "Add {} to the frontier.",
    Verb.EXPAND: "Expand {}.",
    Verb.PRUNE: "Prune {}.",
    Verb.FOUND: "The program reports the goal at {}.",
}


class TraceToEvents:
    """This iterates over a trace's events.

    A trace with any `open` or `expand` is best first, and there `enter` means `expand`.
    """

    def __init__(self, lines: Sequence[TraceLine], number_of: Callable[[Cell], int | None]) -> None:
        """`number_of` gives the number by which events name a cell, or None off the board."""
        verbs = {line.verb for line in lines}
        self._lines = lines
        self._number_of = number_of
        self._is_best_first = Verb.OPEN in verbs or Verb.EXPAND in verbs
        self._says_leave = Verb.LEAVE in verbs
        # For a depth-first trace.
        self._path: list[Cell] = []
        self._depths: defaultdict[Cell, list[int]] = defaultdict(list)  # of each cell on the path
        # For a best-first trace.
        self._latest_node: dict[Cell, int] = {}
        self._is_expanded: list[bool] = []

    def __iter__(self) -> Iterator[TraceEvent]:
        for line in self._lines:
            subject = self._number_of(line.cell)
            if subject is None:
                yield _told(line, (TraceStep.OFF_BOARD, *line.cell))
            elif line.verb is Verb.PRUNE:
                yield _told(line, (TraceStep.PRUNE, subject, line.number))
            elif line.verb is Verb.FOUND:
                yield _told(line, (TraceStep.FOUND, subject, line.number))
            elif self._is_best_first:
                yield from self._best_first(line, subject)
            elif line.verb is Verb.ENTER:
                yield from self._enter(line, subject)
            else:
                yield from self._leave(line, subject)

    def _enter(self, line: TraceLine, subject: int) -> Iterator[TraceEvent]:
        if not self._says_leave:
            # The program must have backed out to the last neighbour of this cell.
            parent_depth = self._last_depth(_neighbours(line.cell))
            if parent_depth is not None:
                yield from self._backtrack_to(parent_depth, line)
        self._depths[line.cell].append(len(self._path))
        self._path.append(line.cell)
        yield _told(line, (TraceStep.ENTER, subject, line.number))

    def _leave(self, line: TraceLine, subject: int) -> Iterator[TraceEvent]:
        depth = self._last_depth([line.cell])
        if depth is None:
            sentence = f"{_sentence(line)} But it was not entered."
            yield TraceEvent((TraceStep.STRAY, subject, line.number), line.cell, sentence)
            return
        yield from self._backtrack_to(depth, line)
        self._pop()
        yield _told(line, (TraceStep.LEAVE, subject, line.number))

    def _last_depth(self, cells: Sequence[Cell]) -> int | None:
        """Return the last index on the path of any of these cells, if one is there."""
        return max((self._depths[cell][-1] for cell in cells if self._depths[cell]), default=None)

    def _pop(self) -> Cell:
        cell = self._path.pop()
        self._depths[cell].pop()
        return cell

    def _backtrack_to(self, depth: int, line: TraceLine) -> Iterator[TraceEvent]:
        """Leave each cell of the path that is deeper than this."""
        while len(self._path) > depth + 1:
            cell = self._pop()
            why = f"as line {line.number:,} of the trace implies"
            event = TraceStep.LEAVE, self._number_of(cell), line.number
            yield TraceEvent(event, cell, f"Backtrack from {format_cell(cell)}, {why}.")

    def _best_first(self, line: TraceLine, subject: int) -> Iterator[TraceEvent]:
        if line.verb is Verb.LEAVE:
            yield _told(line, (TraceStep.STRAY, subject, line.number))
        elif line.verb is Verb.OPEN:
            yield _told(line, self._open(line.cell, subject))
        else:
            yield from self._expand(line, subject)

    def _open(self, cell: Cell, subject: int) -> Event:
        self._latest_node[cell] = len(self._is_expanded)
        self._is_expanded.append(False)
        return TraceStep.OPEN, subject, 0, 0, 0  # A trace gives no h, g or f.

    def _expand(self, line: TraceLine, subject: int) -> Iterator[TraceEvent]:
        if line.cell not in self._latest_node:
            implied = f"{format_cell(line.cell)} must be in the frontier, as it is expanded next."
            yield TraceEvent(self._open(line.cell, subject), line.cell, implied)
        node = self._latest_node[line.cell]
        step = TraceStep.REVISIT if self._is_expanded[node] else TraceStep.EXPAND
        self._is_expanded[node] = True
        yield _told(line, (step, node, subject, line.number))


def _told(line: TraceLine, event: Event) -> TraceEvent:
    """Return an event that a line states outright."""
    return TraceEvent(event, line.cell, _sentence(line))


def _sentence(line: TraceLine) -> str:
    cell = format_cell(line.cell)
    if line.remark:
        return f"{line.verb.title()} {cell}: {line.remark}"
    return _SENTENCES[line.verb].format(cell)


def _neighbours(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
