"""The plain shapes that the SVG and the PNG writers both draw, and the room that text takes."""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

Points = tuple[tuple[float, float], ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Polygon(NamedTuple):
    points: Points
    colour: str


class Stroke(NamedTuple):
    points: Points
    colour: str
    width: float


class Label(NamedTuple):
    """A label is one line of text."""

    x: float
    y: float
    text: str
    colour: str
    size: float
    bold: bool = False
    stand_in: str = ""
    """What to write if no font has the text's characters."""
    anchor: str = "middle"
    """Which part of the text lies at its point: its start, its middle or its end."""
    mono: bool = False


Shape = Box | Polygon | Stroke | Label


class Picture(NamedTuple):
    width: int
    height: int
    paper: str
    shapes: list[Shape]


def disc(x: float, y: float, radius: float, colour: str) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)


@lru_cache(maxsize=4096)
def _ems(character: str) -> float:
    """Estimate a character's width, as a share of the font's size."""
    if not character.isascii():
        return 1.05 if cell_len(character) else 0
    if character in " ijlI.,:;'|":
        return 0.34
    if character in "frt()-!":
        return 0.42
    if character in "MWmw@%":
        return 1
    return 0.64 if character.islower() or character.isdigit() else 0.82


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Estimate a width on the wide side, since the reader's machine chooses an SVG's font."""
    return sum(map(_ems, text)) * size * (1.15 if bold else 1)


_SPACE_BETWEEN_WORDS = re.compile(" (?![←→↑↓])")
"""A move stays on the same line as its arrow."""


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Break all of the text into lines. A word is broken only if it is longer than a line."""
    if not text:
        return []
    lines: list[str] = []
    room = 0.0
    for word in _SPACE_BETWEEN_WORDS.split(text):
        needed = text_width(f" {word}", size, bold)
        if lines and needed <= room:
            lines[-1] += f" {word}"
            room -= needed
            continue
        lines.append("")
        room = width
        for character in word:
            needed = text_width(character, size, bold)
            if needed > room:
                lines.append("")
                room = width
            lines[-1] += character
            room -= needed
    return lines
