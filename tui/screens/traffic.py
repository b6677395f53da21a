"""The traffic screen, which can also run a user's heuristic and follow changes to its file."""

from typing import Any

from core.scene import Look, Mark, Role
from core.search import Strategy
from puzzles.build import AnyBoard
from puzzles.checks.user_heuristic import HeuristicFile
from tui.modes.edit_traffic import TrafficEditor
from tui.screens.workbench import Workbench

RELOAD_SECONDS = 0.5


class TrafficScreen(Workbench):
    puzzle, editor = "traffic", TrafficEditor
    rivals = "bfs", "astar"
    about = (
        "Rush Hour. Slide cars along their own length until the red target touches the exit. "
        "A* expands the state with the lowest f = g + h, where g is the moves made so far and h "
        "an estimate of those still needed. If h is never too high, the solution is the shortest."
    )
    legend = (
        (Look(Role.TARGET, label="A"), "the target, the only red car; the red arrow is the exit"),
        (Look(Role.CAR, 0, "B"), "another car"),
        (Look(Role.CAR, 1, "C", mark=Mark.MOVED), "the car just moved, or in hand"),
        (Look(Role.FLOOR, label="→"), "where it came from"),
        (Look(Role.CAR, 2, "D", mark=Mark.BLOCKER), "a blocker that h counts"),
        (Look(Role.WALL), "a wall"),
    )
    heuristic: HeuristicFile | None = None
    _version: tuple[int, int] | None = None
    _failure: str | None = None

    def strategies_for(self, board: AnyBoard) -> dict[str, Strategy[Any]]:
        own = {self.heuristic.strategy.name: self.heuristic.strategy} if self.heuristic else {}
        return super().strategies_for(board) | own

    def use_heuristic(self, path: str) -> None:
        self.heuristic = HeuristicFile(path, notify=self.tell)
        self._version = self.heuristic.version()
        self.use_strategy(self.heuristic.strategy.name, self.watching.board)

    def on_mount(self) -> None:
        self.set_interval(RELOAD_SECONDS, self._follow_heuristic)

    def _follow_heuristic(self) -> None:
        timeline, own = self.watching.timeline, self.heuristic
        if not own or self.mode is not self.watching or timeline.strategy.name != own.strategy.name:
            return
        if (version := own.version()) not in (None, self._version):
            self._version, self._failure = version, None
            self.app.clear_notifications()
            self.tell(f"Reloaded {own.path}.")
            self.watch_board(self.watching.board)
        elif timeline.failure and timeline.failure != self._failure:
            self._failure = timeline.failure
            self.complain(timeline.failure)
