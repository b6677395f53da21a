"""Changing some lines of a text file, while every other byte stays as it is."""

import codecs
import re
from typing import NamedTuple, Self

from puzzles.shared.text.encoding import detect_encoding

_MARKED = "utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "gb18030"
"""The encodings that have a byte order mark. That of UTF-32 starts with that of UTF-16."""
_WITHOUT_MARK = {"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}


class EncodedText(NamedTuple):
    mark: bytes
    """The byte order mark, if there is one."""
    body: bytes
    codec: str
    """One that adds no mark of its own."""

    @classmethod
    def of(cls, data: bytes, encoding: str | None = None) -> Self:
        for codec in _MARKED:
            if data.startswith(mark := "\ufeff".encode(codec)):
                return cls(mark, data.removeprefix(mark), codec)
        codec = codecs.lookup(encoding or detect_encoding(data)).name
        if codec == "gb18030" and not encoding and "\ufffd" not in data.decode("gbk", "replace"):
            codec = "gbk"  # the program that wrote it may not know the wider standard
        return cls(b"", data, _WITHOUT_MARK.get(codec, codec))

    @property
    def data(self) -> bytes:
        return self.mark + self.body

    @property
    def text(self) -> str:
        return self.body.decode(self.codec, "replace")

    def with_lines(self, span: tuple[int, int] | None, text: str) -> Self:
        """Put text in place of the lines from one number to another, or else at the end.

        Raises `UnicodeEncodeError` if the encoding lacks one of its characters.
        """
        ends = {end.encode(self.codec): end for end in ("\r\n", "\r", "\n")}
        lines = self._lines(*ends)
        start, stop = (span[0] - 1, span[1]) if span else (len(lines), len(lines))
        nearest = *lines[start : start + 1], *lines[:1]
        newline = next((ends[end] for line in nearest for end in ends if line.endswith(end)), "\n")
        if start and not lines[start - 1].endswith(tuple(ends)):
            text = "\n" + text
        lines[start:stop] = [text.replace("\n", newline).encode(self.codec)]
        return self._replace(body=b"".join(lines))

    def _lines(self, *ends: bytes) -> list[bytes]:
        if (width := len(ends[-1])) == 1:
            return self.body.splitlines(keepends=True)
        # Step by whole code units, as the halves of two neighbours can look like a line end.
        line = b"(?:.{%d})*?(?:%b)|.+" % (width, b"|".join(map(re.escape, ends)))
        return re.findall(line, self.body, re.DOTALL)
