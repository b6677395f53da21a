"""The table of the ways in which a plain program may give its answer."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

from core.board import Cell
from puzzles.usercode.contract import Answers
from puzzles.usercode.grid import WALL
from puzzles.usercode.shapes.plain.cells import ancestors_of, cell_in, is_sequence, is_whole
from puzzles.usercode.shapes.plain.notation import Written

MOST_MARKS = 6
MOST_COST = 9

_STEPS = {
    **dict.fromkeys(("u", "up", "n", "north", "top", "^", "↑"), (-1, 0)),
    **dict.fromkeys(("d", "down", "s", "south", "bottom", "v", "↓"), (1, 0)),
    **dict.fromkeys(("l", "left", "w", "west", "<", "←"), (0, -1)),
    **dict.fromkeys(("r", "right", "e", "east", ">", "→"), (0, 1)),
    **dict.fromkeys(("ul", "upleft", "nw", "northwest"), (-1, -1)),
    **dict.fromkeys(("ur", "upright", "ne", "northeast"), (-1, 1)),
    **dict.fromkeys(("dl", "downleft", "sw", "southwest"), (1, -1)),
    **dict.fromkeys(("dr", "downright", "se", "southeast"), (1, 1)),
}
PAIR = re.compile(r"[(\[] ?(-?\d+), ?(-?\d+) ?[)\]]")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_YES = re.compile(r"\b(yes|true|found|exists|possible|reachable|solved)\b", re.IGNORECASE)
_NO = re.compile(r"\b(no|not|false|cannot)\b|n't", re.IGNORECASE)
_COLOURS = re.compile(r"\x1b\[[\d;]*m")


class Found(NamedTuple):
    """This is an answer that says there is a path. Its cells are those of the framed grid."""

    cells: Sequence[Cell] = ()
    length: float | None = None
    has_strays: bool = False
    """Cells that are off the path were marked too."""
    needs_diagonals: bool = False
    """The marked cells join the ends only for a search that moves eight ways."""


class Reader(NamedTuple):
    """A reader understands one kind of answer. It gives None for anything else, or no path."""

    what: str
    """Words to follow "it returns"."""
    answers: Answers
    read: Callable[[Any, Written], Found | None]
    is_loose: bool = False
    """Much that is not an answer looks like this, so no probe may contradict it."""


# Cells in order.


def _framed(value: Any, written: Written) -> Cell | None:
    if is_whole(value):
        return divmod(int(value), written.framed.width)
    cell = cell_in(value)
    if cell is None and isinstance(value, tuple):  # A cell may come with its action or its cost.
        cell = next(filter(None, map(cell_in, value)), None)
    return written.notation.framed_cell(cell) if cell else None


def _listed(value: Any, written: Written) -> list[Cell]:
    """Return the cells in a collection or a text, or nothing if anything else is among them."""
    if isinstance(value, str):
        value = [(int(first), int(second)) for first, second in PAIR.findall(value)]
    if not (is_sequence(value) or isinstance(value, set)):
        return []
    cells = [_framed(item, written) for item in value if item is not None]
    return [cell for cell in cells if cell] if all(cells) else []


def _path(value: Any, written: Written) -> Found | None:
    cells = [] if isinstance(value, set) else _listed(value, written)
    return Found(cells) if cells else None


def _reversed_path(value: Any, written: Written) -> Found | None:
    found = _path(value, written)
    return found and Found(found.cells[::-1])


def _cells_between(value: Any, written: Written) -> Found | None:
    cells = _listed(value, written)
    start, goal = written.framed.start, written.framed.goal
    if start in cells or goal in cells or not is_sequence(value):
        return None
    # An empty list is a path only if the ends are side by side.
    return Found([*cells, goal]) if cells or goal in written.framed.neighbours(start) else None


def _node(value: Any, written: Written) -> Found | None:
    return _path(ancestors_of(value), written)


# Tables that have an entry for each cell.


def _entry(table: Any, cell: Cell, written: Written) -> Any:
    """Return what a dictionary, a grid or a flat list holds for a cell."""
    index = cell[0] * written.framed.width + cell[1]
    if isinstance(table, Mapping):
        return table.get(written.notation.own_cell(cell), table.get(index))
    if _is_grid(table, written):
        return table[cell[0]][cell[1]]
    is_flat = is_sequence(table) and len(table) == written.framed.height * written.framed.width
    return table[index] if is_flat else None


def _is_grid(value: Any, written: Written) -> bool:
    if not is_sequence(value) or len(value) != written.framed.height:
        return False
    are_rows = all(is_sequence(row) or isinstance(row, str) for row in value)
    return are_rows and all(len(row) == written.framed.width for row in value)


def _chain(table: Any, first: Cell, last: Cell, written: Written) -> list[Cell]:
    """Follow a table's links from one cell, until another or for as long as they last."""
    chain = {first: None}
    cell: Cell | None = first
    while cell and cell != last and written.framed.cost_at(cell) != WALL:
        cell = _framed(_entry(table, cell, written), written)
        if cell is None or cell in chain:
            break
        chain[cell] = None
    return list(chain)


def _parents(table: Any, written: Written) -> Found | None:
    start, goal = written.framed.start, written.framed.goal
    chain = _chain(table, goal, start, written)
    return Found(chain[::-1]) if chain[-1] == start else None


def _successors(table: Any, written: Written) -> Found | None:
    start, goal = written.framed.start, written.framed.goal
    chain = _chain(table, start, goal, written)
    return Found(chain) if chain[-1] == goal else None


# Directions.


def _step(item: Any, written: Written) -> Cell | None:
    word = getattr(item, "name", item)
    if isinstance(word, str):
        return _STEPS.get(re.sub("[ _-]", "", word.lower()))
    step = cell_in(item)
    if step is None or max(map(abs, step)) != 1:
        return None
    return (step[1], step[0]) if written.notation.is_xy else step


def _directions(value: Any, written: Written) -> Found | None:
    if isinstance(value, str):
        words = re.findall(r"[^\s,'\"\[\]]+", value.replace("->", " "))
        value = list(words[0]) if len(words) == 1 and words[0].lower() not in _WORDS else words
    if not is_sequence(value):
        return None
    cells = [written.framed.start]
    for item in value:
        step = _step(item, written)
        if step is None:
            return None
        cells.append((cells[-1][0] + step[0], cells[-1][1] + step[1]))
    return Found(cells) if len(cells) > 1 else None


_WORDS = {word for word in _STEPS if len(word) > 2} | {"up"}


# Cells in no order.


def _walk_among(cells: set[Cell], written: Written) -> Found | None:
    """Return the shortest walk through marked cells, with diagonal moves only if it needs them."""
    grid = written.framed
    for is_king in False, True:
        walks = {grid.start: [grid.start]}
        queue = [grid.start]
        for cell in queue:
            for near in grid.neighbours(cell, is_king=is_king):
                if near not in walks and (near in cells or near == grid.goal):
                    walks[near] = [*walks[cell], near]
                    queue.append(near)
        walk = walks.get(grid.goal)
        if walk:
            return Found(walk, has_strays=not cells <= set(walk), needs_diagonals=is_king)
    return None


def _unordered(value: Any, written: Written) -> Found | None:
    cells = set(_listed(value, written))
    # A list that lacks the goal is more likely a path that stops short.
    is_complete = written.framed.goal in cells or isinstance(value, set)
    return _walk_among(cells, written) if cells and is_complete else None


def _picture(value: Any, written: Written) -> Any:
    """Return a grid as it is, or the last grid that is drawn in a text. Otherwise return None."""
    if isinstance(value, str):
        width = written.framed.width
        lines = _COLOURS.sub("", value).splitlines()
        rows = [_symbols_in(line, width) for line in lines]
        value = [row for row in rows if len(row) == width][-written.framed.height :]
    return value if _is_grid(value, written) else None


def _symbols_in(line: str, width: int) -> Sequence[str]:
    if len(line) == width:
        return line
    is_spaced = len(line) in (2 * width - 1, 2 * width) and not line[1::2].strip()
    return line[::2] if is_spaced else re.findall(r"[^\s,'\[\]]+", line)


def _marked(mark: object, value: Any, written: Written) -> Found | None:
    rows = _picture(value, written)
    if rows is None:
        return None
    cells = {cell for cell in written.framed.cells() if rows[cell[0]][cell[1]] == mark}
    return _walk_among(cells, written)


# Numbers.


def _length(
    surplus: Callable[[Written], int], number_in: Callable[[Any, Written], Any]
) -> Callable[[Any, Written], Found | None]:
    def read(value: Any, written: Written) -> Found | None:
        number = number_in(value, written)
        if not isinstance(number, Real) or isinstance(number, bool):
            return None
        grid = written.framed
        length = float(number) - surplus(written)
        # Programs say "no path" with -1, with 0, or with a number that no path could cost.
        is_too_large = length > sum(map(sum, grid.costs)) + MOST_COST * len(grid.tolls)
        is_too_small = length < 0 or (length == 0 and grid.start != grid.goal)
        if is_too_small or is_too_large or math.isnan(length):
            return None
        return Found(length=int(length) if length.is_integer() else length)

    return read


def _number(position: int, value: Any, _written: Written) -> Any:
    if not isinstance(value, str):
        return value
    numbers = _NUMBER.findall(value)
    return float(numbers[position]) if numbers else None


def _at_goal(table: Any, written: Written) -> Any:
    return _entry(table, written.framed.goal, written)


def _start_cost(written: Written) -> int:
    return written.framed.cost_at(written.framed.start)


def _cost_of_leaving(written: Written) -> int:
    return _start_cost(written) - written.framed.cost_at(written.framed.goal)


def _boolean(value: Any, _written: Written) -> Found | None:
    if isinstance(value, str):
        # A judge may want "#1 1", which is the number of the case and then the answer.
        says_yes = _YES.search(value) or _NUMBER.findall(value) == ["1", "1"]
        return Found() if says_yes and not _NO.search(value) else None
    return Found() if isinstance(value, Real) and value == 1 else None


_COUNTS: tuple[tuple[str, Callable[[Written], int]], ...] = (
    ("the length of the path", lambda _written: 0),
    ("the length of the path, counting the start", _start_cost),
    ("the length of the path, counting the start but not the goal", _cost_of_leaving),
)
_NUMBERS = ("", partial(_number, -1)), ("", partial(_number, 0)), ("a table with ", _at_goal)

PATH = Reader("the path", Answers.PATH, _path)
UNORDERED = Reader("the path's cells in no order", Answers.PATH, _unordered, is_loose=True)
READERS = (
    PATH,
    Reader("the path backwards", Answers.PATH, _reversed_path),
    Reader("the cells between the ends", Answers.PATH, _cells_between),
    Reader("a node with its parents", Answers.PATH, _node),
    Reader("the directions", Answers.PATH, _directions),
    Reader("each cell's parent", Answers.PATH, _parents),
    Reader("each cell's successor", Answers.PATH, _successors),
    UNORDERED,
    *(
        Reader(holder + what, Answers.LENGTH, _length(surplus, number_in))
        for holder, number_in in _NUMBERS
        for what, surplus in _COUNTS
    ),
    Reader("whether there is a path", Answers.BOOLEAN, _boolean, is_loose=True),
)
"""Of two readers that fit the probes equally well, the earlier is chosen."""


def readers_for(value: Any, written: Written) -> Iterator[Reader]:
    """Yield the table's readers, and for a grid one for each symbol that may mark the path."""
    yield from READERS
    rows = _picture(value, written)
    if rows is not None:
        symbols = (symbol for row in rows for symbol in row if isinstance(symbol, str | Real))
        for mark in list(dict.fromkeys(symbols))[:MOST_MARKS]:
            what = f"a grid with the path marked {str(mark).strip() or 'blank'}"
            yield Reader(what, Answers.PATH, partial(_marked, mark), is_loose=True)
