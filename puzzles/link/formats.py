"""Link formats: a matrix, HDU 1175 and POJ 1101."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.board import MAX_SIDE, Cell, RuleError, check_size
from core.link.rules import EMPTY, Link, Tiles
from core.link.searches.segments import straightest_path
from core.words import format_cell, plural
from puzzles.errors import BoardError
from puzzles.link.build import NO_TILE, build_link
from puzzles.options import Grid
from puzzles.overrides import Overrides
from puzzles.text.cells import (
    NumberedTiles,
    check_row_widths,
    check_width,
    integers,
    is_mostly_numeric,
    is_numeric,
    split_cells,
    words,
)
from puzzles.text.formats import GridText, Match
from puzzles.text.lines import Line, Lines


def judge_matrix(grid: GridText) -> Match:
    if {"format", "puzzle"} <= grid.header.keys():  # to the letter: 01 and 1 are two tiles
        return Match.NO
    if all(is_numeric(line.text) for line in grid.lines):
        return Match.CERTAIN
    # With a slip in it, which the reader will point out.
    is_slip = is_mostly_numeric(grid.words) and "puzzle" not in grid.header
    return Match.LIKELY if is_slip else Match.NO


def judge_tiles(grid: GridText) -> Match:
    """Certain of words that are too long to be a car or a maze's start."""
    is_spaced = all(len(words(line.text)) != 1 for line in grid.lines)
    are_long = all(word in NO_TILE or (len(word) > 2 and word.isalpha()) for word in grid.words)
    if is_spaced and are_long and any(map(str.isalpha, grid.words)):
        return Match.CERTAIN
    return Match.NO if all(map(str.isascii, grid.symbols)) else Match.POSSIBLE


def numbered(rows: Grid) -> list[list[str]]:
    spelling, tiles = NumberedTiles(), []
    for number, row in enumerate(rows, 1):
        try:
            tiles.append(list(map(spelling.__getitem__, row)))
        except RuleError as error:
            raise RuleError(str(error), row=number) from None
    return tiles


def looks_like_hdu1175(lines: Lines, skip: int) -> bool:
    first, second = lines.peek(skip), lines.peek(skip + 1)
    if len(header := integers(first)) != 2 or min(header) < 1:
        return False
    height, width = header
    if not second:
        return height != width or height > MAX_SIDE  # two equal tiles make a board
    third = lines.peek(skip + 2)
    if not is_numeric(second) or (third and not any(map(str.isdigit, third))):
        return False
    cells = [len(split_cells([Line(0, text)], keep_blanks=True)[1][0]) for text in (first, second)]
    if cells[0] != cells[1]:
        return True
    # The header is as wide as a row, so only what comes after the rows can tell.
    if height > MAX_SIDE or width > cells[0] or (cells[0] == 2 and width != 2):
        return False
    if after := lines.peek(skip + height + 1):
        return len(integers(after)) == 1 and len(integers(lines.peek(skip + height + 2))) in (2, 4)
    return cells[0] == 2 and height > 1 and bool(lines.peek(skip + height))


def _numbers(lines: Lines, line: Line, count: int, what: str) -> list[int]:
    if len(numbers := integers(line.text)) != count:
        raise lines.error(
            line.number, f"this line should be {what}. Correct it, or the counts above it."
        )
    return numbers


def read_hdu1175(lines: Lines, overrides: Overrides) -> Iterator[Link | BoardError]:
    while header := lines.take():
        height, width = _numbers(lines, header, 2, "a board's size, n m")
        if height == width == 0:
            return
        with lines.blaming(header.number):
            check_size(height, width)
        rows = _take_rows(lines, height)
        tiles = None
        try:
            with lines.blaming(header.number, rows):
                tiles = Tiles.from_rows(numbered(_sized(rows, width)))
        except BoardError as error:
            yield error
            if len(integers(lines.peek())) != 1:
                return
        what = "the number of queries"
        hint = " (if this is a plain matrix, pass --format matrix)" * (width == 2)
        [queries] = _numbers(lines, lines.expect(what + hint), 1, what)
        for number in range(1, queries + 1):
            query = lines.expect(f"query {number} of {queries}")
            _numbers(lines, query, 4, "a query, row column row column")
            rules = {"border": "closed", "connect": " ".join(words(query.text)), **overrides.rules}
            try:
                with lines.blaming(query.number):
                    if tiles:
                        yield build_link(tiles, rules)
            except BoardError as error:
                yield error


def _take_rows(lines: Lines, height: int) -> list[Line]:
    rows: list[Line] = []
    while len(rows) < height:
        if (line := lines.take_any()) is None:
            raise lines.cut_short(f"row {len(rows) + 1} of {height}")
        if line.text.strip(" "):  # a spreadsheet's row of blank cells counts
            check_width(lines, line)
            rows.append(line)
    return rows


def _sized(lines: Sequence[Line], width: int) -> Grid:
    rows = []
    for line in lines:
        row = line.text.split()
        if len(row) != width or not line.text.replace(" ", "").isdigit():
            row = split_cells([line], keep_blanks=True)[1][0] if words(line.text) else [""] * width
        rows.append(row if any(row[width:]) else row[:width])
    check_row_widths(rows, width)
    return rows


class PojBoard(NamedTuple):
    tiles: Tiles
    queries: list[tuple[Cell, Cell]]


def read_poj1101(lines: Lines) -> Iterator[PojBoard]:
    """Spaces are cells here, so an empty line inside a board is a row."""
    while header := lines.take():
        width, height = _numbers(lines, header, 2, "a board's size, w h")
        if height == width == 0:
            return
        with lines.blaming(header.number):
            check_size(height, width)
        margin = header.text[: len(header.text) - len(header.text.lstrip())]
        rows = []
        for number in range(1, height + 1):
            if (line := lines.take_any()) is None:
                raise lines.cut_short(f"row {number} of {height}")
            rows.append(Line(line.number, line.text.rstrip()))
            check_width(lines, line)
        if all(row.text.startswith(margin) for row in rows if row.text):
            rows = [Line(number, text[len(margin) :]) for number, text in rows]
        tiles = Tiles.from_rows([_poj_row(lines, row, width) for row in rows])
        yield PojBoard(tiles, list(_poj_queries(lines, height, width)))


def _poj_row(lines: Lines, row: Line, width: int) -> list[str]:
    if row.text.strip("Xx ") or len(row.text) > width:
        raise lines.error(
            row.number,
            f"this line should be a row of at most {plural(width, 'cell')}, each X or a space. "
            "Correct it, or the size above it.",
        )
    return [EMPTY if symbol == " " else "X" for symbol in row.text.ljust(width)]


def _poj_queries(lines: Lines, height: int, width: int) -> Iterator[tuple[Cell, Cell]]:
    while True:
        line = lines.expect("a query, or 0 0 0 0")
        x1, y1, x2, y2 = numbers = _numbers(lines, line, 4, "a query, x y x y, or 0 0 0 0")
        if not any(numbers):
            return
        for x, y in (x1, y1), (x2, y2):
            if not (1 <= x <= width and 1 <= y <= height):
                raise lines.error(
                    line.number,
                    f"x y = {format_cell((x, y))} is off the board. Give x from 1 to {width} "
                    f"and y from 1 to {height}.",
                )
        yield (y1, x1), (y2, x2)


def looks_like_poj1101(lines: Lines, skip: int) -> bool:
    second = lines.peek(skip + 1)
    return len(integers(lines.peek(skip))) == 2 and bool(second) and not second.strip("Xx ")


def refuse_poj1101(lines: Lines, _options: Overrides) -> Iterator[BoardError]:
    yield lines.error(
        lines.expect("a board").number,
        "this is POJ 1101 input, whose paths may turn any number of corners. "
        "Pipe it to `gridlight judge poj1101`.",
    )


def answer_poj1101(lines: Lines, _overrides: Overrides) -> Iterator[str]:
    for number, (tiles, queries) in enumerate(read_poj1101(lines), 1):
        yield f"Board #{number}:"
        for pair, (a, b) in enumerate(queries, 1):
            path = straightest_path(tiles, a, b)
            yield f"Pair {pair}: {f'{len(path) - 1} segments' if path else 'impossible'}."
        yield ""
