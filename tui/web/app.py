"""The app, as the worker starts it."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from textual import events
from textual.app import SystemCommand
from textual.driver import Driver
from textual.screen import Screen

from core.board import RuleError
from core.words import capitalised
from tui import page
from tui.app import Gridlight
from tui.flows.links import link_to_screen, open_link
from tui.session.session import Launch, Session
from tui.stores import locks, page_storage
from tui.stores.settings import Settings
from tui.web import files
from tui.web.driver import PageDriver

ADDED = Path(__file__).parents[2] / "added"
"""The build puts the lessons and boards of `--add` here."""


class WebGridlight(Gridlight):
    """This is the same app, with a page in place of a terminal."""

    prompts_class = files.PagePrompts
    can_suspend = False
    _heading = ""

    def get_driver_class(self) -> type[Driver]:
        return PageDriver

    def on_ready(self) -> None:
        page.on("link", self._open_link)
        page.on("dropped", self._open_dropped)
        page.on("hidden", self.controller.keep)
        page.listen()
        page.send("ready")

    async def _show_tab(self) -> None:
        await super()._show_tab()
        heading = self.session.tab.heading
        if heading != self._heading:
            self._heading = heading
            page.send("title", text=heading)

    def _start_flow(self, flow: Callable[[Session], Awaitable[None]]) -> None:
        """Run a flow that the page has asked for, once no command is at work."""

        async def start_when_ready() -> None:
            await self.type_ahead.ready.wait()
            if self.puzzle_screen.is_active:
                self._start(partial(self.controller.run_flow, flow))
            else:
                self.session.prompts.tell("Close what is open with Esc, and then try that again.")

        self.call_next(self.run_worker, start_when_ready())

    def _open_link(self, fragment: str) -> None:
        self._start_flow(partial(open_link, fragment=fragment))

    def _open_dropped(self, contents: Mapping[str, str]) -> None:
        self._start_flow(partial(files.open_files, paths=files.take_in(contents)))

    def on_paste(self, event: events.Paste) -> None:
        if self.puzzle_screen.is_active and event.text.strip():
            self._start_flow(partial(files.open_files, paths=[files.take_paste(event.text)]))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if screen is self.puzzle_screen:
            yield SystemCommand("Copy a link", "To this board, strategy and step", self._copy_link)
            check = partial(self._start_flow, _check_picked_file)
            yield SystemCommand("Check your own search", "Or drop or paste it on the page", check)
        yield from super().get_system_commands(screen)

    def _copy_link(self) -> None:
        try:
            page.send("copy_link", fragment=link_to_screen(self.session))
        except RuleError as error:
            self.session.prompts.complain(capitalised(str(error)))


async def _check_picked_file(session: Session) -> None:
    path = await session.prompts.choose_file("Your search", Path())
    if path:
        await files.open_files(session, [path])


async def main(start: str) -> None:
    """Run the app until it ends. `start` is the page's first message."""
    fields = json.loads(start)
    page_storage.restore(fields["files"])
    page.on("stored", page_storage.restore)
    locks.held_by_other_tabs.update(fields["locks"])
    launch = Launch(added=sorted(ADDED.glob("*")))
    app = WebGridlight(launch, Settings.load())
    await app.run_async(size=(fields["columns"], fields["rows"]))
    page.send("ended", has_failed=bool(app.return_code))
