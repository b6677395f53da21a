"""Asking the child process to run a user's search."""

from collections.abc import Callable, Sequence
from typing import Any

from core.search.events import Event, Work
from core.search.outcomes import UserCodeError
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.process import WAITING, EndedError, UserProcess
from puzzles.usercode.search.protocol import CRASHED, SPENT, Ending, Job
from puzzles.usercode.world import World


class SearchProcess(UserProcess):
    """A file that cannot be loaded, or a function that cannot be called, is a `UserCodeError`."""

    def __init__(self, file: UserFile, world: type[World]) -> None:
        super().__init__(file, "puzzles.usercode.search.worker", world.__module__)
        self.has_ended = False
        """After a hang or a hard crash, the jobs that are left need another process."""

    def searches(self) -> Work[list[str]]:
        self.send(None)
        return list((yield from self._next(WAITING))[1])

    def begin(self, jobs: Sequence[Job]) -> None:
        """Each job's `ending` must then be taken, in order."""
        self.send(list(jobs))

    def ending(
        self, record: Callable[[list[Any]], object] = lambda _: None, meanwhile: Event = WAITING
    ) -> Work[Ending]:
        try:
            while (message := (yield from self._next(meanwhile)))[0] != "ending":
                record(message)
        except EndedError as error:
            self.has_ended = True
            return Ending(SPENT if error.is_spent else CRASHED, None, 0, error.line, error.cause)
        return Ending(*message[1:])

    def _next(self, meanwhile: Event) -> Work[list[Any]]:
        if (message := list((yield from self.receive(meanwhile))))[0] == "misuse":
            raise UserCodeError(self.file.at_line(*message[1:]))
        return message
