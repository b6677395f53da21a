"""From bytes to clean, numbered lines: the clean-up that every format shares."""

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
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Notice, Overrides
from puzzles.shared.text.encoding import NOT_TEXT, UNICODE, decode

LONGEST_LINE = 1024 * 1024
SEPARATOR = "---"
COMMENTS = "lines of text that start with # or // are comments"

# Markdown's fences, and the quotes round a long string in Python.
_FENCE = re.compile(r"""\s*((```+|~~~+)\s*[\w-]*|(\w+\s*=\s*)?r?("{3}|'{3})\\?)\s*""")
_EMPTY_QUOTES = re.compile(r'(?<![^\s,;])" *"(?![^\s,;])')
_SEPARATOR_HINT = re.compile(r'"?sep=."?\s*')  # Excel's
_WIDE_NUMBERS = re.compile(r"[\s0-9,;.０-９，；]+")  # as a Chinese keyboard types them
_BLANK = re.compile(r'[\s,;"]*')
# Marks that editors leave unseen, and spaces that only look like spaces.
_INVISIBLE = str.maketrans("\xa0\u2007\u202f\u3000", "    ", "\ufeff\u200b\x1a")
_NOT_TEXT = (
    "this is binary data, or text in another encoding. Save it as plain text or CSV, "
    "or name its encoding with --encoding."
)
_TOO_LONG = "this line is past the limit of 1 MB. Put each row on its own line."
MOST_ASSUMPTIONS = 30


class Line(NamedTuple):
    number: int
    text: str


def split_lines(pieces: Iterable[str], source: str) -> Iterator[Line]:
    """Lines as they arrive, whichever way they end."""
    newlines, number, rest = io.IncrementalNewlineDecoder(None, translate=True), 0, ""

    def checked(number: int, text: str) -> Line:
        if NOT_TEXT in text or len(text) > LONGEST_LINE:
            raise BoardError(source, number, _NOT_TEXT if NOT_TEXT in text else _TOO_LONG)
        return Line(number, text)

    for piece in pieces:
        *texts, rest = (rest + newlines.decode(piece)).split("\n")
        for text in texts:
            yield checked(number := number + 1, text)
        checked(number + 1, rest)
    if rest:
        yield Line(number + 1, rest)


def _cleaned(lines: Iterator[Line]) -> Iterator[Line]:
    fences = 0
    for number, text in lines:
        if not text.isascii() or "\x1a" in text:
            text = text.translate(_INVISIBLE)
            if _WIDE_NUMBERS.fullmatch(text):
                text = unicodedata.normalize("NFKC", text)
        if number == 1 and _SEPARATOR_HINT.fullmatch(text):
            continue
        if _FENCE.fullmatch(text):
            fences += 1
            if fences > 1 and fences % 2:  # a second fenced block is a second board
                yield Line(number, SEPARATOR)
        else:
            yield Line(number, text)


def is_blank(text: str) -> bool:
    """Whether a line has no content, even if a spreadsheet has padded it."""
    return bool(_BLANK.fullmatch(text)) and '"' not in _EMPTY_QUOTES.sub("", text)


class Lines:
    """A stream of clean lines, with look-ahead, and errors that point at a line."""

    def __init__(
        self, stream: io.BufferedReader, source: str, overrides: Overrides | None = None
    ) -> None:
        self.source, self.overrides = source, overrides or Overrides()
        self.is_comment: Callable[[str], bool] = lambda _text: False
        """`take` passes over these."""
        self._assumed: set[str] = set()
        self._last = Line(1, "")
        text = decode(stream, self.overrides.encoding, self._assume_encoding)
        self._lines = _cleaned(split_lines(text, source))
        self._ahead: deque[Line] = deque()
        self._nonblank: deque[Line] = deque()  # those of `_ahead` that are not blank

    def assume(self, *assumptions: str) -> None:
        """Tell the user of these, unless that has been done for this file."""
        new = [each for each in dict.fromkeys(assumptions) if each not in self._assumed]
        if new and len(self._assumed) < MOST_ASSUMPTIONS:
            self._assumed.update(new)
            more = (
                ""
                if len(self._assumed) < MOST_ASSUMPTIONS
                else " Further assumptions are not shown."
            )
            self.notify(f"assuming that {'; '.join(new)}.{more}")

    def notify(self, text: str, line: Line | None = None) -> None:
        self.overrides.notify(Notice(self.source, line.number if line else None, text))

    def _assume_encoding(self, encoding: str) -> None:
        if encoding not in UNICODE:
            self.assume(f"the encoding is {encoding} (--encoding names another)")

    def peek(self, index: int = 0) -> str:
        """The text of a coming line, not counting blank ones; "" past the end."""
        while len(self._nonblank) <= index:
            if (line := next(self._lines, None)) is None:
                return ""
            self._ahead.append(line)
            if not is_blank(line.text):
                self._nonblank.append(line)
            elif not line.text.strip() and len(self._ahead) > 100_000:
                self._ahead.pop()  # no board has so many rows, so these are only padding
        return self._nonblank[index].text

    def number_of(self, index: int) -> int:
        """The line number of a line that has been peeked at."""
        return self._nonblank[index].number

    def take_any(self) -> Line | None:
        """The next line, blank or not."""
        line = self._ahead.popleft() if self._ahead else next(self._lines, None)
        if line is not None:
            self._last = line
            if self._nonblank and self._nonblank[0] is line:
                self._nonblank.popleft()
        return line

    def take(self) -> Line | None:
        """The next line with something on it."""
        while line := self.take_any():
            if self.is_comment(line.text):
                self.assume(COMMENTS)
            elif not is_blank(line.text):
                break
        return line

    def expect(self, what: str) -> Line:
        if line := self.take():
            return line
        raise self.cut_short(what)

    def cut_short(self, what: str) -> BoardError:
        message = f"the file ends where {what} should be. Restore the missing part."
        return self.error(self._last, message)

    def error(self, line: Line, message: str) -> BoardError:
        return BoardError(self.source, line.number, message)

    @contextmanager
    def blaming(
        self, line: Line, rows: Sequence[Line] = (), keys: Mapping[str, Line] | None = None
    ) -> Iterator[None]:
        """Turn a `RuleError` into an error at the line of its key or its row, or else at `line`."""
        try:
            yield
        except RuleError as error:
            if keys and error.key and error.key in keys:
                line = keys[error.key]
            elif error.row and 0 < error.row <= len(rows):
                line = rows[error.row - 1]
            raise self.error(line, str(error)) from None

    def check_size(self, line: Line, height: int, width: int, limit: int = MAX_SIDE) -> None:
        with self.blaming(line):
            check_size(height, width, limit)


def open_file(source: str) -> io.BufferedReader:
    try:
        return open(source, "rb")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        message = f"it cannot be read: {cause}. Check its name and its permissions."
        # Windows calls a name with * in it invalid.
        if getattr(error, "errno", None) in (errno.ENOENT, errno.EINVAL):
            cure = "Check the name, or see `gridlight list` for bundled boards."
            message = f"there is no such file. {cure}"
        elif os.path.isdir(source):
            message = "this is a folder. Name a file inside it."
        raise BoardError(source, None, message) from None


def byte_stream(data: bytes) -> io.BufferedReader:
    return io.BufferedReader(cast(io.RawIOBase, io.BytesIO(data)))


def text_stream(text: str) -> io.BufferedReader:
    return byte_stream(text.encode(errors="replace"))
