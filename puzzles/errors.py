"""Errors that say where."""

from typing import Any


class BoardError(ValueError):
    """Input that cannot be read as a board. Prints as `file:line: cause. Cure.`"""

    def __init__(self, source: str, line: int | None, message: str) -> None:
        super().__init__(f"{source}:{line}: {message}" if line else f"{source}: {message}")
        self.source, self.line, self.message = source, line, message

    def __reduce__(self) -> tuple[Any, ...]:
        return BoardError, (self.source, self.line, self.message)


class AmbiguityError(BoardError):
    """The input makes a valid board in more than one format."""

    def __init__(self, source: str, line: int, readings: dict[str, str]) -> None:
        both = " or as ".join(readings.values())
        options = " or ".join(f"--format {name}" for name in readings)
        super().__init__(source, line, f"this can be read as {both}. Choose with {options}.")
        self.readings = readings
        """Each format's name, and what it would make of the input."""
