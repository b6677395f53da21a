"""Errors that say where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.board import Board
from core.words import join_sentences


class BoardError(ValueError):
    """Input that cannot be read as a board. Prints as `file:line: cause. Cure.`"""

    def __init__(self, source: str, line: int | None, message: str, cure: str = "") -> None:
        """`message` gives the cause. With a `cure`, the attribute of that name holds both."""
        self.source = source
        self.line = line
        self.cause = message
        self.cure = cure
        self.message = join_sentences(message, cure)
        place = f"{source}:{line}" if line else source
        super().__init__(f"{place}: {self.message}")

    def __reduce__(self) -> tuple[Any, ...]:
        return BoardError, (self.source, self.line, self.cause, self.cure)


class Choice(NamedTuple):
    """One way to read a file, and the option that asks for it."""

    option: str
    value: str
    description: str

    @property
    def flag(self) -> str:
        return f"--{self.option}{'=' if self.value.startswith('-') else ' '}{self.value}"


class AmbiguityError(BoardError):
    """The input makes a valid board in more than one way."""

    def __init__(self, source: str, line: int, choices: Sequence[Choice]) -> None:
        both = " or as ".join(choice.description for choice in choices)
        flags = " or ".join(choice.flag for choice in choices)
        super().__init__(source, line, f"this can be read as {both}. Choose with {flags}.")
        self.choices = choices


class UnfinishedError(BoardError):
    """The input is a board but for two cells, which the app lets the user pick."""

    def __init__(
        self, source: str, line: int, message: str, ground: Board, options: tuple[str, str]
    ) -> None:
        super().__init__(source, line, message)
        self.ground, self.options = ground, options
        """The board with those cells put anywhere, and the options that give them."""
