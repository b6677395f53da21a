"""What watching, comparing and viewing a solution share: a player and its keys."""

import math
from typing import TYPE_CHECKING, ClassVar

from puzzles.build import AnyBoard
from tui.frame import Hint, Ruler
from tui.modes.base import Mode
from tui.player import Player

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench


class ReplayMode(Mode):
    unit: ClassVar[str] = "step"

    def __init__(self, bench: "Workbench", board: AnyBoard, player: Player) -> None:
        super().__init__(bench, board)
        self.player = player

    def tick(self, elapsed: float) -> bool:
        player = self.player
        before = player.position, len(player.track), player.track.finished, self.state
        player.advance(elapsed)
        return before != (player.position, len(player.track), player.track.finished, self.state)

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

    def ruler(self) -> Ruler:
        player = self.player
        is_flat_out = player.speed == math.inf or player.goal is not None
        pace = "flat out" if is_flat_out else f"{player.speed:,} a second"
        return Ruler(player.position, len(player.track), player.track.finished, self.unit, pace)

    def transport_hints(self) -> list[Hint]:
        verb = {"running": "Pause", "finished": "Again", "paused": "Run"}[self.state]
        return [
            Hint("space", verb, "run"),
            Hint("←→", "Step", "forward"),
            Hint("-+", "Speed", "faster"),
        ]

    def go_to(self, position: int) -> None:
        self.player.seek(position)

    def do_run(self) -> None:
        self.player.toggle()

    def do_slower(self) -> None:
        self.player.change_speed(-1)

    def do_faster(self) -> None:
        self.player.change_speed(1)

    def do_back(self) -> None:
        self.player.step(-1)

    def do_forward(self) -> None:
        self.player.step(1)

    do_left, do_right = do_back, do_forward

    def do_first(self) -> None:
        self.player.seek(0)

    def do_last(self) -> None:
        self.player.seek(math.inf)

    async def do_go_to(self) -> None:
        self.player.pause()
        if (number := await self.bench.ask(f"Go to {self.unit}", whole_number)) is not None:
            self.player.seek(number)


def whole_number(text: str) -> int:
    digits = text.strip().replace(",", "")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise ValueError("Type a whole number, such as 12.")
    return int(digits)
