"""A lesson as its author wrote it, before any search has been run."""

from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.shared.errors import BoardError, format_place


class Located(NamedTuple):
    """This is a piece of a lesson's text, with the number of the line on which it starts."""

    line: int
    text: str

    @property
    def word(self) -> str:
        """The text in lower case, in which the values of most settings are compared."""
        return self.text.lower()


@dataclass
class Page:
    """A page is a heading, and all that is written between it and the next one."""

    line: int
    title: str
    text: list[Located] = field(default_factory=list)
    settings: dict[str, Located] = field(default_factory=dict)
    drawn_board: Located | None = None
    code_lines: set[int] = field(default_factory=set)
    """The lines of its code samples, which are shown exactly as they are."""


@dataclass
class Script:
    """A script holds a lesson's pages, and the mistakes that have been found in them."""

    source: str
    title: str = ""
    summary: str = ""
    pages: list[Page] = field(default_factory=list)
    mistakes: list[BoardError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What had to be assumed in reading the lesson or its boards, and what cannot be shown."""

    def blame(self, line: int, cause: str, cure: str = "") -> None:
        """Record a mistake at a line."""
        self.mistakes.append(BoardError(self.source, line, cause, cure))

    def warn(self, line: int, text: str) -> None:
        """Note something at a line that is no mistake, but that the author should know."""
        self.notes.append(f"{format_place(self.source, line)}: {text}")
