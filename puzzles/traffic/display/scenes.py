"""These functions draw a traffic board, and name its slides."""

from collections.abc import Sequence

from core.board import Cell
from core.traffic.rules import EMPTY, Car, Slide, Traffic
from puzzles.shared.display.scene import SIDES, LegendEntry, Look, Mark, Role, Scene

RULES = "Cars slide only along their own length, and cannot pass each other."
ABOUT = (
    f"{RULES} A search here does not walk on the board: each of its states is a whole board, and "
    "a move leads to another."
)
LONGEST_LABEL = 12
"""The goal's sentence cuts a longer label short, so as to fit its line."""

MADE = Look(Role.CAR, 0, "B", mark=Mark.MOVED), "a move that is made"
CONSIDERED = Look(Role.CAR, 1, "C", is_outline=True), "a move that is only considered"
CAME_FROM = Look(Role.FLOOR, label="→"), "where the car came from"
BLOCKER = Look(Role.CAR, 2, "D", mark=Mark.BLOCKER), "a blocker, which must move"
_WALL = Look(Role.WALL), "a wall"

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def _target_entry(label: str) -> LegendEntry:
    return Look(Role.TARGET, label=label), "the red car, which must get out"


def grid_scene(rows: Sequence[Sequence[str]], target: str, exit_side: str, wall: str) -> Scene:
    """Draw a board from its labels alone, so that it need not be valid yet."""
    symbols = {
        (row, column): symbol
        for row, symbols_in_row in enumerate(rows, 1)
        for column, symbol in enumerate(symbols_in_row, 1)
    }
    labels = sorted(set(symbols.values()) - {EMPTY, wall, target})
    tones = {label: tone for tone, label in enumerate(labels)}
    cells_of: dict[str, list[Cell]] = {}
    for cell, symbol in symbols.items():
        cells_of.setdefault(symbol, []).append(cell)

    def base(row: int, column: int) -> Look:
        symbol = symbols[row, column]
        if symbol == wall:
            return Look(Role.WALL)
        if symbol == EMPTY:
            return Look(Role.FLOOR)
        joins = 0
        for (down, across), side in SIDES.items():
            if symbols.get((row + down, column + across)) == symbol:
                joins |= side
        role = Role.TARGET if symbol == target else Role.CAR
        part = _part_of_car(cells_of[symbol], (row, column))
        return Look(role, tones.get(symbol, 0), symbol, joins=joins, part=part)

    scene = Scene(len(rows), len(rows[0]), base, labels=frozenset([target, *labels]), about=ABOUT)
    scene.rules = RULES
    scene.goal = f"Slide the cars until the red car, {target[:LONGEST_LABEL]}, reaches the exit."
    scene.legend = [_target_entry(target)]
    if wall in symbols.values():
        scene.legend = [*scene.legend, _WALL]
    if target in cells_of:
        row, column = cells_of[target][0]
        scene.exit = exit_side, (column if exit_side in ("top", "bottom") else row)
        scene.focus = row, column
    return scene


def _part_of_car(cells: list[Cell], cell: Cell) -> tuple[int, int]:
    """Return a cell's place in its car, and the car's length. In a broken car each stands alone."""
    top, left = cells[0]
    bottom, right = cells[-1]
    length = (bottom - top) + (right - left) + 1
    is_straight = top == bottom or all(column == left for _, column in cells)
    if not is_straight or length != len(cells):
        return 0, 1
    return cells.index(cell), length


def board_scene(board: Traffic) -> Scene:
    """Draw a board as it stands."""
    scene = grid_scene(board.rows, board.target_label, board.exit, board.wall_symbol)
    scene.board = board
    scene.has_rulers = False  # Sentences name cars, and never cells.
    unit = "cell" if board.metric == "steps" else "slide"
    red_car = f"the red car, {board.target_label[:LONGEST_LABEL]},"
    scene.goal = f"Get {red_car} to the exit in the fewest moves (a {unit} is one)."
    return scene


def _direction(car: Car, distance: int) -> str:
    if car.horizontal:
        return "right" if distance > 0 else "left"
    return "down" if distance > 0 else "up"


def arrow(car: Car, distance: int) -> str:
    """Return the arrow that points the way that a car slides."""
    return _ARROWS[_direction(car, distance)]


def name_slide(board: Traffic, slide: Slide) -> str:
    """Return a slide in a few characters, such as "B ↓2"."""
    label, distance = slide
    return f"{label} {arrow(board.car(label), distance)}{abs(distance)}"


def describe_slide(board: Traffic, slide: Slide) -> str:
    """Return a slide in words, such as "B down 2"."""
    label, distance = slide
    return f"{label} {_direction(board.car(label), distance)} {abs(distance)}"


def show_slide(scene: Scene, after: Traffic, slide: Slide, *, is_made: bool = True) -> None:
    """Mark the car that moved, or outline it, and leave arrows in the cells that it came from."""
    label, distance = slide
    car = after.car(label)
    if is_made:
        scene.mark(car.cells, Mark.MOVED)
    else:
        for cell in car.cells:
            scene.overlay[cell] = scene.look(cell)._replace(is_outline=True)
    for cell in after.in_the_way(car, -distance):
        scene.recast(cell, Role.FLOOR, arrow(car, distance))
    scene.focus = car.cells[0]


def legend() -> list[LegendEntry]:
    """Return everything that a traffic board can show."""
    return [_target_entry("A"), MADE, CONSIDERED, CAME_FROM, BLOCKER, _WALL]
