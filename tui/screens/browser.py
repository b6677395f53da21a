"""The browser's screen. It shows a `Browser`, and passes keys on to it."""

import asyncio
from collections.abc import Callable
from time import perf_counter

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from core.running.platform import SHORTEST_SLEEP
from tui.browser.browser import Browser
from tui.drawing.palette import Palette
from tui.screens.closing import ClosesOnce
from tui.stage.browser import BrowserStage
from tui.stage.view import BlockView

RESTING_TICK = 0.05
SHARE_FOR_KEYS = 0.5


class BrowserScreen(ModalScreen[None], ClosesOnce[None], inherit_bindings=False):
    DEFAULT_CSS = "BrowserScreen { background: $background; overflow: hidden; }"

    def __init__(self, browser: Browser, palette: Callable[[], Palette]) -> None:
        super().__init__()
        self._browser = browser
        self._palette = palette
        self._painted_with = palette()
        self._stage = BrowserStage(browser, self._run)
        self._view = BlockView(self._repaint)

    @property
    def is_finding(self) -> bool:
        return self._browser.is_finding

    def compose(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        self._repaint()  # keys that are typed ahead need the shape of the grid
        self.run_worker(self._keep_working())

    async def _keep_working(self) -> None:
        """Read boards and draw thumbnails a few at a time, so that keys are answered meanwhile."""
        await asyncio.sleep(RESTING_TICK)  # the first frame need not wait for any of it
        while not self._browser.is_closed:
            started_at = perf_counter()
            is_busy = self._stage.lacks_thumbnails or self._browser.work()
            if is_busy or self._palette() != self._painted_with:
                self._repaint()
            # A huge board is read in one go, so the keys get their share of the time after it.
            rest = SHARE_FOR_KEYS * (perf_counter() - started_at)
            await asyncio.sleep(max(rest, SHORTEST_SLEEP) if is_busy else RESTING_TICK)

    def _repaint(self) -> None:
        if self._browser.is_closed:
            self.dismiss()
            return
        self._painted_with = self._palette()
        blocks = self._stage.blocks(self.app.size.region, self._painted_with)
        self._view.show(blocks, self._painted_with)

    def on_key(self, event: events.Key) -> None:
        if self._browser.is_closed or event.key.startswith("alt+"):
            return
        event.stop()
        self._view.cancel_gesture()
        command = self._browser.press(event.key, event.character)
        if command:
            self._run(command)
        self._repaint()

    def _run(self, command: str) -> None:
        if command == "quit":
            self._browser.close()  # saving before quitting may need another puzzle's screen
            self.dismiss()
            self.app.call_next(self.app.action_quit)
        elif command == "theme":
            self.app.action_toggle_dark()
        else:
            self._browser.run(command)
