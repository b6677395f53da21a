"""Unsaved work on disk, so that it outlives a crash.

Each running copy of the app has a file of its own, and holds a lock for it. A file whose lock is
free was left by a copy that has ended.
"""

import json
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from time import time_ns
from typing import NamedTuple, Self, TypeAlias
from uuid import uuid4

from platformdirs import user_state_path

from core.board import check_rectangle
from puzzles.registry import PUZZLES
from puzzles.shared.option import Grid, Header
from tui.stores.json_file import Fields, FileKind, JsonFile
from tui.stores.locks import Lock
from tui.stores.page_storage import make_lasting
from tui.stores.settings import Bookmark


class KeptDraft(NamedTuple):
    """A kept draft is one unsaved board, which need not be valid."""

    puzzle: str
    rows: Grid
    header: Header
    is_in_editor: bool = False
    """If it is not in the editor, it is a valid board that was in use."""
    origin: Bookmark | None = None
    """The board that was being edited."""
    checksum: int = 0
    """The checksum of the board at `origin`, whose file may have changed since."""

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        """Return the draft that was stored. Raise an error if it is damaged."""
        draft = cls(**fields)
        rows = tuple(tuple(row) for row in draft.rows)
        check_rectangle([len(row) for row in rows])
        texts = set[object]().union(*rows, draft.header.values())
        if draft.puzzle not in PUZZLES or not all(isinstance(text, str) and text for text in texts):
            raise ValueError
        origin = Bookmark.from_json(fields["origin"]) if draft.origin else None
        return draft._replace(rows=rows, origin=origin)

    def as_json(self) -> Fields:
        origin = self.origin._asdict() if self.origin else None
        return self._asdict() | {"origin": origin}


def _parse(fields: Fields) -> list[KeptDraft]:
    return [KeptDraft.from_json(draft) for draft in fields["drafts"]]


DraftsFile: TypeAlias = JsonFile[list[KeptDraft]]
DRAFTS_FILE = FileKind(
    version=1,
    parse=_parse,
    encoder=json.JSONEncoder(separators=(",", ":")),
    damage_notice="A file of drafts is damaged, so it is set aside: {path}",
    later_notice="{path} holds drafts from a later Gridlight, so it is left alone.",
)


class DraftStore:
    """The store writes this copy's drafts, and finds those that other copies have left."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_state_path("gridlight") / "drafts"
        path = self.folder / f"{time_ns()}-{uuid4().hex[:8]}.json"
        self._file = JsonFile(path, DRAFTS_FILE, lambda _notice: None)  # it is never read here
        self._lock: Lock | None = None

    def write(self, drafts: Sequence[KeptDraft]) -> None:
        """Make these the drafts of this copy. Raise `OSError` if they cannot be written."""
        if not drafts:
            self._clear()
            return
        if not self._lock:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = Lock(self._file.path)
        self._file.write({"drafts": [draft.as_json() for draft in drafts]})
        if self._file.write_error:
            raise self._file.write_error

    @property
    def has_lost_file(self) -> bool:
        return self._lock is not None and not self._file.path.exists()

    def _clear(self) -> None:
        if self._lock:
            self._file.path.unlink(missing_ok=True)
            make_lasting(self._file.path)
            self.close()

    def close(self) -> None:
        """Leave whatever was written last for the next start."""
        if self._lock:
            self._lock.remove()
            self._lock = None

    def lost(
        self, tell: Callable[[str], None]
    ) -> Generator[tuple[DraftsFile, list[KeptDraft]], None, None]:
        """Yield the files that ended copies have left, newest first, with their drafts.

        Each file stays locked until the next is asked for, so that no other copy offers it too.
        """
        for path in self._paths_newest_first():
            try:
                lock = Lock(path)
            except OSError:
                continue  # its copy is still running
            try:
                file = JsonFile(path, DRAFTS_FILE, tell)
                drafts = file.read()
                if drafts:
                    yield file, drafts
            finally:
                lock.remove()

    def _paths_newest_first(self) -> list[Path]:
        try:
            return sorted(self.folder.glob("*.json"), reverse=True)
        except OSError:
            return []
