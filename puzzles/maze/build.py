"""The maze's options, and the way from a grid and a header to a maze and back."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from core.board import Cell, RuleError
from core.maze.rules import END_NAMES, OPEN, Maze, Toll, with_ends
from puzzles.shared.option import (
    Grid,
    Header,
    Option,
    cell_text,
    excerpt,
    one_cell,
    size_option,
    titles_in,
    whole_number,
)

Ends: TypeAlias = dict[str, Cell]
"""These are the cells of the start and the door, by their symbols. Either may be missing."""


def toll_list(text: str) -> tuple[Toll, ...]:
    """Read tolls from a text such as `1,1 1,2 8; 2,2 3,2 4`."""
    return tuple(_toll(part) for part in text.split(";") if part.strip())


def _toll(text: str) -> Toll:
    words = re.split(r"[\s,()\[\]]+", text.strip("()[] \t"))
    if len(words) != 5 or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
        cure = "Write two cells and a cost, with ; between tolls, as in 1,1 1,2 8; 2,2 3,2 4."
        raise RuleError(f"{excerpt(text.strip())} is not a toll.", cure)
    first_row, first_column, second_row, second_column, cost = map(int, words)
    return Toll((first_row, first_column), (second_row, second_column), cost)


def toll_text(tolls: tuple[Toll, ...]) -> str:
    """Write tolls as `toll_list` reads them."""
    texts = [f"{cell_text(first)} {cell_text(second)} {cost}" for first, second, cost in tolls]
    return "; ".join(texts)


# The options of a board

STEPS = Option("steps", "the exact number of moves", type=whole_number, title="Exact moves")
DIAGONAL = Option(
    "diagonal", "whether moves may be diagonal", "off", ("on", "off"), title="Diagonals"
)
TOLLS = Option(
    "tolls", 'extra costs, as in "1,1 1,2 8; 2,2 3,2 4"', type=toll_list, metavar=("LIST",)
)
ENDS = {
    symbol: Option(name, f"the {name}'s cell", type=one_cell, metavar=("R,C",), is_for_reading=True)
    for symbol, name in END_NAMES.items()
}

# The options of the generator

SIZE = size_option("7x7")
STYLE = Option("style", "the kind of maze", "scatter", ("scatter", "perfect", "braided", "terrain"))
ALGORITHM = Option(
    "algorithm",
    "what digs a perfect or a braided maze",
    "backtracker",
    ("backtracker", "prim", "kruskal", "wilson"),
)
GATES = Option("gates", "how many random tolls to add", "0", type=whole_number, metavar=("K",))
ANSWER = Option("answer", "whether it can be solved", "yes", ("yes", "no"), title="Solvable")


def build_maze(rows: Grid, header: Header) -> Maze:
    """Return the maze that these rows and keys describe, or raise `RuleError`."""
    # Joining a string would copy it a symbol at a time, for each of a map's many boards.
    texts = tuple([row if isinstance(row, str) else "".join(row) for row in rows])
    marked_rows, unmarked_ends = place_ends(texts, given_ends(header))
    diagonal = DIAGONAL.value_in(header) == "on"
    tolls = TOLLS.value_in(header) or ()
    steps = STEPS.value_in(header)
    return Maze(marked_rows, steps, *titles_in(header), diagonal, tolls, unmarked_ends)


def given_ends(header: Header) -> Ends:
    """Return the ends that keys or options give."""
    ends = {}
    for symbol, option in ENDS.items():
        if cell := option.value_in(header):
            ends[symbol] = cell
    return ends


def end_keys(ends: Ends) -> dict[str, str]:
    """Return the keys that give these ends."""
    return {ENDS[symbol].name: cell_text(cell) for symbol, cell in ends.items()}


def place_ends(
    rows: tuple[str, ...], given: Ends
) -> tuple[tuple[str, ...], tuple[Cell, ...] | None]:
    """Return a maze's `rows` and `ends`. An end that is given replaces one that is marked."""
    if not given:
        return rows, None
    start, door = (given.get(symbol) or _marked_end(rows, symbol) for symbol in END_NAMES)
    ground = rows
    for symbol in END_NAMES:
        if any(symbol in row for row in rows):
            ground = tuple(row.replace(symbol, OPEN) for row in ground)
    return with_ends(ground, start, door)


def _marked_end(rows: tuple[str, ...], symbol: str) -> Cell:
    """Return the one cell that has this symbol."""
    name = END_NAMES[symbol]
    count = sum(row.count(symbol) for row in rows)
    if count == 0:
        cure = f"Mark one open cell {symbol}, or give --{name} R,C."
        raise RuleError(f"the maze has no {name}.", cure)
    if count > 1:
        raise RuleError(f"the maze has two {name}s.", f"Keep one, or give --{name} R,C.")
    return first_cell_with(symbol, rows)


def first_cell_with(symbol: str, rows: Sequence[str]) -> Cell:
    """Return the first cell, in reading order, that has a symbol which is known to be there."""
    number = next(number for number, row in enumerate(rows, 1) if symbol in row)
    return number, rows[number - 1].index(symbol) + 1


def take_apart(maze: Maze) -> tuple[Grid, dict[str, str]]:
    """Return the rows and the keys from which `build_maze` makes this maze."""
    keys = {
        "steps": "" if maze.steps is None else str(maze.steps),
        "diagonal": "on" if maze.diagonal else "",
        "tolls": toll_text(maze.tolls),
    }
    if maze.ends:
        keys |= end_keys(dict(zip(END_NAMES, maze.ends, strict=True)))
    return maze.rows, keys
