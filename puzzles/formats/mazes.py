"""Maze formats: S D X grids, mazes drawn with # or %, and HDU 1010."""

import re
from collections.abc import Iterator, Sequence

from core.board import Cell, RuleError, check_size, counted, listed, spell
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from puzzles.build import Grid, build_maze
from puzzles.errors import BoardError
from puzzles.formats.cells import (
    check_row_widths,
    check_width,
    dedent,
    delimiter,
    has_letters,
    integers,
    split_cells,
    split_symbols,
    words,
)
from puzzles.formats.text import Line, Lines
from puzzles.options import Options

_WHOLE_ROW_QUOTED = re.compile(r'^"([^"]*)"\s*$')
_CLEAN_ROW = re.compile(r"[SDX.]+")
_UPPER = str.maketrans("sdx", "SDX")


def symbol_rows(lines: Sequence[Line]) -> tuple[list[Line], Grid]:
    if all(_CLEAN_ROW.fullmatch(line.text) for line in lines):
        return list(lines), [line.text for line in lines]
    kept, rows = split_symbols(lines)
    return kept, ["".join(row).translate(_UPPER) for row in rows]


def has_gaps_between_cells(texts: Sequence[str]) -> bool:
    """Whether every second column of a drawn maze is blank."""
    return max(map(len, texts)) > 2 and not any(text[1::2].strip(" ") for text in texts)


def redraw(texts: Sequence[str], wall: str) -> Grid:
    """A maze drawn with `wall`, in which a space is an open cell, as S, D, X and dots."""
    texts = [text.upper() for text in texts]
    found = set("".join(texts))
    if wall == "%":
        starts, doors, floor = "P", ".", " OG"  # Pacman's capsules and ghosts are no obstacle
    elif found & set("AB") and "S" not in found:
        starts, doors, floor = "A", "B", " ."
    else:
        starts, doors, floor = "S", "EGD", " ."
    meanings = {wall: WALL} | dict.fromkeys(floor, OPEN)
    meanings |= dict.fromkeys(starts, START) | dict.fromkeys(doors, DOOR)
    for noun, symbols in ("start", starts), ("door", doors):
        if found.isdisjoint(symbols):
            raise RuleError(f"the maze has no {noun}. Mark one cell {listed([*symbols], 'or')}.")
    if strange := found - meanings.keys():
        row, column = _first(texts, strange)
        raise RuleError(
            f"{texts[row - 1][column - 1]!r} at {spell((row, column))} is not a symbol of this "
            f"maze. Use {wall} for walls, {starts} for the start and {doors[0]} for the door.",
            row=row,
        )
    width, table = max(map(len, texts)), str.maketrans(meanings)
    return [text.translate(table).ljust(width, OPEN) for text in texts]


def drawn_rows(lines: Sequence[Line], wall: str) -> tuple[list[Line], list[str]]:
    """The rows of a maze in which blanks are cells."""
    lines = [Line(number, _WHOLE_ROW_QUOTED.sub(r"\1", text)) for number, text in lines]
    if delimiter([line.text for line in lines]):
        kept, rows = split_cells(lines)
        return kept, ["".join(cell or " " for cell in row) for row in rows]
    filled = [number for number, line in enumerate(lines) if line.text.strip()]
    lines = lines[filled[0] : filled[-1] + 1]
    texts = dedent([line.text for line in lines])
    drawn = [text.rstrip() for text in texts if text.strip()]
    width = max(map(len, drawn))
    # A line of a few spaces is a row of open cells, unless that would breach the outer walls.
    walled = all(text[0] == text[-1] == wall for text in drawn)
    is_row = [bool(text.strip()) or len(text) >= (width if walled else 1) for text in texts]
    kept = [line for line, wanted in zip(lines, is_row, strict=True) if wanted]
    return kept, [text.rstrip() for text, wanted in zip(texts, is_row, strict=True) if wanted]


def _first(texts: Sequence[str], symbols: set[str]) -> Cell:
    return next(
        (row, column)
        for row, text in enumerate(texts, 1)
        for column, symbol in enumerate(text, 1)
        if symbol in symbols
    )


def looks_like_hdu1010(lines: Lines, skip: int) -> bool:
    if len(header := integers(lines.peek(skip))) != 3:
        return False
    for index in range(skip + 1, skip + 2002):
        if not (text := lines.peek(index)):
            return min(header) > 0
        if set("".join(words(text))) != {"."}:
            return has_letters(text)
    return True


def read_hdu1010(lines: Lines, options: Options) -> Iterator[Maze | BoardError]:
    while header := lines.take():
        numbers = integers(header.text)
        if numbers == [0, 0, 0]:
            return
        if len(numbers) != 3:
            yield lines.error(
                header.number,
                "a case should begin here, with N M T. Check the row count of the case above.",
            )
            while lines.peek() and len(integers(lines.peek())) != 3:
                lines.take()
            continue
        height, width, steps = numbers
        with lines.blaming(header.number):
            check_size(height, width)
        rows: list[Line] = []
        while len(rows) < height and (_CLEAN_ROW.match(row := lines.peek()) or not integers(row)):
            rows.append(lines.expect(f"row {len(rows) + 1} of {height}"))
            check_width(lines, rows[-1])
        try:
            with lines.blaming(header.number, rows):
                grid = _sized(symbol_rows(rows)[1] if rows else [], height, width)
                yield build_maze(grid, {"steps": str(steps), **options.rules})
        except BoardError as error:
            yield error


def _sized(rows: Grid, height: int, width: int) -> Grid:
    if len(rows) != height:
        raise RuleError(
            f"the header promises {counted(height, 'row')}, but {len(rows)} follow. "
            "Correct N, or add the missing rows."
        )
    check_row_widths(rows, width)
    return rows
