"""Pictures of a maze game."""

from collections.abc import Sequence

from core.board import Cell
from core.maze.rules import Maze
from puzzles.maze.display.scenes import ARROWS, walk_scene
from puzzles.shared.display.directions import direction_of
from puzzles.shared.display.scene import Ink, Mark, Role, Scene
from puzzles.shared.display.trail import Trail


def game_scene(maze: Maze, walk: tuple[Cell, ...], *, is_won: bool) -> Scene:
    scene = walk_scene(maze, walk, Ink.FOUND if is_won else Ink.TRAIL)
    look = scene.look(walk[-1])
    if look.role is Role.REACHED and not is_won:  # The player must stand out among many goals.
        scene.recast(walk[-1], Role.HEAD, look.label)
    return scene


def victory_scene(maze: Maze, walk: tuple[Cell, ...], share: float) -> Scene:
    """Return the walk as it lights up from S to D, as `share` goes from 0 to 1."""
    scene = walk_scene(maze, walk, Ink.FOUND)
    moves_lit = share * len(walk)
    trail = Trail(len(walk), walk.__getitem__)
    trail.draw(scene, lambda moves: Ink.FOUND if moves <= moves_lit else Ink.TRAIL)
    return scene


def draw_hint(scene: Scene, walk: Sequence[Cell], there: Cell) -> str:
    """Draw the move from the end of a walk to a neighbour, and return the move in words."""
    here = walk[-1]
    if not scene.look(here).cursor:  # On S or on a goal, only the cursor shows the player.
        scene.point_at(there)
    scene.mark([there], Mark.HINT)
    if there in walk:
        return "go back to the marked cell"
    down, across = there[0] - here[0], there[1] - here[1]
    look = scene.look(there)
    scene.recast(there, look.role, look.label or ARROWS[down, across])
    return f"move {direction_of(here, there)}"
