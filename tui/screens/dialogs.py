"""Small questions, each on a modal screen. Esc gives None."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Input, Label, OptionList, ProgressBar

from core.running.task import Task
from puzzles.shared.display.scene import Scene
from tui.drawing.palette import Palette
from tui.frame import Pane
from tui.printable import one_line, printable
from tui.screens.closing import ClosesOnce
from tui.widgets.board import BoardWidget

T = TypeVar("T")

SECONDS_BEFORE_DIALOG = 0.1
SLICES_BETWEEN_UPDATES = 10
WIDEST_MENU = 120
LETTERS_READ_A_SECOND = 12


class ModalDialog(ModalScreen[T | None], ClosesOnce[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "finish(None)", "Cancel")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(Content(printable(self.heading)), classes="heading")
            yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def action_finish(self, result: T | None) -> None:
        self.dismiss(result)


class Menu(ModalDialog[T]):
    def __init__(self, heading: str, choices: Mapping[T, str], current: T | None = None) -> None:
        super().__init__(heading)
        self.choices = choices
        self.current = current if current in choices else None

    def body(self) -> ComposeResult:
        options = OptionList(*(Content(one_line(label)) for label in self.choices.values()))
        values = list(self.choices)
        options.highlighted = 0 if self.current is None else values.index(self.current)
        yield options

    def on_mount(self) -> None:
        longest = max(len(self.heading), *map(len, self.choices.values()))
        self.query_one(".dialog").styles.width = min(longest + 8, WIDEST_MENU)
        self.set_focus(self.query_one(OptionList))
        self.call_after_refresh(self.query_one(OptionList).scroll_to_highlight)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_finish(list(self.choices)[event.option_index])


class BoardMenu(Menu[T]):
    """The choices are numbered, and so are their boards, side by side above them."""

    def __init__(
        self, heading: str, choices: Mapping[T, str], scenes: Sequence[Scene], palette: Palette
    ) -> None:
        numbered = {}
        for number, (value, text) in enumerate(choices.items(), 1):
            numbered[value] = f"{number}. {text}"
        super().__init__(heading, numbered)
        self.scenes = scenes
        self.palette = palette

    def body(self) -> ComposeResult:
        yield Horizontal(*(BoardWidget() for _ in self.scenes), classes="boards")
        yield from super().body()

    def on_mount(self) -> None:
        self.call_after_refresh(self._show_boards)

    def _show_boards(self) -> None:
        self.query_one(".dialog").styles.width = "100%"
        boards = zip(self.query(BoardWidget), self.choices.values(), self.scenes, strict=False)
        for widget, title, scene in boards:
            widget.show(Pane(title, scene), self.palette, bordered=True)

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
        yield Label(id="complaint")
        with Horizontal(classes="buttons"):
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
        yield Label("Esc stops it.", classes="faint")

    def on_mount(self) -> None:
        self.run_worker(self._work())

    async def _work(self) -> None:
        try:
            while not (self._job.is_done or self.has_result):
                for _ in range(SLICES_BETWEEN_UPDATES):
                    self._job.advance()
                    await asyncio.sleep(0.001)
                done, total = self._job.progress
                self.query_one(ProgressBar).update(total=total or None, progress=done)
                heading = self._template.format(done=done, total=total)
                self.query_one(".heading", Label).update(heading)
        except Exception as error:  # for whoever started the task to deal with
            self.action_finish(error)
        else:
            self.action_finish(None)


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

    async def choose_board(
        self, heading: str, choices: Mapping[T, str], scenes: Sequence[Scene], palette: Palette
    ) -> T | None:
        return await self.show(BoardMenu(heading, choices, scenes, palette))

    async def fill_in(
        self, heading: str, fields: Mapping[str, str], read: Callable[..., T]
    ) -> T | None:
        return await self.show(Form(heading, fields, read))

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        from tui.screens.picker import FilePicker  # the first screen should not wait for it

        return await self.show(FilePicker(heading, folder, suggestion))

    async def wait_for(self, heading: str, task: Task[T]) -> bool:
        task.advance(SECONDS_BEFORE_DIALOG)
        if not task.is_done:
            error = await self.show(ProgressDialog(heading, task))
            if error:
                raise error
        has_ended = task.is_done
        task.cancel()
        return has_ended
