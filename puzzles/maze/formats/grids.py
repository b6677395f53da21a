"""Maze grids: S D X, drawings with any wall symbol, 0 and 1, and walls between posts."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from core.board import RuleError, check_rectangle
from core.maze.rules import DOOR, OPEN, START, WALL
from core.maze.searches.distance import UNREACHED
from core.maze.terrain import DIGITS
from puzzles.maze.build import given_ends
from puzzles.maze.formats.drawings import (
    ARROWS,
    MARKS,
    OTHER_FLOORS,
    Drawing,
    border_of,
    distances_in,
)
from puzzles.shared.option import Grid
from puzzles.shared.text import cells
from puzzles.shared.text.cells import Split
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading
from puzzles.shared.text.lines import Line

CLEAN_ROW = re.compile(r"[SDX.]+")
_WHOLE_ROW_QUOTED = re.compile(r'^"([^"]*)"[\s,;]*$')
_UPPER = str.maketrans("sdx", "SDX")
_POST_LINE = re.compile(r"(\S)(?:[^|]*\1)+")


# S D X


def symbol_rows(lines: Sequence[Line]) -> Split:
    if all(CLEAN_ROW.fullmatch(line.text) for line in lines):
        return Split(lines, [line.text for line in lines])
    kept, rows = cells.split_symbols(lines)
    return Split(kept, ["".join(row).translate(_UPPER) for row in rows])


def _strange(grid: GridText) -> int:
    """How many cells hold something other than S, D, X, a dot or, if it has ends, a cost."""
    counts = grid.characters
    has_ends = given_ends(grid.header) or counts["S"] or counts["D"]
    known = "SDX.…" + (DIGITS if has_ends and not _match_binary(grid) else "")
    return sum(n for symbol, n in counts.items() if symbol not in known)


def _names_symbols(grid: GridText) -> bool:
    return bool(grid.header.get("wall") or grid.header.get("empty"))


def _match_plain(grid: GridText) -> Match:
    """One strange symbol is a typo, which the reader can point out."""
    has_letters = any(grid.characters[letter] for letter in "SDX")
    is_own = _strange(grid) <= 1 < grid.characters.total() and (has_letters or not _strange(grid))
    return Match.CERTAIN if is_own and not _names_symbols(grid) else Match.NO


def _match_costs(grid: GridText) -> Match:
    """Bare digits are as good a link board, so the puzzle must be named."""
    is_bare = grid.characters.keys() <= set(f"{DIGITS}X#.") and not given_ends(grid.header)
    is_own = is_bare and not grid.characters.keys().isdisjoint(DIGITS) and not grid.is_literal
    return Match.CERTAIN if is_own and grid.header.get("puzzle") == "maze" else Match.NO


def _read_costs(rows: Grid, grid: GridText) -> list[Reading]:
    for number, row in enumerate(rows, 1):
        if large := next((cell for cell in row if len(cell) > 1), None):
            raise RuleError(f"{large[:40]!r} is not a cost. Use 1 to 9.", row=number)
    texts = ["".join(row).upper().replace("#", WALL) for row in rows]
    corners = {"start": "1,1", "door": f"{len(texts)},{len(texts[-1])}"}
    assumed = {key: cell for key, cell in corners.items() if not grid.header.get(key)}
    assumption = "each digit is a cost, and the walk runs from the top left to the bottom right"
    return [Reading(texts, assumed, [assumption] if assumed else [])]


# Drawings, in which a space is an open cell


def _split_drawn(grid: GridText) -> Split:
    lines = [Line(number, _WHOLE_ROW_QUOTED.sub(r"\1", text)) for number, text in grid.lines]
    if cells.delimiter([line.text for line in lines]):
        kept, rows = cells.split_cells(lines)
        return Split(kept, ["".join(cell or " " for cell in row) for row in rows])
    filled = [number for number, line in enumerate(lines) if line.text.strip()]
    lines = lines[filled[0] : filled[-1] + 1] if filled else []
    texts = cells.dedent([line.text for line in lines])
    drawn = [text.rstrip() for text in texts if text.strip()]
    # A line of a few spaces is a row of open cells, unless that would breach the outer walls.
    walled = all(text[0] == text[-1] and text[0] not in f" .{MARKS}" for text in drawn)
    least = max(map(len, drawn), default=1) if walled else 1
    pairs = [
        pair for pair in zip(lines, texts, strict=True) if pair[1].strip() or len(pair[1]) >= least
    ]
    return Split([line for line, _ in pairs], [text.rstrip() for _, text in pairs])


def _has_gaps(rows: Grid) -> bool:
    """Whether the rows are single symbols with gaps between, and one of those symbols is floor."""
    found = ["".join(row).split() for row in rows]
    if len(set(map(len, found))) > 1 or len(found[0]) < 2:
        return False
    symbols = set().union(*found)
    is_single = all(len(cells.glyphs(symbol)) == 1 for symbol in symbols)
    return (
        is_single
        and not symbols.isdisjoint(f".o{OTHER_FLOORS}")
        and all(" " in row for row in rows)
    )


def _alternates(rows: Grid) -> bool:
    """Whether a cell may be two characters wide: every second column is blank, or a second wall."""
    texts = ["".join(row) for row in rows]
    if len(texts) > 2 and len(texts[0]) > 4 and (wall := texts[0][0]) not in f" .{MARKS}":
        walls = [
            [symbol == wall for symbol in text.ljust(len(text) + len(text) % 2)] for text in texts
        ]
        if all(row[::2] == row[1::2] for row in walls):
            return True
    return max(map(len, texts)) > 2 and not any(text[1::2].strip(" ") for text in texts)


def _split_spaced(grid: GridText) -> Split:
    kept, rows = _split_drawn(grid)
    if rows and _has_gaps(rows):
        return Split(kept, ["".join(row).replace(" ", "") for row in rows])
    pairs = (re.findall("..?", "".join(row)) for row in rows)
    return Split(
        kept, [[max(pair.strip() or " ", key=str.isalpha) for pair in row] for row in pairs]
    )


def _match_drawing(grid: GridText) -> Match:
    """A drawing has few symbols, and shows itself by its ends, its wall or being walled in."""
    counts, is_named = grid.characters, grid.header.get("puzzle") == "maze"
    if not (is_named or _has_few_symbols(grid)) or _match_binary(grid) or _match_posts(grid):
        return Match.NO
    if grid.header.get("wall") or (grid.header.get("empty") and (is_named or _has_ends(counts))):
        return Match.CERTAIN
    if _is_plain(grid) or (grid.is_literal and not _is_as_documented(counts)):
        return Match.NO
    is_walled = 3 * (counts["#"] + counts["%"]) >= counts.total()
    if _has_ends(counts) or given_ends(grid.header) or is_walled:
        return Match.CERTAIN
    if _is_walled_in(grid):  # but tiles with gaps between them may happen to lie so
        return Match.POSSIBLE if all(len(word) == 1 for word in grid.words) else Match.CERTAIN
    return Match.POSSIBLE if is_named else Match.NO


def _has_few_symbols(grid: GridText) -> bool:
    """A wall, a floor and a path, and neither cars nor numbers."""
    counts = grid.characters
    unremarkable = f".+-|{ARROWS}{DIGITS if _has_ends(counts) else ''}"
    repeated = [symbol for symbol, n in counts.items() if n > 1 and symbol not in unremarkable]
    has_cars = counts["A"] > 1 and not counts["S"]
    are_numbers = cells.is_mostly_numeric(grid.words) and not _has_ends(counts)
    return not (has_cars or repeated[3:] or len(counts) > 16 or are_numbers)


def _is_as_documented(counts: Counter[str]) -> bool:
    """Whether the wall is a symbol that needs no guess."""
    return bool(counts["#"] or counts["%"]) or counts.keys() <= set(f".{MARKS}")


def _has_ends(counts: Counter[str]) -> bool:
    """S and a door, or A and B, once each. Beside other lone letters, they are only letters."""
    singles = {symbol for symbol, n in counts.items() if n == 1 and symbol.isalpha()} - set("XOV")
    return singles in ({"S", "E"}, {"S", "G"}, {"S", "D"}, {"A", "B"})


def _is_plain(grid: GridText) -> bool:
    """Whether it is a whole grid of S, D, X and dots, in which no space can be a cell."""
    has_ends = given_ends(grid.header) or (grid.characters["S"] and grid.characters["D"])
    if _strange(grid) or not has_ends:
        return False
    if not any(" " in line.text.strip() for line in grid.lines):
        return True
    return all(len(word) == 1 for word in grid.words) and len(set(map(len, grid.symbols.rows))) == 1


def _is_walled_in(grid: GridText) -> bool:
    rows = ["".join(row).upper() for row in _split_drawn(grid).rows]
    if len(rows) < 3 or min(map(len, rows)) < 1 or max(map(len, rows)) < 3:
        return False
    rows = [row[::2] for row in rows] if _alternates(rows) else rows
    border = Counter(
        "|" if symbol in "+-" and grid.characters["|"] else symbol for _, symbol in border_of(rows)
    )
    [(wall, count)] = border.most_common(1)
    return wall not in f" .{OTHER_FLOORS}".replace("O", "") and count >= border.total() - 3


def _match_unspaced(grid: GridText) -> Match:
    match = _match_drawing(grid)
    return match if match and not _has_gaps(_split_drawn(grid).rows) else Match.NO


def _match_walls(grid: GridText) -> Match:
    return Match.NO if _is_lay(grid) else _match_unspaced(grid)


def _is_lay(grid: GridText) -> bool:
    return bool(grid.characters["%"])


def _match_lay(grid: GridText) -> Match:
    return _match_unspaced(grid) if _is_lay(grid) else Match.NO


def _match_spaced(grid: GridText) -> Match:
    if not any(" " in line.text.strip() for line in grid.lines) or not (
        match := _match_drawing(grid)
    ):
        return Match.NO
    rows = _split_drawn(grid).rows
    return match if _has_gaps(rows) or _alternates(rows) else Match.NO


def _read_drawing(rows: Grid, grid: GridText) -> list[Reading]:
    return [Drawing(rows, grid.header).read()]


# 0 and 1


def _match_binary(grid: GridText) -> Match:
    """With no marks it could be a link board, so it is only certain if it has a walk to find."""
    if len(grid.characters) > 7 or not grid.characters.keys() & set("01") or grid.is_literal:
        return Match.NO
    rows = grid.numbers.rows
    counts = Counter(cell.upper() for row in rows for cell in row)
    marks = [symbol for symbol in counts if symbol not in ("0", "1")]
    if len(marks) > 2 or any(counts[mark] > 1 or len(mark) > 1 or mark == "." for mark in marks):
        return Match.NO
    if not counts["0"]:  # with no 0, a 1 is a cost
        return Match.NO
    if any(mark in MARKS for mark in marks) or given_ends(grid.header):
        return Match.CERTAIN
    if min(len(rows), len(rows[0])) >= 3 and counts["1"] and "puzzle" not in grid.header:
        with suppress(RuleError):
            maze, distances = distances_in(_read_binary(rows, grid)[0])
            return Match.POSSIBLE if distances[maze.start] == UNREACHED else Match.CERTAIN
    return Match.POSSIBLE


def _read_binary(rows: Grid, grid: GridText) -> list[Reading]:
    check_rectangle([len(row) for row in rows])
    drawing, size = Drawing(rows, grid.header), (len(rows), len(rows[0]))
    wall = grid.header.get("wall") or {"0": "1", "1": "0"}.get(grid.header.get("empty", ""), "")
    is_marked = bool(drawing.counts.keys() - set("01"))
    corners = {START: (1, 1), DOOR: size}
    assumed = {} if is_marked else {end: corners[end] for end in corners if end not in drawing.ends}
    ends = [
        cell
        for cell in (assumed | drawing.ends).values()
        if 0 < cell[0] <= size[0] and 0 < cell[1] <= size[1]
    ]
    digits = {rows[row - 1][column - 1] for row, column in ends}
    if not wall and not is_marked and len(digits) > 1 and assumed:
        cause = (
            "the ends are not marked, and the top left and the bottom right hold different digits."
        )
        raise RuleError(f"{cause} Mark the ends S and D, or give --start R,C and --door R,C.")
    if not wall:
        wall = "0" if digits == {"1"} and not is_marked else "1"
        advice = " (--wall 1 says otherwise)" if wall == "0" else ""
        drawing.assumptions.append(f"{wall} is a wall{advice}")
    if assumed and (wall not in digits or drawing.ends):  # or else its ends may be gaps in its wall
        drawing.ends |= assumed
        names = {START: "the start is at the top left", DOOR: "the door is at the bottom right"}
        drawing.assumptions += [names[end] for end in assumed]
    drawing.meanings["1" if wall == "0" else "0"] = OPEN
    return [drawing.read(wall)]


# Posts and walls


def _post_pitch(rows: Sequence[str]) -> int:
    """How many characters lie from one post to the next, or 0 if these are not lines of posts."""
    if len(rows) < 3 or len(rows) % 2 == 0 or not (top := _POST_LINE.fullmatch(rows[0])):
        return 0
    post, tops = top[1], rows[::2]
    if post in "-|" or not all(row.startswith(post) for row in tops) or "-" not in "".join(tops):
        return 0
    if any(post in row for row in rows[1::2]) and not any("|" in row for row in rows[1::2]):
        return 0
    posts = (at for row in tops for at, symbol in enumerate(row) if symbol == post)
    bars = (at for row in rows[1::2] for at, symbol in enumerate(row) if symbol == "|")
    pitch = math.gcd(*posts, *bars)
    return pitch if pitch > 1 else 0


def _post_rows(grid: GridText) -> tuple[list[Line], list[str]]:
    """A row of rooms can be all spaces, where both ends are open."""
    kept, rows = _split_drawn(grid)
    return list(kept), [*map("".join, rows)]


def _match_posts(grid: GridText) -> Match:
    is_own = grid.characters["-"] and not grid.is_literal and _post_pitch(_post_rows(grid)[1])
    return Match.CERTAIN if is_own else Match.NO


def _split_posts(grid: GridText) -> Split:
    """Each post, each slot between two posts and each room becomes one cell."""
    kept, texts = _post_rows(grid)
    pitch, width, rows = _post_pitch(texts) or 2, max(map(len, texts), default=0), []
    edges = [at for post in range(0, width, pitch) for at in (post, post + 1)]
    for number, text in enumerate(texts):
        row = []
        for index, (start, stop) in enumerate(pairwise(edges)):
            marks = text[start:stop].replace(" ", "")
            is_post = number % 2 == index % 2 == 0
            is_slot = number % 2 != index % 2
            is_wall = is_post or (is_slot and marks and not marks.strip("-|"))
            row.append("#" if is_wall else max(marks.replace("#", "*") or " ", key=str.isalpha))
        rows.append(row)
    return Split(kept, rows)


def _read_posts(rows: Grid, grid: GridText) -> list[Reading]:
    drawing = Drawing(rows, {**grid.header, "wall": ""})
    drawing.assumptions.append("each room, and each slot between two posts, is one cell")
    return [drawing.read("#", only_walls_block=True)]


GRID_FORMATS = (
    GridFormat(
        "maze", "a grid of S, D, X and dots", _match_plain, lambda grid: symbol_rows(grid.lines)
    ),
    GridFormat(
        "walls",
        "a maze with one character to a cell",
        _match_walls,
        _split_drawn,
        _read_drawing,
    ),
    GridFormat(
        "lay", "a layout with one character to a cell", _match_lay, _split_drawn, _read_drawing
    ),
    GridFormat(
        "spaced-walls",
        "a maze with two characters to a cell",
        _match_spaced,
        _split_spaced,
        _read_drawing,
    ),
    GridFormat(
        "binary", "a maze of 0 and 1", _match_binary, lambda grid: grid.numbers, _read_binary
    ),
    GridFormat("costs", "a grid of costs", _match_costs, lambda grid: grid.numbers, _read_costs),
    GridFormat("posts", "a maze of posts and walls", _match_posts, _split_posts, _read_posts),
)
