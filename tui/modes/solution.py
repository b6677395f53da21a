"""A solution, played move by move."""

from typing import TYPE_CHECKING, Any

from core.game import Playback
from core.search import Solved
from puzzles.build import AnyBoard
from puzzles.catalog import playback_of
from tui.frame import Frame, Hint, Panel, Stage, Words
from tui.modes.base import HELP, QUIT, WATCH
from tui.modes.replay import ReplayMode
from tui.panels.listings import move_rows
from tui.player import Player
from tui.verdicts import verdict

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench


class _Moves:
    """A track that is whole from the start."""

    finished = True

    def __init__(self, playback: Playback[Any]) -> None:
        self._length = len(playback)

    def __len__(self) -> int:
        return self._length

    def record(self, position: float, deadline: float) -> None:
        pass


class SolutionMode(ReplayMode):
    title, unit = "SOLUTION", "move"

    def __init__(self, bench: "Workbench", board: AnyBoard, solved: Solved, finder: str) -> None:
        self.playback, self.finder = playback_of(board, solved), finder
        super().__init__(bench, board, Player(_Moves(self.playback), self.playback.moves_a_second))
        self.player.running = True

    def frame(self) -> Frame:
        made = self.player.position
        words = [Words(verdict(self.board, self.playback.solved), "good")]
        if made:
            words.append(Words(self.playback.caption(made)))
        return Frame(
            [Stage("Board", self.playback.scene(made))],
            self.state,
            words,
            self.ruler(),
            strategy=f"found by {self.finder}",
            hints=[*self.transport_hints(), WATCH, Hint("x", "Export", "export"), HELP, QUIT],
        )

    def panels(self) -> dict[str, Panel]:
        return {"Solution": lambda _width, _height: move_rows(self.playback, self.player.position)}
