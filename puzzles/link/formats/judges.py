"""The input of the judges' link problems: HDU 1175 and POJ 1101."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.board import MAX_SIDE, Cell, RuleError
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.words import format_cell, plural
from puzzles.link.build import build_link
from puzzles.link.formats.grids import numbered
from puzzles.shared.errors import BoardError
from puzzles.shared.option import Grid, Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import check_row_widths, check_width, split_cells
from puzzles.shared.text.formats import Format
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import has_digits, integers, is_numeric, words

_NUMBERS_IN_SIZE = 2
_NUMBERS_IN_QUERY = 4
_POJ_SYMBOLS = "Xx "


# What the two have in common


class _SizeLine(NamedTuple):
    line: Line
    numbers: list[int]


def _size_lines(lines: Lines, names: str) -> Iterator[_SizeLine]:
    """Yield the line that opens each board, with its two numbers, until they are 0 0."""
    while line := lines.take():
        numbers = _numbers_on(lines, line, _NUMBERS_IN_SIZE, f"a board's size, {names}")
        if not any(numbers):
            return
        yield _SizeLine(line, numbers)


def _numbers_on(lines: Lines, line: Line, count: int, what: str) -> list[int]:
    """Return the numbers on a line, or raise an error unless there are so many."""
    numbers = integers(line.text)
    if len(numbers) != count:
        cure = "Correct it, or the counts above it."
        raise lines.error(line, f"this line should be {what}.", cure)
    return numbers


def _take_rows(lines: Lines, height: int, *, keep_empty: bool = False) -> list[Line]:
    """Take a board's rows. A spreadsheet's row of blank cells always counts as one."""
    rows: list[Line] = []
    while len(rows) < height:
        line = lines.take_any()
        if line is None:
            raise lines.cut_short(f"row {len(rows) + 1} of {height}")
        if keep_empty or line.text.strip(" "):
            check_width(lines, line)
            rows.append(line)
    return rows


# HDU 1175: a line `n m`, n rows of numbers, a count of queries, and the queries


def _starts_hdu1175(lines: Lines, skip: int) -> bool:
    """Look below two numbers, as they may also be a matrix's first row, or only its size."""
    first = lines.peek(skip)
    second = lines.peek(skip + 1)
    size = integers(first)
    if len(size) != _NUMBERS_IN_SIZE or min(size) < 1:
        return False
    height, width = size
    if not second:
        return height != width or height > MAX_SIDE  # Two equal tiles make a board.
    third = lines.peek(skip + 2)
    if not is_numeric(second) or (third and not has_digits(third)):
        return False
    first_may_be_row = len(_cells_of(first)) == len(_cells_of(second))
    if max(size) > MAX_SIDE:
        return not first_may_be_row
    if _starts_queries(lines, skip + height + 1):
        return True
    if first_may_be_row:
        return False
    # The count may be out of place, as a row may be blank, missing, or one too many.
    for index in range(skip + 2, skip + height + 3):
        is_count = len(integers(lines.peek(index))) == 1
        if is_count and len(integers(lines.peek(index + 1))) == _NUMBERS_IN_QUERY:
            return len(_cells_of(second)) > 1
    return False


def _starts_queries(lines: Lines, index: int) -> bool:
    """Return whether a count stands at this coming line, with a query or a size below it."""
    count = integers(lines.peek(index))
    below = integers(lines.peek(index + 1))
    return len(count) == 1 and len(below) in (_NUMBERS_IN_SIZE, _NUMBERS_IN_QUERY)


def _cells_of(text: str) -> Sequence[str]:
    return split_cells([Line(0, text)], keep_blanks=True).rows[0]


def read_hdu1175(lines: Lines, overrides: Overrides) -> Iterator[Link | BoardError]:
    """Yield a board for each query, or the error in its place."""
    for size_line, (height, width) in _size_lines(lines, "n m"):
        lines.check_size(size_line, height, width)
        row_lines = _take_rows(lines, height)
        try:
            tiles = Tiles.from_rows(numbered(_rows_of_width(row_lines, width)))
        except RuleError as error:
            yield lines.locate(error, size_line, row_lines)
            if len(integers(lines.peek())) != 1:  # No count of queries follows, so we are lost.
                return
            for _ in _hdu_queries(lines):
                pass
        else:
            for query in _hdu_queries(lines):
                yield _board_for_query(lines, query, tiles, overrides.rules)


def _rows_of_width(row_lines: Sequence[Line], width: int) -> Grid:
    """Return the cells of each row, or raise `RuleError` for a row of another width."""
    rows = [_hdu_row(line.text, width) for line in row_lines]
    check_row_widths(rows, width)
    return rows


def _hdu_row(text: str, width: int) -> Sequence[str]:
    """Return the cells of a row, without the blank ones that a spreadsheet pads it with."""
    plain_cells = text.split()
    if len(plain_cells) == width and text.replace(" ", "").isdigit():
        return plain_cells
    if not words(text):
        return [""] * width
    cells = _cells_of(text)
    return cells if any(cells[width:]) else cells[:width]


def _hdu_queries(lines: Lines) -> Iterator[Line]:
    """Take the count of queries, and yield the line of each query."""
    what = "the number of queries"
    [count] = _numbers_on(lines, lines.expect(what), 1, what)
    for number in range(1, count + 1):
        query = lines.expect(f"query {number} of {count}")
        _numbers_on(lines, query, _NUMBERS_IN_QUERY, "a query, row column row column")
        yield query


def _board_for_query(lines: Lines, query: Line, tiles: Tiles, rules: Header) -> Link | BoardError:
    header = {"border": "closed", "connect": " ".join(words(query.text)), **rules}
    try:
        return build_link(tiles, header)
    except RuleError as error:
        return lines.locate(error, query)


# POJ 1101: a line `w h`, h rows of X and spaces, and queries until 0 0 0 0


def answer_poj1101(lines: Lines, _overrides: Overrides) -> Iterator[str]:
    """Yield each line of the output that the judge expects."""
    for board_number, (size_line, (width, height)) in enumerate(_size_lines(lines, "w h"), 1):
        tiles = _poj_tiles(lines, size_line, height, width)
        queries = list(_poj_queries(lines, height, width))
        yield f"Board #{board_number}:"
        for pair_number, (first, second) in enumerate(queries, 1):
            path = straightest_path(tiles, first, second)
            answer = f"{len(path) - 1} segments" if path else "impossible"
            yield f"Pair {pair_number}: {answer}."
        yield ""


def _poj_tiles(lines: Lines, size_line: Line, height: int, width: int) -> Tiles:
    """Take a board's rows. Spaces are cells here, so an empty line is a row too."""
    lines.check_size(size_line, height, width)
    row_lines = _take_rows(lines, height, keep_empty=True)
    trimmed = [Line(line.number, line.text.rstrip()) for line in row_lines]
    rows = [_poj_row(lines, line, width) for line in without_margin(size_line, trimmed)]
    return Tiles.from_rows(rows)


def without_margin(size_line: Line, rows: list[Line]) -> list[Line]:
    """Take off the size line's indentation, if every row has it too."""
    margin = size_line.text.removesuffix(size_line.text.lstrip())
    if not all(row.text.startswith(margin) for row in rows if row.text):
        return rows
    return [Line(row.number, row.text.removeprefix(margin)) for row in rows]


def _poj_row(lines: Lines, row: Line, width: int) -> list[str]:
    if row.text.strip(_POJ_SYMBOLS) or len(row.text) > width:
        what = f"a row of at most {plural(width, 'cell')}, each X or a space"
        raise lines.error(row, f"this line should be {what}.", "Correct it, or the size above it.")
    return [EMPTY if symbol == " " else "X" for symbol in row.text.ljust(width)]


def _poj_queries(lines: Lines, height: int, width: int) -> Iterator[tuple[Cell, Cell]]:
    """Yield the two cells of each query. The judge gives each as x y: a column and then a row."""
    while True:
        line = lines.expect("a query, or 0 0 0 0")
        numbers = _numbers_on(lines, line, _NUMBERS_IN_QUERY, "a query, x y x y, or 0 0 0 0")
        if not any(numbers):
            return
        x1, y1, x2, y2 = numbers
        for x, y in (x1, y1), (x2, y2):
            if not (1 <= x <= width and 1 <= y <= height):
                cure = f"Give x from 1 to {width} and y from 1 to {height}."
                raise lines.error(line, f"x y = {format_cell((x, y))} is off the board.", cure)
        yield (y1, x1), (y2, x2)


def _starts_poj1101(lines: Lines, skip: int) -> bool:
    """Look for a size, rows of X and spaces, and then a query."""
    size = integers(lines.peek(skip))
    if len(size) != _NUMBERS_IN_SIZE:
        return False
    most_rows = min(size[1], MAX_SIDE)
    for rows_passed in range(most_rows + 1):
        text = lines.peek(skip + 1 + rows_passed)
        is_row = bool(text) and not text.strip(_POJ_SYMBOLS)
        if not is_row:
            return rows_passed > 0 and len(integers(text)) == _NUMBERS_IN_QUERY
    return False


def _refuse_poj1101(lines: Lines, _overrides: Overrides) -> Iterator[BoardError]:
    cause = "this is POJ 1101 input, whose paths may turn any number of corners."
    yield lines.error(lines.expect("a board"), cause, "Pipe it to `gridlight judge poj1101`.")


HDU1175 = Format("hdu1175", _starts_hdu1175, read_hdu1175, ignores=("empty", "stone"))
POJ1101 = Format(
    "poj1101",
    _starts_poj1101,
    _refuse_poj1101,
    ignores=("border", "gravity", "stone", "connect", "empty"),
)
