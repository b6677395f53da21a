"""The input of the judges' link problems: HDU 1175 and POJ 1101."""

from collections.abc import Iterator, Sequence

from core.board import MAX_SIDE, Cell
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.words import format_cell, plural
from puzzles.link.build import build_link
from puzzles.link.formats.grids import numbered
from puzzles.shared.errors import BoardError
from puzzles.shared.option import Grid
from puzzles.shared.overrides import Overrides
from puzzles.shared.text import cells
from puzzles.shared.text.cells import integers, words
from puzzles.shared.text.lines import Line, Lines


def _cells_of(text: str) -> Sequence[str]:
    return cells.split_cells([Line(0, text)], keep_blanks=True)[1][0]


def looks_like_hdu1175(lines: Lines, skip: int) -> bool:
    """Two numbers may also be a matrix's first row, or just its size, with no queries below."""
    first, second = lines.peek(skip), lines.peek(skip + 1)
    if len(size := integers(first)) != 2 or min(size) < 1:
        return False
    height, width = size
    if not second:
        return height != width or height > MAX_SIDE  # two equal tiles make a board
    third = lines.peek(skip + 2)
    if not cells.is_numeric(second) or (third and not any(map(str.isdigit, third))):
        return False
    padded, columns = (len(_cells_of(text)) for text in (first, second))
    if max(size) > MAX_SIDE:
        return padded != columns
    after = [lines.peek(skip + height + n) for n in (1, 2)]
    if len(integers(after[0])) == 1 and len(integers(after[1])) in (2, 4):
        return True
    if padded == columns:
        return False
    columns = len(second.strip()) if columns == 1 and width > 1 else columns
    rows = height if columns == width else width if columns == height else 0
    last, beyond = lines.peek(skip + rows), lines.peek(skip + rows + 1)
    return not (rows and last and (not beyond or len(integers(beyond)) in (0, 2)))


def _numbers(lines: Lines, line: Line, count: int, what: str) -> list[int]:
    if len(numbers := integers(line.text)) != count:
        raise lines.error(line, f"this line should be {what}. Correct it, or the counts above it.")
    return numbers


def _board_sizes(lines: Lines, names: str) -> Iterator[tuple[Line, int, int]]:
    """The line that opens each board, and its two numbers, until they are 0 0."""
    what = f"a board's size, {names}"
    while (line := lines.take()) and any(size := _numbers(lines, line, 2, what)):
        yield line, size[0], size[1]


def read_hdu1175(lines: Lines, overrides: Overrides) -> Iterator[Link | BoardError]:
    for size_line, height, width in _board_sizes(lines, "n m"):
        lines.check_size(size_line, height, width)
        rows = _take_rows(lines, height)
        tiles = None
        try:
            with lines.blaming(size_line, rows):
                tiles = Tiles.from_rows(numbered(_sized(rows, width)))
        except BoardError as error:
            yield error
            if len(integers(lines.peek())) != 1:
                return
        what = "the number of queries"
        [queries] = _numbers(lines, lines.expect(what), 1, what)
        for number in range(1, queries + 1):
            query = lines.expect(f"query {number} of {queries}")
            _numbers(lines, query, 4, "a query, row column row column")
            rules = {"border": "closed", "connect": " ".join(words(query.text)), **overrides.rules}
            try:
                with lines.blaming(query):
                    if tiles:
                        yield build_link(tiles, rules)
            except BoardError as error:
                yield error


def _take_rows(lines: Lines, height: int, keep_empty: bool = False) -> list[Line]:
    rows: list[Line] = []
    while len(rows) < height:
        if (line := lines.take_any()) is None:
            raise lines.cut_short(f"row {len(rows) + 1} of {height}")
        if keep_empty or line.text.strip(" "):  # a spreadsheet's row of blank cells counts
            cells.check_width(lines, line)
            rows.append(line)
    return rows


def _sized(lines: Sequence[Line], width: int) -> Grid:
    rows = []
    for line in lines:
        row: Sequence[str] = line.text.split()
        if len(row) != width or not line.text.replace(" ", "").isdigit():
            row = _cells_of(line.text) if words(line.text) else [""] * width
        rows.append(row if any(row[width:]) else row[:width])
    cells.check_row_widths(rows, width)
    return rows


def answer_poj1101(lines: Lines, _overrides: Overrides) -> Iterator[str]:
    for number, (size_line, width, height) in enumerate(_board_sizes(lines, "w h"), 1):
        tiles = _poj_tiles(lines, size_line, height, width)
        queries = list(_poj_queries(lines, height, width))
        yield f"Board #{number}:"
        for pair, (a, b) in enumerate(queries, 1):
            path = straightest_path(tiles, a, b)
            yield f"Pair {pair}: {f'{len(path) - 1} segments' if path else 'impossible'}."
        yield ""


def _poj_tiles(lines: Lines, size_line: Line, height: int, width: int) -> Tiles:
    """Spaces are cells here, so an empty line inside a board is a row."""
    lines.check_size(size_line, height, width)
    rows = [Line(n, text.rstrip()) for n, text in _take_rows(lines, height, keep_empty=True)]
    return Tiles.from_rows([_poj_row(lines, row, width) for row in without_margin(size_line, rows)])


def without_margin(size_line: Line, rows: list[Line]) -> list[Line]:
    """Take off the size line's indentation, if every row has it too."""
    margin = size_line.text.removesuffix(size_line.text.lstrip())
    if not all(row.text.startswith(margin) for row in rows if row.text):
        return rows
    return [Line(number, text.removeprefix(margin)) for number, text in rows]


def _poj_row(lines: Lines, row: Line, width: int) -> list[str]:
    if row.text.strip("Xx ") or len(row.text) > width:
        what = f"a row of at most {plural(width, 'cell')}, each X or a space"
        raise lines.error(row, f"this line should be {what}. Correct it, or the size above it.")
    return [EMPTY if symbol == " " else "X" for symbol in row.text.ljust(width)]


def _poj_queries(lines: Lines, height: int, width: int) -> Iterator[tuple[Cell, Cell]]:
    while True:
        line = lines.expect("a query, or 0 0 0 0")
        x1, y1, x2, y2 = numbers = _numbers(lines, line, 4, "a query, x y x y, or 0 0 0 0")
        if not any(numbers):
            return
        for x, y in (x1, y1), (x2, y2):
            if not (1 <= x <= width and 1 <= y <= height):
                cure = f"Give x from 1 to {width} and y from 1 to {height}."
                raise lines.error(line, f"x y = {format_cell((x, y))} is off the board. {cure}")
        yield (y1, x1), (y2, x2)


def looks_like_poj1101(lines: Lines, skip: int) -> bool:
    """Rows of X and spaces, and then a query."""
    if len(size := integers(lines.peek(skip))) != 2:
        return False
    below = (lines.peek(skip + n) for n in range(1, min(size[1], MAX_SIDE) + 2))
    other = next((text for text in below if not text or text.strip("Xx ")), "")
    return other != lines.peek(skip + 1) and len(integers(other)) == 4


def refuse_poj1101(lines: Lines, _overrides: Overrides) -> Iterator[BoardError]:
    cause = "this is POJ 1101 input, whose paths may turn any number of corners."
    yield lines.error(lines.expect("a board"), f"{cause} Pipe it to `gridlight judge poj1101`.")
