"""One climb of simulated annealing, which keeps the hard layouts that it meets on the way up.

It changes a car or a wall in one of the layout's states. A change that makes that state much
easier is dropped as soon as a short search shows it, without scoring the layout in full.
"""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from core.board import Cell
from core.search.events import Work, progress
from core.traffic.rules import Car, Traffic
from core.traffic.solver.layouts import CarLayout
from puzzles.shared.grid import cells_of
from puzzles.traffic.generate.boards import WALL_MOVE_CHANCE, car_lengths, is_in_exit_lane

MOST_STATES = 3000
FIRST_STATES = 200
STATES_PER_MOVE = 60
"""A loose layout is slow to score, so a climb earns the right to more states as it rises."""
TEMPERATURE = 0.8
"""A change may lose so many moves, on average, and still be kept."""
SLACK = 2
"""A changed state may be this much easier, as another state of its layout may make up for it."""
LEAST_PATIENCE = 200
MOST_EXTRA_PATIENCE = 1200
TRIES_AT_THE_TOP = 30
"""For each move of the longest level, the tries that are left once that has been reached."""
CHANGES = (0, 1), (0, 1), (1, 0), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2)
"""How many cars to remove, and how many to add. A change that is listed twice is likelier."""

Fleet: TypeAlias = Counter[tuple[bool, int, int]]
"""A board's cars, counted by lane and length, which no move changes."""
Layers: TypeAlias = list[set[int]]
"""A layout's states: first those that need one move, then two, and so on up to its score."""


class Find(NamedTuple):
    """A layout in its hardest state."""

    moves: int
    cars: list[Car]
    walls: frozenset[Cell]


def fleet_of(cars: Iterable[Car]) -> Fleet:
    return Counter((car.horizontal, car.lane_number, car.length) for car in cars)


class Climb:
    """A climb starts from a random layout. Sets of cells are integers, with a bit for each cell."""

    def __init__(self, empty: Traffic, walls: int, random: Random) -> None:
        self._empty = empty
        self._wall_count = walls
        self._random = random
        self._cells = cells_of((empty.height, empty.width))
        self._bit_of = {cell: 1 << number for number, cell in enumerate(self._cells)}
        self._bits_of_car: dict[Car, int] = {}
        self._possible_cars: list[Car] = []
        """Every car that may be added. A length that is to be likelier is listed more often."""
        self._finds: dict[frozenset[object], Find] = {}
        """The hardest find for each fleet."""

    def run(self, least: int, most: int, most_tries: float) -> Work[list[Find]]:
        """Climb towards `most` moves. Return the finds of `least` or more, hardest first."""
        yield from self._list_possible_cars()
        current = self._crowded()
        current_layers: Layers = []
        best = 0
        tries = 0
        last_try = _patience(best, most)
        while tries < min(most_tries, last_try):
            tries += 1
            yield progress(best, most)
            allowed_loss = -TEMPERATURE * math.log(1 - self._random.random())
            layout, layers = yield from self._try_change(current, current_layers, allowed_loss)
            moves = len(layers)
            if moves == 0:
                continue
            if moves >= least:
                self._keep(Find(moves, layout.cars_at(min(layers[-1])), layout.walls))
            if best < most and moves > best:
                best = moves
                last_try = tries + _patience(best, most)
            if moves >= len(current_layers) - allowed_loss:
                current = layout
                current_layers = layers
        return sorted(self._finds.values(), key=lambda find: -find.moves)

    def _try_change(
        self, current: CarLayout, current_layers: Layers, allowed_loss: float
    ) -> Work[tuple[CarLayout, Layers]]:
        """Return a new layout and its layers. It has none if it is too loose or too easy.

        Until some layout has been scored, each try is a fresh one.
        """
        if current_layers:
            moves_before = self._random.randint(1, len(current_layers))
            layout = self._changed(current, current_layers[moves_before - 1])
        else:
            moves_before = 0
            layout = self._crowded()
        most_states = min(MOST_STATES, FIRST_STATES + STATES_PER_MOVE * len(current_layers))
        least_moves = moves_before - SLACK - int(allowed_loss)
        layers = yield from layout.layers(most_states, least_moves)
        return layout, layers

    def _keep(self, find: Find) -> None:
        fleet = frozenset(fleet_of(find.cars).items())
        if fleet not in self._finds or self._finds[fleet].moves < find.moves:
            self._finds[fleet] = find

    def _list_possible_cars(self) -> Work[None]:
        for row, column in self._cells:
            yield progress()
            for length, horizontal in product(car_lengths(self._empty), (True, False)):
                car = Car("", row, column, length, horizontal)
                is_on_board = car.cells[-1] in self._bit_of
                if is_on_board and not is_in_exit_lane(car, self._empty):
                    self._possible_cars.append(car)

    def _crowded(self) -> CarLayout:
        """Return a layout with random walls and cars, and the target short of the exit."""
        random = self._random
        walls = frozenset(random.sample(self._wall_sites(taken=0), self._wall_count))
        at_exit = self._empty.target
        target = at_exit.slid(-random.randint(1, at_exit.position))
        most_cars = len(self._cells) // 2
        return self._with_cars([target], walls, random.randint(0, most_cars))

    def _changed(self, layout: CarLayout, states: set[int]) -> CarLayout:
        """Move a wall, or swap some cars, in a random one of these states."""
        random = self._random
        walls = layout.walls
        cars = layout.cars_at(random.choice(sorted(states)))
        if walls and random.random() < WALL_MOVE_CHANCE:
            sites = self._wall_sites(self._taken(cars, walls))
            if sites:
                old_wall = random.choice(sorted(walls))
                new_wall = random.choice(sites)
                return CarLayout(self._empty, cars, (walls - {old_wall}) | {new_wall})
        removed, added = random.choice(CHANGES)
        removable = [car for car in cars if car.label != self._empty.target_label]
        for car in random.sample(removable, min(removed, len(removable))):
            cars.remove(car)
        return self._with_cars(cars, walls, added)

    def _with_cars(self, cars: list[Car], walls: frozenset[Cell], count: int) -> CarLayout:
        """Add up to `count` cars, at random free places."""
        taken = self._taken(cars, walls)
        fitting = self._possible_cars
        for _ in range(count):
            fitting = [car for car in fitting if not self._covered_by(car) & taken]
            if not fitting:
                break
            new_car = self._random.choice(fitting)
            cars.append(new_car)
            taken |= self._covered_by(new_car)
        return CarLayout(self._empty, cars, walls)

    def _wall_sites(self, taken: int) -> list[Cell]:
        """Return the cells outside the target's row that are not taken."""
        exit_row = self._empty.target.row
        return [
            cell for cell in self._cells if cell[0] != exit_row and not self._bit_of[cell] & taken
        ]

    def _covered_by(self, car: Car) -> int:
        if car not in self._bits_of_car:
            self._bits_of_car[car] = sum(self._bit_of[cell] for cell in car.cells)
        return self._bits_of_car[car]

    def _taken(self, cars: list[Car], walls: frozenset[Cell]) -> int:
        return sum(map(self._covered_by, cars)) + sum(self._bit_of[wall] for wall in walls)


def _patience(best: int, most: int) -> int:
    """Return how many more tries a new best score earns. A high one is worth more of them."""
    if best >= most:
        return TRIES_AT_THE_TOP * most
    return LEAST_PATIENCE + min(2 * best**2, MOST_EXTRA_PATIENCE)
