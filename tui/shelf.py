"""Sets of boards to page through, read only as far as anyone looks."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, Self

from puzzles.build import AnyBoard
from puzzles.catalog import PUZZLES
from puzzles.errors import BoardError
from puzzles.formats.detect import FORMAT_NAMES
from puzzles.options import Options
from puzzles.progress import Job, Progress
from puzzles.sources import Entry, bundled_name, entries
from tui.settings import Bookmark

Reader = Callable[[Options], Iterator[Entry]]
READ_AHEAD, READ_AHEAD_SECONDS = 1000, 0.2
MOST_SKIPPED = 100
FARTHEST_REOPENED = 5000
"""Reading any further into a file would hold up the start."""
MADE_HERE = "Made here"


class Shelf:
    def __init__(self, title: str, reader: Reader, options: Options, source: str = "") -> None:
        self.source = source
        self.title, self.options, self._reader = title, options, reader
        self.entries: list[Entry] = []
        self.is_whole = False
        self._unread = reader(options)

    @classmethod
    def of(cls, source: str, options: Options) -> Self:
        title = f"Bundled {source} boards" if bundled_name(source) else Path(source).name
        return cls(title, lambda options: entries(source, options), options, source)

    @classmethod
    def reopen(cls, mark: Bookmark, bundled: "Shelf") -> "Place | None":
        """The board that was open last time, if it is still there."""
        known = mark.puzzle in (None, *PUZZLES) and mark.format in (None, *FORMAT_NAMES)
        if mark.source == bundled.source:
            shelf = bundled
        elif known and os.path.isfile(mark.source):
            shelf = cls.of(mark.source, Options(mark.puzzle, mark.format))
        else:
            return None
        return shelf.find(mark.number - 1 if 0 < mark.number <= FARTHEST_REOPENED else 0)[0]

    @classmethod
    def empty(cls) -> Self:
        return cls(MADE_HERE, lambda _options: iter(()), Options())

    def read_as(self, format_name: str) -> Self:
        options = replace(self.options, format=format_name)
        return type(self)(self.title, self._reader, options, self.source)

    def is_same_as(self, other: "Shelf") -> bool:
        return bool(self.source) and self.source == other.source

    def has(self, puzzle: str) -> bool:
        return any(getattr(entry.content, "puzzle", None) == puzzle for entry in self.entries)

    def read_to(self, index: int) -> Job[int]:
        """Returns that index, or the last if there are fewer boards."""
        while len(self.entries) <= index and self.get(len(self.entries)):
            yield Progress(len(self.entries), index + 1)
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

    def find(self, index: int, direction: int = 1) -> tuple["Place | None", list[BoardError]]:
        """The nearest good board from an index on, and the errors on the way to it."""
        errors: list[BoardError] = []
        while len(errors) < MOST_SKIPPED and (entry := self.get(index)):
            if not isinstance(entry.content, BoardError):
                return Place(self, index, entry.content), errors
            errors.append(entry.content)
            index += direction
        return None, errors

    def add(self, board: AnyBoard) -> "Place":
        self.entries.append(Entry(board, "Untitled", len(self.entries) + 1))
        self.is_whole = True
        return Place(self, len(self.entries) - 1, board)


class Place(NamedTuple):
    """A board, and where it stands."""

    shelf: Shelf
    position: int
    board: AnyBoard

    @property
    def entry(self) -> Entry:
        return self.shelf.entries[self.position]

    @property
    def heading(self) -> str:
        total = f"{len(self.shelf.entries):,}{'' if self.shelf.is_whole else '+'}"
        return f"{self.position + 1:,}/{total} {self.entry.title}"

    @property
    def path(self) -> Path | None:
        source = self.entry.source
        is_file = not bundled_name(source) and self.shelf.title not in (MADE_HERE, "stdin")
        return Path(source) if is_file and os.path.isfile(source) else None

    @property
    def bookmark(self) -> Bookmark | None:
        source, options = self.entry.source, self.shelf.options
        if self.path:
            return Bookmark(
                os.path.abspath(source), self.entry.number, options.puzzle, options.format
            )
        return Bookmark(source, self.entry.number) if bundled_name(source) else None
