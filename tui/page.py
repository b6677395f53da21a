"""The web page that the app runs in, when it runs in a browser.

The app is in a worker, so the two talk in messages. Each has a type, and fields that JSON can hold.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

MODULE = "gridlight_page"
"""The worker's script provides this module."""

_handlers: dict[str, Callable[..., object]] = {}


def is_present() -> bool:
    """Tell whether the app is running in a page."""
    return MODULE in sys.modules


def send(type: str, **fields: Any) -> None:
    """Send a message to the page."""
    sys.modules[MODULE].post(json.dumps({"type": type, **fields}))


def listen() -> None:
    """Start to take the page's messages, beginning with those that have been waiting."""
    sys.modules[MODULE].listen()


def on(type: str, handler: Callable[..., object]) -> None:
    """Have a function called with the fields of each message of a type."""
    _handlers[type] = handler


def receive(text: str) -> None:
    """Take a message from the page. The worker calls this."""
    fields = json.loads(text)
    handler = _handlers.get(fields.pop("type"))
    if handler:
        handler(**fields)
