"""The app, as the worker starts it."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path

from textual import events
from textual.driver import Driver
from textual.widgets import Input

from tui import page
from tui.app import RESTING_TICK, Gridlight
from tui.flows.links import open_link
from tui.flows.opening import open_path
from tui.screens.browser import BrowserScreen
from tui.session.session import Launch, Session
from tui.stores import locks, page_storage
from tui.stores.settings import Settings
from tui.web import files
from tui.web.driver import PageDriver
from tui.web.prompts import PagePrompts


class WebGridlight(Gridlight):
    """This is the same app, with a page in place of a terminal."""

    prompts_class = PagePrompts
    _last_state: tuple[str, bool] | None = None

    def get_driver_class(self) -> type[Driver]:
        return PageDriver

    def on_ready(self) -> None:
        page.on("link", lambda fragment: self._start_flow(partial(open_link, fragment=fragment)))
        page.on("dropped", lambda contents: self._start_flow(partial(_open_dropped, contents)))
        page.on("hidden", self.controller.keep)
        page.on("tell", lambda text: self.session.prompts.tell(text))
        page.listen()
        self._send_state()
        self.set_interval(RESTING_TICK, self._send_state)

    def _send_state(self) -> None:
        """Tell the page its title, and whether a tablet should show its keyboard."""
        is_finding = isinstance(self.screen, BrowserScreen) and self.screen.is_finding
        wants_text = is_finding or isinstance(self.focused, Input) or self.controller.mode.is_typing
        state = self.session.tab.heading, wants_text
        if state != self._last_state:
            self._last_state = state
            page.send("state", title=self.session.tab.heading, wants_text=wants_text)

    def on_paste(self, event: events.Paste) -> None:
        if event.text.strip() and not self.controller.mode.is_typing:
            self._start_flow(partial(open_path, path=files.take_paste(event.text)))

    def _start_flow(self, flow: Callable[[Session], Awaitable[None]]) -> None:
        """Run a flow that the page has asked for. Any open dialog is closed, as Esc would do."""

        async def start_when_ready() -> None:
            await self.type_ahead.ready.wait()
            while not self.puzzle_screen.is_active:
                self.screen.dismiss()
                await asyncio.sleep(RESTING_TICK)  # for the command that asked to go on
                await self.type_ahead.ready.wait()
            self.clear_notifications()
            self._start(partial(self.controller.run_flow, flow))

        self.call_next(self.run_worker, start_when_ready())


async def _open_dropped(contents: Mapping[str, str], session: Session) -> None:
    path = await files.take_in(session.prompts, contents)
    if path:
        await open_path(session, path)


async def main(start: str) -> None:
    """Run the app, which ends only if it fails. `start` is the page's first message."""
    fields = json.loads(start)
    page_storage.restore(fields["files"])
    page.on("stored", page_storage.restore)
    locks.held_by_other_tabs.update(fields["locks"])
    launch = Launch(
        is_on_site=True,
        link=fields["link"],
        added=sorted(files.ADDED.glob("*")),
        kept=sorted(Path.home().glob("*.txt")),
    )
    app = WebGridlight(launch, Settings.load())
    await app.run_async(size=(fields["columns"], fields["rows"]))
