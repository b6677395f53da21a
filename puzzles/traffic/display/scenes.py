"""Pictures of a traffic board."""

from collections.abc import Sequence

from core.traffic.rules import EMPTY, Car, Slide, Traffic
from puzzles.shared.display.scene import SIDES, LegendEntry, Look, Mark, Role, Scene

ABOUT = (
    "Cars slide only along their own length, and cannot pass each other. A search here does not "
    "walk on the board: each of its states is a whole board, and a move leads to another."
)
_TARGET = Look(Role.TARGET, label="A"), "the red car, which must get out"
MADE = Look(Role.CAR, 0, "B", mark=Mark.MOVED), "a move that is made"
CONSIDERED = Look(Role.CAR, 1, "C", is_outline=True), "a move that is only considered"
CAME_FROM = Look(Role.FLOOR, label="→"), "where the car came from"
BLOCKER = Look(Role.CAR, 2, "D", mark=Mark.BLOCKER), "a blocker, which must move"
_WALL = Look(Role.WALL), "a wall"


def grid_scene(rows: Sequence[Sequence[str]], target: str, exit_side: str, wall: str) -> Scene:
    """Works from labels alone, so that it can also draw a board that is not yet valid."""
    symbols = {(r, c): s for r, row in enumerate(rows, 1) for c, s in enumerate(row, 1)}
    labels = sorted({*symbols.values()} - {EMPTY, wall, target})
    tones = {label: tone for tone, label in enumerate(labels)}

    def base(row: int, column: int) -> Look:
        symbol = symbols[row, column]
        if symbol in (EMPTY, wall):
            return Look(Role.WALL if symbol == wall else Role.FLOOR)
        beside = {side: (row + down, column + across) for (down, across), side in SIDES.items()}
        joins = sum(side for side, cell in beside.items() if symbols.get(cell) == symbol)
        role = Role.TARGET if symbol == target else Role.CAR
        return Look(role, tones.get(symbol, 0), symbol, joins=joins)

    scene = Scene(len(rows), len(rows[0]), base, labels=frozenset([target, *labels]))
    scene.goal, scene.about = (
        f"Slide the cars until the red car, {target[:12]}, reaches the exit.",
        ABOUT,
    )
    scene.legend = [
        (_TARGET[0]._replace(label=target), _TARGET[1]),
        *[_WALL] * (wall in symbols.values()),
    ]
    if cells := [cell for cell, symbol in symbols.items() if symbol == target]:
        scene.exit, scene.focus = (exit_side, cells[0][exit_side in ("top", "bottom")]), cells[0]
    return scene


def board_scene(board: Traffic) -> Scene:
    scene = grid_scene(board.rows, board.target_label, board.exit, board.wall_symbol)
    scene.board, unit = board, "cell" if board.metric == "steps" else "slide"
    red = f"the red car, {board.target_label[:12]},"
    scene.goal = f"Get {red} to the exit in the fewest moves (a {unit} is one)."
    return scene


def arrow(car: Car, distance: int) -> str:
    return ("↑↓", "←→")[car.horizontal][distance > 0]


def name_slide(board: Traffic, slide: Slide) -> str:
    return f"{slide[0]} {arrow(board.car(slide[0]), slide[1])}{abs(slide[1])}"


def describe_slide(board: Traffic, slide: Slide) -> str:
    ways = ("left", "right") if board.car(slide[0]).horizontal else ("up", "down")
    return f"{slide[0]} {ways[slide[1] > 0]} {abs(slide[1])}"


def show_slide(scene: Scene, after: Traffic, slide: Slide, *, is_made: bool = True) -> None:
    """Mark the car that moved, or outline it, and leave arrows in the cells that it came from."""
    car = after.car(slide[0])
    if is_made:
        scene.mark(car.cells, Mark.MOVED)
    else:
        scene.overlay |= {cell: scene.look(cell)._replace(is_outline=True) for cell in car.cells}
    for cell in after.in_the_way(car, -slide[1]):
        scene.recast(cell, Role.FLOOR, arrow(car, slide[1]))
    scene.focus = car.cells[0]


def legend() -> list[LegendEntry]:
    return [_TARGET, MADE, CONSIDERED, CAME_FROM, BLOCKER, _WALL]
