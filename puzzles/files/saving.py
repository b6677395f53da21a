"""Writing files so that nothing is ever lost."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, NamedTuple, Self, TypeAlias, TypeVar

from core.board import Board
from core.search.events import Work, progress
from puzzles.files.detect import detect_format
from puzzles.files.keys import has_known_key
from puzzles.files.native import NativeReader
from puzzles.files.sections import LineSpan
from puzzles.files.sources import read_stream
from puzzles.files.splicing import EncodedText
from puzzles.files.writing import write_board
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides, ignore_notice
from puzzles.shared.text.encoding import NOT_TEXT
from puzzles.shared.text.lines import SEPARATOR, Lines, byte_stream, text_stream

T = TypeVar("T")
Contents: TypeAlias = list[Board | None]
"""These are a file's boards, with None for each one that cannot be read."""

_SAVE_ELSEWHERE = "Save under another name."
_ALREADY_DECODED = Overrides(encoding="utf-8")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Give a stream whose content becomes the file all at once, and only if all goes well."""
    path = Path(os.path.realpath(path))  # Write through a link, and not over it.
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
    """Return the message for a file that could not be written."""
    cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
    return f"{path}: it cannot be written: {cause}. Choose another place."


class Original(NamedTuple):
    """This is a board of a file as it was read, with the overrides that it was read with."""

    number: int
    board: Board | None
    overrides: Overrides = Overrides()


class BoardFile(NamedTuple):
    """This is what a file in our own format held at one moment."""

    path: Path
    content: EncodedText

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> Self:
        """Read a file, of which a missing one is empty. Raise `BoardError` if it is not ours."""
        file = cls(path, EncodedText.of(_bytes_of(path), encoding))
        if not file._is_in_our_format():
            raise file.error("this file is not in Gridlight's format.", _SAVE_ELSEWHERE)
        return file

    def spans(self) -> Work[list[LineSpan]]:
        """Find the first and the last line of each board."""
        return _gather(section.span() for section in NativeReader(self._lines()).sections())

    def boards(self, overrides: Overrides | None = None) -> Work[Contents]:
        """Read the boards as opening the file with these overrides would, or as its text says."""
        if overrides:
            stream = byte_stream(self.content.data)
            overrides = replace(overrides, notify=ignore_notice)
        else:
            stream = text_stream(self.content.text)
            overrides = _ALREADY_DECODED
        contents = (result.content for result in read_stream(stream, str(self.path), overrides))
        return _gather(None if isinstance(content, BoardError) else content for content in contents)

    def with_lines(self, span: LineSpan | None, text: str, encoding: str | None) -> Self:
        """Return the file with text in place of a span, or at its end, in the same encoding."""
        codec = self.content.codec.upper()
        try:
            content = self.content.with_lines(span, text)
        except UnicodeEncodeError as error:
            cause = f"it is in {codec}, which has no {error.object[error.start]!r}."
            raise self.error(cause, _SAVE_ELSEWHERE) from None
        if EncodedText.of(content.data, encoding).text != content.text:
            cause = f"it is in {codec}, but would then be taken for another encoding."
            raise self.error(cause, _SAVE_ELSEWHERE)
        return self._replace(content=content)

    def error(self, cause: str, cure: str) -> BoardError:
        """Return an error about this file as a whole."""
        return BoardError(str(self.path), None, cause, cure)

    def _lines(self) -> Lines:
        return Lines(text_stream(self.content.text), str(self.path), _ALREADY_DECODED)

    def _is_in_our_format(self) -> bool:
        """Return whether the file is empty, or has a board with one of our keys."""
        lines = self._lines()
        if NOT_TEXT in self.content.text or detect_format(lines):
            return False
        is_empty = True
        for section in NativeReader(lines).sections():
            if has_known_key(section.keys):
                return True
            is_empty = False
        return is_empty


def save_board(
    board: Board, path: Path, original: Original | None = None, encoding: str | None = None
) -> Work[int]:
    """Put a board in place of one in a file, or else at its end. Return its number there.

    The rest of the file keeps its bytes. Raise `BoardError`, with nothing written, unless the
    result reads back as the same boards with this one among them.
    """
    file = BoardFile.read(path, encoding)
    spans = yield from file.spans()
    old_boards: Contents = []
    if spans:
        old_boards = yield from file.boards()
    number = len(spans) + 1
    span = None
    if original:
        yield from _check_still_there(original, file, len(spans))
        number = original.number
        span = spans[number - 1]
    for text in _ways_to_write(board, is_replacing=span is not None, is_first=not spans):
        edited = file.with_lines(span, text, encoding)
        new_boards = yield from edited.boards()
        if _differ_only_by(board, number, old_boards, new_boards):
            _overwrite(file, edited)
            return number
    if spans:
        raise file.error("the boards would not all read back as they are.", _SAVE_ELSEWHERE)
    raise file.error("the board would not read back as it is.", "Give its pieces plainer labels.")


def _check_still_there(original: Original, file: BoardFile, board_count: int) -> Work[None]:
    """Raise `BoardError` unless the file still has the board that is to be replaced."""
    boards = yield from file.boards(original.overrides)
    is_there = 1 <= original.number <= len(boards) and boards[original.number - 1] == original.board
    if len(boards) != board_count or not is_there:
        raise _has_changed(file)


def _has_changed(file: BoardFile) -> BoardError:
    return file.error("it has changed since it was read.", "Save again.")


def _ways_to_write(board: Board, *, is_replacing: bool, is_first: bool) -> list[str]:
    """Return the texts that may put a board into a file, with the shortest first."""
    text = write_board(board)
    separator = f"{SEPARATOR}\n"
    if is_replacing:  # Its neighbours may be set apart by empty lines alone.
        return [text, separator + text + separator]
    return [text if is_first else separator + text]


def _differ_only_by(board: Board, number: int, old_boards: Contents, new_boards: Contents) -> bool:
    """Return whether the new boards have this one at its number, and otherwise are the old ones."""
    index = number - 1
    if index >= len(new_boards):
        return False
    written = new_boards[index]
    old_others = old_boards[:index] + old_boards[index + 1 :]
    new_others = new_boards[:index] + new_boards[index + 1 :]
    return new_others == old_others and written is not None and _words(written) == _words(board)


def _overwrite(file: BoardFile, edited: BoardFile) -> None:
    """Write the edited file, unless the file has changed while the checks were running."""
    with replacing(file.path) as stream:
        stream.write(edited.content.data)
        if _bytes_of(file.path) != file.content.data:
            raise _has_changed(file)


def _bytes_of(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _words(board: Board) -> list[list[str]]:
    """Return all of a board but the spacing in its name and note, which reading tidies."""
    return [line.split() for line in write_board(board).splitlines()]


def _gather(items: Iterable[T]) -> Work[list[T]]:
    """Make a list of the items, and report progress after each one."""
    gathered: list[T] = []
    for item in items:
        gathered.append(item)
        yield progress(len(gathered), 0)
    return gathered
