"""A JSON file with a version number. Every file that the app keeps is one of these."""

import errno
import json
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import UnionType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from puzzles.files.saving import replacing
from tui.stores.locks import Lock
from tui.stores.page_storage import make_lasting

T = TypeVar("T")

Fields: TypeAlias = dict[str, Any]
"""The fields of a JSON object. Those of a whole file do not include its version."""

LARGEST_FILE = 256 * 2**20
"""A file of more bytes is taken for damaged, as reading it would hold up the start."""
LARGEST_COUNT = 10**12
LOCK_WAIT_SECONDS = 0.25


def check_number(value: object, kind: type | UnionType, largest: float = LARGEST_COUNT) -> None:
    """Raise `ValueError` unless a stored value is a number of this kind, from 0 to `largest`."""
    is_number = isinstance(value, kind) and not isinstance(value, bool)
    if not (is_number and 0 <= cast(float, value) <= largest):
        raise ValueError


class Failure(NamedTuple):
    """A failure says what cannot be kept just now, where, and why."""

    subject: str
    folder: Path
    error: OSError

    def __str__(self) -> str:
        cause = self.error.strerror or self.error
        return f"{self.subject} cannot be kept in {self.folder}: {cause}."


class FileKind(NamedTuple, Generic[T]):
    """A file kind says how one sort of file is read, written and spoken of."""

    version: int
    parse: Callable[[Fields], T]
    """This raises an error if the fields make no sense."""
    encoder: json.JSONEncoder
    damage_notice: str
    """This is what to say of a damaged file, with a place for its {path}."""
    later_notice: str = "{path} is from a later Gridlight, so it is left alone."
    ending: str = ""
    """This text follows the JSON."""


class JsonFile(Generic[T]):
    """A file that may be missing, damaged, read-only or from a later version, without harm."""

    def __init__(
        self, path: Path, kind: FileKind[T], tell: Callable[[str], None], guard: Path | None = None
    ) -> None:
        """Files with the same `guard` share one lock. By default a file has a lock of its own."""
        self.path = path
        self._kind = kind
        self._tell = tell
        self._guard = guard or path
        self.is_from_later_version = False
        """Whether a later Gridlight wrote the file. If so, it is never written here."""
        self.write_error: OSError | None = None
        """Why the last write failed, if it did."""
        self._holds_damage = False
        """Whether the file is damaged, and could not be set aside yet."""

    # Reading.

    def read(self, check: Callable[[T], object] | None = None) -> T | None:
        """Return the file's content, or None if there is none that can be used.

        `check` may raise an error, to say that the content is damaged after all.
        """
        if self._holds_damage or not os.path.exists(self.path):
            return None
        try:
            fields = self._read_fields()
            version = fields.pop("format")
            check_number(version, int)
            if version > self._kind.version:
                self._leave_alone()
                return None
            content = self._kind.parse(fields)
            if check:
                check(content)
        except FileNotFoundError:  # another copy has just taken it away
            return None
        except Exception:  # whatever a file holds, it must not stop the app
            self.report_damage()
            return None
        return content

    def _read_fields(self) -> Fields:
        status = self.path.stat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST_FILE:
            raise ValueError  # reading a pipe, for one, would never end
        fields: Fields = json.loads(self.path.read_bytes())
        return fields

    def _leave_alone(self) -> None:
        if not self.is_from_later_version:
            self.is_from_later_version = True
            self._tell(self._kind.later_notice.format(path=self.path))

    # Writing.

    def write(self, fields: Fields) -> bool:
        """Replace a file that no other copy writes, and return whether that could be done."""
        return self._attempt(lambda: self._replace(fields))

    def update(self, merge: Callable[[T | None], Fields]) -> bool:
        """Write what `merge` makes of the file's present content, and return whether it could.

        No other copy of the app can write between the reading and the writing.
        """

        def merge_under_lock() -> None:
            lock = Lock(self._guard, LOCK_WAIT_SECONDS)
            try:
                self._replace(merge(self.read()))
            finally:
                lock.release()

        return self._attempt(merge_under_lock)

    def _attempt(self, write: Callable[[], None]) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write()
        except OSError as error:
            self.write_error = error
            return False
        self.write_error = None
        return True

    def _replace(self, fields: Fields) -> None:
        if self.is_from_later_version:
            raise OSError(errno.EEXIST, f"{self.path.name} is from a later Gridlight")
        if self._holds_damage:
            self._set_aside()
        kind = self._kind
        text = kind.encoder.encode({"format": kind.version, **fields}) + kind.ending
        with replacing(self.path) as stream:
            stream.write(text.encode())
        make_lasting(self.path)

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            make_lasting(self.path)

    # Damage.

    def report_damage(self) -> None:
        """Set the file aside, and tell the user. It is not written over until it is set aside."""
        self._holds_damage = True
        try:
            self._set_aside()
        except OSError:
            self._tell(f"{self.path} is damaged, so it is ignored.")

    def _set_aside(self) -> None:
        """Rename the file, to a name that no file which was damaged earlier has."""
        aside = self.path.with_suffix(".damaged")
        number = 1
        while os.path.lexists(aside):
            number += 1
            aside = self.path.with_suffix(f".{number}.damaged")
        with suppress(FileNotFoundError):  # another copy has set it aside
            self.path.rename(aside)
            make_lasting(aside)
            make_lasting(self.path)
            self._tell(self._kind.damage_notice.format(path=aside))
        self._holds_damage = False
