"""Writing files so that nothing is ever lost."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, NamedTuple, Self, TypeAlias, TypeVar

from core.board import Board
from core.search.events import Work, progress
from puzzles.files.detect import detect_format
from puzzles.files.keys import known_keys
from puzzles.files.native import sections, write_board
from puzzles.files.sources import stream_entries
from puzzles.files.splicing import EncodedText
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.encoding import NOT_TEXT
from puzzles.shared.text.lines import SEPARATOR, Lines, byte_stream, text_stream

T = TypeVar("T")
Contents: TypeAlias = list[Board | None]
"""A file's boards, with None for each that cannot be read."""
ELSEWHERE = "Save under another name."
_PLAIN = Overrides(encoding="utf-8")
"""For text that has been decoded already."""


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A stream whose content becomes the file all at once, and only if all goes well."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a plain file")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(0, "it is read-only")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".gridlight-") as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def why_not_written(path: Path, error: OSError) -> str:
    cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
    return f"{path}: it cannot be written: {cause}. Choose another place."


class Original(NamedTuple):
    """A board of a file, as it was read, and what it was read with."""

    number: int
    board: Board | None
    overrides: Overrides = Overrides()


@dataclass(frozen=True)
class BoardFile:
    """What a file in our own format held at one moment."""

    path: Path
    content: EncodedText

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> Self:
        """A missing file is empty. Raises `BoardError` for one that we may not write to."""
        content = EncodedText.of(_bytes_of(path), encoding)
        if NOT_TEXT not in content.text and _is_ours(content.text, path):
            return cls(path, content)
        raise BoardError(str(path), None, f"this file is not in Gridlight's format. {ELSEWHERE}")

    def spans(self) -> Work[list[tuple[int, int]]]:
        """The first and last line of each board."""
        lines = Lines(text_stream(self.content.text), str(self.path), _PLAIN)
        return _gather(section.span for section in sections(lines, _PLAIN))

    def boards(self, overrides: Overrides | None = None) -> Work[Contents]:
        """With overrides, as opening the file with them gives. Without, as its text alone says."""
        stream = byte_stream(self.content.data) if overrides else text_stream(self.content.text)
        quiet = replace(overrides or _PLAIN, notify=lambda _note: None)
        found = (entry.content for entry in stream_entries(stream, str(self.path), quiet))
        return _gather(None if isinstance(each, BoardError) else each for each in found)


def save_board(
    board: Board, path: Path, original: Original | None = None, encoding: str | None = None
) -> Work[int]:
    """Put a board in place of one in a file, or else at its end. Returns its number there.

    The rest of the file keeps its bytes. Raises `BoardError`, with nothing written, unless the
    result reads back as the same boards with this one among them.
    """
    file = BoardFile.read(path, encoding)
    spans = yield from file.spans()
    before = (yield from file.boards()) if spans else []
    number = original.number if original else len(spans) + 1
    changed = BoardError(str(path), None, "it has changed since it was read. Save again.")
    if original:
        now = yield from file.boards(original.overrides)
        if len(now) != len(spans) or now[number - 1 : number] != [original.board]:
            raise changed
    for edited in _edits(file, board, spans, number, encoding):
        after = yield from edited.boards()
        written = after.pop(number - 1) if number <= len(after) else None
        others = before[: number - 1] + before[number:]
        if after == others and written and _words(written) == _words(board):
            with replacing(path) as out:
                out.write(edited.content.data)
                if _bytes_of(path) != file.content.data:  # checking a large file takes a while
                    raise changed
            return number
    message = f"the boards would not all read back as they are. {ELSEWHERE}"
    if not spans:
        message = "the board would not read back as it is. Give its pieces plainer labels."
    raise BoardError(str(path), None, message)


def _edits(
    file: BoardFile, board: Board, spans: list[tuple[int, int]], number: int, encoding: str | None
) -> Iterator[BoardFile]:
    """The ways to put a board into a file, the one that adds least first."""
    text, separator, codec = write_board(board), f"{SEPARATOR}\n", file.content.codec.upper()
    if number <= len(spans):  # its neighbours may be set apart by empty lines alone
        span, texts = spans[number - 1], [text, separator + text + separator]
    else:
        span, texts = None, [separator + text if spans else text]
    for text in texts:
        try:
            content = file.content.with_lines(span, text)
        except UnicodeEncodeError as error:
            cause = f"it is in {codec}, which has no {error.object[error.start]!r}."
            raise BoardError(str(file.path), None, f"{cause} {ELSEWHERE}") from None
        if EncodedText.of(content.data, encoding).text != content.text:
            cause = f"it is in {codec}, but would then be taken for another encoding."
            raise BoardError(str(file.path), None, f"{cause} {ELSEWHERE}")
        yield BoardFile(file.path, content)


def _bytes_of(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _is_ours(text: str, path: Path) -> bool:
    lines = Lines(text_stream(text), str(path), _PLAIN)
    if detect_format(lines, _PLAIN):
        return False
    is_empty = True
    for section in sections(lines, _PLAIN):
        if any(key.name in known_keys() for key in section.keys):
            return True
        is_empty = False
    return is_empty


def _words(board: Board) -> list[list[str]]:
    """All of a board but the spacing in its name and note, which reading tidies."""
    return [line.split() for line in write_board(board).splitlines()]


def _gather(items: Iterator[T]) -> Work[list[T]]:
    found: list[T] = []
    for item in items:
        found.append(item)
        yield progress(len(found), 0)
    return found
