"""The file dialog, made so that a name can be typed at once and any name is shown as it is."""

from pathlib import Path

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.widgets import Button, Input
from textual_fspicker import Icons
from textual_fspicker.file_dialog import BaseFileDialog
from textual_fspicker.parts import CurrentDirectory, DirectoryNavigation

from tui.printable import one_line
from tui.screens.closing import ClosesOnce

Icons.set_picker(lambda path: Text("▸" if Path(path).is_dir() else ""))


class _Folder(CurrentDirectory):
    def _watch_current_directory(self) -> None:
        folder = one_line(str(self.current_directory or ""))
        room = max(9, self.size.width)
        self.update(Text(folder[-room:]))


class FilePicker(BaseFileDialog, ClosesOnce[Path | None]):
    """With a suggested name it asks where to write, and without one, what to open."""

    def __init__(self, title: str, folder: Path, suggestion: str = "") -> None:
        folder = folder.resolve() if folder.is_dir() else Path.home()
        button = "Save" if suggestion else "Open"
        super().__init__(folder, title, button, default_file=suggestion, suggest_completions=False)
        self._is_opening = not suggestion

    def _header_area(self) -> ComposeResult:
        yield _Folder()

    def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()  # which would put the focus on the list, and show the folder
        self._update_current_directory()
        listing = self.query_one(DirectoryNavigation)
        hides = listing.hide
        # The list would pass a name's control characters on to the terminal.
        listing.hide = lambda path: hides(path) or one_line(path.name) != path.name  # type: ignore[method-assign]
        self.set_focus(self.query_one(Input))

    def on_key(self, event: events.Key) -> None:
        name = self.query_one(Input)
        listing = self.query_one(DirectoryNavigation)
        if name.has_focus and event.key in ("up", "down"):
            listing.focus()
        elif listing.has_focus and event.is_printable and event.character:
            event.stop()
            name.select_on_focus = False
            name.value = event.character
            name.cursor_position = 1
            name.focus()

    @on(DirectoryNavigation.Selected)
    def _open_at_once(self, event: DirectoryNavigation.Selected) -> None:
        if self._is_opening:
            event.prevent_default()
            self.dismiss(event.path)

    @on(Input.Submitted)
    @on(Button.Pressed, "#select")
    def _confirm_safely(self, event: Input.Submitted | Button.Pressed) -> None:
        event.prevent_default()
        try:
            self._confirm_file(event)
        except (OSError, ValueError, RuntimeError) as error:
            self._set_error(getattr(error, "strerror", None) or "That name cannot be used")
