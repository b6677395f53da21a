"""Sets of boards to page through, which are read only as far as anyone looks."""

import os
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Thread
from time import perf_counter
from typing import NamedTuple, Self, TypeAlias

from core.board import Board
from core.running.platform import IN_BROWSER
from core.search.events import Work, progress
from puzzles.files.sources import STANDARD_INPUT_NAME, ReadResult, bundled_name, read_source
from puzzles.registry import PUZZLES, format_names
from puzzles.shared.errors import BoardError
from puzzles.shared.levels import level_in
from puzzles.shared.overrides import Overrides
from tui.stores.settings import Bookmark

Reader: TypeAlias = Callable[[Overrides], Iterator[ReadResult]]
"""A reader yields the entries of a set from its start, each time that it is called."""

READ_AHEAD = 1000
READ_AHEAD_SECONDS = 0.2
MOST_ERRORS_SKIPPED = 100
FARTHEST_REOPENED = 5000
"""Reading any further into a file would hold up the start."""
REOPENING_SECONDS = 3
"""The start waits so long for a remembered file, and then goes on without it."""
MADE_HERE = "Made here"
TITLES_WITHOUT_FILE = MADE_HERE, STANDARD_INPUT_NAME


def is_same_file(first: str | Path, second: Path) -> bool:
    """Return whether both name one file that exists, perhaps by different paths."""
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)


class NotReopenedError(Exception):
    """A remembered file is there, but it gives no board. The message is for the user."""


class Found(NamedTuple):
    """This is the result of looking for a board that can be read."""

    selection: "Selection | None"
    errors: list[BoardError]
    """The errors of the entries that were passed over."""


class BoardSet:
    """A set holds the entries of a source that have been read so far, and reads on when asked."""

    def __init__(self, title: str, reader: Reader, overrides: Overrides, source: str = "") -> None:
        self.title = title
        self.overrides = overrides
        self.source = source
        """The one file or bundled set that the boards come from, if there is just one."""
        self.is_bundled = bundled_name(source) is not None
        self.level = level_in(source) if self.is_bundled else None
        """The difficulty of a bundled set of levels."""
        self.entries: list[ReadResult] = []
        self.is_whole = False
        """Whether every entry has been read."""
        self._reader = reader
        self._reading = reader(overrides)
        self._unread = self._reading

    @classmethod
    def of(cls, source: str, overrides: Overrides) -> Self:
        """Return the set in a file, or the bundled set of this name."""
        return cls(Path(source).name, partial(read_source, source), overrides, source)

    @classmethod
    def empty(cls, title: str = MADE_HERE) -> Self:
        """Return a set that has only the boards which are added to it."""
        return cls(title, lambda _overrides: iter(()), Overrides())

    @classmethod
    def reopen(cls, mark: Bookmark, bundled: "BoardSet") -> "Selection | None":
        """Return the board at a bookmark, if it is still there. `bundled` is used if it fits.

        Raise `NotReopenedError` if its file has no board that can be read, or none in good time.
        """
        index = mark.number - 1 if 0 < mark.number <= FARTHEST_REOPENED else 0
        if mark.source == bundled.source:
            return bundled._find_and_read_ahead(index).selection
        results: list[Found] = []

        def read() -> None:
            if _can_be_opened(mark):
                rules = mark.rules or {}
                overrides = Overrides(mark.puzzle, mark.format, rules, encoding=mark.encoding)
                results.append(cls.of(mark.source, overrides)._find_and_read_ahead(index))

        if not _ends_in_time(read):
            raise NotReopenedError(f"{mark.source} is slow to read, so it is not reopened.")
        selection, errors = results[0] if results else Found(None, [])
        if errors and not selection:
            raise NotReopenedError(f"The last board is not reopened. {errors[0]}")
        return selection

    def _find_and_read_ahead(self, index: int) -> Found:
        found = self.find(index)
        self.read_ahead(index)
        return found

    def read_with(self, overrides: Overrides) -> Self:
        """Return the same set, to be read afresh with other overrides."""
        return type(self)(self.title, self._reader, overrides, self.source)

    def has_source_of(self, board_set: "BoardSet") -> bool:
        return bool(self.source) and self.source == board_set.source

    def let_go_of(self, path: Path) -> None:
        """Close a file, as Windows cannot replace an open one. Reading resumes when needed."""
        source = self.entries[-1].source if self.entries else ""
        if isinstance(self._reading, Generator) and is_same_file(source, path):
            self._reading.close()
            self._reading = self._reader(self.overrides)
            self._unread = islice(self._reading, len(self.entries), None)

    def get(self, index: int) -> ReadResult | None:
        """Return an entry, reading as far as it if need be, or None if there is no such entry."""
        missing = index + 1 - len(self.entries)
        if missing > 0:
            try:
                self.entries += islice(self._unread, missing)
            except Exception as error:  # a fault in a reader must not take unsaved work with it
                self.entries.append(self._entry_for(error))
            self.is_whole = index >= len(self.entries)
        return self.entries[index] if 0 <= index < len(self.entries) else None

    def _entry_for(self, error: Exception) -> ReadResult:
        """Return the entry that ends the set, when its reader has failed."""
        source = self.source or self.title
        number = len(self.entries) + 1
        cause = f"board {number:,} cannot be read: {str(error) or type(error).__name__}"
        return ReadResult(BoardError(source, None, cause, "See docs/formats.md."), source, number)

    def _read_next(self) -> bool:
        """Read one more entry, and return whether there was one."""
        return self.get(len(self.entries)) is not None

    def read_to(self, index: int) -> Work[int]:
        """Read up to an index, and return it. If there are fewer entries, return the last index."""
        while len(self.entries) <= index and self._read_next():
            yield progress(len(self.entries), index + 1)
        return min(index, len(self.entries) - 1)

    def read_ahead(self, index: int) -> None:
        """Read well past an index if that is quick, so that most sets can show their size."""
        if self.is_bundled:  # these are all small
            self.get(READ_AHEAD)
        deadline = perf_counter() + READ_AHEAD_SECONDS
        while len(self.entries) < index + READ_AHEAD and perf_counter() < deadline:
            if not self._read_next():
                break

    def find(self, index: int, direction: int = 1) -> Found:
        """Find the nearest board that can be read, from an index on."""
        errors: list[BoardError] = []
        while len(errors) < MOST_ERRORS_SKIPPED:
            entry = self.get(index)
            if entry is None:
                break
            if not isinstance(entry.content, BoardError):
                return Found(Selection(self, index, entry.content), errors)
            errors.append(entry.content)
            index += direction
        return Found(None, errors)

    def add(self, board: Board) -> "Selection":
        """Put a board that is in no file at the end of the set."""
        index = len(self.entries)
        self.entries.append(ReadResult(board, "Untitled", index + 1))
        self.is_whole = True
        return Selection(self, index, board)


def _can_be_opened(mark: Bookmark) -> bool:
    """Return whether a bookmark's source exists, and its puzzle and its format are known."""
    if mark.puzzle not in (None, *PUZZLES) or mark.format not in (None, *format_names()):
        return False
    return bundled_name(mark.source) is not None or os.path.isfile(mark.source)


class Selection(NamedTuple):
    """A selection is a board, with its set and its index in that set."""

    board_set: BoardSet
    position: int
    board: Board

    @property
    def entry(self) -> ReadResult:
        return self.board_set.entries[self.position]

    @property
    def heading(self) -> str:
        """The board's name and its place, such as "Pillars · 2 of 12". A level has its name."""
        entries = self.board_set.entries
        if self.level or (self.board_set.is_whole and len(entries) == 1):
            return self.entry.title
        name = self.board.name or Path(self.entry.source).name
        if self.board_set.is_whole:
            return f"{name} · {self.position + 1:,} of {len(entries):,}"
        return f"{name} · board {self.position + 1:,}"

    @property
    def level(self) -> str | None:
        """The board's difficulty, if it is from a bundled set of levels."""
        return self.board_set.level

    @property
    def path(self) -> Path | None:
        """The user's file that holds this board, if one does."""
        source = self.entry.source
        if bundled_name(source) or self.board_set.title in TITLES_WITHOUT_FILE:
            return None
        return Path(source) if os.path.isfile(source) else None

    def is_from(self, path: Path) -> bool:
        """Return whether this board was read from that file."""
        own_path = self.path
        return own_path is not None and is_same_file(own_path, path)

    @property
    def bookmark(self) -> Bookmark | None:
        """The bookmark that opens this board again, unless it is in no file and no bundled set."""
        entry = self.entry
        if bundled_name(entry.source):
            return Bookmark(entry.source, entry.number)
        if not self.path:
            return None
        overrides = self.board_set.overrides
        return Bookmark(
            source=os.path.abspath(entry.source),
            number=entry.number,
            puzzle=overrides.puzzle,
            format=overrides.format,
            rules=dict(overrides.rules) or None,
            encoding=overrides.encoding,
        )


def _ends_in_time(read: Callable[[], None]) -> bool:
    """Only a thread can be left behind, however large a board or slow a disk may be."""
    if IN_BROWSER:  # It has no threads, but nor does it keep large files.
        read()
        return True
    thread = Thread(target=read, daemon=True)
    thread.start()
    thread.join(REOPENING_SECONDS)
    return not thread.is_alive()
