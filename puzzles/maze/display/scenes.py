"""Pictures of a maze, with its goal and its legend."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from core.board import Cell
from core.maze.rules import DOOR, OPEN, START, WALL, Maze, Toll
from core.maze.terrain import DIGITS
from core.words import format_cost, join_words, plural
from puzzles.shared.display.scene import (
    DOWN,
    LEFT,
    RIGHT,
    Ink,
    LegendEntry,
    Look,
    Role,
    Scene,
    Square,
)
from puzzles.shared.display.trail import Trail

_ROLES = {OPEN: Role.FLOOR, WALL: Role.WALL, START: Role.START, DOOR: Role.DOOR}
LOOKS = {
    square: {
        symbol: Look(role, 0, symbol if symbol in (START, DOOR) else "", square)
        for symbol, role in _ROLES.items()
    }
    | {digit: Look(Role.FLOOR, square=square, cost=int(digit)) for digit in DIGITS}
    for square in Square
}

_MOVES = "A move goes one cell up, down, left or right, and never into a wall."
_ABOUT_EXACT = (
    f"{_MOVES} The walk must reach the door, D, on its very last move, so the shortest way is "
    "seldom the answer. The floor is a checkerboard: every move changes colour."
)
_ABOUT_SHORTEST = f"{_MOVES} Of all the walks from the start, S, to the door, D, find a shortest."

ENDS = (Look(Role.START, label=START), "the start"), (Look(Role.DOOR, label=DOOR), "the door")
WALLS = Look(Role.WALL), "a wall"
WALK = Look(Role.FLOOR, line=LEFT | RIGHT), "the walk so far"
HEAD = Look(Role.HEAD), "the end of the walk"
RETREAT = Look(Role.RETREAT), "just backtracked from"
PRUNED = Look(Role.PRUNED), "a move that is ruled out"
VISITED = Look(Role.VISITED, 4), "visited; bigger if more often"
COUNTED = Look(Role.COUNTED), "counted as evidence"
FRONTIER = Look(Role.FRONTIER, label="7"), "in the frontier"
EXPANDED = Look(Role.CLOSED, label="6"), "expanded"
PARENT = Look(Role.CLOSED, arrow="←"), "points to the cell's parent"


TERRAIN = Look(Role.FLOOR, cost=7), "costs 7 to enter, not 1"
TOLL = Look(Role.FLOOR, tolls=(4, 0)), "a gate, with a toll of 4"
_ABOUT_COSTS = "The cheapest walk may not be the one with the fewest moves."
_COST_RULES = {
    "terrain": "A move costs the digit of the cell that it enters, or else 1.",
    "diagonals": "A diagonal move costs √2 times as much, and cannot cut a wall's corner.",
    "tolls": "Crossing a gate, either way, adds its toll.",
}


def squares_of(steps: int | None) -> tuple[Square, Square]:
    """Indexed by (row + column) % 2. Parity matters only where the moves are counted."""
    return (Square.NONE, Square.NONE) if steps is None else (Square.DARK, Square.LIGHT)


def goal_of(steps: int | None) -> str:
    if steps is None:
        return "Walk from S to D in as few moves as possible."
    return f"Walk from S to D in exactly {plural(steps, 'move')}, entering no cell twice."


def grid_scene(
    rows: Sequence[Sequence[str]],
    steps: int | None = None,
    *,
    ends: Mapping[Cell, str] | None = None,
    tolls: Sequence[Toll] = (),
    diagonal: bool = False,
    has_digits: bool = False,
) -> Scene:
    """It works from symbols alone, so that it can also draw a maze that is not yet valid.

    `ends` gives the cells of S and D, which the rows need not mark.
    """
    looks = [LOOKS[square] for square in squares_of(steps)]

    def plain(row: int, column: int) -> Look:
        return looks[(row + column) & 1][rows[row - 1][column - 1]]

    special = {
        cell: plain(*cell)._replace(role=_ROLES[symbol], label=symbol)
        for cell, symbol in (ends or {}).items()
        if rows[cell[0] - 1][cell[1] - 1] != symbol
    }
    for one, other, cost in tolls:
        right, below = (look := special.get(one) or plain(*one)).tolls
        special[one] = look._replace(tolls=(cost, below) if one[0] == other[0] else (right, cost))

    def base(row: int, column: int) -> Look:
        return special.get((row, column)) or plain(row, column)

    scene = Scene(len(rows), len(rows[0]), base if special else plain, goal=goal_of(steps))
    scene.about = _ABOUT_SHORTEST if steps is None else _ABOUT_EXACT
    scene.legend = *ENDS, WALLS, *[TERRAIN] * has_digits, *[TOLL] * bool(tolls)
    scene.landmarks = lambda: ends or ()
    scene.wall_shares = lambda *blocks: _wall_shares(
        tuple(row if isinstance(row, str) else "".join(row) for row in rows), *blocks
    )
    in_force = zip(_COST_RULES, (has_digits, diagonal, tolls), strict=True)
    if used := [rule for rule, is_used in in_force if is_used]:
        scene.goal = f"Find the cheapest walk from S to D, with {join_words(used)}."
        scene.about = " ".join([*(_COST_RULES[rule] for rule in used), _ABOUT_COSTS])
    return scene


@lru_cache(maxsize=2)
def _wall_shares(rows: tuple[str, ...], tops: range, lefts: range) -> list[list[float]]:
    step, shares = tops.step, []
    for top in tops:
        band = rows[top - 1 : top - 1 + step]
        blocks = ("".join(row[left - 1 : left - 1 + step] for row in band) for left in lefts)
        shares.append([block.count(WALL) / len(block) for block in blocks])
    return shares


def maze_scene(maze: Maze) -> Scene:
    """The maze with nothing on it."""
    return grid_scene(
        maze.rows,
        maze.steps,
        ends={maze.place(maze.start): START, maze.place(maze.door): DOOR},
        tolls=maze.tolls,
        diagonal=maze.diagonal,
        has_digits=maze.terrain.has_digits,
    )


def moves_fact(maze: Maze, walked: int) -> dict[str, str]:
    if maze.steps is None:
        return {"moves": f"{walked:,}"}
    return {"moves left": f"{maze.steps - walked:,} of {maze.steps:,}"}


def walk_scene(maze: Maze, walk: Sequence[Cell], ink: Ink) -> Scene:
    scene = maze_scene(maze)
    Trail(len(walk), walk.__getitem__).draw(scene, lambda _step: ink)
    scene.focus, scene.facts = walk[-1], moves_fact(maze, len(walk) - 1)
    if maze.has_costs:
        scene.facts["cost"] = format_cost(maze.cost_of(list(map(maze.cell_at, walk))))
    scene.legend = *scene.legend, *((look._replace(ink=ink), text) for look, text in (WALK, HEAD))
    if scene.look(walk[-1]).role is Role.FLOOR:
        scene.recast(walk[-1], Role.HEAD)
    return scene


def legend() -> list[LegendEntry]:
    """Everything that a maze can show."""
    return [
        *ENDS,
        WALLS,
        TERRAIN,
        TOLL,
        (Look(Role.FLOOR, square=Square.DARK), "a dark cell of the checkerboard"),
        (Look(Role.FLOOR, line=LEFT | DOWN), WALK[1]),
        HEAD,
        RETREAT,
        PRUNED,
        COUNTED,
        VISITED,
        (FRONTIER[0], "in the frontier, with its g, h or f"),
        EXPANDED,
        PARENT,
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "the walk that was found"),
    ]
