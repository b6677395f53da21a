"""Pictures of a maze, with its goal and its legend."""

from collections.abc import Sequence

from core.board import Cell
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.scene import DOWN, LEFT, RIGHT, Ink, LegendEntry, Look, Role, Scene, Square
from core.trail import Trail
from core.words import plural

_ROLES = {OPEN: Role.FLOOR, WALL: Role.WALL, START: Role.START, DOOR: Role.DOOR}
LOOKS = {
    square: {
        symbol: Look(role, 0, symbol if symbol in (START, DOOR) else "", square)
        for symbol, role in _ROLES.items()
    }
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


def squares_of(steps: int | None) -> tuple[Square, Square]:
    """Indexed by (row + column) % 2. Parity matters only where the moves are counted."""
    return (Square.NONE, Square.NONE) if steps is None else (Square.DARK, Square.LIGHT)


def goal_of(steps: int | None) -> str:
    if steps is None:
        return "Walk from S to D in as few moves as possible."
    return f"Walk from S to D in exactly {plural(steps, 'move')}, entering no cell twice."


def grid_scene(rows: Sequence[Sequence[str]], steps: int | None = None) -> Scene:
    looks = [LOOKS[square] for square in squares_of(steps)]

    def base(row: int, column: int) -> Look:
        return looks[(row + column) & 1][rows[row - 1][column - 1]]

    about = _ABOUT_SHORTEST if steps is None else _ABOUT_EXACT
    return Scene(
        len(rows), len(rows[0]), base, goal=goal_of(steps), about=about, legend=(*ENDS, WALLS)
    )


def moves_fact(maze: Maze, walked: int) -> dict[str, str]:
    if maze.steps is None:
        return {"moves": f"{walked:,}"}
    return {"moves left": f"{maze.steps - walked:,} of {maze.steps:,}"}


def walk_scene(maze: Maze, walk: Sequence[Cell], ink: Ink) -> Scene:
    scene = grid_scene(maze.rows, maze.steps)
    Trail(len(walk), walk.__getitem__).draw(scene, lambda _step: ink)
    scene.focus, scene.facts = walk[-1], moves_fact(maze, len(walk) - 1)
    scene.legend = *scene.legend, *((look._replace(ink=ink), text) for look, text in (WALK, HEAD))
    if scene.look(walk[-1]).role is Role.FLOOR:
        scene.recast(walk[-1], Role.HEAD)
    return scene


def legend() -> list[LegendEntry]:
    """Everything that a maze can show."""
    return [
        *ENDS,
        WALLS,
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
