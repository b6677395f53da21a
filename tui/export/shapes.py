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
    """Centred on its point, or else starting there."""

    x: float
    y: float
    text: str
    colour: str
    size: float
    bold: bool = False
    stand_in: str = ""
    """What to write if no font has the text's characters."""
    centred: bool = True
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
    """An estimate that errs on the wide side, since the reader's machine chooses an SVG's font."""
    return sum(map(_ems, text)) * size * (1.15 if bold else 1)


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """All of the text, in lines. Only a word longer than a line is broken."""
    lines, room = list[str](), 0.0
    for word in re.split(" (?![←→↑↓])", text) if text else ():  # a move stays with its arrow
        if lines and (needed := text_width(f" {word}", size, bold)) <= room:
            lines[-1] += f" {word}"
            room -= needed
            continue
        lines.append("")
        room = width
        for character in word:
            if (needed := text_width(character, size, bold)) > room:
                lines.append("")
                room = width
            lines[-1] += character
            room -= needed
    return lines
