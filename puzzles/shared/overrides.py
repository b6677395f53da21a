"""What a caller tells a reader about a file, and the notices that the reader sends back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from puzzles.shared.errors import format_place


class Notice(str):
    """A notice is a remark about a file. It is the string `place: text`, and knows its text."""

    text: str

    def __new__(cls, source: str, line: int | None, text: str) -> Self:
        notice = super().__new__(cls, f"{format_place(source, line)}: {text}")
        notice.text = text
        return notice

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Make a copy or a pickle a plain string, as callers of the public API expect."""
        return str, (str(self),)


def ignore_notice(_notice: Notice) -> None:
    """Do nothing with a notice."""


@dataclass(frozen=True)
class Overrides:
    """Overrides are what a caller says about a file. They outrank what the file says."""

    puzzle: str | None = None
    format: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    """These keys and values take the place of those in the file's header."""
    notify: Callable[[Notice], None] = ignore_notice
    """A reader calls this with what it had to assume, and with any rule that does not apply."""
    encoding: str | None = None
    expected_puzzle: str | None = None
    """The command is for this puzzle, which settles a grid that is otherwise unclear."""

    def given(self, option: str, value: str) -> Self:
        """Return these overrides with one more option of the command line."""
        if option == "puzzle":
            return replace(self, puzzle=value)
        if option == "format":
            return replace(self, format=value)
        return replace(self, rules={**self.rules, option: value})
