"""From bytes to clean, numbered lines: the clean-up that every format shares."""

import codecs
import io
import os
import re
import unicodedata
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, cast

from core.board import MAX_SIDE, RuleError, check_size
from puzzles.errors import BoardError

LONGEST_LINE = 1024 * 1024
SEPARATOR = "---"

_CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\r\f\x1a\x1b"))
_FENCE = re.compile(r"\s*(```+|~~~+)\s*[\w-]*\s*")
_EMPTY_QUOTES = re.compile(r'(?<![^\s,;])" *"(?![^\s,;])')
_SEPARATOR_HINT = re.compile(r'"?sep=."?\s*')  # Excel's
_WIDE_NUMBERS = re.compile(r"[\s0-9,;.０-９，；]+")  # as a Chinese keyboard types them
_UNDECODED = re.compile("[\udc80-\udcff]")
# Marks that editors leave unseen, and spaces that only look like spaces.
_INVISIBLE = str.maketrans("\xa0\u2007\u202f\u3000", "    ", "\ufeff\u200b\x1a")
_NOT_TEXT = "this is binary data, not text. Save the board as plain text or CSV."


class Line(NamedTuple):
    number: int
    text: str


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = head[0:32:2], head[1:32:2]
    if odd and not any(odd) and all(even):
        return "utf-16-le"
    return "utf-16-be" if odd and not any(even) and all(odd) else "utf-8-sig"


def decode_lines(stream: io.BufferedReader, source: str) -> Iterator[Line]:
    """Lines as they arrive, never holding more than one."""
    head = stream.peek(512)[:512]
    encoding = _encoding(head)
    is_utf8 = encoding == "utf-8-sig"
    if is_utf8 and len(head.translate(None, _CONTROL_BYTES)) < 0.95 * len(head):
        raise BoardError(source, 1, _NOT_TEXT)
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape" if is_utf8 else "replace")
    number = 0
    while line := text.readline(LONGEST_LINE + 1):
        number, line = number + 1, line.removesuffix("\n")
        if "\0" in line:
            raise BoardError(source, number, _NOT_TEXT)
        if len(line) > LONGEST_LINE:
            message = "this line is past the limit of 1 MB. Put each row on its own line."
            raise BoardError(source, number, message)
        if not line.isascii() and _UNDECODED.search(line):  # most likely an old Windows editor
            line = line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
        yield Line(number, line)


def _cleaned(lines: Iterator[Line]) -> Iterator[Line]:
    fences = 0
    for number, text in lines:
        if not text.isascii() or "\x1a" in text:
            text = text.translate(_INVISIBLE)
            if _WIDE_NUMBERS.fullmatch(text):
                text = unicodedata.normalize("NFKC", text)
        if number == 1 and _SEPARATOR_HINT.fullmatch(text):
            continue
        if ("```" in text or "~~~" in text) and _FENCE.fullmatch(text):
            fences += 1
            if fences > 1 and fences % 2:  # a second fenced block is a second board
                yield Line(number, SEPARATOR)
        else:
            yield Line(number, text)


def is_blank(text: str) -> bool:
    """Whether a line has no content, even if a spreadsheet has padded it."""
    return not text.strip(' \t\f,;"') and '"' not in _EMPTY_QUOTES.sub("", text)


class Lines:
    """A stream of clean lines, with look-ahead, and errors that point at a line."""

    def __init__(self, stream: io.BufferedReader, source: str) -> None:
        self.source = source
        self._last = Line(1, "")
        self._lines = _cleaned(decode_lines(stream, source))
        self._ahead: deque[Line] = deque()
        self._nonblank: deque[Line] = deque()  # those of `_ahead` that are not blank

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
        while (line := self.take_any()) and is_blank(line.text):
            pass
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
        if isinstance(error, FileNotFoundError):
            cure = "Check the name, or see `gridlight list` for bundled boards."
            message = f"there is no such file. {cure}"
        elif os.path.isdir(source):
            message = "this is a folder. Name a file inside it."
        raise BoardError(source, None, message) from None


def text_stream(text: str) -> io.BufferedReader:
    return io.BufferedReader(cast(io.RawIOBase, io.BytesIO(text.encode(errors="replace"))))
