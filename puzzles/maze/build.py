"""The maze's options, and the way from a grid and a header to a maze and back."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from core.board import Cell, RuleError
from core.maze.ends import END_NAMES, find_doors
from core.maze.rules import (
    ALL,
    ANY,
    DOOR,
    KING,
    OPEN,
    START,
    GivenEstimate,
    Maze,
    Toll,
    UnstatedGoalsError,
    with_ends,
)
from puzzles.shared.errors import Choice, MissingChoiceError
from puzzles.shared.numbers import all_integers
from puzzles.shared.option import (
    HEURISTIC_KEY,
    Grid,
    Header,
    Option,
    cell_list,
    cell_text,
    excerpt,
    one_cell,
    size_option,
    titles_in,
    whole_number,
)

Ends: TypeAlias = dict[str, Cell]
"""These are the cells of the start and the door, by their symbols. Either may be missing."""

_NUMBER = r"-?(?:[0-9]{1,18}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,3})?"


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


def estimate_list(text: str) -> tuple[GivenEstimate, ...]:
    """Read estimates from a text such as `1,2 7; 2,2 0.5`."""
    return tuple(_estimate(part) for part in text.split(";") if part.strip())


def _estimate(text: str) -> GivenEstimate:
    *cell_words, number = re.split(r"[\s,:=()\[\]]+", text.strip("()[] \t"))
    coordinates = all_integers(cell_words)
    if len(coordinates) != 2 or not re.fullmatch(_NUMBER, number):
        cure = "Write a cell and a number, with ; between estimates, as in 1,2 7; 2,2 0.5."
        raise RuleError(f"{excerpt(text.strip())} is not an estimate.", cure)
    row, column = coordinates
    h = float(number)
    return GivenEstimate((row, column), int(h) if h.is_integer() else h)


def estimate_text(estimates: Iterable[GivenEstimate]) -> str:
    """Write estimates as `estimate_list` reads them."""
    return "; ".join(f"{cell_text(place)} {h}" for place, h in estimates)


def cells_text(cells: Iterable[Cell]) -> str:
    """Write cells as `cell_list` reads them."""
    return "; ".join(map(cell_text, cells))


# The options of a board

STEPS = Option("steps", "the exact number of moves", type=whole_number, title="Exact moves")
DIAGONAL = Option(
    "diagonal",
    "whether moves may be diagonal (king: at no extra cost, and past corners)",
    "off",
    ("on", "off", KING),
    title="Diagonals",
)
TOLLS = Option(
    "tolls", 'extra costs, as in "1,1 1,2 8; 2,2 3,2 4"', type=toll_list, metavar=("LIST",)
)
GOALS = Option(
    "goals",
    "whether a walk must visit all the doors, or any one",
    choices=(ALL, ANY),
    title="Goals",
    is_for_generating=False,
)
ESTIMATES = Option(
    "estimates",
    'the h of some cells, as in "1,2 7; 2,2 0"',
    type=estimate_list,
    metavar=("LIST",),
    is_for_generating=False,
)
ENDS = {
    START: Option(
        "start", "the start's cell", type=one_cell, metavar=("R,C",), is_for_reading=True
    ),
    DOOR: Option(
        "door",
        'the door\'s cell, or several, as in "1,1; 1,6"',
        type=cell_list,
        metavar=("R,C",),
        is_for_reading=True,
    ),
}
_KINDS_OF_GOALS = (
    Choice(GOALS.name, ALL, "a walk that visits every door"),
    Choice(GOALS.name, ANY, "a walk to the nearest door"),
)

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
    gives_ends = "start" in header or "door" in header  # Most do not, and this test is quick.
    marked_rows, unmarked_ends = place_ends(texts, header) if gives_ends else (texts, None)
    try:
        return Maze(
            marked_rows,
            STEPS.value_in(header),
            *titles_in(header),
            diagonal_in(header),
            TOLLS.value_in(header) or (),
            unmarked_ends,
            GOALS.value_in(header) or "",
            ESTIMATES.value_in(header) or (),
            header.get(HEURISTIC_KEY, "").lower(),
        )
    except UnstatedGoalsError as error:
        raise MissingChoiceError(error, _KINDS_OF_GOALS) from None


def diagonal_in(header: Header) -> bool | Literal["king"]:
    """Return the maze's `diagonal` that a header gives."""
    word: str = DIAGONAL.value_in(header)
    return KING if word == KING else word == "on"


def given_ends(header: Header) -> Ends:
    """Return the ends that keys or options give. Of several doors, this has the first."""
    ends = {}
    if start := ENDS[START].value_in(header):
        ends[START] = start
    if doors := given_doors(header):
        ends[DOOR] = doors[0]
    return ends


def given_doors(header: Header) -> tuple[Cell, ...]:
    """Return every door that a key or an option gives."""
    return ENDS[DOOR].value_in(header) or ()


def every_given_end(header: Header) -> list[tuple[str, Cell]]:
    """Return the symbol and the cell of the start and of each door that a header gives."""
    start = ENDS[START].value_in(header)
    doors = [(DOOR, door) for door in given_doors(header)]
    return [(START, start), *doors] if start else doors


def end_keys(ends: Ends) -> dict[str, str]:
    """Return the keys that give these ends."""
    return {ENDS[symbol].name: cell_text(cell) for symbol, cell in ends.items()}


def place_ends(
    rows: tuple[str, ...], header: Header
) -> tuple[tuple[str, ...], tuple[Cell, ...] | None]:
    """Return a maze's `rows` and `ends`. An end that is given replaces one that is marked."""
    start = ENDS[START].value_in(header)
    doors = given_doors(header)
    if not (start or doors):
        return rows, None
    start = start or _marked_start(rows)
    doors = doors or _marked_doors(rows)
    ground = rows
    for symbol in END_NAMES:
        if any(symbol in row for row in rows):
            ground = tuple(row.replace(symbol, OPEN) for row in ground)
    return with_ends(ground, start, *doors)


def _marked_start(rows: tuple[str, ...]) -> Cell:
    count = sum(row.count(START) for row in rows)
    if count == 0:
        raise _unmarked_error(START)
    if count > 1:
        raise RuleError("the maze has two starts.", "Keep one, or give --start R,C.")
    return first_cell_with(START, rows)


def _marked_doors(rows: tuple[str, ...]) -> tuple[Cell, ...]:
    if not any(DOOR in row for row in rows):
        raise _unmarked_error(DOOR)
    return tuple(find_doors(rows))


def _unmarked_error(symbol: str) -> RuleError:
    name = END_NAMES[symbol]
    cure = f"Mark one open cell {symbol}, or give --{name} R,C."
    return RuleError(f"the maze has no {name}.", cure)


def first_cell_with(symbol: str, rows: Sequence[str]) -> Cell:
    """Return the first cell, in reading order, that has a symbol which is known to be there."""
    number = next(number for number, row in enumerate(rows, 1) if symbol in row)
    return number, rows[number - 1].index(symbol) + 1


def take_apart(maze: Maze) -> tuple[Grid, dict[str, str]]:
    """Return the rows and the keys from which `build_maze` makes this maze."""
    keys = {
        "steps": "" if maze.steps is None else str(maze.steps),
        "diagonal": {False: "", True: "on", KING: KING}[maze.diagonal],
        "tolls": toll_text(maze.tolls),
        "goals": maze.goals,
        "estimates": estimate_text(maze.estimates),
    }
    if maze.ends:
        start, *doors = maze.ends
        keys |= {"start": cell_text(start), "door": cells_text(doors)}
    return maze.rows, keys
