"""Playing a solution back, move by move."""

from core.board import Board
from core.search.outcomes import Solved
from puzzles.shared.display.sentence import Sentence
from tui.frame import Frame, Pane, Panel, Span
from tui.modes.player import Player
from tui.modes.replay import ReplayMode
from tui.panels.moves import move_rows
from tui.prompts import Prompts
from tui.verdicts import playback_of, verdict


class _WholeTrack:
    """This track has all its positions from the start."""

    finished = True

    def __init__(self, length: int) -> None:
        self._length = length

    def __len__(self) -> int:
        return self._length

    def record(self, position: float, deadline: float) -> None:
        """Do nothing, as there is nothing more to record."""


class SolutionMode(ReplayMode):
    """This mode shows the moves of a solution, and starts by running through them."""

    title = "Solution"
    footer = "run", "pause", "step_forward", "faster", "cancel", "quit"
    unit = "move"

    def __init__(self, prompts: Prompts, board: Board, solved: Solved, found_by: str) -> None:
        self.solution = solved
        self.playback = playback_of(board, solved)
        self._found_by = found_by
        player = Player(_WholeTrack(len(self.playback)), self.playback.moves_a_second)
        player.running = True
        super().__init__(prompts, board, player)

    def frame(self) -> Frame:
        moves_made = self.position
        sentences = [Sentence(verdict(self.board, self.playback.solved), "good")]
        if moves_made:
            sentences.append(Sentence(self.playback.caption(moves_made)))
        return Frame(
            panes=[Pane("", self.playback.scene(moves_made))],
            state=self.state,
            sentences=sentences,
            timeline=self.timeline_state(),
            corner=Span(f"Solution by {self._found_by}", "faint"),
        )

    def panels(self) -> dict[str, Panel]:
        return {"Moves": lambda _width, _height: move_rows(self.playback, self.position)}
