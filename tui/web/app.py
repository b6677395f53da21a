"""The app, as the worker starts it."""

import json

from textual.driver import Driver

from tui import page
from tui.app import Gridlight
from tui.session.session import Launch
from tui.stores import locks, page_storage
from tui.stores.settings import Settings
from tui.web.driver import PageDriver


class WebGridlight(Gridlight):
    """This is the same app, with a page in place of a terminal."""

    shortest_sleep = 0.003  # In a worker, shorter waits crowd out the page's messages.

    def get_driver_class(self) -> type[Driver]:
        return PageDriver

    def on_ready(self) -> None:
        page.listen()
        page.send("ready")


async def main(start: str) -> None:
    """Run the app until it ends. `start` is the page's first message."""
    fields = json.loads(start)
    page_storage.restore(fields["files"])
    page.on("stored", page_storage.restore)
    locks.held_by_other_tabs.update(fields["locks"])
    app = WebGridlight(Launch(), Settings.load())
    await app.run_async(size=(fields["columns"], fields["rows"]))
    page.send("ended")
