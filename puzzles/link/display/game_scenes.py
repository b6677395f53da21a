"""Pictures of a link game. The tiles as they were `dealt` decide the colours."""

from core.board import Cell
from core.link.rules import Link, Path, Tiles
from core.words import format_cell
from puzzles.link.display.scenes import board_scene, show_link
from puzzles.shared.display.scene import Ink, Look, Mark, Role, Scene

_STAR = Look(Role.VANISHING, label="★")


def game_scene(board: Link, dealt: Tiles, last_path: Path, held: Cell | None) -> Scene:
    """Return the board with the tile in hand or, if there is none, with the last move's path."""
    scene = board_scene(board, dealt)
    if held:
        scene.mark([held], Mark.PICKED)
    elif last_path and not board.gravity:  # tiles that have fallen would seem to be its ends
        scene.draw(last_path, Ink.TRAIL)
    return scene


def victory_scene(board: Link, dealt: Tiles, last_path: Path, share: float) -> Scene:
    """Return the empty board with stars that spread from the last pair, as `share` goes to 1."""
    scene = board_scene(board, dealt)
    ground = scene.base
    centre_row, centre_column = last_path[0] if last_path else (1, 1)
    reach = share * (board.height + board.width)

    def look_at(row: int, column: int) -> Look:
        look = ground(row, column)
        distance = abs(row - centre_row) + abs(column - centre_column)
        has_star = look.role is Role.FLOOR and distance <= reach and distance % 2 == 0
        return _STAR if has_star else look

    scene.base = look_at
    return scene


def draw_hint(scene: Scene, board: Link, path: Path) -> str:
    """Draw a move in place of any other line on the scene, and return the move in words."""
    scene.overlay = {place: look._replace(line=0) for place, look in scene.overlay.items()}
    show_link(scene, path, Mark.HINT)
    start, end = path[0], path[-1]
    return f"join the {board.at(start)} at {format_cell(start)} to the one at {format_cell(end)}"
