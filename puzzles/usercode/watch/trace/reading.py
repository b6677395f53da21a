"""Reading the lines of a trace, such as `enter 2 3 going right`. All other lines are skipped."""

import re
from collections.abc import Generator
from contextlib import closing
from enum import StrEnum, auto
from typing import NamedTuple

from core.board import Cell
from core.search.events import Work, progress
from core.search.outcomes import UserCodeError
from core.words import format_cell, join_words
from puzzles.shared.display.scene import Mark, Role, Scene
from puzzles.shared.errors import BoardError
from puzzles.shared.text.encoding import NOT_TEXT, decode
from puzzles.shared.text.lines import open_file, split_lines

MOST_LINES = 1_000_000
LONGEST_REMARK = 200


class Verb(StrEnum):
    """A verb starts each line of a trace, and says what the program did."""

    ENTER = auto()
    LEAVE = auto()
    OPEN = auto()
    EXPAND = auto()
    PRUNE = auto()
    FOUND = auto()


_NUMBER = r"-?[0-9]{1,9}(?![0-9])"
_TRACE_LINE = re.compile(
    rf"\s*(?P<verb>{'|'.join(Verb)})[\s:]*"
    rf"(?:[(\[]\s*)?(?P<row>{_NUMBER})[\s,]+(?P<column>{_NUMBER})\s*[)\]]?"
    r"[\s:,]*(?P<remark>.*)",
    re.IGNORECASE,
)
_ORIGIN_LINE = re.compile(r"\s*origin[\s:=]+([01])\s*", re.IGNORECASE)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_COUNT_FROM_ZERO = "If your program counts from 0, make it print the line `origin 0` first."


class TraceLine(NamedTuple):
    """A trace line tells of one step. Its cell counts from 1, however the program counts."""

    number: int
    verb: Verb
    cell: Cell
    remark: str


def read_trace(path: str, scene: Scene) -> Work[list[TraceLine]]:
    """Return a trace's first `MOST_LINES` lines, and one more if it has more.

    Raise `UserCodeError` if it cannot be read, or does not fit the board that the scene shows.
    """
    lines: list[TraceLine] = []
    origin = 1
    with closing(_plain_lines(path)) as texts:
        for number, text in texts:
            if origin_match := _ORIGIN_LINE.fullmatch(text):
                origin = int(origin_match[1])
            elif match := _TRACE_LINE.match(text):
                line = _trace_line(number, match, origin)
                misfit = _why_misfit(line, scene, origin, is_first=not lines)
                if misfit:
                    raise UserCodeError(f"{path}:{number}: {misfit}")
                lines.append(line)
                if len(lines) > MOST_LINES:
                    break
            yield progress()
    if not lines:
        cure = f"Print lines such as `enter 1 2`, each starting with {join_words(Verb, 'or')}."
        raise UserCodeError(f"{path}: no line is an event. {cure}")
    return lines


def _plain_lines(path: str) -> Generator[tuple[int, str], None, None]:
    """Yield each line of a log with its number, in any encoding and without colour codes."""
    try:
        with open_file(path) as stream:
            pieces = decode(stream, None, lambda _notice: None)
            readable = (piece.replace(NOT_TEXT, "?") for piece in pieces)
            for number, text in split_lines(readable, path):
                yield number, _COLOUR_CODE.sub("", text)
    except BoardError as error:
        raise UserCodeError(str(error)) from None


def _trace_line(number: int, match: re.Match[str], origin: int) -> TraceLine:
    written = int(match["row"]), int(match["column"])
    remark = match["remark"].strip()[:LONGEST_REMARK]
    return TraceLine(number, Verb(match["verb"].lower()), _shifted(written, 1 - origin), remark)


def _why_misfit(line: TraceLine, scene: Scene, origin: int, *, is_first: bool) -> str | None:
    """Return the cause and the cure if a line's cell cannot be what the program meant."""
    if is_first and origin == 1 and not _is_start(line.cell, scene):
        counted_from_zero = _shifted(line.cell, 1)
        if _is_start(counted_from_zero, scene):
            start = format_cell(counted_from_zero)
            first = format_cell(line.cell)
            cause = f"the trace starts at {first}, but the search starts at {start}."
            return f"{cause} {_COUNT_FROM_ZERO}"
    if line.verb is Verb.PRUNE or scene.holds(line.cell):
        return None
    written = format_cell(_shifted(line.cell, origin - 1))
    cause = f"{written} is off this board of {scene.height} × {scene.width}."
    may_count_from_zero = origin == 1 and 0 in line.cell
    cure = _COUNT_FROM_ZERO if may_count_from_zero else "Give the row, then the column."
    return f"{cause} {cure} Only `prune` may name a cell outside."


def _shifted(cell: Cell, by: int) -> Cell:
    row, column = cell
    return row + by, column + by


def _is_start(cell: Cell, scene: Scene) -> bool:
    if not scene.holds(cell):
        return False
    look = scene.look(cell)
    return look.role is Role.START or look.mark is Mark.PICKED
