"""A solution, played move by move."""

from typing import Any

from core.board import Board
from core.game import Playback
from core.search.outcomes import Solved
from core.words import Sentence
from tui.session.frame import Frame, Pane, Panel
from tui.session.modes.replay import ReplayMode
from tui.session.panels.listings import move_rows
from tui.session.player import Player
from tui.session.prompts import Prompts
from tui.verdicts import playback_of, verdict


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

    def __init__(self, prompts: Prompts, board: Board, solved: Solved, finder: str) -> None:
        self.playback, self.finder = playback_of(board, solved), finder
        super().__init__(
            prompts, board, Player(_Moves(self.playback), self.playback.moves_a_second)
        )
        self.player.running = True

    def frame(self) -> Frame:
        made = self.player.position
        words = [Sentence(verdict(self.board, self.playback.solved), "good")]
        if made:
            words.append(Sentence(self.playback.caption(made)))
        return Frame(
            [Pane("Board", self.playback.scene(made))],
            self.state,
            words,
            self.timeline_state(),
            strategy=f"found by {self.finder}",
        )

    def panels(self) -> dict[str, Panel]:
        return {"Solution": lambda _width, _height: move_rows(self.playback, self.player.position)}
