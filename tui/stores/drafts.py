"""Unsaved work on disk, so that it outlives a crash.

Each running copy of the app has a file of its own, and holds a lock for it. A file whose lock is
free was left by a copy that has ended.
"""

import json
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from pathlib import Path
from time import time_ns
from typing import Any, NamedTuple, Self
from uuid import uuid4

from platformdirs import user_state_path

from core.board import check_rectangle
from puzzles.files.saving import replacing
from puzzles.registry import PUZZLES
from puzzles.shared.option import Grid, Header
from tui.stores.locks import Lock
from tui.stores.settings import DAMAGE, Bookmark, read_bookmark

VERSION = 1


class KeptDraft(NamedTuple):
    puzzle: str
    rows: Grid
    header: Header
    is_in_editor: bool = False
    """If not, it is a valid board that was in use."""
    origin: Bookmark | None = None
    checksum: int = 0
    """That of the board at `origin`, whose file may have changed since."""

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        draft = cls(**stored)
        rows, header = tuple(map(tuple, draft.rows)), draft.header
        check_rectangle([len(row) for row in rows])
        texts = set[object]().union(*rows, header.values())
        if draft.puzzle not in PUZZLES or not all(isinstance(text, str) and text for text in texts):
            raise ValueError
        origin = read_bookmark(**stored["origin"]) if draft.origin else None
        return draft._replace(rows=rows, origin=origin)

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"origin": self.origin and self.origin._asdict()}


class DraftStore:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_state_path("gridlight") / "drafts"
        self._path = self.folder / f"{time_ns()}-{uuid4().hex[:8]}.json"
        self._lock: Lock | None = None

    def write(self, drafts: Sequence[KeptDraft]) -> None:
        """Make these the drafts of this copy. Raises `OSError`."""
        if drafts:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or Lock(self._path.with_suffix(".lock"))
            stored = {"format": VERSION, "drafts": [draft.as_json() for draft in drafts]}
            with replacing(self._path) as out:
                out.write(json.dumps(stored, separators=(",", ":")).encode())
        elif self._lock:
            self._path.unlink(missing_ok=True)
            self.close()

    def close(self) -> None:
        """Leave whatever was written last for the next start."""
        if self._lock:
            self._lock.release()
            self._lock = None

    def lost(
        self, tell: Callable[[str], None]
    ) -> Generator[tuple[Path, list[KeptDraft]], None, None]:
        """The files that ended copies left, newest first. Each is ours until the next is taken."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(self.folder.glob("*.json"), reverse=True)
        for path in paths:
            try:
                lock = Lock(path.with_suffix(".lock"))
            except OSError:
                continue
            try:
                if drafts := _read(path, tell):
                    yield path, drafts
            finally:
                lock.release()


def _read(path: Path, tell: Callable[[str], None]) -> list[KeptDraft]:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] <= VERSION:
            return [KeptDraft.from_json(draft) for draft in stored["drafts"]]
        tell(f"{path} holds drafts from a later Gridlight, so it is left alone.")
    except FileNotFoundError:
        pass  # another copy has just recovered it
    except DAMAGE:
        set_aside(path, tell)
    return []


def set_aside(path: Path, tell: Callable[[str], None], what: str = "A file of drafts") -> None:
    with suppress(OSError):
        path = path.replace(path.with_suffix(".damaged"))
    tell(f"{what} is damaged, so it is set aside: {path}")
