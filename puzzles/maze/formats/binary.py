"""Mazes of 0 and 1, in which either digit may be the wall."""

from collections import Counter
from itertools import chain

from core.board import Cell, RuleError, check_rectangle
from core.maze.rules import DOOR, OPEN, START
from core.maze.searches.distance import UNREACHED, distances_to_door
from core.running.task import finish
from puzzles.maze.build import GOALS, Ends, build_maze, given_ends
from puzzles.maze.formats.drawings import Drawing
from puzzles.maze.formats.drawn_rows import is_drawn_with_digit
from puzzles.maze.formats.symbols import DOOR_MARKS, MARKS, fills_border
from puzzles.shared.errors import MissingOptionError
from puzzles.shared.numbers import all_integers
from puzzles.shared.option import Grid, Header
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading, once_per_grid

_OTHER_DIGIT = {"0": "1", "1": "0"}
_MOST_CHARACTERS = 7
"""There are two digits and two marks, and NumPy adds three characters, as in 1.0e+00."""
_LEAST_SIDE_TO_SOLVE = 3
_CORNER_ASSUMPTIONS = {
    START: "the start is at the top left",
    DOOR: "the door is at the bottom right",
}


@once_per_grid
def match_binary(grid: GridText) -> Match:
    """Match a grid of 0 and 1, with at most two other symbols that mark its ends.

    With no marks it could be a link board, so it is certain only if it has a walk to find.
    """
    characters = grid.characters
    if grid.is_literal or len(characters) > _MOST_CHARACTERS or "0" not in characters:
        return Match.NO
    if is_drawn_with_digit(grid):
        return Match.NO
    rows = grid.numbers.rows
    counts = Counter(map(str.upper, chain.from_iterable(rows)))
    marks = counts.keys() - {"0", "1"}
    if "0" not in counts or len(marks) > 2:  # With no 0, a 1 is a cost.
        return Match.NO
    is_said_to_be_maze = grid.header.get("puzzle") == "maze" or GOALS.name in grid.header
    lone_marks = marks - set(DOOR_MARKS) if is_said_to_be_maze else marks
    if "." in marks or any(counts[mark] > 1 for mark in lone_marks):
        return Match.NO
    if any(len(mark) > 1 for mark in marks) and _with_short_marks(rows)[0] is rows:
        return Match.NO
    if any(mark in MARKS for mark in marks) or given_ends(grid.header):
        return Match.CERTAIN
    is_large = min(len(rows), len(rows[0])) >= _LEAST_SIDE_TO_SOLVE
    if is_large and "1" in counts and "puzzle" not in grid.header and _has_walk(rows, grid):
        return Match.CERTAIN
    return Match.POSSIBLE


def _has_walk(rows: Grid, grid: GridText) -> bool:
    """Return whether the rows make a maze whose door can be reached from its start."""
    try:
        [reading] = _read_binary(rows, grid)
        maze = build_maze(reading.rows, reading.keys)
    except RuleError:
        return False
    distances = finish(distances_to_door(maze))
    return distances[maze.start] != UNREACHED


def _read_binary(rows: Grid, grid: GridText) -> list[Reading]:
    """Settle which digit is the wall, and where any unmarked ends are."""
    check_rectangle([len(row) for row in rows])
    rows, assumptions = _with_short_marks(rows)
    drawing = Drawing(rows, grid.header)
    if not drawing.ends:
        drawing.assumptions += assumptions
    wall = _named_wall(grid.header)
    is_marked = not drawing.counts.keys() <= {"0", "1"}
    is_walled_in = wall != "0" and fills_border("1", drawing.rows)
    corners: Ends = {}
    digits_at_ends: set[str] = set()
    if not is_marked and not is_walled_in:
        corners = _corners_for_missing_ends(rows, drawing.ends)
        digits_at_ends = _digits_at([*corners.values(), *drawing.end_cells()], rows)
    if not wall:
        if corners and len(digits_at_ends) > 1:
            raise _corners_differ_error()
        wall = "0" if digits_at_ends == {"1"} else "1"
        # A border of 0 may be open ground round some obstacles, or it may be the outer wall.
        is_doubtful = wall == "0" or fills_border("0", drawing.rows)
        advice = f" (--wall {_OTHER_DIGIT[wall]} says otherwise)" if is_doubtful else ""
        drawing.assumptions.append(f"{wall} is a wall{advice}")
    ends_may_be_gaps = wall in digits_at_ends and not drawing.ends
    if not ends_may_be_gaps:
        drawing.ends |= corners
        drawing.assumptions += [_CORNER_ASSUMPTIONS[end] for end in corners]
    floor = "1" if wall == "0" else "0"
    drawing.meanings[floor] = OPEN
    return [drawing.read(wall)]


def _with_short_marks(rows: Grid) -> tuple[Grid, list[str]]:
    """Put S and D for two numbers such as 200 and 201 in a walled maze, and say so."""
    counts = Counter(chain.from_iterable(rows))
    marks = all_integers(sorted(counts.keys() - {"0", "1"}))
    if len(marks) != 2 or max(marks) < 10:
        return rows, []
    start, door = map(str, sorted(marks))
    ends = {start: START, door: DOOR}
    short = ["".join(ends.get(cell, cell) for cell in row) for row in rows]
    if len(set(map(len, short))) > 1 or not fills_border("1", short):
        return rows, []
    return short, [f"{start} and {door} are the start and the door"]


def _named_wall(header: Header) -> str:
    """Return the wall that the header names, or that its empty digit implies, or else ""."""
    return header.get("wall") or _OTHER_DIGIT.get(header.get("empty", ""), "")


def _corners_for_missing_ends(rows: Grid, given: Ends) -> Ends:
    corners = {START: (1, 1), DOOR: (len(rows), len(rows[0]))}
    return {end: cell for end, cell in corners.items() if end not in given}


def _digits_at(ends: list[Cell], rows: Grid) -> set[str]:
    """Return the digits on which the ends stand, leaving out any end that is off the board."""
    return {
        rows[row - 1][column - 1]
        for row, column in ends
        if 1 <= row <= len(rows) and 1 <= column <= len(rows[0])
    }


def _corners_differ_error() -> RuleError:
    return MissingOptionError(
        "the ends are not marked, and the top left and the bottom right hold different digits.",
        "Mark the ends S and D, or give --start R,C and --door R,C.",
    )


BINARY = GridFormat(
    "binary", "a maze of 0 and 1", match_binary, lambda grid: grid.numbers, _read_binary
)
