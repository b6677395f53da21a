"""Writes HTML. Text becomes markup only through `text`, so what users wrote stays text."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from tui.printable import one_line


def text(words: str) -> str:
    """Return markup that shows these words as they are, in an element or in an attribute."""
    return escape(one_line(words))


def tag(name: str, *markup: str, css_class: str = "") -> str:
    """Put an element round some markup."""
    attribute = f' class="{css_class}"' if css_class else ""
    return f"<{name}{attribute}>{''.join(markup)}</{name}>"


def asset(name: str) -> str:
    """Return a style sheet or a script of this package, to be written into a page."""
    return files("tui.export").joinpath(name).read_text(encoding="utf-8")


def document(title: str, style: str, body: Iterable[str]) -> bytes:
    """Return a whole file of HTML, with its style inside it."""
    lines = (
        "<!doctype html>",
        '<html lang="en">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',  # or else a browser asks the server for one
        tag("title", text(title)),
        tag("style", style),
        "<body>",
        *body,
        "</body>",
        "</html>\n",
    )
    return "\n".join(lines).encode()
