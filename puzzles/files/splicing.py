"""Changing some lines of a text file, while every other byte stays as it is."""

import codecs
import re
from typing import NamedTuple, Self

from puzzles.shared.text.encoding import detect_encoding

_CODECS_WITH_MARK = "utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "gb18030"
"""UTF-32 comes before UTF-16, as its byte order mark starts with that of UTF-16."""
_WITHOUT_MARK = {"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}
_BYTE_ORDER_MARK = "\ufeff"
_UNDECODABLE = "\ufffd"
_LINE_ENDS = "\r\n", "\r", "\n"


class EncodedText(NamedTuple):
    """This holds the bytes of a text file, and knows their encoding."""

    mark: bytes
    """This is the byte order mark, if there is one."""
    body: bytes
    codec: str
    """This codec adds no mark of its own."""

    @classmethod
    def of(cls, data: bytes, encoding: str | None = None) -> Self:
        """Take the encoding from the byte order mark, or else from `encoding`, or detect it."""
        for codec in _CODECS_WITH_MARK:
            mark = _BYTE_ORDER_MARK.encode(codec)
            if data.startswith(mark):
                return cls(mark, data.removeprefix(mark), codec)
        codec = codecs.lookup(encoding).name if encoding else _narrowest_codec(data)
        return cls(b"", data, _WITHOUT_MARK.get(codec, codec))

    @property
    def data(self) -> bytes:
        return self.mark + self.body

    @property
    def text(self) -> str:
        return self.body.decode(self.codec, "replace")

    def with_lines(self, span: tuple[int, int] | None, text: str) -> Self:
        """Put text in place of the lines from one number to another, or else at the end.

        Raise `UnicodeEncodeError` if the encoding lacks one of its characters.
        """
        lines = self._lines()
        if span:
            first_number, last_number = span
            start = first_number - 1
            stop = last_number
        else:
            start = stop = len(lines)
        if start > 0 and not self._line_end(lines[start - 1]):
            text = "\n" + text
        # The new lines end as the first line that they replace does, or else as the file's first.
        models = lines[start : start + 1] + lines[:1]
        line_end = next(filter(None, map(self._line_end, models)), "\n")
        lines[start:stop] = [text.replace("\n", line_end).encode(self.codec)]
        return self._replace(body=b"".join(lines))

    def _line_end(self, line: bytes) -> str:
        """Return the characters that end a line, or "" if it has none."""
        return next((end for end in _LINE_ENDS if line.endswith(end.encode(self.codec))), "")

    def _lines(self) -> list[bytes]:
        """Split the body into lines that keep their ends."""
        unit_size = len("\n".encode(self.codec))
        if unit_size == 1:
            return self.body.splitlines(keepends=True)
        # Step by whole code units, as the halves of two neighbours can look like a line end.
        any_end = b"|".join(re.escape(end.encode(self.codec)) for end in _LINE_ENDS)
        line = b"(?:.{%d})*?(?:%b)|.+" % (unit_size, any_end)
        return re.findall(line, self.body, re.DOTALL)


def _narrowest_codec(data: bytes) -> str:
    """Detect a codec. GBK is preferred to GB 18030, which the file's own program may not know."""
    codec = codecs.lookup(detect_encoding(data)).name
    if codec == "gb18030" and _UNDECODABLE not in data.decode("gbk", "replace"):
        return "gbk"
    return codec
