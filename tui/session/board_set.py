"""Sets of boards to page through, read only as far as anyone looks."""

import os
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, Self

from core.board import Board
from core.search.events import Work, progress
from puzzles.files.sources import Entry, bundled_name, entries
from puzzles.registry import PUZZLES, format_names
from puzzles.shared.errors import BoardError
from puzzles.shared.levels import level_in
from puzzles.shared.overrides import Overrides
from tui.stores.settings import Bookmark

Reader = Callable[[Overrides], Iterator[Entry]]
READ_AHEAD, READ_AHEAD_SECONDS = 1000, 0.2
MOST_SKIPPED = 100
FARTHEST_REOPENED = 5000
"""Reading any further into a file would hold up the start."""
MADE_HERE = "Made here"


def is_same_file(one: str | Path, other: Path) -> bool:
    return os.path.isfile(one) and os.path.isfile(other) and os.path.samefile(one, other)


class BoardSet:
    def __init__(self, title: str, reader: Reader, overrides: Overrides, source: str = "") -> None:
        self.source = source
        self.title, self.overrides, self._reader = title, overrides, reader
        self.entries: list[Entry] = []
        self.is_whole = False
        self._unread = self._reading = reader(overrides)

    @classmethod
    def of(cls, source: str, overrides: Overrides) -> Self:
        title = Path(source).name
        if bundled := bundled_name(source):
            level = level_in(bundled[0])
            puzzle = bundled[0].partition("-")[0]
            title = f"{level.title()} {puzzle} levels" if level else f"Bundled {source} boards"
        return cls(title, lambda overrides: entries(source, overrides), overrides, source)

    @classmethod
    def reopen(cls, mark: Bookmark, bundled: "BoardSet") -> "Selection | None":
        """The board that was open last time, if it is still there."""
        known = mark.puzzle in (None, *PUZZLES) and mark.format in (None, *format_names())
        if mark.source == bundled.source:
            board_set = bundled
        elif known and (bundled_name(mark.source) or os.path.isfile(mark.source)):
            overrides = Overrides(
                mark.puzzle, mark.format, mark.rules or {}, encoding=mark.encoding
            )
            board_set = cls.of(mark.source, overrides)
        else:
            return None
        return board_set.find(mark.number - 1 if 0 < mark.number <= FARTHEST_REOPENED else 0)[0]

    @classmethod
    def empty(cls, title: str = MADE_HERE) -> Self:
        return cls(title, lambda _overrides: iter(()), Overrides())

    def read_with(self, overrides: Overrides) -> Self:
        return type(self)(self.title, self._reader, overrides, self.source)

    def is_same_as(self, other: "BoardSet") -> bool:
        return bool(self.source) and self.source == other.source

    def let_go_of(self, path: Path) -> None:
        """Close a file, as Windows cannot replace an open one. Reading resumes when needed."""
        source = self.entries[-1].source if self.entries else ""
        if isinstance(self._reading, Generator) and is_same_file(source, path):
            self._reading.close()
            self._reading = self._reader(self.overrides)
            self._unread = islice(self._reading, len(self.entries), None)

    def has(self, puzzle: str) -> bool:
        return any(getattr(entry.content, "puzzle", None) == puzzle for entry in self.entries)

    def read_to(self, index: int) -> Work[int]:
        """Returns that index, or the last if there are fewer boards."""
        while len(self.entries) <= index and self.get(len(self.entries)):
            yield progress(len(self.entries), index + 1)
        return min(index, len(self.entries) - 1)

    def get(self, index: int) -> Entry | None:
        if index >= len(self.entries):
            self.entries += islice(self._unread, index + 1 - len(self.entries))
            self.is_whole = index >= len(self.entries)
        return self.entries[index] if 0 <= index < len(self.entries) else None

    def read_ahead(self, index: int) -> None:
        deadline = perf_counter() + READ_AHEAD_SECONDS
        while len(self.entries) < index + READ_AHEAD and perf_counter() < deadline:
            if not self.get(len(self.entries)):
                break

    def find(self, index: int, direction: int = 1) -> tuple["Selection | None", list[BoardError]]:
        """The nearest good board from an index on, and the errors on the way to it."""
        errors: list[BoardError] = []
        while len(errors) < MOST_SKIPPED and (entry := self.get(index)):
            if not isinstance(entry.content, BoardError):
                return Selection(self, index, entry.content), errors
            errors.append(entry.content)
            index += direction
        return None, errors

    def add(self, board: Board) -> "Selection":
        self.entries.append(Entry(board, "Untitled", len(self.entries) + 1))
        self.is_whole = True
        return Selection(self, len(self.entries) - 1, board)


class Selection(NamedTuple):
    """A board, with its set and its index in that set."""

    board_set: BoardSet
    position: int
    board: Board

    @property
    def entry(self) -> Entry:
        return self.board_set.entries[self.position]

    @property
    def heading(self) -> str:
        total = f"{len(self.board_set.entries):,}{'' if self.board_set.is_whole else '+'}"
        return f"{self.position + 1:,}/{total} {self.entry.title}"

    @property
    def path(self) -> Path | None:
        source = self.entry.source
        is_file = not bundled_name(source) and self.board_set.title not in (MADE_HERE, "stdin")
        return Path(source) if is_file and os.path.isfile(source) else None

    @property
    def bookmark(self) -> Bookmark | None:
        source, overrides = self.entry.source, self.board_set.overrides
        if self.path:
            source = os.path.abspath(source)
            reading = overrides.puzzle, overrides.format, dict(overrides.rules) or None
            return Bookmark(source, self.entry.number, *reading, overrides.encoding)
        return Bookmark(source, self.entry.number) if bundled_name(source) else None
