"""A puzzle's screen. It shows the controller's content, and passes keys on to it."""

from collections.abc import Callable, Set
from time import perf_counter
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tui.flows.controller import Controller
from tui.keys import KEYS
from tui.screens.help import PALETTE, Help
from tui.session.tab import Tab
from tui.stage.stage import Stage
from tui.stage.view import BlockView

FRAME_TIME = 1 / 60
FLAT_OUT_FRAME_TIME = 1 / 10
FRAMES_BEFORE_RESTING = 5


class PuzzleScreen(Screen[None], inherit_bindings=False):
    """Each tab has a screen of its own, which keeps its zoom and its choice of panel."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key.keys, f"command({key.command!r})") for key in KEYS if key.keys
    ]
    AUTO_FOCUS = ""

    def __init__(
        self, controller: Controller, tab: Tab, start_command: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.controller = controller
        self.tab = tab
        self._start_command = start_command
        self.stage = Stage(controller, self._run_clicked)
        self.view = BlockView(self.repaint)
        self._is_stale = True
        self._painted_at = 0.0

    def compose(self) -> ComposeResult:
        yield self.view

    # Painting.

    def repaint_if_due(self, has_changed: bool) -> None:
        """Repaint if something has changed, unless the last frame is too recent."""
        self._is_stale |= has_changed
        if not self.is_active:
            return
        interval = FLAT_OUT_FRAME_TIME if self.tab.mode.flat_out else FRAME_TIME
        if self._is_stale and perf_counter() - self._painted_at >= interval:
            self.repaint()

    @property
    def is_resting(self) -> bool:
        """Whether nothing has changed for some frames, so that ticks can come less often."""
        return perf_counter() - self._painted_at > FRAMES_BEFORE_RESTING * FRAME_TIME

    def repaint(self) -> None:
        self._painted_at = perf_counter()
        self._is_stale = self.tab is not self.controller.session.tab
        if not self._is_stale:
            blocks = self.stage.blocks(self.controller.content(), self.app.size)
            self.view.show(blocks, self.controller.session.palette)

    def on_screen_suspend(self) -> None:
        self.view.cancel_gesture()
        self.tab.mode.leave()

    def on_screen_resume(self) -> None:
        self._is_stale = True

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._is_stale |= bool(event.button)

    # Commands.

    def offered(self) -> Set[str]:
        """Return the names of the commands that apply just now."""
        offered = self.controller.offered()
        if self.tab.mode.is_typing:
            return offered
        return offered | self.stage.commands().keys() | self.controller.app_commands()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tell Textual which bindings apply. A key goes to the first of its bindings that does."""
        return action != "command" or parameters[0] in self.offered()

    def on_key(self, event: events.Key) -> None:
        if event.key.startswith("alt+"):
            return
        if self.controller.type_key(event.key, event.character):
            self.repaint()

    def _run_clicked(self, name: str) -> None:
        if self.is_active:  # a key may have opened a dialog while the click was on its way
            self.call_next(self.action_command, name)

    def _run_from_help(self, name: str | None) -> None:
        if name == PALETTE:
            self.call_after_refresh(self.app.action_command_palette)
        elif name:
            self.call_after_refresh(self._run_clicked, name)

    async def action_command(self, name: str) -> None:
        view_command = self.stage.commands().get(name)
        if name == "quit":
            await self.app.action_quit()
        elif name == "theme":
            self.app.action_toggle_dark()
        elif name == "help":
            await self.app.push_screen(Help(self.controller, self.offered()), self._run_from_help)
        elif view_command:
            self.controller.dismiss_welcome()
            view_command()
            self.repaint()
        else:
            self._start_command(name)
