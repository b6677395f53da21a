"""Asking the child process for the values of a user's heuristic."""

from collections.abc import Iterable

from core.board import Board
from core.search.events import Event, Work
from core.search.outcomes import UserCodeError
from puzzles.usercode.heuristic import worker
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.process import WAITING, UserProcess

BATCH = 1024
_PRINTS = "this line prints, and its output is dropped. Remove the print."
_NEGATIVE = (
    "heuristic returned a negative estimate, which a search counts as 0. "
    "Look for a missing abs, or a subtraction the wrong way round."
)


class HeuristicProcess(UserProcess):
    """One file on one board. Whatever goes wrong in the file is a `UserCodeError`."""

    def __init__(self, file: UserFile, adapter: type[worker.Adapter], board: Board) -> None:
        super().__init__(file, worker.__name__, adapter.__module__)
        self.send((adapter, board))
        self.values: dict[int, float] = {}
        """The estimate for each state that has been fetched."""
        self._warnings: set[str] = set()

    def ask(self, states: list[int], meanwhile: Event = WAITING) -> Work[list[float]]:
        self.send(states)
        values, fault, printed_at = yield from self.receive(meanwhile)
        if printed_at:
            self._warn(printed_at, _PRINTS)
        if fault:
            raise UserCodeError(self.file.at_line(*fault))
        if min(values, default=0) < 0:
            self._warn(None, _NEGATIVE)
        return list(values)

    def fetch(self, states: Iterable[int], meanwhile: Event = WAITING) -> Work[None]:
        """Add to `values` those of these states that it lacks."""
        if missing := [state for state in states if state not in self.values]:
            self.values.update(zip(missing, (yield from self.ask(missing, meanwhile)), strict=True))

    def _warn(self, line: int | None, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self.file.notify(self.file.at_line(line, warning))
