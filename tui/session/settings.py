"""What the app remembers from one run to the next."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from platformdirs import user_config_path

from puzzles.files.saving import replacing

VERSION = 1


class Bookmark(NamedTuple):
    source: str
    number: int
    puzzle: str | None = None
    format: str | None = None
    """`puzzle` and `format` are the overrides that the source was opened with."""


@dataclass
class Settings:
    path: Path | None = None
    """None keeps them in memory alone."""
    theme: str | None = None
    boards: dict[str, Bookmark] = field(default_factory=dict)
    notice: str | None = None
    """Why the file was ignored, if it was."""

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        path = path or user_config_path("gridlight") / "settings.json"
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > VERSION:
                return cls(notice=f"{path} is from a later Gridlight, so it is left alone.")
            boards = {puzzle: _bookmark(**mark) for puzzle, mark in stored["boards"].items()}
            if not isinstance(stored["theme"], str | None):
                raise TypeError
            return cls(path, stored["theme"], boards)
        except (FileNotFoundError, NotADirectoryError):
            return cls(path)
        except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return cls(path, notice=f"The settings file is damaged, so it is ignored: {path}")

    def save(self) -> None:
        """A read-only home folder is no reason to stop the app."""
        boards = {puzzle: mark._asdict() for puzzle, mark in self.boards.items()}
        stored = {"format": VERSION, "theme": self.theme, "boards": boards}
        with suppress(OSError):
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(self.path) as out:
                    out.write(json.dumps(stored, indent=2).encode() + b"\n")


def _bookmark(**fields: Any) -> Bookmark:
    mark = Bookmark(**fields)
    kinds = str, int, str | None, str | None
    if not all(isinstance(value, kind) for value, kind in zip(mark, kinds, strict=True)):
        raise TypeError
    return mark
