"""What a caller can say about a file, over and above what the file says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Overrides:
    puzzle: str | None = None
    format: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    """Header keys and values that override the file's. Those of other puzzles are ignored."""
    notify: Callable[[str], None] = lambda _note: None
    """Called with each assumption that a reader had to make."""
