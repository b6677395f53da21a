"""The choices that the app remembers from one run to the next."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from platformdirs import user_config_path

from puzzles.shared.text.encoding import encoding_named
from tui.stores.json_file import Fields, FileKind, JsonFile

_GAME_KEY = re.compile(r"[\w-]{1,60}")


class Bookmark(NamedTuple):
    """A bookmark names a board, with the overrides that its source was opened with."""

    source: str
    number: int
    puzzle: str | None = None
    format: str | None = None
    rules: dict[str, str] | None = None
    encoding: str | None = None

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        """Return the bookmark that was stored. Raise `TypeError` if a field has a wrong type."""
        mark = cls(**fields)
        optional_texts = mark.puzzle, mark.format, mark.encoding
        is_valid = (
            isinstance(mark.source, str)
            and isinstance(mark.number, int)
            and all(isinstance(text, str | None) for text in optional_texts)
            and isinstance(mark.rules, dict | None)
            and all(isinstance(value, str) for value in (mark.rules or {}).values())
        )
        if not is_valid:
            raise TypeError
        if mark.encoding:
            return mark._replace(encoding=encoding_named(mark.encoding))
        return mark


class _Stored(NamedTuple):
    """These are the settings as the file holds them."""

    theme: str | None
    puzzle: str | None
    boards: dict[str, Bookmark]
    assist: bool
    playing: dict[str, str]


def _parse(fields: Fields) -> _Stored:
    theme = fields["theme"]
    puzzle = fields.get("puzzle")
    if not (isinstance(theme, str | None) and isinstance(puzzle, str | None)):
        raise TypeError
    boards = {name: Bookmark.from_json(mark) for name, mark in fields["boards"].items()}
    games = fields.get("playing", {})
    playing = {name: key for name, key in games.items() if _GAME_KEY.fullmatch(key)}
    return _Stored(theme, puzzle, boards, fields.get("assist") is True, playing)


SETTINGS_FILE = FileKind(
    version=1,
    parse=_parse,
    encoder=json.JSONEncoder(indent=2),
    ending="\n",
    damage_notice="The settings file is damaged, so it is set aside: {path}",
)


@dataclass
class Settings:
    """The settings of one running copy of the app."""

    path: Path | None = None
    """With no path, the settings are kept in memory alone."""
    theme: str | None = None
    boards: dict[str, Bookmark] = field(default_factory=dict)
    """For each puzzle, the board that was on its screen."""
    notice: str | None = None
    """Why the file was not used, until the user has been told."""
    puzzle: str | None = None
    """The puzzle whose screen was in view."""
    assist: bool = False
    playing: dict[str, str] = field(default_factory=dict)
    """For each puzzle, the key of the game that was on its screen, or "" if none was."""

    def __post_init__(self) -> None:
        self._last_saved = self._snapshot()
        self._file = JsonFile(self.path, SETTINGS_FILE, self._take_notice) if self.path else None

    def _take_notice(self, notice: str) -> None:
        self.notice = notice

    def _snapshot(self) -> _Stored:
        return _Stored(self.theme, self.puzzle, dict(self.boards), self.assist, dict(self.playing))

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        """Return the settings in a file, which is the user's own unless another is named."""
        path = path or user_config_path("gridlight") / "settings.json"
        notices: list[str] = []
        file = JsonFile(path, SETTINGS_FILE, notices.append)
        stored = file.read()
        if stored:
            return cls(path, **stored._asdict())
        notice = notices[0] if notices else None
        return cls(None if file.is_from_later_version else path, notice=notice)

    @property
    def has_changes(self) -> bool:
        """Whether there is anything for `save` to write."""
        return self._file is not None and self._snapshot() != self._last_saved

    def save(self) -> None:
        """Write what has changed here. A folder that cannot be written does not stop the app."""
        if self._file and self._file.update(self._merged_with):
            self._last_saved = self._snapshot()

    def _merged_with(self, in_file: _Stored | None) -> Fields:
        """Lay this copy's changes over the file, where another copy may have made its own."""
        before = self._last_saved
        in_file = in_file or before

        theme = in_file.theme if self.theme == before.theme else self.theme
        puzzle = in_file.puzzle if self.puzzle == before.puzzle else self.puzzle
        assist = in_file.assist if self.assist == before.assist else self.assist

        boards = self.boards | in_file.boards
        for name, mark in self.boards.items():
            if mark != before.boards.get(name):
                boards[name] = mark

        playing = dict(in_file.playing)
        for name, key in self.playing.items():
            if key != before.playing.get(name, ""):
                playing[name] = key

        return {
            "theme": theme,
            "puzzle": puzzle,
            "boards": {name: mark._asdict() for name, mark in boards.items()},
            "assist": assist,
            "playing": {name: key for name, key in playing.items() if key},
        }
