"""Keeps keys that are typed ahead in order.

Textual sends each key on at once, to whichever widget has the focus. In a burst such as `g42⏎]`,
the digits would arrive before the dialog that `g` opens, and `]` before it has closed.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump


class TypeAhead:
    def __init__(self, app: App[Any], deliver: Callable[[events.Key], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self.keys: asyncio.Queue[events.Key] = asyncio.Queue()
        self.ready = asyncio.Event()
        """This is clear while a command is at work, until it ends or has a dialog open."""

    async def run(self) -> None:
        while True:
            key = await self.keys.get()
            await self.ready.wait()
            self._app.call_later(self._deliver_if_open, key)
            await self._until_handled()
            self.keys.task_done()

    async def _deliver_if_open(self, key: events.Key) -> None:
        if self._app.screen_stack:
            await self._deliver(key)

    async def _until_handled(self) -> None:
        """Wait for two trips from the focus up to the app: the key's, and its message's."""
        for _ in range(2):
            await _drained(self._app)
            if not self._app.screen_stack:  # the app is closing
                return
            for node in (self._app.focused or self._app.screen).ancestors_with_self:
                await _drained(node)
        await self.ready.wait()


async def _drained(node: MessagePump) -> None:
    """Wait until a node has handled the messages that it has now, or is gone."""
    reached: asyncio.Future[None] = asyncio.Future()
    if node.is_running and node.call_later(reached.set_result, None):
        endings = [reached] if isinstance(node, App) else [reached, node.task]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
