"""Mazes in our own symbols: S, D, X and dots, or a bare grid of costs."""

import re
from collections.abc import Sequence

from core.board import RuleError, check_rectangle
from core.maze.rules import DOOR, OPEN, START, WALL
from core.maze.terrain import DIGITS
from puzzles.maze.build import given_ends
from puzzles.maze.formats.binary import match_binary
from puzzles.maze.formats.drawn_rows import has_spaces_inside, is_drawn_with_digit
from puzzles.maze.formats.symbols import fills_border
from puzzles.shared.errors import Choice, MissingOptionError
from puzzles.shared.option import SYMBOL_KEYS, Grid, excerpt
from puzzles.shared.text.cells import ELLIPSIS, Split, split_symbols
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading, once_per_grid
from puzzles.shared.text.lines import Line

CLEAN_ROW = re.compile(r"[SDX.]+")
_PLAIN_SYMBOLS = frozenset("SDX." + ELLIPSIS)
_SYMBOLS_OF_COST_GRID = frozenset(DIGITS + "0X#.-")
_NOT_COSTS = "0", "-1"
"""Among costs, these may be walls or open cells."""
_DIGITS_ARE_COSTS = "each digit is a cost"
_TO_UPPER = str.maketrans("sdx", "SDX")


def plain_rows(lines: Sequence[Line]) -> Split:
    """Return each row as one string of symbols, in upper case."""
    texts = [line.text for line in lines]
    if all(map(CLEAN_ROW.fullmatch, texts)):
        return Split(lines, texts)
    split = split_symbols(lines)
    return Split(split.lines, ["".join(row).translate(_TO_UPPER) for row in split.rows])


def names_symbols(grid: GridText) -> bool:
    """Return whether the header names a symbol for a wall or for an empty cell."""
    return bool(grid.header.get("wall") or grid.header.get("empty"))


@once_per_grid
def is_whole_plain_maze(grid: GridText) -> bool:
    """Return whether a grid has both ends and only our symbols, and no space can be a cell."""
    marks_both_ends = START in grid.characters and DOOR in grid.characters
    if _strange_cells(grid) or not (marks_both_ends or given_ends(grid.header)):
        return False
    if not has_spaces_inside(grid):
        return True
    are_single = all(len(word) == 1 for word in grid.words)
    return are_single and len(set(map(len, grid.symbols.rows))) == 1


@once_per_grid
def _strange_cells(grid: GridText) -> int:
    """Count the cells that hold something other than S, D, X, a dot or a cost.

    A digit is a cost only in a maze that has an end, and is not made of 0 and 1.
    """
    counts = grid.characters
    strange = counts.keys() - _PLAIN_SYMBOLS
    if not strange:
        return 0
    has_an_end = bool(given_ends(grid.header)) or START in counts or DOOR in counts
    if has_an_end and not match_binary(grid):
        strange.difference_update(DIGITS)
    return sum(counts[symbol] for symbol in strange)


def _match_plain(grid: GridText) -> Match:
    """Match our own symbols. One strange symbol among them is a typo, to be pointed out."""
    strange_cells = _strange_cells(grid)
    if strange_cells > 1 or grid.characters.total() <= 1 or names_symbols(grid):
        return Match.NO
    if match_costs(grid):
        return Match.NO
    if strange_cells and grid.characters.keys().isdisjoint((START, DOOR, WALL)):
        return Match.NO
    return Match.CERTAIN


def _read_plain(rows: Grid, grid: GridText) -> list[Reading]:
    check_no_long_costs(grid)
    symbols = grid.characters.keys()
    if grid.is_literal or START in symbols or DOOR in symbols or symbols.isdisjoint(DIGITS):
        return [Reading(rows)]
    return [Reading(rows, {}, [_DIGITS_ARE_COSTS])]


def check_no_long_costs(grid: GridText) -> None:
    """Raise `RuleError` if a table has a cell such as 12, which must not become two cells."""
    if grid.characters.keys().isdisjoint(DIGITS) or is_drawn_with_digit(grid):
        return
    rows = grid.cells.rows
    if len(set(map(len, rows))) == 1 and len(rows[0]) > 1:
        _check_one_digit_each(rows)


def _check_one_digit_each(rows: Grid) -> None:
    for number, row in enumerate(rows, 1):
        for cell in row:
            if len(cell) > 1 and cell.replace(".", "", 1).isdigit():
                cause = f"{excerpt(cell)} is not a cost that a cell can have."
                raise RuleError(cause, "Use 1 to 9.", row=number)


@once_per_grid
def match_costs(grid: GridText) -> Match:
    """Match bare digits. They are as good a link board, so a sign of a maze is needed."""
    symbols = grid.characters.keys()
    if grid.is_literal or symbols.isdisjoint(DIGITS) or not symbols <= _SYMBOLS_OF_COST_GRID:
        return Match.NO
    if any("-" in word and word not in _NOT_COSTS for word in grid.words):
        return Match.NO
    if match_binary(grid) or is_drawn_with_digit(grid):
        return Match.NO
    is_maze = grid.header.get("puzzle") == "maze" or given_ends(grid.header)
    return Match.CERTAIN if is_maze else Match.NO


def _read_costs(rows: Grid, grid: GridText) -> list[Reading]:
    check_rectangle([len(row) for row in rows])
    _check_one_digit_each(rows)
    meanings = {"#": WALL, grid.header.get("wall"): WALL, grid.header.get("empty"): OPEN}
    texts = ["".join(meanings.get(cell, cell) for cell in row).upper() for row in rows]
    for number, row in enumerate(rows, 1):
        for symbol in _NOT_COSTS:
            if symbol in row and symbol not in meanings:
                raise _not_a_cost(symbol, number)
    corners = {"start": "1,1", "door": f"{len(texts)},{len(texts[-1])}"}
    assumed = {key: cell for key, cell in corners.items() if not grid.header.get(key)}
    for key, number, symbol in ("start", 1, texts[0][0]), ("door", len(texts), texts[-1][-1]):
        if key in assumed and symbol == WALL:
            cause = f"the {key} is not marked, and its usual corner is a wall."
            raise MissingOptionError(cause, "Give --start R,C and --door R,C.", row=number)
    if len(assumed) == len(corners):
        if grid.header.get("wall"):
            _check_no_frame(texts)
        assumption = f"{_DIGITS_ARE_COSTS}, and the walk runs from the top left to the bottom right"
        return [Reading(texts, assumed, [assumption])]
    places = [f"the {key} is at {cell}" for key, cell in assumed.items()]
    return [Reading(texts, assumed, [_DIGITS_ARE_COSTS, *places])]


def _check_no_frame(rows: Sequence[str]) -> None:
    """Raise `RuleError` if one digit only makes a frame, along which the walk would run."""
    digit = rows[0][0]
    is_inside = any(digit in row[1:-1] for row in rows[1:-1])
    if digit != "1" and not is_inside and fills_border(digit, rows):
        cause = f"{digit} makes a frame, but it would be read as a cost and not as a wall."
        cure = f"Write the frame with the wall's symbol. If {digit} is a cost, "
        raise MissingOptionError(cause, cure + "give --start R,C and --door R,C.")


def _not_a_cost(symbol: str, row: int) -> RuleError:
    wall, empty = (Choice(option, symbol, "").flag for option in SYMBOL_KEYS)
    cure = f"Give {wall} if {symbol} is a wall, or {empty} if it is an open cell."
    return MissingOptionError(f"{symbol} is not a cost.", cure, row=row)


PLAIN = GridFormat(
    "maze",
    "a grid of S, D, X and dots",
    _match_plain,
    lambda grid: plain_rows(grid.lines),
    _read_plain,
)
COSTS = GridFormat("costs", "a grid of costs", match_costs, lambda grid: grid.numbers, _read_costs)
