"""The web page that the app runs in, when it runs in a browser.

The app is in a worker, so the two talk in messages. Each has a type, and fields that JSON can hold.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

_handlers: dict[str, Callable[..., object]] = {}


def send(type: str, **fields: Any) -> None:
    """Send a message to the page."""
    import_module("gridlight_page").post(json.dumps({"type": type, **fields}))


def listen() -> None:
    """Start to take the page's messages, beginning with those that have been waiting."""
    import_module("gridlight_page").listen()


def on(type: str, handler: Callable[..., object]) -> None:
    """Have a function called with the fields of each message of a type."""
    _handlers[type] = handler


def receive(text: str) -> None:
    """Take a message from the page. The worker calls this."""
    fields = json.loads(text)
    handler = _handlers.get(fields.pop("type"))
    if handler:
        handler(**fields)
