"""The maze screen."""

from core.scene import DOWN, LEFT, RIGHT, Ink, Look, Role
from tui.modes.edit_maze import MazeEditor
from tui.screens.workbench import Workbench


class MazeScreen(Workbench):
    puzzle, editor = "maze", MazeEditor
    rivals = "reach", "parity", "astar", "bfs"
    about = (
        "Walk from S to D in exactly the steps given, entering no cell twice. Each step changes "
        "colour on the checkerboard, so half of all step counts can be refused without a search. "
        "A maze with no step count asks for its shortest walk."
    )
    legend = (
        (Look(Role.START, label="S"), "the start"),
        (Look(Role.DOOR, label="D"), "the door"),
        (Look(Role.WALL), "a wall"),
        (Look(Role.FLOOR, dark=True), "a dark cell of the checkerboard"),
        (Look(Role.FLOOR, line=LEFT | DOWN), "the trail"),
        (Look(Role.HEAD), "its head"),
        (Look(Role.RETREAT), "a cell just given up"),
        (Look(Role.PRUNED), "a cell just pruned"),
        (Look(Role.VISITED, 4), "hotter, the more often the search has come back"),
        (Look(Role.FRONTIER, label="7"), "in the queue, so many steps from S"),
        (Look(Role.CLOSED, label="6"), "expanded"),
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "the walk that was found"),
    )
