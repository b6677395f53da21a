"""Decoding bytes to text, in one encoding for the whole file."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterator

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
CANDIDATES = *UNICODE, "gb18030", "cp932", "cp1252"
"""A board is too small for a detector to choose well among all the encodings that there are."""
CHUNK_BYTES = 8 * 1024
SAMPLE_BYTES = 200_000

NOT_TEXT = "\0"
"""This stands for bytes that cannot be decoded, so that the error can name their line."""
codecs.register_error("not-text", lambda error: (NOT_TEXT, error.end))

_IMAGE = re.compile(
    rb"""\x89PNG | \xff\xd8\xff | GIF8[79]a | BM....\0\0\0\0 | RIFF....WEBP | II\*\0 | MM\0\*
       | (P[1-3]\r?\n | P[4-6]\s) \s* (\#[^\n]*\n)* [0-9]+ \s+ [0-9]+ (\ [0-9]+)? \ *\r?\n
       | (<\?xml[^>]*>\s*)? <(svg|!DOCTYPE\ svg)""",
    re.VERBOSE | re.DOTALL,
)
"""PNG, JPEG, GIF, BMP, WebP, TIFF, Netpbm and SVG files start in these ways."""


def is_image(stream: io.BufferedReader) -> bool:
    """Return whether a stream holds an image, without taking any of its bytes."""
    return bool(_IMAGE.match(stream.peek(CHUNK_BYTES)))


def detect_encoding(data: bytes) -> str:
    """Return the name of the Python codec that most likely wrote these bytes."""
    import chardet  # It is slow to load, and most files are plain ASCII.

    detected = chardet.detect(data, include_encodings=CANDIDATES, compat_names=False)["encoding"]
    # chardet takes UTF-16 that has no byte-order mark and few letters, as a board has, for binary.
    return detected or json.detect_encoding(data)


def decode(
    stream: io.BufferedReader, encoding: str | None, on_detected: Callable[[str], None]
) -> Iterator[str]:
    """Yield the text in pieces, as it arrives.

    If no encoding is named, it is detected at the first piece that is not plain ASCII.
    """
    data = stream.read1(CHUNK_BYTES)
    if not encoding:
        while data.isascii() and b"\0" not in data:
            if not data:
                return
            yield data.decode()
            data = stream.read1(CHUNK_BYTES)
        data += stream.read(SAMPLE_BYTES)
        encoding = detect_encoding(data)
        on_detected(encoding)
    decoder = codecs.getincrementaldecoder(encoding)("not-text")
    while data:
        yield decoder.decode(data)
        data = stream.read1(CHUNK_BYTES)
    yield decoder.decode(b"", final=True)


def encoding_named(name: str) -> str:
    """Return Python's name for a text encoding, or raise `ValueError` if there is none."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        cure = "Name one such as utf-8, gbk, shift_jis or cp1252."
        raise ValueError(f"{name[:40]!r} is not an encoding. {cure}") from None
    return codecs.lookup(name).name
