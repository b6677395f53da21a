"""A trace as a strategy. It proves nothing, so its outcome is always unknown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.board import Board, Cell
from core.search.outcomes import Search, Unknown
from core.search.strategy import Pseudocode, Strategy
from core.words import format_cell
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.view import View
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.trace.events import Teller, TraceStep
from puzzles.usercode.trace.reading import MOST_ENTRIES, read_trace
from puzzles.usercode.trace.view import TraceView

_CODE = Pseudocode(
    "your program prints:",
    ("  enter ROW COLUMN", TraceStep.ENTER),
    ("  leave ROW COLUMN", TraceStep.LEAVE, TraceStep.STRAY),
    ("  open ROW COLUMN", TraceStep.OPEN),
    ("  expand ROW COLUMN", TraceStep.EXPAND, TraceStep.REVISIT),
    ("  prune ROW COLUMN", TraceStep.PRUNE, TraceStep.OFF_BOARD),
    ("  found ROW COLUMN", TraceStep.FOUND),
)


@dataclass(frozen=True)
class OwnTrace:
    file: UserFile
    board: Board | None = None
    """The one board that it is about, where others can be opened too."""

    def strategy(self, bare: Callable[[], Scene], number: Callable[[Cell], int]) -> Strategy[Any]:
        """`number` gives the number by which the board's events name a cell."""

        def replay(told: list[tuple[Cell, str]]) -> Search:
            entries = yield from read_trace(self.file.path, scene := bare())
            shown = entries[:MOST_ENTRIES]
            teller = Teller(shown, lambda cell: number(cell) if scene.holds(cell) else None)
            for event, cell, sentence in teller:
                told.append((cell, sentence))
                yield event
            if len(entries) > len(shown):
                return Unknown(f"only the first {MOST_ENTRIES:,} events of a trace are replayed")
            if found := next((entry for entry in shown if entry.verb == "found"), None):
                return Unknown(
                    f"the trace reports the goal at {format_cell(found.cell)}, unchecked"
                )
            return Unknown("the trace ends with no goal found")

        def recorder(view: View[Any]) -> tuple[View[Any], Search]:
            told: list[tuple[Cell, str]] = []
            return TraceView(view.board, view.strategy, bare(), told), replay(told)

        summary = "what your program printed"
        return Strategy(
            self.file.name, summary, lambda _: replay([]), _CODE, priority="", recorder=recorder
        )
