"""Sliding cars by hand, and playing back a solution."""

import math
from dataclasses import replace
from typing import TypeAlias

from core.board import Cell, RuleError
from core.search import Solved
from core.traffic.rules import EXITS, MAX_SIDE, Car, Slide, Traffic
from core.traffic.searches.problem import TrafficProblem
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from puzzles.shared.game import Game
from puzzles.traffic.display.scenes import (
    arrow,
    board_scene,
    describe_slide,
)

Slides: TypeAlias = tuple[Slide, ...]


class TrafficGame(Game[Traffic, Slides]):
    instructions = "Take a car with Enter and slide it with the arrows, or drag it."
    patience = 5

    def __init__(self, board: Traffic) -> None:
        super().__init__(board, ())
        self.cursor = board.target.cells[0]

    def guidance(self) -> str:
        if not (car := self._held_car()):
            return self.instructions
        along, across = ("← →", "↑ ↓") if car.horizontal else ("↑ ↓", "← →")
        return f"You hold {car.label}. {along} slide it, and Enter or {across} let go."

    def press(self, direction: Cell) -> None:
        car = self._held_car()
        if car and direction[car.horizontal]:
            self._slide(car, direction[car.horizontal])
        else:  # an arrow across the car lets go of it
            self.held = None
            super().press(direction)

    def pick(self, cell: Cell) -> None:
        car, there = self._held_car(), self.remaining(self.history.now).at(*cell)
        if car and self.held and cell != self.held and there in (None, car):
            if cell[not car.horizontal] != self.held[not car.horizontal]:
                self.held = None
                raise RuleError(f"{car.label} slides only along its own length.")
            self._slide_towards(car, cell[car.horizontal] - self.held[car.horizontal])
            self.held = None
        else:
            self.held = cell if there and there != car else None

    def drag(self, origin: Cell, cell: Cell) -> None:
        """A hand may stray from the lane, or go on past the car that stops it."""
        self.held = None
        if car := self.remaining(self.history.now).at(*origin):
            along, across = (
                cell[axis] - origin[axis] for axis in (car.horizontal, not car.horizontal)
            )
            if abs(across) > abs(along):
                raise RuleError(f"{car.label} slides only along its own length.")
            self.cursor = origin
            self._slide_towards(car, along)
            self.held = None

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        if origin != cell:
            self.drag(origin, cell)

    def moves(self, state: Slides) -> list[Slide]:
        problem = TrafficProblem(replace(self.remaining(state), metric="slides"))
        return [problem.board.slide_of(move) for move, _, _ in problem.successors(problem.start)]

    def after(self, state: Slides, move: Slide) -> Slides:
        board, (label, distance) = self.remaining(state), move
        if all(car.label != label for car in board.cars):
            raise RuleError(f"There is no car {label}.")
        if not (isinstance(distance, int) and 0 < abs(distance) <= MAX_SIDE):
            raise RuleError(f"A car cannot slide by {distance!r}.")
        for cell in board.in_the_way(board.car(label), distance):
            if not board.is_free(cell):
                other = board.at(*cell)
                raise RuleError(f"{other.label if other else 'The wall'} is in the way.")
        return *state, (label, distance)

    def play(self, move: Slide) -> None:
        self._slide(self.remaining(self.history.now).car(move[0]), move[1])
        self.held = None

    def record_of(self, state: Slides) -> Slide:
        return state[-1]

    def piece_of(self, move: Slide) -> Cell:
        return self.remaining(self.history.now).car(move[0]).cells[0]

    def _held_car(self) -> Car | None:
        return self.remaining(self.history.now).at(*self.held) if self.held else None

    def _slide_towards(self, car: Car, distance: int) -> None:
        """Go as far as there is room for."""
        board = self.remaining(self.history.now)
        way = board.in_the_way(car, distance)
        room = next((n for n, cell in enumerate(way) if not board.is_free(cell)), len(way))
        self._slide(car, max(room, 1) * (1 if distance > 0 else -1))

    def _slide(self, car: Car, distance: int) -> None:
        slides = self.history.now
        self.after(slides, (car.label, distance))  # which refuses it, if need be
        row, column = self.held or self.cursor
        down, across = (0, distance) if car.horizontal else (distance, 0)
        self.held = self.cursor = row + down, column + across
        # Pushing the same car on, or back, is still the same move.
        if slides and slides[-1][0] == car.label:
            distance += slides[-1][1]
            self.history.undo()
        if distance:
            self.history.push((*self.history.now, (car.label, distance)))

    def remaining(self, state: Slides) -> Traffic:
        return self.board.after(state)

    def is_won(self, state: Slides) -> bool:
        return not self.remaining(state).distance_to_exit

    def spent(self) -> int:
        return self.board.length_of(self.history.now)

    def scene(self) -> Scene:
        scene = board_scene(self.remaining(self.history.now))
        if car := self._held_car():
            scene.mark(car.cells, Mark.PICKED)
        scene.point_at(self.cursor)
        return scene

    def victory(self, share: float) -> Scene:
        """The red car drives out."""
        board = self.remaining(self.history.now)
        scene, car = board_scene(board), board.target
        distance = math.ceil(share * car.length) * sum(EXITS[board.exit])
        looks = [scene.look(cell) for cell in car.cells]
        scene.overlay = dict.fromkeys(car.cells, Look(Role.FLOOR, label=arrow(car, distance)))
        moved = zip(car.slid(distance).cells, looks, strict=True)
        scene.overlay |= {cell: look for cell, look in moved if cell in scene.overlay}
        return scene

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        board = self.remaining(self.history.now)
        label, distance = slide = solved.solution[0]
        car = board.car(label)
        scene.mark(car.cells, Mark.HINT)
        for cell in board.in_the_way(car, distance):
            scene.recast(cell, Role.FLOOR, arrow(car, distance))
        return f"slide {describe_slide(board, slide)}"

    def follow(self, solved: Solved) -> tuple[Slides, Solved]:
        first, *rest = solved.solution
        after = Solved(tuple(rest), self.board.length_of(rest), solved.optimal)
        return (*self.history.now, first), after
