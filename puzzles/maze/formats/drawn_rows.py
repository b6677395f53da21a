"""Finding the rows of a drawn maze, in which a space may be an open cell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzles.maze.formats.symbols import OTHER_FLOORS, may_be_wall, wall_digit
from puzzles.shared.text.cells import Split, dedent, find_delimiter, split_cells
from puzzles.shared.text.formats import GridText, once_per_grid
from puzzles.shared.text.lines import Line
from puzzles.shared.text.words import glyphs

_WHOLE_ROW_QUOTED = re.compile(r'^"([^"]*)"[\s,;]*$')
_FLOORS_AMONG_GAPS = f".o{OTHER_FLOORS}"


class DrawnRows(NamedTuple):
    """These are the lines that are rows of a drawing, and each row as one string."""

    lines: Sequence[Line]
    rows: Sequence[str]


@once_per_grid
def drawn_rows(grid: GridText) -> DrawnRows:
    """Return the rows without their margin, their quotes or a spreadsheet's delimiters."""
    lines = [Line(line.number, _WHOLE_ROW_QUOTED.sub(r"\1", line.text)) for line in grid.lines]
    if find_delimiter([line.text for line in lines]):
        split = split_cells(lines)
        return DrawnRows(split.lines, ["".join(cell or " " for cell in row) for row in split.rows])
    lines = _without_outer_blanks(lines)
    texts = dedent([line.text for line in lines])
    least_spaces = _least_spaces_in_row(texts)
    row_lines = []
    rows = []
    for line, text in zip(lines, texts, strict=True):
        if text.strip() or len(text) >= least_spaces:
            row_lines.append(line)
            rows.append(text.rstrip())
    return DrawnRows(row_lines, rows)


def _without_outer_blanks(lines: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _least_spaces_in_row(texts: Sequence[str]) -> int:
    """Return how long a line of spaces must be to count as a row of open cells.

    A few spaces are enough, unless such a row would breach the outer walls.
    """
    rows = [text.rstrip() for text in texts if text.strip()]
    has_side_walls = all(row[0] == row[-1] and may_be_wall(row[0]) for row in rows)
    return max(map(len, rows), default=1) if has_side_walls else 1


@once_per_grid
def has_gaps(grid: GridText) -> bool:
    """Return whether the rows are single symbols with gaps between, one of which is floor."""
    rows = drawn_rows(grid).rows
    split_rows = [row.split() for row in rows]
    is_rectangle = len(set(map(len, split_rows))) == 1
    if not is_rectangle or len(split_rows[0]) < 2 or not all(" " in row for row in rows):
        return False
    symbols: set[str] = set().union(*split_rows)
    are_single = all(len(glyphs(symbol)) == 1 for symbol in symbols)
    return are_single and not symbols.isdisjoint(_FLOORS_AMONG_GAPS)


def has_spaces_inside(grid: GridText) -> bool:
    return any(" " in text.strip() for text in grid.texts)


@once_per_grid
def is_drawn_with_digit(grid: GridText) -> bool:
    """Return whether one digit draws the walls and spaces are the floor, so that it is no table."""
    if not wall_digit(grid.characters) or find_delimiter(grid.texts):
        return False
    lengths = set(map(len, grid.words))
    return has_spaces_inside(grid) and len(lengths) > 1 and max(lengths) > 2


def has_double_cells(rows: Sequence[str]) -> bool:
    """Return whether a cell may be two characters wide, as a doubled wall or with a space."""
    if _has_doubled_walls(rows):
        return True
    is_every_second_blank = not any(row[1::2].strip(" ") for row in rows)
    return is_every_second_blank and any(len(row) > 2 for row in rows)


def _has_doubled_walls(rows: Sequence[str]) -> bool:
    if len(rows) <= 2 or len(rows[0]) <= 4 or not may_be_wall(rows[0][0]):
        return False
    wall = rows[0][0]
    for row in rows:
        even_width = len(row) + len(row) % 2
        is_wall = [symbol == wall for symbol in row.ljust(even_width)]
        if is_wall[::2] != is_wall[1::2]:
            return False
    return True


def split_single_cells(grid: GridText) -> Split:
    """Split a drawing that has one character to a cell."""
    return Split(*drawn_rows(grid))


def split_double_cells(grid: GridText) -> Split:
    """Split a drawing that has two characters to a cell."""
    lines, rows = drawn_rows(grid)
    if has_gaps(grid):
        return Split(lines, [row.replace(" ", "") for row in rows])
    return Split(lines, [list(map(_symbol_of_pair, re.findall("..?", row))) for row in rows])


def _symbol_of_pair(pair: str) -> str:
    return main_symbol(pair.strip())


def main_symbol(marks: str) -> str:
    """Return the symbol for a wide cell: its first letter, or else its first mark, or a space."""
    return max(marks, key=str.isalpha, default=" ")
