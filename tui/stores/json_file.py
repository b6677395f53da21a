"""A JSON file with a version number. Every file that the app keeps is one of these."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from puzzles.files.saving import replacing

T = TypeVar("T")

Fields: TypeAlias = dict[str, Any]
"""The fields of a JSON object. Those of a whole file do not include its version."""

DAMAGE = OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError
"""Reading a damaged file can raise any of these."""


class FileKind(NamedTuple, Generic[T]):
    """A file kind says how one sort of file is read, written and spoken of."""

    version: int
    parse: Callable[[Fields], T]
    """This raises one of `DAMAGE` if the fields make no sense."""
    encoder: json.JSONEncoder
    damage_notice: str
    """This is what to say of a damaged file, with a place for its {path}."""
    later_notice: str = "{path} is from a later Gridlight, so it is left alone."
    sets_damage_aside: bool = True
    """Whether a damaged file is renamed, so that the next write does not destroy it."""
    ending: str = ""
    """This text follows the JSON."""


class JsonFile(Generic[T]):
    """A file that may be missing, damaged, read-only or from a later version, without harm."""

    def __init__(self, path: Path, kind: FileKind[T], tell: Callable[[str], None]) -> None:
        self.path = path
        self._kind = kind
        self._tell = tell
        self.is_from_later_version = False
        """Whether a later Gridlight wrote the file. If so, it is never written here."""
        self.write_error: OSError | None = None
        """Why the last write failed, if it did."""

    def read(self, check: Callable[[T], object] | None = None) -> T | None:
        """Return the file's content, or None if there is none that can be used.

        `check` may raise one of `DAMAGE`, to say that the content is damaged after all.
        """
        try:
            fields = json.loads(self.path.read_bytes())
            if fields.pop("format") > self._kind.version:
                self._leave_alone()
                return None
            content = self._kind.parse(fields)
            if check:
                check(content)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except DAMAGE:
            self.report_damage()
            return None
        return content

    def write(self, fields: Fields) -> bool:
        """Replace the whole file at once, and return whether that could be done."""
        if self.is_from_later_version:
            return False
        kind = self._kind
        text = kind.encoder.encode({"format": kind.version, **fields}) + kind.ending
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as stream:
                stream.write(text.encode())
        except OSError as error:
            self.write_error = error
            return False
        self.write_error = None
        return True

    def update(self, merge: Callable[[T | None], Fields]) -> bool:
        """Write what `merge` makes of the file's present content, and return whether it could.

        Use this for a file that another running copy of the app may have changed.
        """
        return self.write(merge(self.read()))

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def report_damage(self) -> None:
        """Tell the user that the file is damaged, and set it aside if its kind asks for that."""
        path = self.path
        if self._kind.sets_damage_aside:
            with suppress(OSError):
                path = path.replace(path.with_suffix(".damaged"))
        self._tell(self._kind.damage_notice.format(path=path))

    def _leave_alone(self) -> None:
        if not self.is_from_later_version:
            self.is_from_later_version = True
            self._tell(self._kind.later_notice.format(path=self.path))
