"""Sliding cars by hand: the player takes a car and pushes it, or drags it."""

from itertools import product, takewhile

from core.board import Cell, RuleError
from core.search import Solved
from core.traffic.rules import Car, Slide, Traffic
from core.words import plural
from puzzles.shared.display.scene import Scene
from puzzles.shared.game import Game
from puzzles.traffic.display.game_scenes import draw_hint, game_scene, victory_scene
from puzzles.traffic.game_rules import Slides, TrafficRules, check_slide

SIDEWAYS_WEIGHT = 2
"""An arrow prefers a car straight ahead: a cell to the side counts as so many ahead."""


class TrafficGame(Game[Traffic, Slides]):
    """One car is always in hand. The cursor is not drawn, and only says which."""

    has_piece_order = True
    follows_drags = True
    patience = 5

    def __init__(self, board: Traffic) -> None:
        super().__init__(TrafficRules(board))
        self._label_in_hand = board.target_label
        self._grip: int | None = None
        """How far along its car the mouse has taken hold, if the last drag began on one."""

    @property
    def cursor(self) -> Cell:
        return self._car_in_hand().cells[0]

    @cursor.setter
    def cursor(self, cell: Cell) -> None:
        car = self._position().at(*cell)
        if car:
            self._label_in_hand = car.label

    def guidance(self) -> str:
        car = self._car_in_hand()
        along, across = ("← →", "↑ ↓") if car.horizontal else ("↑ ↓", "← →")
        return f"{along} slide {car.label}. Choose another car with {across}, Tab or a click."

    def choose_piece(self, direction: int) -> None:
        """Go through the cars by their labels."""
        labels = sorted((car.label for car in self.board.cars), key=lambda text: (len(text), text))
        self._label_in_hand = labels[(labels.index(self._label_in_hand) + direction) % len(labels)]

    def press(self, direction: Cell) -> None:
        """Slide the car in hand. An arrow across its lane chooses the nearest car that way."""
        car = self._car_in_hand()
        along, across = _along_and_across(car, (0, 0), direction)
        if along:
            self._slide(car, along)
        else:
            self._label_in_hand = _nearest_beside(self._position(), car, across).label

    def pick(self, cell: Cell) -> None:
        """Take the car on a cell in hand, or else send the car in hand towards that cell."""
        if self._position().at(*cell):
            self.cursor = cell
            return
        car = self._car_in_hand()
        along, across = _along_and_across(car, car.cells[0], cell)
        if across:
            raise _cannot_go_sideways(car)
        self._slide_towards(car, along if along < 0 else along - (car.length - 1))

    def drag(self, origin: Cell, cell: Cell) -> None:
        """A hand may stray from the lane, or go on past the car that stops it."""
        self._grip = None
        car = self._position().at(*origin)
        if car is None:
            return
        self._label_in_hand = car.label
        self._grip, _ = _along_and_across(car, car.cells[0], origin)
        along, across = _along_and_across(car, origin, cell)
        if abs(across) > abs(along):
            raise _cannot_go_sideways(car)
        self._slide_towards(car, along)

    def follow(self, cell: Cell) -> None:
        """Keep the dragged car under the mouse, as far as there is room."""
        if self._grip is None:
            return
        car = self._car_in_hand()
        along, _ = _along_and_across(car, car.cells[0], cell)
        distance = along - self._grip
        if distance and self._room(car, distance):
            self._slide_towards(car, distance)

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        if origin != cell:
            self.drag(origin, cell)

    def play(self, move: Slide) -> None:
        label, distance = move
        self._label_in_hand = label
        self._slide(self._car_in_hand(), distance)

    def piece_of(self, move: Slide) -> Cell:
        label, _ = move
        return self._position().car(label).cells[0]

    def _position(self) -> Traffic:
        """Return the board as it stands now."""
        return self.rules.remaining(self.history.now)

    def _car_in_hand(self) -> Car:
        return self._position().car(self._label_in_hand)

    def _room(self, car: Car, distance: int) -> int:
        """Return how many cells of a slide are free."""
        board = self._position()
        return len(list(takewhile(board.is_free, board.in_the_way(car, distance))))

    def _slide_towards(self, car: Car, distance: int) -> None:
        """Slide as far as there is room for. With no room, try one cell, to get the refusal."""
        cells = max(self._room(car, distance), 1)
        self._slide(car, cells if distance > 0 else -cells)

    def _slide(self, car: Car, distance: int) -> None:
        check_slide(self._position(), car.label, distance)

        # Pushing the same car on, or back, is still the same move.
        if self.history.now:
            last_label, last_distance = self.history.now[-1]
            if last_label == car.label:
                self.history.undo()
                distance += last_distance
        if distance:
            super().play((car.label, distance))

    def spent(self) -> int:
        return self.board.length_of(self.history.now)

    def scene(self) -> Scene:
        scene = game_scene(self._position(), self._car_in_hand())
        scene.status = [f"{plural(self.spent(), 'move')} made"]
        scene.focus = self.cursor
        return scene

    def victory(self, share: float) -> Scene:
        return victory_scene(self._position(), share)

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        return draw_hint(scene, self._position(), solved.solution[0])


def _along_and_across(car: Car, origin: Cell, cell: Cell) -> tuple[int, int]:
    """Return how far a cell lies from `origin` along a car's lane, and how far across the lane."""
    down = cell[0] - origin[0]
    right = cell[1] - origin[1]
    return (right, down) if car.horizontal else (down, right)


def _nearest_beside(board: Traffic, car: Car, side: int) -> Car:
    """Return the nearest car on one side of a car's lane: 1 is below or right of it, -1 is not."""
    gaps = []
    for other in board.cars:
        for own_cell, cell in product(car.cells, other.cells):
            along, across = _along_and_across(car, own_cell, cell)
            if across * side > 0:
                gaps.append((abs(across) + SIDEWAYS_WEIGHT * abs(along), other.label))
    if not gaps:
        raise RuleError(f"No car lies that way, and {car.label} slides only along its own length.")
    _, label = min(gaps)
    return board.car(label)


def _cannot_go_sideways(car: Car) -> RuleError:
    return RuleError(f"{car.label} slides only along its own length.")
