"""A sentence for the screen, with its tone."""

from typing import NamedTuple

LINE_WIDTH = 73
"""A sentence of this length fits one line of a terminal with 80 columns."""


class Sentence(NamedTuple):
    """A sentence is some text and the tone in which to show it."""

    text: str
    tone: str = ""
    """The tone is good, bad, warning, accent, faint or strong, or empty for plain text."""
