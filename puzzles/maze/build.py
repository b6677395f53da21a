"""From a grid and a header to a maze, and back."""

from core.board import Cell, RuleError
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.words import format_cell
from puzzles.options import Grid, Header, Option, one_cell, size_option, titles_in, whole_number

STEPS = Option("steps", "the exact number of steps", type=whole_number, key="T")
ENDS = {
    symbol: Option(name, f"the {name}'s cell", type=one_cell, metavar=("R,C",), is_for_reading=True)
    for symbol, name in ((START, "start"), (DOOR, "door"))
}

SIZE = size_option("7x7")
STYLE = Option("style", "how the walls are laid", "scatter", ("scatter", "perfect", "braided"))
ANSWER = Option("answer", "whether it has a walk", "yes", ("yes", "no"))


def build_maze(rows: Grid, header: Header) -> Maze:
    texts = with_ends(list(map("".join, rows)), given_ends(header))
    return Maze(tuple(texts), STEPS.value_in(header), *titles_in(header))


def given_ends(header: Header) -> dict[str, Cell]:
    """The cells of the start and the door, by symbol, where keys or options give them."""
    return {symbol: cell for symbol, option in ENDS.items() if (cell := option.value_in(header))}


def with_ends(rows: list[str], ends: dict[str, Cell]) -> list[str]:
    """Move the start, the door or both to these cells."""
    for symbol in ends:
        rows = [row.replace(symbol, OPEN) for row in rows]
    for symbol, (row, column) in ends.items():
        name = ENDS[symbol].name
        where = f"the {name}, {format_cell((row, column))}, is"
        if not (1 <= row <= len(rows) and 1 <= column <= len(rows[row - 1])):
            cure = f"Give a row from 1 to {len(rows)} and a column from 1 to {len(rows[0])}."
            raise RuleError(f"{where} off the board. {cure}", key=name)
        text = rows[row - 1]
        if text[column - 1] in (WALL, START, DOOR):
            there = "a wall" if text[column - 1] == WALL else "the other end"
            cure = "Give another cell, as row,column counted from 1."
            raise RuleError(f"{where} on {there}. {cure}", row=row, key=name)
        rows[row - 1] = text[: column - 1] + symbol + text[column:]
    return rows


def take_apart(maze: Maze) -> tuple[Grid, dict[str, str]]:
    return maze.rows, {"steps": "" if maze.steps is None else str(maze.steps)}
