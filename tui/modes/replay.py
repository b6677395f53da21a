"""The base classes of the modes that have a timeline, with the commands that move along it."""

import math
from functools import partial
from typing import Any, ClassVar

from core.board import Board
from puzzles.shared.display.timeline import Timeline
from tui.frame import Pane, TimelineState
from tui.modes.base import Command, Mode
from tui.modes.player import STORY, Player
from tui.prompts import Prompts, ask_number


class ReplayMode(Mode):
    """A replay mode has a player, which the user can run, pause, step and seek."""

    unit: ClassVar[str] = "step"
    """What one position of the timeline is called."""

    def __init__(self, prompts: Prompts, board: Board, player: Player) -> None:
        super().__init__(prompts, board)
        self.player = player

    def commands(self) -> dict[str, Command]:
        player = self.player
        toggle_name = "pause" if self.state == "running" else "run"
        return {
            toggle_name: player.toggle,
            "slower": player.slower,
            "faster": player.faster,
            "step_back": partial(player.step, -1),
            "step_forward": partial(player.step, 1),
            "first": partial(player.seek, 0),
            "last": partial(player.seek, math.inf),
            "go_to": self._ask_position,
        }

    async def _ask_position(self) -> None:
        self.player.pause()
        position = await ask_number(self.prompts, f"Go to {self.unit}")
        if position is not None:
            self.player.seek(position)

    def go_to(self, position: int) -> None:
        self.player.seek(position)

    def leave(self) -> None:
        self.player.pause()

    def tick(self, elapsed: float) -> bool:
        before = self._progress()
        self.player.advance(elapsed)
        return self._progress() != before

    def _progress(self) -> tuple[object, ...]:
        """Return all that time can change about the frame, for comparing."""
        track = self.player.track
        return self.position, len(track), track.finished, self.state

    @property
    def position(self) -> int:
        return self.player.position

    @property
    def speed(self) -> float:
        return self.player.speed

    @property
    def is_at_end(self) -> bool:
        return self.player.at_end

    @property
    def busy(self) -> bool:
        return self.player.busy

    @property
    def flat_out(self) -> bool:
        return self.player.flat_out

    @property
    def state(self) -> str:
        """The word for the title bar: running, paused or finished."""
        if self.player.running or self.player.is_seeking:
            return "running"
        return "finished" if self.is_at_end else "paused"

    def timeline_state(self) -> TimelineState:
        """Return what the bar of the timeline shows."""
        track = self.player.track
        return TimelineState(self.position, len(track), track.finished, self.unit, self.pace())

    def pace(self, *, is_brief: bool = False) -> str:
        """Return the speed in words."""
        speed = self.speed
        if speed == math.inf or self.player.is_seeking:
            return "flat out"
        if speed == STORY:
            return "story" if is_brief else "story pace"
        if speed < 1:
            return "slow"
        return f"{speed:,}/s" if is_brief or speed >= 1000 else f"{speed} a second"


class SearchMode(ReplayMode):
    """A search mode replays searches, whose cells may have a choice of what to show."""

    _cell_text_turns = 0

    @property
    def board_to_tune(self) -> Board:
        return self.board

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        if any(timeline.view_at(len(timeline)).cell_texts for timeline in self.timelines):
            commands["cell_text"] = self._next_cell_text
        return commands

    def _next_cell_text(self) -> None:
        self._cell_text_turns += 1

    def pane(self, title: str, timeline: Timeline[Any], position: int) -> Pane:
        """Return a search's board at a position, with the text that was chosen for its cells."""
        view = timeline.view_at(position)
        texts = view.cell_texts
        if not texts:
            return Pane(title, view.scene())
        view.cell_text = texts[self._cell_text_turns % len(texts)]
        return Pane(title, view.scene(), view.cell_text)
