"""The lines of a trace, such as `enter 2 3 going right`. All other lines are skipped."""

import re
from typing import NamedTuple

from core.board import Cell
from core.search.events import Work, progress
from core.search.outcomes import UserCodeError
from core.words import format_cell, join_words
from puzzles.shared.display.scene import Mark, Role, Scene
from puzzles.shared.errors import BoardError
from puzzles.shared.text.encoding import NOT_TEXT, decode
from puzzles.shared.text.lines import open_file, split_lines

VERBS = "enter", "leave", "open", "expand", "prune", "found"
MOST_ENTRIES = 1_000_000
_NUMBER = r"(-?[0-9]{1,9})(?![0-9])"
_ENTRY = re.compile(
    rf"\s*({'|'.join(VERBS)})[\s:]*[(\[]?\s*{_NUMBER}[\s,]+{_NUMBER}\s*[)\]]?[\s:,]*(.*)", re.I
)
_ORIGIN = re.compile(r"\s*origin[\s:=]+([01])\s*", re.I)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_COUNT_FROM_ZERO = "If your program counts from 0, make it print the line `origin 0` first."


class Entry(NamedTuple):
    line: int
    verb: str
    cell: Cell
    words: str


def read_trace(path: str, scene: Scene) -> Work[list[Entry]]:
    """Its first `MOST_ENTRIES`, and one more if it has more."""
    entries, shift = list[Entry](), 0
    try:
        with open_file(path) as stream:
            pieces = (each.replace(NOT_TEXT, "?") for each in decode(stream, None, lambda _: None))
            for number, line in split_lines(pieces, path):
                text = _COLOUR_CODE.sub("", line)
                if origin := _ORIGIN.fullmatch(text):
                    shift = 1 - int(origin[1])
                elif match := _ENTRY.match(text):
                    cell = int(match[2]) + shift, int(match[3]) + shift
                    entries.append(Entry(number, match[1].lower(), cell, match[4].strip()[:200]))
                    _check(entries[-1], scene, path, is_first=len(entries) == 1, shift=shift)
                    if len(entries) > MOST_ENTRIES:
                        break
                yield progress()
    except BoardError as error:
        raise UserCodeError(str(error)) from None
    if not entries:
        cure = f"Print lines such as `enter 1 2`, each starting with {join_words(VERBS, 'or')}."
        raise UserCodeError(f"{path}: no line is an event. {cure}")
    return entries


def _check(entry: Entry, scene: Scene, path: str, *, is_first: bool, shift: int) -> None:
    def is_start(cell: Cell) -> bool:
        look = scene.look(cell) if scene.holds(cell) else None
        return bool(look and (look.role is Role.START or look.mark is Mark.PICKED))

    (row, column), where = entry.cell, f"{path}:{entry.line}:"
    written = format_cell((row - shift, column - shift))
    if is_first and not shift and not is_start(entry.cell) and is_start((row + 1, column + 1)):
        start = format_cell((row + 1, column + 1))
        cause = f"the trace starts at {written}, but the search starts at {start}."
        raise UserCodeError(f"{where} {cause} {_COUNT_FROM_ZERO}")
    if entry.verb != "prune" and not scene.holds(entry.cell):
        cause = f"{written} is off this board of {scene.height} × {scene.width}."
        cure = (
            _COUNT_FROM_ZERO if 0 in entry.cell and not shift else "Give the row, then the column."
        )
        raise UserCodeError(f"{where} {cause} {cure} Only `prune` may name a cell outside.")
