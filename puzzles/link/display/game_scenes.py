"""Pictures of a link game. The tiles as they were `dealt` decide the colours."""

from core.board import Cell, manhattan_distance
from core.link.rules import MAX_CORNERS, Link, Path, Tiles
from puzzles.link.display.scenes import board_scene, show_link
from puzzles.link.faces import tile_name
from puzzles.shared.display.scene import Ink, Look, Mark, Role, Scene

_TICK = Look(Role.VANISHING, label="✓")


def game_scene(board: Link, dealt: Tiles, held: Cell | None) -> Scene:
    """Return the board, with marks on the tile in hand and on the others of its kind."""
    scene = board_scene(board, dealt)
    if held is None:
        return scene
    unmarked = scene.base
    held_look = unmarked(*held)
    twin = held_look._replace(mark=Mark.TWIN)

    def look_at(row: int, column: int) -> Look:
        look = unmarked(row, column)
        return twin if look == held_look else look

    scene.base = look_at
    scene.mark([held], Mark.PICKED)
    return scene


def draw_leaving_pair(scene: Scene, before: Link, dealt: Tiles, path: Path) -> None:
    """Draw the path of the move just made, with its two tiles fading where they stood."""
    earlier_scene = board_scene(before, dealt)
    for end in path[0], path[-1]:
        has_cursor = scene.look(end).cursor
        look = earlier_scene.look(end)
        scene.overlay[end] = look._replace(role=Role.VANISHING, cursor=has_cursor)
    scene.draw(path, Ink.FOUND)


def draw_bent_path(scene: Scene, path: Path) -> None:
    """Draw a path that has too many corners, and mark the first that is not allowed."""
    third_corner = MAX_CORNERS + 1
    scene.draw(path[: third_corner + 1], Ink.TRAIL)
    scene.draw(path[third_corner:], Ink.TOO_BENT)
    scene.recast(path[third_corner], Role.PRUNED)
    scene.mark((path[0], path[-1]), Mark.PICKED)


def draw_blocked_path(scene: Scene, cells: list[Cell], target: Cell) -> None:
    """Draw a path that sets out for `target`, and whose last cell holds what stops it."""
    scene.draw(cells, Ink.TOO_BENT)
    scene.recast(cells[-1], Role.OBSTACLE)
    scene.mark((cells[0], target), Mark.PICKED)


def victory_scene(board: Link, dealt: Tiles, last_path: Path, share: float) -> Scene:
    """Return the empty board with ticks that spread from the last pair, as `share` goes to 1."""
    scene = board_scene(board, dealt)
    ground = scene.base
    centre = last_path[0] if last_path else (1, 1)
    reach = share * (board.height + board.width)

    def look_at(row: int, column: int) -> Look:
        look = ground(row, column)
        distance = manhattan_distance((row, column), centre)
        has_tick = look.role is Role.FLOOR and distance <= reach and distance % 2 == 0
        return _TICK if has_tick else look

    scene.base = look_at
    return scene


def draw_hint(scene: Scene, board: Link, path: Path) -> str:
    """Draw a move on the scene, and return it in words."""
    show_link(scene, path, Mark.HINT)
    return f"join the marked pair of {tile_name(board, board.at(path[0]))}"
