"""Screens that close safely, whatever else is happening."""

from typing import TypeVar

from textual import on
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Button, Input, OptionList

T = TypeVar("T")


class ClosesOnce(Screen[T]):
    """Textual's `dismiss` closes whichever screen is on top. This one closes only its own.

    The first result counts, and a screen that is covered waits until it is on top again.
    """

    _results: tuple[T | None, ...] = ()

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        self._results = self._results or (result,)
        return super().dismiss(*self._results) if self.is_active else AwaitComplete()

    def on_screen_resume(self) -> None:
        if self._results:
            self.dismiss()


class SafePalette(CommandPalette, ClosesOnce[None]):
    @on(Input.Submitted)
    @on(Button.Pressed)
    @on(OptionList.OptionSelected)
    def _run_one_command_only(self, event: Message) -> None:
        if self._results:
            event.prevent_default().stop()
