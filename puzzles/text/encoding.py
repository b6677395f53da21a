"""The encoding of a file."""

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
CANDIDATES = *UNICODE, "gb18030", "cp932", "cp1252"
"""A board is too small for a detector to choose well among all the encodings that there are."""


def detect_encoding(data: bytes) -> str | None:
    """The name of a Python codec, or None for data that is not text."""
    import chardet  # slow to load, and most files are plain ASCII

    return chardet.detect(data, include_encodings=CANDIDATES, compat_names=False)["encoding"]
