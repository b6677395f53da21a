"""Stand-ins for the online judges: their input in, exactly their output out."""

import io
from collections.abc import Iterator

from core.link.segments import straightest_path
from core.search import Solved, Unknown, run
from puzzles.errors import BoardError
from puzzles.formats.cells import integers, is_title
from puzzles.formats.detect import SIGNED_FORMATS
from puzzles.formats.links import read_poj1101
from puzzles.formats.text import Lines
from puzzles.options import Options
from puzzles.questions import best_search

JUDGES = "hdu1010", "hdu1175", "poj1101"


def answers(
    judge: str, stream: io.BufferedReader, source: str, options: Options
) -> Iterator[str | BoardError | Unknown]:
    """Each line of output in turn, or the trouble in its place."""
    lines = Lines(stream, source)
    try:
        while not integers(lines.peek()) and is_title(lines.peek(), ""):
            lines.take()
        if judge == "poj1101":
            yield from _poj1101(lines)
            return
        for board in SIGNED_FORMATS[judge].read(lines, options):
            if isinstance(board, BoardError):
                yield board
            elif isinstance(outcome := run(best_search(board), limit=None).outcome, Unknown):
                yield outcome
            else:
                yield "YES" if isinstance(outcome, Solved) else "NO"
    except BoardError as error:
        yield error


def _poj1101(lines: Lines) -> Iterator[str]:
    for number, (tiles, queries) in enumerate(read_poj1101(lines), 1):
        yield f"Board #{number}:"
        for pair, (a, b) in enumerate(queries, 1):
            path = straightest_path(tiles, a, b)
            yield f"Pair {pair}: {f'{len(path) - 1} segments' if path else 'impossible'}."
        yield ""
