"""The base of the modes that have a player and its keys, and the simplest of them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from core.board import Board
from core.search.outcomes import Solved
from core.words import Sentence
from puzzles.shared.display.timeline import Timeline
from tui.frame import Frame, Pane, Panel, TimelineState
from tui.modes.base import Command, Mode
from tui.modes.player import Player
from tui.panels.search import move_rows
from tui.prompts import Prompts, ask_number
from tui.verdicts import playback_of, verdict


class ReplayMode(Mode):
    unit: ClassVar[str] = "step"

    def __init__(self, prompts: Prompts, board: Board, player: Player) -> None:
        super().__init__(prompts, board)
        self.player = player

    def tick(self, elapsed: float) -> bool:
        player = self.player
        before = player.position, len(player.track), player.track.finished, self.state
        player.advance(elapsed)
        return before != (player.position, len(player.track), player.track.finished, self.state)

    @property
    def position(self) -> int:
        return self.player.position

    @property
    def is_at_end(self) -> bool:
        return self.player.at_end

    @property
    def busy(self) -> bool:
        return self.player.busy

    @property
    def flat_out(self) -> bool:
        return self.player.flat_out

    def leave(self) -> None:
        self.player.pause()

    @property
    def state(self) -> str:
        if self.player.running or self.player.goal is not None:
            return "running"
        return "finished" if self.player.at_end else "paused"

    def timeline_state(self) -> TimelineState:
        player, track = self.player, self.player.track
        is_flat_out = player.speed == math.inf or player.goal is not None
        pace = "flat out" if is_flat_out else f"{player.speed:,} a second"
        if player.speed < 1 and not is_flat_out:
            pace = "slow, + speeds up"
        return TimelineState(player.position, len(track), track.finished, self.unit, pace)

    def go_to(self, position: int) -> None:
        self.player.seek(position)

    def commands(self) -> dict[str, Command]:
        player = self.player
        return {
            "pause" if self.state == "running" else "run": player.toggle,
            "slower": partial(player.change_speed, -1),
            "faster": partial(player.change_speed, 1),
            "step_back": partial(player.step, -1),
            "step_forward": partial(player.step, 1),
            "first": partial(player.seek, 0),
            "last": partial(player.seek, math.inf),
            "go_to": self._ask_position,
        }

    async def _ask_position(self) -> None:
        self.player.pause()
        if (number := await ask_number(self.prompts, f"Go to {self.unit}")) is not None:
            self.player.seek(number)


class SearchMode(ReplayMode):
    """Replays searches, whose cells may have a choice of what to show."""

    _cell_text_turns = 0

    @property
    def board_to_tune(self) -> Board:
        return self.board

    def pane(self, title: str, timeline: Timeline[Any], position: int) -> Pane:
        view = timeline.view_at(position)
        if texts := view.cell_texts:
            view.cell_text = texts[self._cell_text_turns % len(texts)]
            title += f" · cells: {view.cell_text} (i)"
        return Pane(title, view.scene())

    def cell_text_commands(self, timelines: Iterable[Timeline[Any]]) -> dict[str, Command]:
        has_choice = any(each.view_at(len(each)).cell_texts for each in timelines)
        return {"cell_text": self._next_cell_text} if has_choice else {}

    def _next_cell_text(self) -> None:
        self._cell_text_turns += 1


@dataclass
class _Moves:
    """A track that is whole from the start."""

    length: int
    finished = True

    def __len__(self) -> int:
        return self.length

    def record(self, position: float, deadline: float) -> None: ...


class SolutionMode(ReplayMode):
    title, unit = "SOLUTION", "move"

    def __init__(self, prompts: Prompts, board: Board, solved: Solved, finder: str) -> None:
        self.playback, self.finder = playback_of(board, solved), finder
        player = Player(_Moves(len(self.playback)), self.playback.moves_a_second)
        super().__init__(prompts, board, player)
        self.player.running = True
        self.solution = solved

    def frame(self) -> Frame:
        made = self.player.position
        words = [Sentence(verdict(self.board, self.playback.solved), "good")]
        if made:
            words.append(Sentence(self.playback.caption(made)))
        pane, found_by = Pane("Board", self.playback.scene(made)), f"found by {self.finder}"
        return Frame(
            [pane], self.state, words, self.timeline_state(), strategy=found_by, has_verdict=True
        )

    def panels(self) -> dict[str, Panel]:
        return {"Solution": lambda _width, _height: move_rows(self.playback, self.player.position)}
