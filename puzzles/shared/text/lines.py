"""Turning bytes into clean, numbered lines. Every format reads its file through `Lines`."""

import errno
import io
import os
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, cast

from core.board import MAX_SIDE, RuleError, check_size
from puzzles.shared.errors import AmbiguityError, BoardError, MissingChoiceError
from puzzles.shared.overrides import Notice, Overrides
from puzzles.shared.text.encoding import NOT_TEXT, UNICODE, decode

LONGEST_LINE = 1024 * 1024
MOST_ASSUMPTIONS = 30
MOST_LINES_AHEAD = 100_000
SEPARATOR = "---"
COMMENTS = "lines of text that start with # or // are comments"

# Markdown's fences, and the quotes round a long string in Python.
_FENCE = re.compile(r"""\s*((```+|~~~+)(\s*[\w-]+)?|(\w+\s*=\s*)?r?("{3}|'{3})\\?)\s*""")
_EXCEL_DELIMITER_HINT = re.compile(r'"?sep=."?\s*')
_FULL_WIDTH_NUMBERS = re.compile(r"[\s0-9,;.０-９，；]+")  # as a Chinese keyboard types them
_PADDING = re.compile(r'[\s,;"]*')
_EMPTY_QUOTES = re.compile(r'(?<![^\s,;])" *"(?![^\s,;])')
_DOS_END_OF_FILE = "\x1a"
_ODD_SPACES = "\xa0\u2007\u202f\u3000"
_UNSEEN_MARKS = "\ufeff\u200b" + _DOS_END_OF_FILE
_TIDY_INVISIBLES = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES), _UNSEEN_MARKS)


class Line(NamedTuple):
    """A line of a file has a number, counted from 1, and a text without its line end."""

    number: int
    text: str


def split_lines(pieces: Iterable[str], source: str) -> Iterator[Line]:
    """Yield the lines of a text as its pieces arrive, whichever way the lines end."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number = 1
    unfinished = ""
    for piece in pieces:
        *texts, unfinished = (unfinished + newlines.decode(piece)).split("\n")
        for text in texts:
            _check_line(source, number, text)
            yield Line(number, text)
            number += 1
        _check_line(source, number, unfinished)
    if unfinished:
        yield Line(number, unfinished)


def _check_line(source: str, number: int, text: str) -> None:
    if NOT_TEXT in text:
        cause = "this is binary data, or text in another encoding."
        cure = "Save it as plain text or CSV, or name its encoding with --encoding."
        raise BoardError(source, number, cause, cure)
    if len(text) > LONGEST_LINE:
        cause = "this line is past the limit of 1 MB."
        raise BoardError(source, number, cause, "Put each row on its own line.")


def _cleaned(lines: Iterator[Line]) -> Iterator[Line]:
    """Yield the lines without the marks and fences that editors and documents add."""
    fences = 0
    for line in lines:
        if not line.text.isascii() or _DOS_END_OF_FILE in line.text:
            line = Line(line.number, _in_plain_characters(line.text))
        if line.number == 1 and _EXCEL_DELIMITER_HINT.fullmatch(line.text):
            continue
        if not _FENCE.fullmatch(line.text):
            yield line
            continue
        fences += 1
        opens_another_board = fences > 1 and fences % 2 == 1
        if opens_another_board:
            yield Line(line.number, SEPARATOR)


def _in_plain_characters(text: str) -> str:
    text = text.translate(_TIDY_INVISIBLES)
    if _FULL_WIDTH_NUMBERS.fullmatch(text):
        return unicodedata.normalize("NFKC", text)
    return text


def is_blank(text: str) -> bool:
    """Return whether a line has no content, even if a spreadsheet has padded it."""
    if not _PADDING.fullmatch(text):
        return False
    return '"' not in _EMPTY_QUOTES.sub("", text)


class Lines:
    """This is a stream of clean lines with look-ahead. It also makes their errors and notices."""

    def __init__(
        self, stream: io.BufferedReader, source: str, overrides: Overrides | None = None
    ) -> None:
        self.source = source
        self.overrides = overrides or Overrides()
        self.is_comment: Callable[[str], bool] = lambda _text: False
        """`take` passes over the lines for which this is true."""
        self.guessed_encoding = ""
        """This names the encoding, if it had to be guessed and is not one of Unicode's."""
        self._assumed: set[str] = set()
        self._last_taken = Line(1, "")
        pieces = decode(stream, self.overrides.encoding, self._assume_encoding)
        self._unread = _cleaned(split_lines(pieces, source))
        self._ahead: deque[Line] = deque()
        self._filled_ahead: deque[Line] = deque()  # those of `_ahead` that are not blank

    # Reading

    def peek(self, index: int = 0) -> str:
        """Return the text of a coming line, not counting blank ones, or "" past the end."""
        while len(self._filled_ahead) <= index:
            line = next(self._unread, None)
            if line is None:
                return ""
            if not is_blank(line.text):
                self._filled_ahead.append(line)
            elif not line.text.strip() and len(self._ahead) >= MOST_LINES_AHEAD:
                continue  # No board has so many rows, so this is only padding.
            self._ahead.append(line)
        return self._filled_ahead[index].text

    def number_of(self, index: int) -> int:
        """Return the number of a line that has been peeked at."""
        return self._filled_ahead[index].number

    def take_any(self) -> Line | None:
        """Return the next line, blank or not, or None at the end."""
        line = self._ahead.popleft() if self._ahead else next(self._unread, None)
        if line is None:
            return None
        if self._filled_ahead and self._filled_ahead[0] is line:
            self._filled_ahead.popleft()
        self._last_taken = line
        return line

    def take(self) -> Line | None:
        """Return the next line that is neither blank nor a comment, or None at the end."""
        while line := self.take_any():
            if self.is_comment(line.text):
                self.assume(COMMENTS)
            elif not is_blank(line.text):
                return line
        return None

    def expect(self, what: str) -> Line:
        """Take the next line. If the file ends, raise an error that says what is missing."""
        line = self.take()
        if line is None:
            raise self.cut_short(what)
        return line

    # Notices

    def notify(self, text: str, line: Line | None = None) -> None:
        """Tell the user something about this file, or about one of its lines."""
        self.overrides.notify(Notice(self.source, line.number if line else None, text))

    def assume(self, *assumptions: str) -> None:
        """Tell the user of these assumptions, but of each only once for the file."""
        if self._assumed.issuperset(assumptions) or len(self._assumed) >= MOST_ASSUMPTIONS:
            return
        new = [text for text in dict.fromkeys(assumptions) if text not in self._assumed]
        self._assumed.update(new)
        notice = f"assuming that {'; '.join(new)}."
        if len(self._assumed) >= MOST_ASSUMPTIONS:
            notice += " Further assumptions are not shown."
        self.notify(notice)

    def _assume_encoding(self, encoding: str) -> None:
        if encoding not in UNICODE:
            self.guessed_encoding = encoding
            self.assume(f"the encoding is {encoding} (--encoding names another)")

    # Errors

    def error(self, line: Line, cause: str, cure: str = "") -> BoardError:
        """Return an error that points at a line."""
        return BoardError(self.source, line.number, cause, cure)

    def cut_short(self, what: str) -> BoardError:
        """Return the error for a file that ends too soon."""
        cause = f"the file ends where {what} should be."
        return self.error(self._last_taken, cause, "Restore the missing part.")

    def locate(
        self,
        error: RuleError,
        line: Line,
        rows: Sequence[Line] = (),
        keys: Mapping[str, Line] | None = None,
    ) -> BoardError:
        """Return a broken rule as an error at the line of its key or its row, or else at `line`."""
        if keys and error.key and error.key in keys:
            line = keys[error.key]
        elif error.row and 0 < error.row <= len(rows):
            line = rows[error.row - 1]
        if isinstance(error, MissingChoiceError):
            wording = error.cause, error.cure
            return AmbiguityError(self.source, line.number, error.choices, wording)
        return self.error(line, error.cause, error.cure)

    @contextmanager
    def blaming(self, line: Line, rows: Sequence[Line] = ()) -> Iterator[None]:
        """Raise any `RuleError` of the block as the `BoardError` that `locate` makes of it."""
        try:
            yield
        except RuleError as error:
            raise self.locate(error, line, rows) from None

    def check_size(self, line: Line, height: int, width: int, limit: int = MAX_SIDE) -> None:
        """Raise an error at this line unless a board may have this size."""
        with self.blaming(line):
            check_size(height, width, limit)


def open_file(source: str) -> io.BufferedReader:
    """Open a file for reading, or raise a `BoardError` that says why it cannot be opened."""
    try:
        return open(source, "rb")
    except (OSError, ValueError) as error:
        raise _why_not_opened(source, error) from None


def _why_not_opened(source: str, error: OSError | ValueError) -> BoardError:
    # Windows calls a name with * in it invalid.
    if isinstance(error, OSError) and error.errno in (errno.ENOENT, errno.EINVAL):
        cure = "Check the name, or see `gridlight list` for bundled boards."
        return BoardError(source, None, "there is no such file.", cure)
    if os.path.isdir(source):
        return BoardError(source, None, "this is a folder.", "Name a file inside it.")
    reason = getattr(error, "strerror", None) or error
    cure = "Check its name and its permissions."
    return BoardError(source, None, f"it cannot be read: {reason}.", cure)


def byte_stream(data: bytes) -> io.BufferedReader:
    """Return a stream that reads these bytes as if they were a file."""
    return io.BufferedReader(cast(io.RawIOBase, io.BytesIO(data)))


def text_stream(text: str) -> io.BufferedReader:
    """Return a stream that reads this text as if it were a file in UTF-8."""
    return byte_stream(text.encode(errors="replace"))
