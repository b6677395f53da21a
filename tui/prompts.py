"""All that a session needs from whatever shows it. Each question gives None if it is cancelled."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from core.running.task import Task
from core.search.events import Work
from puzzles.shared.display.scene import Scene
from puzzles.shared.option import whole_number
from tui.drawing.palette import Palette

T = TypeVar("T")


class Prompts(Protocol):
    def tell(self, message: str) -> None: ...

    def complain(self, message: str) -> None: ...

    async def choose(
        self, heading: str, choices: Mapping[T, str], current: T | None = None
    ) -> T | None: ...

    async def choose_board(
        self, heading: str, choices: Mapping[T, str], scenes: Sequence[Scene], palette: Palette
    ) -> T | None:
        """As `choose`, with a picture of each choice."""

    async def fill_in(
        self, heading: str, fields: Mapping[str, str], read: Callable[..., T]
    ) -> T | None:
        """`read` takes the text of each field, and raises `ValueError` to have it corrected."""

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        """With a suggested name it asks where to write, and without one, what to open."""

    async def wait_for(self, heading: str, task: Task[T]) -> bool:
        """Run a task where it can be stopped. Returns False if the user stopped it.

        The heading may use {done} and {total}.
        """


async def ask(prompts: Prompts, heading: str, read: Callable[[str], T], text: str = "") -> T | None:
    return await prompts.fill_in(heading, {"": text}, read)


async def ask_number(prompts: Prompts, heading: str) -> int | None:
    return await ask(prompts, heading, lambda text: whole_number(text.replace(",", "")))


async def work(prompts: Prompts, heading: str, job: Work[T]) -> T | None:
    task = Task(job)
    return task.result if await prompts.wait_for(heading, task) else None
