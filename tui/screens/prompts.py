"""A session's prompts, as Textual's notifications and dialogs."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from textual.app import App
from textual.screen import Screen

from core.search.task import Task
from tui.printable import printable
from tui.screens.dialogs import Choice, Form, Working
from tui.screens.picker import FilePicker

T = TypeVar("T")
UNNOTICED = 0.1
"""A task that is done within so many seconds needs no dialog."""


class DialogPrompts:
    def __init__(
        self, app: App[Any], ready: asyncio.Event, before_dialog: Callable[[], Awaitable[None]]
    ) -> None:
        self._app, self._ready, self._before_dialog = app, ready, before_dialog

    def tell(self, message: str) -> None:
        self._app.notify(printable(message), markup=False)

    def complain(self, message: str) -> None:
        self._app.notify(printable(message), severity="error", timeout=12, markup=False)

    async def show(self, dialog: Screen[T | None]) -> T | None:
        """Keys that were typed ahead go to the dialog once it is open."""
        answer: asyncio.Future[T | None] = asyncio.Future()
        await self._before_dialog()
        await self._app.push_screen(dialog, answer.set_result)
        self._ready.set()
        try:
            return await answer
        finally:
            self._ready.clear()

    async def choose(
        self, heading: str, choices: Mapping[T, str], current: T | None = None
    ) -> T | None:
        return await self.show(Choice(heading, choices, current))

    async def fill_in(
        self, heading: str, fields: Mapping[str, str], read: Callable[..., T]
    ) -> T | None:
        return await self.show(Form(heading, fields, read))

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        return await self.show(FilePicker(heading, folder, suggestion))

    async def wait_for(self, heading: str, task: Task[T]) -> bool:
        task.advance(UNNOTICED)
        if not task.is_done and (error := await self.show(Working(heading, task))):
            raise error
        has_ended = task.is_done
        task.cancel()
        return has_ended
