"""Recognising a format by content, and reading it as a stream."""

import io
from collections.abc import Callable, Iterator
from typing import NamedTuple

from puzzles.build import AnyBoard
from puzzles.errors import AmbiguityError, BoardError
from puzzles.formats import car_lists, exit_marker, fogleman, links, mazes
from puzzles.formats.cells import is_title
from puzzles.formats.grids import GRID_FORMATS
from puzzles.formats.native import KEYS, key_and_value, read_native
from puzzles.formats.text import Lines
from puzzles.options import Options

MOST_TITLE_LINES = 3


class Format(NamedTuple):
    puzzle: str
    matches: Callable[[Lines, int], bool]
    """Whether the format starts after so many lines."""
    read: Callable[[Lines, Options], Iterator[AnyBoard | BoardError]]


SIGNED_FORMATS = {
    "amsterdam": Format("traffic", car_lists.looks_like_amsterdam, car_lists.read_amsterdam),
    "hdu1010": Format("maze", mazes.looks_like_hdu1010, mazes.read_hdu1010),
    "fogleman": Format("traffic", fogleman.looks_like_fogleman, fogleman.read_fogleman),
    "exit-marker": Format(
        "traffic", exit_marker.looks_like_exit_marker, exit_marker.read_exit_marker
    ),
    "poj1101": Format("link", links.looks_like_poj1101, links.refuse_poj1101),
    "jams": Format("traffic", car_lists.looks_like_jams, car_lists.read_jams),
    "hdu1175": Format("link", links.looks_like_hdu1175, links.read_hdu1175),
}
"""Formats with a header or a signature. They outrank ours, which takes in the bare grids."""

FORMAT_NAMES = ("gridlight", *GRID_FORMATS, *SIGNED_FORMATS)


def find_signature(lines: Lines, options: Options) -> str | None:
    """The name of the signed format that the lines are in, with any title taken off."""
    if options.format and options.format not in SIGNED_FORMATS:
        return None
    for skip in range(MOST_TITLE_LINES + 1):
        text = lines.peek(skip)
        entry = key_and_value(text)
        if not text or (entry and entry[0] in KEYS):
            break
        for name, known in SIGNED_FORMATS.items():
            wanted = (
                name == options.format if options.format else options.puzzle in (None, known.puzzle)
            )
            if wanted and _matches(known, lines, skip, forced=bool(options.format)):
                for _ in range(skip):
                    lines.take()
                return name
        if not is_title(text, ""):
            break
    return options.format


def _matches(known: Format, lines: Lines, skip: int, forced: bool) -> bool:
    try:
        return known.matches(lines, skip)
    except AmbiguityError:
        if forced:
            return True
        raise


def read_stream(
    stream: io.BufferedReader, source: str, options: Options
) -> Iterator[AnyBoard | BoardError]:
    """Each board in turn, or the error in its place. After some errors no more can be found."""
    lines, found = Lines(stream, source), False
    try:
        name = find_signature(lines, options)
        for board in (SIGNED_FORMATS[name].read if name else read_native)(lines, options):
            found = True
            yield board
    except BoardError as error:
        yield error
    except OSError as error:
        yield BoardError(source, None, f"it cannot be read: {error.strerror}. Try a copy of it.")
    else:
        if not found:
            yield BoardError(source, 1, "there is no board here. See docs/formats.md for examples.")
