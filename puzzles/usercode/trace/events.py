"""From a trace's lines to events that make a tree, filling in what the program left unsaid."""

from collections.abc import Callable, Iterator

from core.board import Cell
from core.search.events import BaseStep, Event, Kind
from core.words import format_cell
from puzzles.usercode.trace.reading import Entry


class TraceStep(BaseStep):
    ENTER = Kind.DESCEND, "cell", "line"
    LEAVE = Kind.BACKTRACK, "cell", "line"
    OPEN = Kind.OPEN, "cell", "h", "g", "f"
    EXPAND = Kind.EXPAND, "node", "cell", "line"
    REVISIT = Kind.REVISIT, "node", "cell", "line"
    PRUNE = Kind.PRUNE, "cell", "line"
    OFF_BOARD = Kind.PRUNE, "row", "column"
    FOUND = Kind.GOAL, "cell", "line"
    STRAY = Kind.NOTE, "cell", "line"


Told = tuple[Event, Cell, str]
"""An event, its cell and its sentence."""

_SENTENCES = {
    "enter": "Enter {}.",
    "leave": "Leave {}, and backtrack.",
    "open": "Add {} to the frontier.",
    "expand": "Expand {}.",
    "prune": "Prune {}.",
    "found": "The program reports the goal at {}.",
}


def _are_neighbours(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


class Teller:
    """A trace with any `open` or `expand` is best first, and there `enter` means `expand`."""

    def __init__(self, entries: list[Entry], number: Callable[[Cell], int | None]) -> None:
        """`number` gives None for a cell that is off the board."""
        verbs = {entry.verb for entry in entries}
        self._entries, self._number = entries, number
        self._is_best_first, self._says_leave = bool(verbs & {"open", "expand"}), "leave" in verbs
        self._stack: list[Cell] = []
        self._latest: dict[Cell, int] = {}
        """Each cell's latest node."""
        self._taken: list[bool] = []

    def __iter__(self) -> Iterator[Told]:
        for entry in self._entries:
            line, verb, cell, words = entry
            text = _SENTENCES[verb].format(format_cell(cell))
            text = f"{verb.title()} {format_cell(cell)}: {words}" if words else text
            if (number := self._number(cell)) is None:
                yield (TraceStep.OFF_BOARD, *cell), cell, text
            elif verb in ("prune", "found"):
                yield (TraceStep[verb.upper()], number, line), cell, text
            elif self._is_best_first:
                yield from self._best_first(entry, number, text)
            else:
                yield from self._depth_first(entry, number, text)

    def _depth_first(self, entry: Entry, number: int, text: str) -> Iterator[Told]:
        line, verb, cell, _ = entry
        stack = self._stack
        if verb == "enter":
            if not self._says_leave:
                parents = (
                    n for n in reversed(range(len(stack))) if _are_neighbours(stack[n], cell)
                )
                yield from self._unwind(next(parents, len(stack)) + 1, line)
            stack.append(cell)
            yield (TraceStep.ENTER, number, line), cell, text
            return
        depth = next((n for n in reversed(range(len(stack))) if stack[n] == cell), None)
        if depth is None:
            yield (TraceStep.STRAY, number, line), cell, f"{text} But it was not entered."
            return
        yield from self._unwind(depth + 1, line)
        yield (TraceStep.LEAVE, number, line), stack.pop(), text

    def _unwind(self, depth: int, line: int) -> Iterator[Told]:
        while len(self._stack) > depth:
            cell = self._stack.pop()
            text = f"Backtrack from {format_cell(cell)}, as line {line:,} of the trace implies."
            yield (TraceStep.LEAVE, self._number(cell), line), cell, text

    def _best_first(self, entry: Entry, number: int, text: str) -> Iterator[Told]:
        line, verb, cell, _ = entry
        if verb == "leave":
            yield (TraceStep.STRAY, number, line), cell, text
            return
        if verb == "open" or cell not in self._latest:
            implied = f"{format_cell(cell)} must be in the frontier, as it is expanded next."
            self._latest[cell] = len(self._taken)
            self._taken.append(False)
            yield (TraceStep.OPEN, number, 0, 0, 0), cell, text if verb == "open" else implied
        if verb != "open":
            node = self._latest[cell]
            step, self._taken[node] = (
                TraceStep.REVISIT if self._taken[node] else TraceStep.EXPAND,
                True,
            )
            yield (step, node, number, line), cell, text
