"""Small questions, each on a modal screen. Esc gives None."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label, OptionList, ProgressBar

from core.running.platform import SHORTEST_SLEEP
from core.running.task import Task
from puzzles.shared.display.scene import Scene
from tui.drawing.palette import Palette
from tui.frame import Pane
from tui.printable import one_line, printable
from tui.prompts import Explained
from tui.screens.closing import ClosesOnce
from tui.stage.blocks import take_left
from tui.stage.board import BoardView
from tui.stage.pane import pane_blocks
from tui.stage.view import BlockView

T = TypeVar("T")

SLICES_BETWEEN_UPDATES = 10
WIDEST_MENU = 120
WIDEST_NARROW_MENU = 42
WIDEST_HEADING = 44
"""A longer heading wraps, unless the choices make the menu wider."""


class ModalDialog(ModalScreen[T | None], ClosesOnce[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "finish(None)", "Cancel")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.styles.width = self.dialog_width()
            yield Label(Content(printable(self.heading)), classes="heading")
            yield from self.body()

    def dialog_width(self) -> int | None:
        """Return the width that suits what is asked, or None for the style sheet's."""
        return None

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def action_finish(self, result: T | None) -> None:
        self.dismiss(result)


class Menu(ModalDialog[T]):
    def __init__(self, heading: str, choices: Mapping[T, str], current: T | None = None) -> None:
        super().__init__(heading)
        self.choices = choices
        self.current = current if current in choices else None

    def dialog_width(self) -> int | None:
        heading_width = min(cell_len(self.heading), WIDEST_HEADING)
        longest = max(heading_width, *map(cell_len, self.choices.values()))
        self.set_class(longest + 6 <= WIDEST_NARROW_MENU, "narrow")
        return min(longest + (6 if self.has_class("narrow") else 8), WIDEST_MENU)

    def body(self) -> ComposeResult:
        options = OptionList(*(Content(one_line(label)) for label in self.choices.values()))
        values = list(self.choices)
        options.highlighted = 0 if self.current is None else values.index(self.current)
        yield options

    def on_mount(self) -> None:
        self.set_focus(self.query_one(OptionList))
        self.call_after_refresh(self.query_one(OptionList).scroll_to_highlight)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:  # The click is outside the menu.
            self.action_finish(None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_finish(list(self.choices)[event.option_index])


class ExplainedMenu(ModalDialog[T]):
    """Each choice is a button, with its text under it. All of that can be scrolled and read."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("down", "app.focus_next", show=False, priority=True),
    ]

    def __init__(self, heading: str, choices: Mapping[T, Explained]) -> None:
        super().__init__(heading)
        self._choices = choices
        self._values: dict[Button, T] = {}

    def body(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            for value, (title, text, can_be_chosen) in self._choices.items():
                if can_be_chosen:
                    button = Button(Content(one_line(title)), compact=True)
                    self._values[button] = value
                    yield button
                elif title:
                    yield Label(Content(one_line(title)), classes="title")
                if text:
                    yield Label(Content(printable(text)), classes="explanation")
        yield Button("Close", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_finish(self._values.get(event.button))


class BoardMenu(Menu[T]):
    """The choices are numbered, and so are their boards, side by side above them."""

    def __init__(
        self, heading: str, choices: Mapping[T, str], scenes: Sequence[Scene], palette: Palette
    ) -> None:
        numbered = {}
        for number, (value, text) in enumerate(choices.items(), 1):
            numbered[value] = f"{number}. {text}"
        super().__init__(heading, numbered)
        self.panes = [Pane(*pair) for pair in zip(numbered.values(), scenes, strict=False)]
        self.palette = palette
        self._view = BlockView(self._show_boards)

    def dialog_width(self) -> None:
        return None

    def body(self) -> ComposeResult:
        yield self._view
        yield from super().body()

    def _show_boards(self) -> None:
        room = self._view.size.region
        width = room.width // len(self.panes)
        blocks = []
        for pane in self.panes:
            lane, room = take_left(room, width)
            blocks += pane_blocks(BoardView(), pane, take_left(lane, width - 1)[0], self.palette)
        self._view.show(blocks, self.palette)

    def on_key(self, event: events.Key) -> None:
        for number, value in enumerate(self.choices, 1):
            if event.key == str(number):
                self.action_finish(value)


class Form(ModalDialog[T]):
    """`read` takes the text of each field, and raises `ValueError` to have it corrected."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    def __init__(self, heading: str, fields: Mapping[str, str], read: Callable[..., T]) -> None:
        super().__init__(heading)
        self.fields = fields
        self.read = read

    def body(self) -> ComposeResult:
        for label, value in self.fields.items():
            with Horizontal(classes="field"):
                if label:
                    yield Label(Content(label))
                yield Input(one_line(value), compact=True)
        with Horizontal(classes="buttons"):
            yield Label(id="complaint")
            yield Button("OK", "primary", id="ok", compact=True)
            yield Button("Cancel", compact=True)

    def on_mount(self) -> None:
        self.set_focus(self.query_one(Input))

    def on_input_submitted(self) -> None:
        texts = [field.value for field in self.query(Input)]
        try:
            self.action_finish(self.read(*texts))
        except ValueError as error:
            self.query_one("#complaint", Label).update(Content(printable(str(error))))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "ok":
            self.on_input_submitted()
        else:
            self.action_finish(None)


class ProgressDialog(ModalDialog[Exception]):
    """Advances a task, and closes with the error that it raised, if any."""

    def __init__(self, heading: str, task: Task[Any]) -> None:
        super().__init__(heading.format(done=0, total=0))
        self._template = heading
        self._job = task  # Textual has its own `_task`

    def body(self) -> ComposeResult:
        yield ProgressBar(show_eta=False, show_percentage=False)
        yield Label(Content.from_markup("[@click=screen.finish(None)]Esc stops it.[/]"))

    def on_mount(self) -> None:
        self.run_worker(self._work())

    async def _work(self) -> None:
        try:
            while not (self._job.is_done or self.has_result):
                for _ in range(SLICES_BETWEEN_UPDATES):
                    self._job.advance()
                    await asyncio.sleep(SHORTEST_SLEEP)
                done, total = self._job.progress
                self.query_one(ProgressBar).update(total=total or None, progress=done)
                heading = self._template.format(done=done, total=total)
                self.query_one(".heading", Label).update(heading)
        except Exception as error:  # for whoever started the task to deal with
            self.action_finish(error)
        else:
            self.action_finish(None)
