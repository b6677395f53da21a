"""The app, as the worker starts it."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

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
        self._flows: asyncio.Queue[Callable[[Session], Awaitable[None]]] = asyncio.Queue()
        self.run_worker(self._run_flows())
        start_flow = self._flows.put_nowait
        page.on("link", lambda fragment: start_flow(partial(open_link, fragment=fragment)))
        page.on("dropped", lambda contents: start_flow(partial(_open_dropped, contents)))
        page.on("stored", self._take_from_other_tab)
        page.on("hidden", self.controller.keep)
        page.on("tell", lambda text: self.session.prompts.tell(text))
        page.listen()
        self._send_state()
        self.set_interval(RESTING_TICK, self._send_state)

    def _take_from_other_tab(self, files: Mapping[str, page_storage.StoredFile | None]) -> None:
        page_storage.restore(files)
        self.controller.recovery.keep_again_if_gone()

    @property
    def _wants_text(self) -> bool:
        is_finding = isinstance(self.screen, BrowserScreen) and self.screen.is_finding
        return is_finding or isinstance(self.focused, Input) or self.controller.mode.is_typing

    def _send_state(self) -> None:
        """Tell the page its title, and whether a tablet should show its keyboard."""
        state = self.session.tab.heading, self._wants_text
        if state != self._last_state:
            self._last_state = state
            page.send("state", title=self.session.tab.heading, wants_text=self._wants_text)

    def on_paste(self, event: events.Paste) -> None:
        if event.text.strip() and not self._wants_text:
            self._flows.put_nowait(partial(_open_pasted, event.text))

    async def _run_flows(self) -> None:
        """Run in turn what the page asks for. Each first closes any dialog, or stops any check."""
        while True:
            flow = await self._flows.get()
            await self.type_ahead.ready.wait()
            while not self.puzzle_screen.is_active:
                self.screen.dismiss()
                await asyncio.sleep(RESTING_TICK)  # for the command that asked to go on
                await self.type_ahead.ready.wait()
            self.clear_notifications()
            self._start(partial(self.controller.run_flow, flow))


async def _open_pasted(text: str, session: Session) -> None:
    await open_path(session, files.take_paste(text))


async def _open_dropped(contents: Mapping[str, str], session: Session) -> None:
    path = await files.take_in(session.prompts, contents)
    if path:
        await open_path(session, path)


async def main(start: str) -> None:
    """Run the app, which ends only if it fails. `start` is the page's first message."""
    fields = json.loads(start)
    page_storage.restore(fields["files"])
    locks.held_by_other_tabs.update(fields["locks"])
    launch = Launch(
        is_on_site=True,
        link=fields["link"],
        added=sorted(files.ADDED.glob("*")),
        stored=files.stored_boards(),
    )
    app = WebGridlight(launch, Settings.load())
    await app.run_async(size=(fields["columns"], fields["rows"]))
