"""The errors that reading can give. Each one says where in the input it arose."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.board import Board, RuleError
from core.words import join_sentences


def format_place(source: str, line: int | None) -> str:
    """Return `file:line`, or only the file if no line is known."""
    return f"{source}:{line}" if line else source


class BoardError(ValueError):
    """The input cannot be read as a board. The error prints as `file:line: cause. Cure.`"""

    def __init__(
        self,
        source: str,
        line: int | None,
        cause: str,
        cure: str = "",
        *,
        puzzle_is_unclear: bool = False,
    ) -> None:
        self.source = source
        self.line = line
        self.cause = cause
        self.cure = cure
        self.message = join_sentences(cause, cure)
        self.puzzle_is_unclear = puzzle_is_unclear
        """This is true if the puzzle was not recognised, so that naming it may help."""
        super().__init__(f"{format_place(source, line)}: {self.message}")

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = self.source, self.line, self.cause, self.cure
        return BoardError, arguments, {"puzzle_is_unclear": self.puzzle_is_unclear}


class MissingOptionError(RuleError):
    """The grid suits its puzzle, but makes no board until the option in the cure is given."""


class Choice(NamedTuple):
    """A choice is one way to read a file, with the option that asks for it."""

    option: str
    value: str
    description: str

    @property
    def flag(self) -> str:
        """Return the option as it is typed on the command line."""
        if self.value.startswith("-"):  # after a space, it would be taken for another option
            return f"--{self.option}={self.value}"
        return f"--{self.option} {self.value}"


class MissingChoiceError(MissingOptionError):
    """The grid makes a board with each of a few values of one option, so the user can be asked."""

    def __init__(self, broken_rule: RuleError, choices: Sequence[Choice]) -> None:
        super().__init__(
            broken_rule.cause, broken_rule.cure, row=broken_rule.row, key=broken_rule.key
        )
        self.choices = choices


class NeedsUserError(BoardError):
    """The input makes a board once the user has said more, so the app asks them."""


class AmbiguityError(NeedsUserError):
    """The input can be read, but only once the user has chosen how."""

    def __init__(
        self,
        source: str,
        line: int,
        choices: Sequence[Choice],
        wording: tuple[str, str] | None = None,
    ) -> None:
        """`wording` is a cause and a cure, in place of those that only list the choices."""
        readings = " or as ".join(choice.description for choice in choices)
        flags = " or ".join(choice.flag for choice in choices)
        cause, cure = wording or (f"this can be read as {readings}.", f"Choose with {flags}.")
        puzzle_is_unclear = any(choice.option == "puzzle" for choice in choices)
        super().__init__(source, line, cause, cure, puzzle_is_unclear=puzzle_is_unclear)
        self.choices = choices


class UnclaimedError(AmbiguityError):
    """No format claims the grid, but it would be read if the user named its puzzle."""


class UnfinishedError(NeedsUserError):
    """The input is a board but for two cells, which the app lets the user pick."""

    def __init__(
        self, source: str, line: int, cause: str, cure: str, ground: Board, options: tuple[str, str]
    ) -> None:
        super().__init__(source, line, cause, cure)
        self.ground = ground
        """This is the board with those two cells put anywhere."""
        self.options = options
        """These are the names of the options that give the two cells."""
