"""Maze formats: S D X grids, mazes drawn with # or %, and HDU 1010."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from core.board import RuleError
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.words import format_cell, join_words, plural
from puzzles.errors import AmbiguityError, BoardError
from puzzles.maze.build import build_maze
from puzzles.options import Grid
from puzzles.overrides import Overrides
from puzzles.text import cells
from puzzles.text.cells import integers, words
from puzzles.text.formats import GridText, Match
from puzzles.text.lines import Line, Lines

_WHOLE_ROW_QUOTED = re.compile(r'^"([^"]*)"\s*$')
_CLEAN_ROW = re.compile(r"[SDX.]+")
_UPPER = str.maketrans("sdx", "SDX")


def _share_of_letters(grid: GridText, symbols: str) -> Match:
    letters = {symbol: count for symbol, count in grid.symbols.items() if symbol.isalpha()}
    own = sum(count for symbol, count in letters.items() if symbol in symbols)
    is_plain = bool(letters) or all(map(str.isascii, grid.symbols))
    return Match.LIKELY if is_plain and own >= 0.6 * sum(letters.values()) else Match.NO


def _is_drawn(grid: GridText) -> bool:
    letters = set(filter(str.isalpha, grid.symbols))
    if grid.symbols["A"] > 1 and "#" not in grid.symbols:
        return False
    has_other_ends = len(letters) == 2 and "X" not in letters and letters != {"S", "D"}
    return "#" in grid.symbols or has_other_ends


def match_maze(grid: GridText) -> Match:
    if _is_drawn(grid) or cells.is_mostly_numeric(grid.words):
        return Match.NO
    return _share_of_letters(grid, "SDX")


def match_walls(grid: GridText) -> Match:
    if not _is_drawn(grid):
        return Match.NO
    is_given = grid.header.get("puzzle") == "maze"
    return Match.LIKELY if is_given else _share_of_letters(grid, "SEGDAB")


def match_lay(grid: GridText) -> Match:
    return Match.CERTAIN if "%" in grid.symbols else Match.NO


def symbol_rows(lines: Sequence[Line]) -> tuple[list[Line], Grid]:
    if all(_CLEAN_ROW.fullmatch(line.text) for line in lines):
        return list(lines), [line.text for line in lines]
    kept, rows = cells.split_symbols(lines)
    return kept, ["".join(row).translate(_UPPER) for row in rows]


def split_spaced(grid: GridText) -> tuple[list[Line], list[str]]:
    kept, texts = drawn_rows(grid.lines, "#")
    return kept, [text[::2] for text in texts]


def _split_drawn(name: str, wall: str, grid: GridText) -> tuple[list[Line], list[str]]:
    """If every second column is blank, the blanks may be cells or only gaps."""
    kept, texts = drawn_rows(grid.lines, wall)
    if grid.is_named or max(map(len, texts)) <= 2 or any(text[1::2].strip(" ") for text in texts):
        return kept, texts
    narrow = [text[::2] for text in texts]
    if wall == "#" and "." in "".join(narrow) and " " not in "".join(narrow):
        return kept, narrow
    spaces_are_cells = "a maze whose every space is an open cell"
    readings = {name: spaces_are_cells, "spaced-walls": "one with a gap between its cells"}
    raise AmbiguityError(grid.source, kept[0].number, readings)


split_walls, split_lay = partial(_split_drawn, "walls", "#"), partial(_split_drawn, "lay", "%")


def redraw(rows: Grid) -> Grid:
    """A maze drawn with # or %, in which a space is an open cell, as S, D, X and dots."""
    texts = ["".join(row).upper() for row in rows]
    found = set("".join(texts))
    wall = "%" if "%" in found else "#"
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
            choices = join_words([*symbols], "or")
            raise RuleError(f"the maze has no {noun}. Mark one cell {choices}.")
    for row, text in enumerate(texts, 1):
        if rest := text.lstrip("".join(meanings)):  # from the first unknown symbol on
            cell = format_cell((row, len(text) - len(rest) + 1))
            cure = f"Use {wall} for walls, {starts} for the start and {doors[0]} for the door."
            raise RuleError(f"{rest[0]!r} at {cell} is not a symbol here. {cure}", row=row)
    width, table = max(map(len, texts)), str.maketrans(meanings)
    return [text.translate(table).ljust(width, OPEN) for text in texts]


def drawn_rows(lines: Sequence[Line], wall: str) -> tuple[list[Line], list[str]]:
    """The rows of a maze in which blanks are cells."""
    lines = [Line(number, _WHOLE_ROW_QUOTED.sub(r"\1", text)) for number, text in lines]
    if cells.delimiter([line.text for line in lines]):
        kept, rows = cells.split_cells(lines)
        return kept, ["".join(cell or " " for cell in row) for row in rows]
    filled = [number for number, line in enumerate(lines) if line.text.strip()]
    lines = lines[filled[0] : filled[-1] + 1]
    texts = cells.dedent([line.text for line in lines])
    drawn = [text.rstrip() for text in texts if text.strip()]
    width = max(map(len, drawn))
    # A line of a few spaces is a row of open cells, unless that would breach the outer walls.
    walled = all(text[0] == text[-1] == wall for text in drawn)
    is_row = [bool(text.strip()) or len(text) >= (width if walled else 1) for text in texts]
    kept = [line for line, wanted in zip(lines, is_row, strict=True) if wanted]
    return kept, [text.rstrip() for text, wanted in zip(texts, is_row, strict=True) if wanted]


def looks_like_hdu1010(lines: Lines, skip: int) -> bool:
    if len(numbers := integers(lines.peek(skip))) != 3:
        return False
    for index in range(skip + 1, skip + 2002):
        if not (text := lines.peek(index)):
            return min(numbers) > 0
        if set("".join(words(text))) != {"."}:
            return cells.has_letters(text)
    return True


def read_hdu1010(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    while size_line := lines.take():
        numbers = integers(size_line.text)
        if numbers == [0, 0, 0]:
            return
        if len(numbers) != 3:
            message = "a case should begin here, with N M T. Check the row count of the case above."
            yield lines.error(size_line, message)
            while lines.peek() and len(integers(lines.peek())) != 3:
                lines.take()
            continue
        height, width, steps = numbers
        lines.check_size(size_line, height, width)
        rows: list[Line] = []
        while len(rows) < height and (_CLEAN_ROW.match(row := lines.peek()) or not integers(row)):
            rows.append(lines.expect(f"row {len(rows) + 1} of {height}"))
            cells.check_width(lines, rows[-1])
        try:
            with lines.blaming(size_line, rows):
                grid = symbol_rows(rows)[1] if rows else []
                if len(grid) != height:
                    cause = f"the header promises {plural(height, 'row')}, but {len(grid)} follow."
                    raise RuleError(f"{cause} Correct N, or add the missing rows.")
                cells.check_row_widths(grid, width)
                yield build_maze(grid, {"steps": str(steps), **overrides.rules})
        except BoardError as error:
            yield error
