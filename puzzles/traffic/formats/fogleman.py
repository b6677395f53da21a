"""The format of Michael Fogleman's database, with a square board on each line.

A line is `[moves] board [states]`, as in `2 oooZAAoZoooooooo 7`.
"""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from core.board import RuleError, check_size
from core.traffic.rules import MAX_SIDE, Traffic
from puzzles.shared.errors import AmbiguityError, BoardError, Choice
from puzzles.shared.option import Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.formats import Format, Reading
from puzzles.shared.text.lines import Lines
from puzzles.shared.text.words import words
from puzzles.traffic.build import traffic_from_grid
from puzzles.traffic.formats.car_grid import O_IS_EMPTY, X_IS_WALL, CarGrid, target_assumption

_LINE = re.compile(
    r"(?:(?P<moves>[0-9]+) )?(?P<cells>[^\s1-9:\[{(|][^\s:]*)(?: (?P<states>[0-9]+))?"
)
_TWO_CELLS_OF_A_CAR = re.compile(r"([A-Za-np-z])\1")
_CONVENTIONS = target_assumption("A"), X_IS_WALL, O_IS_EMPTY
"""The format itself says these things, so they need not be assumed."""
_FEWEST_CELLS = 4
_FEWEST_CELLS_WITH_TYPO = 13
"""A shorter word beside a number is taken for a board only if it makes a square."""


class _LineBoard(NamedTuple):
    board: Traffic
    reading: Reading


def _parse(text: str) -> re.Match[str] | None:
    return _LINE.fullmatch(" ".join(words(text)))


def _boards_on(text: str, rules: Header) -> list[_LineBoard]:
    """Return the board on a line, once for each car that may well be its target."""
    rows = _rows_on(text)
    boards = []
    faults = []
    for reading in CarGrid(rows, rules).readings():
        try:
            boards.append(_LineBoard(traffic_from_grid(rows, {**rules, **reading.keys}), reading))
        except RuleError as error:
            faults.append(error)
    if not boards:
        raise faults[0]
    return boards


def _rows_on(text: str) -> list[str]:
    """Cut the cells on a line into the rows of a square."""
    match = _parse(text)
    if not match:
        raise RuleError("this line is not `[moves] board [states]`.", "Put one board on each line.")
    cells = match["cells"]
    side = math.isqrt(len(cells))
    check_size(side, side, MAX_SIDE)
    if side * side != len(cells):
        cure = "A 6 × 6 board has 36; look for a missing or an extra one."
        raise RuleError(f"the board has {len(cells)} cells, which is not a square.", cure)
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def _read_fogleman(lines: Lines, overrides: Overrides) -> Iterator[Traffic | BoardError]:
    while line := lines.take():
        try:
            boards = _boards_on(line.text, overrides.rules)
        except RuleError as error:
            yield lines.locate(error, line)
            continue
        if len(boards) > 1:
            choices = [reading.choice for _, reading in boards if reading.choice]
            yield AmbiguityError(lines.source, line.number, choices)
            continue
        [(board, reading)] = boards
        lines.assume(*[text for text in reading.assumptions if text not in _CONVENTIONS])
        yield board


def _starts_fogleman(lines: Lines, skip: int) -> bool:
    match = _parse(lines.peek(skip))
    if not match:
        return False
    cells = match["cells"]
    if len(cells) < _FEWEST_CELLS or not _TWO_CELLS_OF_A_CAR.search(cells):
        return False
    is_square = math.isqrt(len(cells)) ** 2 == len(cells)
    if match["moves"] or match["states"]:
        return is_square or len(cells) >= _FEWEST_CELLS_WITH_TYPO
    if len(cells) > MAX_SIDE:
        # The line is too wide for a traffic grid, so it is this, a maze, or a row of tiles.
        may_be_maze = set(cells.upper()) <= set("SDEGX.#%")
        has_empty_cells = not set(cells).isdisjoint(".o-_0")
        return has_empty_cells and not may_be_maze and (is_square or "AA" in cells)
    return is_square and _short_lines_are_boards(lines, skip)


def _short_lines_are_boards(lines: Lines, skip: int) -> bool:
    """Decide whether lines of 4, 9, 16 or 25 symbols are small boards, or rows of one grid.

    Raise `AmbiguityError` if they can be both.
    """
    coming = [lines.peek(skip + index) for index in range(MAX_SIDE + 1)]
    texts = [text.strip() for text in coming if text]
    board_count = len(list(filter(_is_board, texts)))
    try:
        grid = traffic_from_grid(texts, {})
    except RuleError:
        symbols = set("".join(texts).upper())
        may_be_maze = symbols <= set("SDEX.#")
        has_empty_cells = not symbols.isdisjoint(".O")
        return 2 * board_count > len(texts) and has_empty_cells and not may_be_maze
    if board_count < len(texts):
        return False
    side = math.isqrt(grid.width)
    choices = [
        Choice("format", "fogleman", f"a {side} × {side} board on each line"),
        Choice("format", "letters", f"one {grid.height} × {grid.width} grid"),
    ]
    raise AmbiguityError(lines.source, lines.number_of(skip), choices)


def _is_board(text: str) -> bool:
    try:
        _boards_on(text, {})
    except RuleError:
        return False
    return True


FOGLEMAN = Format("fogleman", _starts_fogleman, _read_fogleman)
