"""Sliding cars by hand: the player takes a car and pushes it, or drags it."""

from itertools import takewhile

from core.board import Cell, RuleError
from core.search import Solved
from core.traffic.rules import Car, Slide, Traffic
from core.words import plural
from puzzles.shared.display.scene import Scene
from puzzles.shared.game import Game
from puzzles.traffic.display.game_scenes import draw_hint, game_scene, victory_scene
from puzzles.traffic.game_rules import Slides, TrafficRules, check_slide


class TrafficGame(Game[Traffic, Slides]):
    instructions = "Drag a car, or choose one with Tab and slide it with the arrows."
    has_piece_order = True
    patience = 5

    def __init__(self, board: Traffic) -> None:
        super().__init__(TrafficRules(board))
        self.cursor = board.target.cells[0]

    def guidance(self) -> str:
        car = self._held_car()
        if car is None:
            return self.instructions
        arrows = "← →" if car.horizontal else "↑ ↓"
        return f"{arrows} slide {car.label}. Tab chooses the next car."

    def choose_piece(self, direction: int) -> None:
        """Go through the cars by their labels, starting with any that is under the cursor."""
        board = self._position()
        cars = sorted(board.cars, key=lambda car: (len(car.label), car.label))
        held_car = self._held_car()
        if held_car:
            car = cars[(cars.index(held_car) + direction) % len(cars)]
        else:
            car = board.at(*self.cursor) or board.target
        self.held = self.cursor = car.cells[0]

    def press(self, direction: Cell) -> None:
        """Slide the car in hand. An arrow across the car lets go of it, and moves the cursor."""
        car = self._held_car()
        if car:
            along, _ = _along_and_across(car, (0, 0), direction)
            if along:
                self._slide(car, along)
                return
        self.held = None
        super().press(direction)

    def pick(self, cell: Cell) -> None:
        """Take a car in hand, send the car in hand to this cell, or let go."""
        held_car = self._held_car()
        picked_car = self._position().at(*cell)
        if picked_car and picked_car != held_car:
            self.held = cell
            return
        if held_car and self.held and cell != self.held:
            along, across = _along_and_across(held_car, self.held, cell)
            if across:
                self.held = None
                raise _cannot_go_sideways(held_car)
            self._slide_towards(held_car, along)
        self.held = None

    def drag(self, origin: Cell, cell: Cell) -> None:
        """A hand may stray from the lane, or go on past the car that stops it."""
        self.held = None
        car = self._position().at(*origin)
        if car is None:
            return
        along, across = _along_and_across(car, origin, cell)
        if abs(across) > abs(along):
            raise _cannot_go_sideways(car)
        self.cursor = origin
        self._slide_towards(car, along)
        self.held = None

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        if origin != cell:
            self.drag(origin, cell)

    def play(self, move: Slide) -> None:
        label, distance = move
        car = self._position().car(label)
        self.held = car.cells[0]
        self._slide(car, distance)
        self.held = None

    def piece_of(self, move: Slide) -> Cell:
        label, _ = move
        return self._position().car(label).cells[0]

    def _position(self) -> Traffic:
        """Return the board as it stands now."""
        return self.rules.remaining(self.history.now)

    def _held_car(self) -> Car | None:
        return self._position().at(*self.held) if self.held else None

    def _slide_towards(self, car: Car, distance: int) -> None:
        """Slide as far as there is room for. With no room, try one cell, to get the refusal."""
        board = self._position()
        free_cells = list(takewhile(board.is_free, board.in_the_way(car, distance)))
        cells = max(len(free_cells), 1)
        self._slide(car, cells if distance > 0 else -cells)

    def _slide(self, car: Car, distance: int) -> None:
        """Slide a car, with the hand and the cursor on it."""
        check_slide(self._position(), car.label, distance)
        row, column = self.held or self.cursor
        self.cursor = (row, column + distance) if car.horizontal else (row + distance, column)
        self.held = self.cursor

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
        scene = game_scene(self._position(), self._held_car())
        scene.status = [f"{plural(self.spent(), 'move')} made"]
        if self.held:  # the whole car is marked, and a cursor would cover its label
            scene.focus = self.held
        else:
            scene.point_at(self.cursor)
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


def _cannot_go_sideways(car: Car) -> RuleError:
    return RuleError(f"{car.label} slides only along its own length.")
