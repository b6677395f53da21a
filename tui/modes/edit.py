"""What the three editors share: a cursor, undo, and a live verdict on the draft."""

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from core.board import Cell, RuleError, moved_within
from core.history import History
from core.scene import Scene
from core.search import Run, Solved
from puzzles.build import AnyBoard
from puzzles.drafts import Draft
from puzzles.generate.request import parse_size
from puzzles.questions import best_search
from tui.commands import COMMANDS
from tui.frame import Frame, Hint, Panel, Row, Stage, Words
from tui.jobs import SLICE
from tui.modes.base import HELP, QUIT, UNDO, WATCH, CursorMode
from tui.verdicts import TONES, measure, verdict

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

PATIENCE = 10
HINTS = [
    Hint("s", "Save", "save"),
    UNDO,
    WATCH,
    Hint("p", "Play", "play"),
    Hint("h", "Hint", "hint"),
]


class EditMode(CursorMode):
    title = "EDIT"
    instructions: ClassVar[str]
    enter_does: ClassVar[str]

    def __init__(self, bench: "Workbench", board: AnyBoard) -> None:
        super().__init__(bench, board)
        self.history = History(Draft.of(board))
        self.saved = self.draft
        self.cursor: Cell = 1, 1
        self.refusal = ""
        self._judge()

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def tools(self) -> dict[str, str]:
        """This puzzle's commands, with their labels."""

    @property
    def draft(self) -> Draft:
        return self.history.now

    @property
    def has_changes(self) -> bool:
        return self.draft != self.saved

    def position_now(self) -> AnyBoard:
        return self.draft.board()

    def change(self, draft: Draft) -> None:
        self.refusal = ""
        if draft.rows != self.draft.rows:
            draft = draft.set(note="")  # what it said was about the old board
        if draft != self.draft:
            self.history.push(draft)
            self._judge()

    def _judge(self) -> None:
        self.cursor = moved_within(self.cursor, (0, 0), *self.draft.size)
        self._trial: tuple[AnyBoard, Run] | str
        try:
            board = self.draft.board()
            self._trial = board, Run(best_search(board), PATIENCE)
        except RuleError as error:
            self._trial = str(error)

    @property
    def busy(self) -> bool:
        return not isinstance(self._trial, str) and self._trial[1].outcome is None

    def tick(self, elapsed: float) -> bool:
        return (
            self.busy and not isinstance(self._trial, str) and bool(self._trial[1].advance(SLICE))
        )

    def verdict(self) -> Words:
        if isinstance(self._trial, str):
            return Words(f"Not ready: {self._trial.partition('. ')[0].rstrip('.')}.", "warning")
        board, outcome = self._trial[0], self._trial[1].outcome
        if outcome is None:
            return Words("Solving…", "faint")
        if isinstance(outcome, Solved):
            return Words(f"Solvable in {measure(board, outcome)}.", "good")
        return Words(verdict(board, outcome), TONES[outcome.status])

    def guidance(self) -> str:
        return self.instructions

    def frame(self) -> Frame:
        scene = self.scene()
        scene.point_at(self.cursor)
        words = Words(self.refusal, "warning") if self.refusal else Words(self.guidance())
        hints = [Hint("enter", self.enter_does, "choose"), *HINTS, HELP, QUIT]
        state = "unsaved" if self.has_changes else "no changes"
        return Frame([Stage("Draft", scene)], state, [self.verdict(), words], hints=hints)

    def panels(self) -> dict[str, Panel]:
        return {"Tools": self._tool_rows}

    def _tool_rows(self, _width: int, _height: int) -> list[Row]:
        shared = {
            "erase": "Erase",
            "resize": "Size: {} × {}".format(*self.draft.size),
            "rename": f"Name: {self.draft.settings.get('name', '')}",
            "blank": "Start from a blank board",
            "back": "Undo",
            "forward": "Redo",
            "save": "Save",
        }
        return [
            Row(f" {COMMANDS[name].key_label.split()[0]:<4}{label}", "", name)
            for name, label in (self.tools() | shared).items()
        ]

    def arrow(self, direction: Cell) -> None:
        self.cursor = moved_within(self.cursor, direction, *self.draft.size)

    def do_back(self) -> None:
        self.history.undo()
        self._judge()

    def do_forward(self) -> None:
        self.history.redo()
        self._judge()

    def do_erase(self) -> None:
        self.change(self.draft.put([self.cursor], self.draft.blank))

    def do_blank(self) -> None:
        self.change(self.draft.cleared())

    def resized(self, size: Cell) -> Draft:
        return self.draft.resized(*size)

    async def do_resize(self) -> None:
        now = "{}x{}".format(*self.draft.size)
        question = "Size (rows x columns)"
        if draft := await self.bench.ask(
            question, lambda text: self.resized(parse_size(text)), now
        ):
            self.change(draft)

    async def do_rename(self) -> None:
        name = await self.bench.ask("Name", str.strip, self.draft.settings.get("name", ""))
        if name is not None:
            self.change(self.draft.set(name=name))
