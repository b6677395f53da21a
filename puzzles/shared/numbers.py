"""Reading a number that a user wrote.

`int` and `float` alone will not do: they take other scripts' digits, `1_0`, `nan` and `1e999`,
and `int` raises an error of its own for thousands of digits.
"""

import re

INTEGER = r"-?[0-9]{1,18}"
"""This is for use in other patterns. Whatever it matches fits in 64 bits."""

_INTEGER = re.compile(INTEGER)
_DECIMAL = re.compile(r"(?:[0-9]*\.)?[0-9]+")


def integer(text: str) -> int | None:
    """Return the number in a text such as `-12`, or None for any other text."""
    return int(text) if _INTEGER.fullmatch(text) else None


def all_integers(texts: list[str]) -> list[int]:
    """Return the number in each text, or an empty list if any text is not an integer."""
    if not all(map(_INTEGER.fullmatch, texts)):
        return []
    return list(map(int, texts))


def decimal(text: str, most: float) -> float | None:
    """Return the number in a text such as `1.5`, or None unless it is from 0 to `most`."""
    if _DECIMAL.fullmatch(text) and float(text) <= most:
        return float(text)
    return None
