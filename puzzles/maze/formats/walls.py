"""Recognising a maze that is drawn with any symbol for its walls."""

from collections import Counter

from core.maze.terrain import DIGITS
from puzzles.maze.build import given_ends
from puzzles.maze.formats.binary import match_binary
from puzzles.maze.formats.drawings import Drawing
from puzzles.maze.formats.drawn_rows import (
    drawn_rows,
    has_double_cells,
    has_gaps,
    has_spaces_inside,
    is_drawn_with_digit,
    split_double_cells,
    split_single_cells,
)
from puzzles.maze.formats.plain import (
    check_no_long_costs,
    is_whole_plain_maze,
    match_costs,
    names_symbols,
)
from puzzles.maze.formats.posts import match_posts
from puzzles.maze.formats.symbols import (
    ARROWS,
    BLANKS,
    DOOR_MARKS,
    MARKS,
    OTHER_FLOORS,
    border_of,
    lettered_goals,
)
from puzzles.shared.option import Grid
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading, once_per_grid
from puzzles.shared.text.words import is_mostly_numeric

_PAIRS_OF_ENDS = {"S", "E"}, {"S", "G"}, {"S", "D"}, {"S", "F"}, {"A", "B"}
_LETTERS_THAT_ARE_NOT_ENDS = frozenset("XOV")
"""These draw a wall, a floor and an arrow."""
_LINES_AND_ARROWS = f".+-|{ARROWS}"
_NEVER_OUTER_WALLS = BLANKS + OTHER_FLOORS.replace("O", "")
_MOST_SYMBOLS = 16
_MOST_REPEATED_SYMBOLS = 3
"""They are a wall, a floor and a path."""
_MOST_GAPS_IN_OUTER_WALL = 3


@once_per_grid
def _match_drawing(grid: GridText) -> Match:
    """Match a drawing: it has few symbols, and shows itself by its ends or by its walls."""
    if not names_symbols(grid) and is_whole_plain_maze(grid):
        return Match.NO
    if is_drawn_with_digit(grid):
        return Match.CERTAIN
    is_named_maze = grid.header.get("puzzle") == "maze"
    if not is_named_maze and not _has_few_symbols(grid):
        return Match.NO
    if match_binary(grid) or match_costs(grid) or match_posts(grid):
        return Match.NO
    if grid.header.get("wall"):
        return Match.CERTAIN
    if grid.header.get("empty") and (is_named_maze or _marks_both_ends(grid)):
        return Match.CERTAIN
    if is_whole_plain_maze(grid) or (grid.is_literal and _wall_needs_guess(grid)):
        return Match.NO
    if _marks_both_ends(grid) or given_ends(grid.header) or _has_many_usual_walls(grid):
        return Match.CERTAIN
    if _marks_several_goals(grid):
        return Match.CERTAIN
    if _is_walled_in(grid):
        may_be_spaced_tiles = all(len(word) == 1 for word in grid.words)
        return Match.POSSIBLE if may_be_spaced_tiles else Match.CERTAIN
    return Match.POSSIBLE if is_named_maze else Match.NO


def _has_few_symbols(grid: GridText) -> bool:
    """Return whether the grid has as few symbols as a drawing, and neither cars nor numbers."""
    counts = grid.characters
    has_cars = counts.get("A", 0) > 1 and "S" not in counts
    if has_cars or len(counts) > _MOST_SYMBOLS:
        return False
    has_ends = _marks_both_ends(grid)
    if not has_ends and is_mostly_numeric(grid.words):
        return False
    uncounted = _LINES_AND_ARROWS + DIGITS if has_ends else _LINES_AND_ARROWS
    repeated = [symbol for symbol, count in counts.items() if count > 1 and symbol not in uncounted]
    return len(repeated) <= _MOST_REPEATED_SYMBOLS


def _marks_both_ends(grid: GridText) -> bool:
    """Return whether the only lone letters are S and a door, or A and B."""
    counts = grid.characters
    lone_letters = {symbol for symbol, count in counts.items() if count == 1 and symbol.isalpha()}
    return lone_letters - _LETTERS_THAT_ARE_NOT_ENDS in _PAIRS_OF_ENDS


def _marks_several_goals(grid: GridText) -> bool:
    """Return whether the letters are one S, and either one mark for goals or A, B and so on."""
    counts = grid.characters
    if counts.get("S") != 1:
        return False
    letters = {symbol for symbol in counts if symbol.isalpha()} - _LETTERS_THAT_ARE_NOT_ENDS - {"S"}
    if len(letters) == 1:
        return letters.pop() in DOOR_MARKS
    return bool(letters) and letters == set(lettered_goals(counts))


def _wall_needs_guess(grid: GridText) -> bool:
    """Return whether the grid has neither usual wall, but has a symbol that may be another."""
    symbols = grid.characters.keys()
    return symbols.isdisjoint("#%") and not symbols <= {".", *MARKS}


def _has_many_usual_walls(grid: GridText) -> bool:
    """Return whether # and % make up a third of the characters."""
    counts = grid.characters
    return 3 * (counts["#"] + counts["%"]) >= counts.total()


def _is_walled_in(grid: GridText) -> bool:
    """Return whether one symbol, which is not a floor, fills nearly all of the border."""
    rows = [row.upper() for row in drawn_rows(grid).rows]
    if len(rows) < 3 or not all(rows) or max(map(len, rows)) < 3:
        return False
    if has_double_cells(rows):
        rows = [row[::2] for row in rows]
    border = "".join(symbol for _, symbol in border_of(rows))
    if "|" in grid.characters:  # Bars, dashes and corners are all one wall.
        border = border.replace("+", "|").replace("-", "|")
    [(wall, count)] = Counter(border).most_common(1)
    return wall not in _NEVER_OUTER_WALLS and len(border) - count <= _MOST_GAPS_IN_OUTER_WALL


def _match_single_cells(grid: GridText) -> Match:
    match = _match_drawing(grid)
    return Match.NO if match and has_gaps(grid) else match


def _match_walls(grid: GridText) -> Match:
    return Match.NO if "%" in grid.characters else _match_single_cells(grid)


def _match_lay(grid: GridText) -> Match:
    """Match one of Berkeley's Pacman layouts, whose wall is %."""
    return _match_single_cells(grid) if "%" in grid.characters else Match.NO


def _match_double_cells(grid: GridText) -> Match:
    match = _match_drawing(grid)
    if not match or not has_spaces_inside(grid):
        return Match.NO
    return match if has_gaps(grid) or has_double_cells(drawn_rows(grid).rows) else Match.NO


def _read_drawing(rows: Grid, grid: GridText) -> list[Reading]:
    check_no_long_costs(grid)
    return [Drawing(rows, grid.header).read()]


WALLS = GridFormat(
    "walls", "a maze with one character to a cell", _match_walls, split_single_cells, _read_drawing
)
LAY = GridFormat(
    "lay", "a layout with one character to a cell", _match_lay, split_single_cells, _read_drawing
)
SPACED_WALLS = GridFormat(
    "spaced-walls",
    "a maze with two characters to a cell",
    _match_double_cells,
    split_double_cells,
    _read_drawing,
)
