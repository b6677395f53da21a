"""The session's prompts, as Textual's notifications and dialogs."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from textual.app import App
from textual.screen import Screen

from core.running.task import Task
from puzzles.shared.display.scene import Scene
from tui.browser.browser import Browser
from tui.drawing.palette import Palette
from tui.printable import printable
from tui.prompts import Explained
from tui.screens.browser import BrowserScreen
from tui.screens.dialogs import BoardMenu, ExplainedMenu, Form, Menu, ProgressDialog

T = TypeVar("T")

SECONDS_BEFORE_DIALOG = 0.1
LETTERS_READ_A_SECOND = 12


class DialogPrompts:
    """The session's `Prompts`, as Textual's notifications and dialogs."""

    def __init__(
        self, app: App[Any], ready: asyncio.Event, before_dialog: Callable[[], Awaitable[None]]
    ) -> None:
        self._app = app
        self._ready = ready
        self._before_dialog = before_dialog

    def tell(self, message: str) -> None:
        seconds = max(5, len(message) // LETTERS_READ_A_SECOND)
        self._app.notify(printable(message), timeout=seconds, markup=False)

    def complain(self, message: str) -> None:
        self._app.notify(printable(message), severity="error", timeout=12, markup=False)

    def copy(self, text: str) -> None:
        self._app.copy_to_clipboard(text)
        self.tell("Copied, if this terminal allows that.")

    async def show(self, dialog: Screen[T | None]) -> T | None:
        """Open a dialog and await its answer. Keys typed ahead go to it once it is open."""
        answer: asyncio.Future[T | None] = asyncio.Future()
        await self._before_dialog()
        await self._app.push_screen(dialog, answer.set_result)
        self._ready.set()
        try:
            return await asyncio.shield(answer)  # Textual may set it while the app shuts down
        finally:
            self._ready.clear()

    async def choose(
        self, heading: str, choices: Mapping[T, str], current: T | None = None
    ) -> T | None:
        return await self.show(Menu(heading, choices, current))

    async def choose_explained(self, heading: str, choices: Mapping[T, Explained]) -> T | None:
        return await self.show(ExplainedMenu(heading, choices))

    async def choose_board(
        self, heading: str, choices: Mapping[T, str], scenes: Sequence[Scene], palette: Palette
    ) -> T | None:
        return await self.show(BoardMenu(heading, choices, scenes, palette))

    async def browse(self, browser: Browser, palette: Callable[[], Palette]) -> None:
        await self.show(BrowserScreen(browser, palette))

    async def fill_in(
        self, heading: str, fields: Mapping[str, str], read: Callable[..., T]
    ) -> T | None:
        return await self.show(Form(heading, fields, read))

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        from tui.screens.picker import FilePicker  # the first screen should not wait for it

        return await self.show(FilePicker(heading, folder, suggestion))

    def deliver(self, path: Path, *, holds_boards: bool) -> None:
        """Do nothing, as the file is already where the user asked for it."""

    async def wait_for(self, heading: str, task: Task[T]) -> bool:
        task.advance(SECONDS_BEFORE_DIALOG)
        if not task.is_done:
            error = await self.show(ProgressDialog(heading, task))
            if error:
                raise error
        has_ended = task.is_done
        task.cancel()
        return has_ended
