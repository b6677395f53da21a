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

from core.board import RuleError
from puzzles.errors import BoardError

LONGEST_LINE = 1024 * 1024
SEPARATOR = "---"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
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
            raise BoardError(
                source, number, "this line is past the limit of 1 MB. Put each row on its own line."
            )
        if not line.isascii() and _UNDECODED.search(line):  # most likely an old Windows editor
            line = line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
        yield Line(number, line)


def _cleaned(lines: Iterator[Line]) -> Iterator[Line]:
    fences = 0
    for line in lines:
        text = line.text
        if not text.isascii() or "\x1a" in text:
            text = text.translate(_INVISIBLE)
            if _WIDE_NUMBERS.fullmatch(text):
                text = unicodedata.normalize("NFKC", text)
        if line.number == 1 and _SEPARATOR_HINT.fullmatch(text):
            continue
        if ("```" in text or "~~~" in text) and _FENCE.fullmatch(text):
            fences += 1
            if fences > 1 and fences % 2:  # a second fenced block is a second board
                yield Line(line.number, SEPARATOR)
        else:
            yield Line(line.number, text)


def is_blank(text: str) -> bool:
    """Whether a line has no content, even if a spreadsheet has padded it."""
    return not text.strip(' \t\f,;"') and '"' not in _EMPTY_QUOTES.sub("", text)


class Lines:
    """A stream of clean lines that can be looked ahead in."""

    def __init__(self, stream: io.BufferedReader, source: str) -> None:
        self.source = source
        self.last_number = 1
        self._lines = _cleaned(decode_lines(stream, source))
        self._ahead: deque[Line] = deque()
        self._filled: deque[Line] = deque()  # those of `_ahead` that are not blank

    def peek(self, index: int = 0) -> str:
        """The text of a coming line, not counting blank ones; "" past the end."""
        while len(self._filled) <= index:
            if (line := next(self._lines, None)) is None:
                return ""
            self._ahead.append(line)
            if not is_blank(line.text):
                self._filled.append(line)
            elif not line.text.strip() and len(self._ahead) > 100_000:
                self._ahead.pop()  # no board has so many rows, so these are only padding
        return self._filled[index].text

    def number_of(self, index: int) -> int:
        """The line number of a line that has been peeked at."""
        return self._filled[index].number

    def take_any(self) -> Line | None:
        """The next line, blank or not."""
        line = self._ahead.popleft() if self._ahead else next(self._lines, None)
        if line is not None:
            self.last_number = line.number
            if self._filled and self._filled[0] is line:
                self._filled.popleft()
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
        return self.error(
            self.last_number, f"the file ends where {what} should be. Restore the missing part."
        )

    def error(self, line: int | None, message: str) -> BoardError:
        return BoardError(self.source, line, message)

    @contextmanager
    def blaming(
        self, first: int, rows: Sequence[Line] = (), keys: Mapping[str, int] | None = None
    ) -> Iterator[None]:
        """Turn a broken rule into an error at the line of its key or its row, or else `first`."""
        try:
            yield
        except RuleError as error:
            line = first
            if keys and error.key and error.key in keys:
                line = keys[error.key]
            elif error.row and 0 < error.row <= len(rows):
                line = rows[error.row - 1].number
            raise self.error(line, str(error)) from None


def open_file(source: str) -> io.BufferedReader:
    try:
        return open(source, "rb")
    except FileNotFoundError:
        message = (
            "there is no such file. Check the name, or see `gridlight list` for bundled boards."
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        message = f"it cannot be read: {cause}. Check its name and its permissions."
        if os.path.isdir(source):
            message = "this is a folder. Name a file inside it."
    raise BoardError(source, None, message)


def text_stream(text: str) -> io.BufferedReader:
    return io.BufferedReader(cast(io.RawIOBase, io.BytesIO(text.encode(errors="replace"))))
