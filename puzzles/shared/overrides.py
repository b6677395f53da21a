"""What a caller can say about a file, over and above what the file says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True)
class Overrides:
    puzzle: str | None = None
    format: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    """Header keys and values that override the file's."""
    notify: Callable[[str], None] = lambda _note: None
    """Called with what a reader had to assume, and with any rule that does not apply."""
    encoding: str | None = None

    def given(self, option: str, value: str) -> Self:
        """The same, with one more option of the command line."""
        if option == "puzzle":
            return replace(self, puzzle=value)
        if option == "format":
            return replace(self, format=value)
        return replace(self, rules={**self.rules, option: value})
