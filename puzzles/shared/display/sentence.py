"""A sentence for the screen, with its tone."""

from typing import NamedTuple


class Sentence(NamedTuple):
    """A sentence is some text and the tone in which to show it."""

    text: str
    tone: str = ""
    """The tone is good, bad, warning, accent, faint or strong, or empty for plain text."""
