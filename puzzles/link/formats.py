"""Link formats: a matrix, HDU 1175 and POJ 1101."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from core.board import MAX_SIDE, Cell, RuleError
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.words import format_cell, plural
from puzzles.errors import BoardError
from puzzles.link.build import NO_TILE, build_link
from puzzles.options import Grid
from puzzles.overrides import Overrides
from puzzles.text import cells
from puzzles.text.cells import integers, words
from puzzles.text.formats import GridText, Match
from puzzles.text.lines import Line, Lines


def match_matrix(grid: GridText) -> Match:
    if {"format", "puzzle"} <= grid.header.keys():  # in our own files, 01 and 1 are two tiles
        return Match.NO
    if all(cells.is_numeric(line.text) for line in grid.lines):
        return Match.CERTAIN
    # A matrix with a typo still counts, so that the reader can point the typo out.
    has_typo = cells.is_mostly_numeric(grid.words) and "puzzle" not in grid.header
    return Match.LIKELY if has_typo else Match.NO


def match_tiles(grid: GridText) -> Match:
    """Words that are too long to be a car or a maze's start are certainly tiles."""
    is_spaced = all(len(words(line.text)) != 1 for line in grid.lines)
    are_long = all(word in NO_TILE or (len(word) > 2 and word.isalpha()) for word in grid.words)
    if is_spaced and are_long and any(map(str.isalpha, grid.words)):
        return Match.CERTAIN
    return Match.NO if all(map(str.isascii, grid.symbols)) else Match.POSSIBLE


@lru_cache(maxsize=4096)
def _numbered_tile(word: str) -> str:
    if word not in ("", ".") and not cells.NUMBER.fullmatch(word):
        cure = "Use 0 for an empty cell, or put `puzzle: link` above tiles that are words."
        raise RuleError(f"{word[:40]!r} is not a whole number. {cure}")
    number = int(word.partition(".")[0] or 0)
    return str(number) if number else EMPTY


def numbered(rows: Grid) -> list[list[str]]:
    """Give each number one spelling, so that 1, 01 and 1.0 are the same tile."""
    tiles = []
    for number, row in enumerate(rows, 1):
        try:
            tiles.append(list(map(_numbered_tile, row)))
        except RuleError as error:
            raise RuleError(str(error), row=number) from None
    return tiles


def _cells_of(text: str) -> list[str]:
    return cells.split_cells([Line(0, text)], keep_blanks=True)[1][0]


def looks_like_hdu1175(lines: Lines, skip: int) -> bool:
    first, second = lines.peek(skip), lines.peek(skip + 1)
    if len(size := integers(first)) != 2 or min(size) < 1:
        return False
    height, width = size
    if not second:
        return height != width or height > MAX_SIDE  # two equal tiles make a board
    third = lines.peek(skip + 2)
    if not cells.is_numeric(second) or (third and not any(map(str.isdigit, third))):
        return False
    widths = [len(_cells_of(text)) for text in (first, second)]
    if widths[0] != widths[1]:
        return True
    # The first line is as wide as a row, so only what comes after the rows can tell.
    if height > MAX_SIDE or width > widths[0] or (widths[0] == 2 and width != 2):
        return False
    if after := lines.peek(skip + height + 1):
        return len(integers(after)) == 1 and len(integers(lines.peek(skip + height + 2))) in (2, 4)
    return widths[0] == 2 and height > 1 and bool(lines.peek(skip + height))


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
        hint = " (if this is a plain matrix, pass --format matrix)" if width == 2 else ""
        [queries] = _numbers(lines, lines.expect(what + hint), 1, what)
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
        row = line.text.split()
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
    margin = size_line.text.removesuffix(size_line.text.lstrip())
    rows = [Line(n, text.rstrip()) for n, text in _take_rows(lines, height, keep_empty=True)]
    if all(row.text.startswith(margin) for row in rows if row.text):
        rows = [Line(number, text[len(margin) :]) for number, text in rows]
    return Tiles.from_rows([_poj_row(lines, row, width) for row in rows])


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
    second = lines.peek(skip + 1)
    return len(integers(lines.peek(skip))) == 2 and bool(second) and not second.strip("Xx ")


def refuse_poj1101(lines: Lines, _overrides: Overrides) -> Iterator[BoardError]:
    cause = "this is POJ 1101 input, whose paths may turn any number of corners."
    yield lines.error(lines.expect("a board"), f"{cause} Pipe it to `gridlight judge poj1101`.")
