"""A trace as a strategy. It proves nothing, so its outcome is always unknown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from core.board import Board, Cell
from core.search.facts import UNKNOWN_ORDER
from core.search.outcomes import Search, Unknown
from core.search.strategy import Pseudocode, Strategy
from core.words import format_cell
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.view import View
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.trace.events import TraceStep, TraceToEvents
from puzzles.usercode.watch.trace.reading import MOST_LINES, TraceLine, Verb, read_trace
from puzzles.usercode.watch.trace.view import TraceCaptions, TraceView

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
    """This names a log that a user's program printed."""

    file: UserFile
    board: Board | None = None
    """The one board that it is about, if other boards can be opened too."""

    def strategy(
        self, draw_board: Callable[[], Scene], number_of: Callable[[Cell], int]
    ) -> Strategy[Any]:
        """Return the strategy for one board, whose events name a cell by `number_of`."""

        def replay(captions: TraceCaptions) -> Search:
            scene = draw_board()

            def number_on_board(cell: Cell) -> int | None:
                return number_of(cell) if scene.holds(cell) else None

            lines = yield from read_trace(self.file.path, scene)
            for event, cell, sentence in TraceToEvents(lines[:MOST_LINES], number_on_board):
                captions.add(cell, sentence)
                yield event
            return _outcome_of(lines)

        def record(puzzle_view: View[Any]) -> tuple[View[Any], Search]:
            captions = TraceCaptions()
            view = TraceView(puzzle_view.board, puzzle_view.strategy, draw_board(), captions)
            return view, replay(captions)

        return Strategy(
            self.file.name,
            "replays what your program printed",
            lambda _board: replay(TraceCaptions()),
            _CODE,
            order=UNKNOWN_ORDER,
            recorder=record,
            title=f"Your trace ({self.file.name})",
        )


def _outcome_of(lines: Sequence[TraceLine]) -> Unknown:
    if len(lines) > MOST_LINES:
        return Unknown(f"only the first {MOST_LINES:,} events of a trace are replayed")
    for line in lines:
        if line.verb is Verb.FOUND:
            return Unknown(f"the trace reports the goal at {format_cell(line.cell)}, unchecked")
    return Unknown("the trace ends with no goal found")
