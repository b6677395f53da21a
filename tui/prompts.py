"""The messages and the questions that a session puts to the user, through whatever shows it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from core.running.task import Task
from core.search.events import Work
from puzzles.shared.display.scene import Scene
from puzzles.shared.option import whole_number
from tui.browser.browser import Browser
from tui.drawing.palette import Palette

T = TypeVar("T")


class Explained(NamedTuple):
    """This is a choice that needs more than one line."""

    title: str
    text: str = ""
    can_be_chosen: bool = True


class Prompts(Protocol):
    """The app's prompts are dialogs, and a test's are a script. A cancelled question gives None."""

    def tell(self, message: str) -> None:
        """Show a message that needs no answer."""

    def complain(self, message: str) -> None:
        """Show an error."""

    def copy(self, text: str) -> None:
        """Put some text on the clipboard."""

    async def choose(
        self, heading: str, choices: Mapping[T, str], current: T | None = None
    ) -> T | None:
        """Show a menu of labels, and return the key of the one that is chosen."""

    async def choose_explained(self, heading: str, choices: Mapping[T, Explained]) -> T | None:
        """Show a menu as `choose` does, with some text under each choice."""

    async def choose_board(
        self, heading: str, choices: Mapping[T, str], scenes: Sequence[Scene], palette: Palette
    ) -> T | None:
        """Show a menu as `choose` does, with a picture of each choice."""

    async def browse(self, browser: Browser, palette: Callable[[], Palette]) -> None:
        """Show the browser until it closes. The palette may change meanwhile."""

    async def fill_in(
        self, heading: str, fields: Mapping[str, str], read: Callable[..., T]
    ) -> T | None:
        """Show a form, and return what `read` makes of the text of its fields.

        `read` raises `ValueError` to have the text corrected.
        """

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        """Ask where to write if a name is suggested, and otherwise ask what to open."""

    def deliver(self, path: Path, *, holds_boards: bool) -> None:
        """Hand over a file that has just been written. In a browser, that is a download."""

    async def wait_for(self, heading: str, task: Task[T]) -> bool:
        """Run a task where it can be stopped, and return False if the user stopped it.

        The heading may use {done} and {total}.
        """


async def ask(prompts: Prompts, heading: str, read: Callable[[str], T], text: str = "") -> T | None:
    """Ask for one line, which starts as `text`, and return what `read` makes of it."""
    return await prompts.fill_in(heading, {"": text}, read)


async def ask_number(prompts: Prompts, heading: str) -> int | None:
    """Ask for a whole number, which may have commas in it."""
    return await ask(prompts, heading, lambda text: whole_number(text.replace(",", "")))


async def work(prompts: Prompts, heading: str, job: Work[T]) -> T | None:
    """Do some work while the user waits. Return its result, or None if they stopped it."""
    task = Task(job)
    is_finished = await prompts.wait_for(heading, task)
    return task.result if is_finished else None
