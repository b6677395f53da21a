"""From a grid and a header to a maze, and back."""

import re

from core.board import Cell, RuleError
from core.maze.rules import END_NAMES, OPEN, Maze, Toll, with_ends
from puzzles.shared.option import (
    Grid,
    Header,
    Option,
    one_cell,
    size_option,
    titles_in,
    whole_number,
)


def toll_list(text: str) -> tuple[Toll, ...]:
    tolls = []
    for part in filter(str.strip, text.split(";")):
        numbers = re.split(r"[\s,()\[\]]+", part.strip("()[] \t"))
        if len(numbers) != 5 or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in numbers):
            cure = "Write two cells and a cost, with ; between tolls, as in 1,1 1,2 8; 2,2 3,2 4."
            raise RuleError(f"{part.strip()[:40]!r} is not a toll. {cure}")
        a, b, c, d, cost = map(int, numbers)
        tolls.append(Toll((a, b), (c, d), cost))
    return tuple(tolls)


def toll_text(tolls: tuple[Toll, ...]) -> str:
    return "; ".join(f"{a},{b} {c},{d} {cost}" for (a, b), (c, d), cost in tolls)


STEPS = Option("steps", "the exact number of moves", type=whole_number, key="T")
DIAGONAL = Option("diagonal", "whether moves may be diagonal", "off", ("on", "off"), key="G")
TOLLS = Option(
    "tolls", 'extra costs, as in "1,1 1,2 8; 2,2 3,2 4"', type=toll_list, metavar=("LIST",)
)
ENDS = {
    symbol: Option(name, f"the {name}'s cell", type=one_cell, metavar=("R,C",), is_for_reading=True)
    for symbol, name in END_NAMES.items()
}

SIZE = size_option("7x7")
STYLE = Option("style", "the kind of maze", "scatter", ("scatter", "perfect", "braided", "terrain"))
ALGORITHM = Option(
    "algorithm",
    "what digs a perfect or a braided maze",
    "backtracker",
    ("backtracker", "prim", "kruskal", "wilson"),
)
GATES = Option("gates", "how many random tolls to add", "0", type=whole_number, metavar=("K",))
ANSWER = Option("answer", "whether it can be solved", "yes", ("yes", "no"))


def build_maze(rows: Grid, header: Header) -> Maze:
    # Joining a string would copy it a symbol at a time, for each of a map's many boards.
    joined = tuple([row if isinstance(row, str) else "".join(row) for row in rows])
    texts, ends = place_ends(joined, given_ends(header))
    costs = DIAGONAL.value_in(header) == "on", TOLLS.value_in(header) or ()
    return Maze(texts, STEPS.value_in(header), *titles_in(header), *costs, ends)


def given_ends(header: Header) -> dict[str, Cell]:
    """The cells of the start and the door, by symbol, where keys or options give them."""
    return {symbol: cell for symbol, option in ENDS.items() if (cell := option.value_in(header))}


def place_ends(
    rows: tuple[str, ...], given: dict[str, Cell]
) -> tuple[tuple[str, ...], tuple[Cell, Cell] | None]:
    """A maze's `rows` and `ends`. An end that is given takes the place of one that is marked."""
    if not given:
        return rows, None
    ends, ground = [], rows
    for symbol, name in END_NAMES.items():
        marked = [(r, row.index(symbol) + 1) for r, row in enumerate(rows, 1) if symbol in row]
        if symbol not in given and sum(row.count(symbol) for row in rows) != 1:
            fault = (
                f"two {name}s. Keep one" if marked else f"no {name}. Mark one open cell {symbol}"
            )
            raise RuleError(f"the maze has {fault}, or give --{name} R,C.")
        ends.append(given.get(symbol) or marked[0])
        ground = tuple(row.replace(symbol, OPEN) for row in ground) if marked else ground
    return with_ends(ground, *ends)


def take_apart(maze: Maze) -> tuple[Grid, dict[str, str]]:
    ends = zip(END_NAMES.values(), maze.ends or (), strict=False)
    return maze.rows, {
        "steps": "" if maze.steps is None else str(maze.steps),
        "diagonal": "on" if maze.diagonal else "",
        "tolls": toll_text(maze.tolls),
        **{name: f"{row},{column}" for name, (row, column) in ends},
    }
