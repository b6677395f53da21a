"""What the app remembers from one run to the next."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from platformdirs import user_config_path

from puzzles.files.saving import replacing
from puzzles.shared.text.encoding import encoding_named

VERSION = 1
_KEY = re.compile(r"[\w-]{1,60}")
DAMAGE = OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError
"""What reading a damaged JSON file can raise."""


class Bookmark(NamedTuple):
    source: str
    number: int
    puzzle: str | None = None
    format: str | None = None
    rules: dict[str, str] | None = None
    encoding: str | None = None
    """All but the first two are the overrides that the source was opened with."""


@dataclass
class Settings:
    path: Path | None = None
    """None keeps them in memory alone."""
    theme: str | None = None
    boards: dict[str, Bookmark] = field(default_factory=dict)
    notice: str | None = None
    """Why the file was ignored, if it was."""
    puzzle: str | None = None
    """The one whose screen was in view."""

    assist: bool = False
    playing: dict[str, str] = field(default_factory=dict)
    """For each puzzle, the key of the game that was on its screen, or "" if none was."""

    def __post_init__(self) -> None:
        self._shared = self._own_values()  # as last read or written

    def _own_values(self) -> tuple[str | None, dict[str, Bookmark], bool, dict[str, str]]:
        return self.theme, dict(self.boards), self.assist, dict(self.playing)

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        path = path or user_config_path("gridlight") / "settings.json"
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > VERSION:
                return cls(notice=f"{path} is from a later Gridlight, so it is left alone.")
            boards = {name: read_bookmark(**mark) for name, mark in stored["boards"].items()}
            theme, puzzle = stored["theme"], stored.get("puzzle")
            if not (isinstance(theme, str | None) and isinstance(puzzle, str | None)):
                raise TypeError
            playing = {
                name: key for name, key in stored.get("playing", {}).items() if _KEY.fullmatch(key)
            }
            assist = stored.get("assist") is True
            return cls(path, theme, boards, puzzle=puzzle, assist=assist, playing=playing)
        except (FileNotFoundError, NotADirectoryError):
            return cls(path)
        except DAMAGE:
            return cls(path, notice=f"The settings file is damaged, so it is ignored: {path}")

    def save(self) -> None:
        """Write what has changed here over what the file says now, as another copy may use it."""
        if not self.path or not (file := self.load(self.path)).path:
            return
        old_theme, old_boards, old_assist, old_playing = self._shared
        games = {
            name: key for name, key in self.playing.items() if key != old_playing.get(name, "")
        }
        changed = {name: mark for name, mark in self.boards.items() if mark != old_boards.get(name)}
        boards = self.boards | file.boards | changed
        stored = {
            "format": VERSION,
            "theme": (file.theme or self.theme) if self.theme == old_theme else self.theme,
            "puzzle": self.puzzle or file.puzzle,
            "boards": {name: mark._asdict() for name, mark in boards.items()},
            "assist": file.assist if self.assist == old_assist else self.assist,
            "playing": {name: key for name, key in (file.playing | games).items() if key},
        }
        with suppress(OSError):  # a read-only home folder is no reason to stop the app
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as out:
                out.write(json.dumps(stored, indent=2).encode() + b"\n")
            self._shared = self._own_values()


def read_bookmark(**fields: Any) -> Bookmark:
    mark = Bookmark(**fields)
    kinds = str, int, str | None, str | None, dict | None, str | None
    if not all(isinstance(value, kind) for value, kind in zip(mark, kinds, strict=True)):
        raise TypeError
    if not all(isinstance(value, str) for value in (mark.rules or {}).values()):
        raise TypeError
    return mark._replace(encoding=mark.encoding and encoding_named(mark.encoding))
