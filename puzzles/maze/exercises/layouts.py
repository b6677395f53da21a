"""These functions propose small mazes at random. Most are then turned down."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import TypeAlias

from core.board import HEADINGS, Cell, manhattan_distance
from core.maze.rules import DOOR, START, WALL, Maze
from puzzles.shared.exercises import FEWEST_EXPANSIONS, MOST_EXPANSIONS

Layout: TypeAlias = dict[Cell, str]
"""A layout gives the symbol of each cell, in reading order."""
Proposer: TypeAlias = Callable[[str, Random], Layout]
"""This takes the symbols of the ground, among which one that is repeated is more likely."""

HEIGHT = 4
WIDTH = 5
CHANCE_OF_OPENING = 0.75


def beside(cell: Cell) -> list[Cell]:
    """Return the cells to the right, below, to the left and above, even if off the board."""
    row, column = cell
    return [(row + down, column + across) for down, across in HEADINGS]


_CELLS = list(product(range(1, HEIGHT + 1), range(1, WIDTH + 1)))
_NEIGHBOURS = {cell: [other for other in beside(cell) if other in _CELLS] for cell in _CELLS}
_ENDS = [
    (start, door) for start, door in product(_CELLS, _CELLS) if manhattan_distance(start, door) >= 3
]


def maze_of(layout: Layout) -> Maze:
    text = "".join(layout.values())
    return Maze(tuple(text[first : first + WIDTH] for first in range(0, len(text), WIDTH)))


def scattered(ground: str, random: Random) -> Layout:
    """Scatter walls and costs anywhere."""
    start, door = random.choice(_ENDS)
    return _filled(ground, random) | {start: START, door: DOOR}


def _filled(ground: str, random: Random) -> Layout:
    return dict(zip(_CELLS, random.choices(ground, k=len(_CELLS)), strict=True))


def walled_against_ties(ground: str, random: Random) -> Layout:
    """Place walls so that no two cells in reach are ever equally far from the door.

    Costs cannot break a tie in h, and scattered walls do so too seldom to wait for.
    """
    is_open = None
    while is_open is None:
        start, door = random.choice(_ENDS)
        is_open = _dig(start, door, random)
    floor = ground.replace(WALL, "")
    dug = {cell: random.choice(floor) if is_open[cell] else WALL for cell in is_open}
    return _filled(ground, random) | dug | {start: START, door: DOOR}


def _dig(start: Cell, door: Cell, random: Random) -> dict[Cell, bool] | None:
    """Dig on from the end nearest to the door, and return which of the cells met are open.

    Return None if that reaches the door too soon or too late, or never has to turn back.
    """
    is_open = {start: True}
    end_at = {manhattan_distance(start, door): start}
    last_dug = start
    has_turned_back = False
    for count in range(1, MOST_EXPANSIONS + 1):
        if not end_at:
            break
        end = end_at.pop(min(end_at))
        if end == door:
            return is_open if has_turned_back and count >= FEWEST_EXPANSIONS else None
        has_turned_back |= manhattan_distance(last_dug, end) > 1
        last_dug = end
        unmet = [cell for cell in _NEIGHBOURS[end] if cell not in is_open]
        random.shuffle(unmet)
        for cell in unmet:
            h = manhattan_distance(cell, door)
            is_open[cell] = cell == door or (
                h not in end_at and random.random() < CHANCE_OF_OPENING
            )
            if is_open[cell]:
                end_at[h] = cell
    return None
