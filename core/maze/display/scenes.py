"""Pictures of a maze."""

from collections.abc import Sequence

from core.board import Cell
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.scene import DOWN, LEFT, RIGHT, Ink, Look, Role, Scene, Square
from core.trail import Trail

_ROLES = {OPEN: Role.FLOOR, WALL: Role.WALL, START: Role.START, DOOR: Role.DOOR}
_LOOKS = {
    (symbol, dark): Look(role, 0, symbol if symbol in (START, DOOR) else "", Square(2 - dark))
    for symbol, role in _ROLES.items()
    for dark in (False, True)
}


def grid_scene(rows: Sequence[Sequence[str]]) -> Scene:
    def base(row: int, column: int) -> Look:
        return _LOOKS[rows[row - 1][column - 1], (row + column) % 2 == 0]

    return Scene(len(rows), len(rows[0]), base)


def steps_fact(maze: Maze, walked: int) -> dict[str, str]:
    if maze.steps is None:
        return {"steps": f"{walked:,}"}
    return {"steps left": f"{maze.steps - walked:,} of {maze.steps:,}"}


def walk_scene(maze: Maze, walk: Sequence[Cell], ink: Ink) -> Scene:
    scene = grid_scene(maze.rows)
    Trail(len(walk), walk.__getitem__).draw(scene, lambda _step: ink)
    scene.focus, scene.facts = walk[-1], steps_fact(maze, len(walk) - 1)
    if scene.look(walk[-1]).role is Role.FLOOR:
        scene.recast(walk[-1], Role.HEAD)
    return scene


def legend() -> list[tuple[Look, str]]:
    return [
        (Look(Role.START, label="S"), "the start"),
        (Look(Role.DOOR, label="D"), "the door"),
        (Look(Role.WALL), "a wall"),
        (Look(Role.FLOOR, square=Square.DARK), "a dark cell of the checkerboard"),
        (Look(Role.FLOOR, line=LEFT | DOWN), "the trail"),
        (Look(Role.HEAD), "its head"),
        (Look(Role.RETREAT), "a cell just given up"),
        (Look(Role.PRUNED), "a cell just pruned"),
        (Look(Role.VISITED, 4), "hotter, the more often the search has come back"),
        (Look(Role.FRONTIER, label="7"), "in the queue, so many steps from S"),
        (Look(Role.CLOSED, label="6"), "expanded"),
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "the walk that was found"),
    ]
