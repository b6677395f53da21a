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

    has_result = False
    _first_result: T | None = None

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        if not self.has_result:
            self.has_result = True
            self._first_result = result
        if not self.is_active:
            return AwaitComplete()
        return super().dismiss(self._first_result)

    def on_screen_resume(self) -> None:
        if self.has_result:
            self.dismiss()


class SafePalette(CommandPalette, ClosesOnce[None]):
    @on(Input.Submitted)
    @on(Button.Pressed)
    @on(OptionList.OptionSelected)
    def _run_one_command_only(self, event: Message) -> None:
        if self.has_result:
            event.prevent_default().stop()
