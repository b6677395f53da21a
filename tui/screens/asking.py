"""A screen that can ask the user things, and run long jobs where they can be stopped."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from textual.screen import Screen

from puzzles.progress import Job
from tui.jobs import work_on
from tui.screens.dialogs import Choice, Form, Working
from tui.text import printable

T = TypeVar("T")
UNNOTICED = 0.1
"""A job that is done within so many seconds needs no dialog."""


class AskingScreen(Screen[None]):
    def tell(self, message: str) -> None:
        self.app.notify(printable(message), markup=False)

    def complain(self, message: str) -> None:
        self.app.notify(printable(message), severity="error", timeout=12, markup=False)

    async def choose(
        self, heading: str, choices: Mapping[T, str], current: T | None = None
    ) -> T | None:
        return await self.app.push_screen_wait(Choice(heading, choices, current))

    async def ask(self, heading: str, read: Callable[[str], T], value: str = "") -> T | None:
        return await self.app.push_screen_wait(Form(heading, {"": value}, read))

    async def work(self, heading: str, job: Job[T]) -> T | None:
        """The job's result, or None if the user stopped it."""
        try:
            work_on(job, UNNOTICED)
        except StopIteration as stop:
            result: T = stop.value
            return result
        ending = await self.app.push_screen_wait(Working(heading, job))
        if isinstance(ending, Exception):
            raise ending
        return ending[0] if ending else None
