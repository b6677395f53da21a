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
from core.traffic.solver.layouts import Layout
from puzzles.traffic.generate.annealing import car_lengths

MOST_STATES = 3000
FIRST_STATES, STATES_PER_MOVE = 200, 60
"""A loose layout is slow to score, so a climb must earn the right to one."""
TEMPERATURE = 0.8
SLACK = 2
"""A changed state may be this much easier, as another state of its layout may make up for it."""
TRIES_AT_THE_TOP = 30
"""For each move of the longest level, the tries that are left once that has been reached."""
CHANGES = (0, 1), (0, 1), (1, 0), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2)
"""How many cars to remove, and how many to add."""

Fleet: TypeAlias = Counter[tuple[bool, int, int]]
"""Cars counted by lane and length, which no move changes."""


class Find(NamedTuple):
    """A layout in its hardest state."""

    moves: int
    cars: list[Car]
    walls: frozenset[Cell]


def fleet_of(cars: Iterable[Car]) -> Fleet:
    return Counter((car.horizontal, car.lane_number, car.length) for car in cars)


def _patience(best: int) -> int:
    """The tries with no new best after which a climb ends. A high one is worth more of them."""
    return 200 + min(2 * best**2, 1200)


class Climb:
    def __init__(self, empty: Traffic, walls: int, random: Random) -> None:
        self._empty, self._wall_count, self._random = empty, walls, random
        self._cells = list(product(range(1, empty.height + 1), range(1, empty.width + 1)))
        self._bits = {cell: 1 << number for number, cell in enumerate(self._cells)}
        self._covers: dict[Car, int] = {}
        self._sites: list[Car] = []
        """Where a car may be added. A length that is to be likelier is listed more often."""

    def run(self, least: int, most: int, tries: float) -> Work[list[Find]]:
        """The layouts met that need `least` moves or more, hardest first."""
        yield from self._list_sites()
        random, finds = self._random, dict[frozenset[object], Find]()
        current, layers = self._crowded(), list[set[int]]()
        best, tried, end = 0, 0, _patience(0)
        while (tried := tried + 1) <= min(tries, end):
            yield progress(best, most)
            allowed_loss = -TEMPERATURE * math.log(1 - random.random())
            moves = random.randint(1, len(layers)) if layers else 0
            layout = self._changed(current, layers[moves - 1]) if layers else self._crowded()
            most_states = min(MOST_STATES, FIRST_STATES + STATES_PER_MOVE * len(layers))
            scored = yield from layout.layers(most_states, moves - SLACK - int(allowed_loss))
            if not scored:
                continue
            if len(scored) >= least:
                find = Find(len(scored), layout.cars_at(min(scored[-1])), layout.walls)
                key = frozenset(fleet_of(find.cars).items())
                if key not in finds or finds[key].moves < find.moves:
                    finds[key] = find
            if best < most and len(scored) > best:
                best = len(scored)
                end = tried + (TRIES_AT_THE_TOP * most if best >= most else _patience(best))
            if len(scored) >= len(layers) - allowed_loss:
                current, layers = layout, scored
        return sorted(finds.values(), key=lambda find: -find.moves)

    def _list_sites(self) -> Work[None]:
        empty = self._empty
        for cell in self._cells:
            yield progress()
            for length, horizontal in product(car_lengths(empty), (True, False)):
                car = Car("", *cell, length, horizontal)
                in_exit_lane = horizontal and car.row == empty.target.row
                if car.cells[-1] in self._bits and not in_exit_lane:
                    self._sites.append(car)

    def _cover(self, car: Car) -> int:
        if car not in self._covers:
            self._covers[car] = sum(map(self._bits.__getitem__, car.cells))
        return self._covers[car]

    def _taken(self, cars: list[Car], walls: frozenset[Cell]) -> int:
        return sum(map(self._cover, cars)) + sum(map(self._bits.__getitem__, walls))

    def _wall_sites(self, taken: int) -> list[Cell]:
        row = self._empty.target.row
        return [cell for cell in self._cells if cell[0] != row and not self._bits[cell] & taken]

    def _crowded(self) -> Layout:
        random, target = self._random, self._empty.target
        walls = frozenset(random.sample(self._wall_sites(0), self._wall_count))
        target = target.slid(-random.randint(1, target.position))
        return self._with_cars([target], walls, random.randint(0, len(self._cells) // 2))

    def _changed(self, layout: Layout, states: set[int]) -> Layout:
        random, walls = self._random, layout.walls
        cars = layout.cars_at(random.choice(sorted(states)))
        if (
            walls
            and random.random() < 0.15
            and (sites := self._wall_sites(self._taken(cars, walls)))
        ):
            moved = {random.choice(sorted(walls)), random.choice(sites)}
            return Layout(self._empty, cars, walls ^ moved)
        removed, added = random.choice(CHANGES)
        others = [car for car in cars if car.label != self._empty.target_label]
        for car in random.sample(others, min(removed, len(others))):
            cars.remove(car)
        return self._with_cars(cars, walls, added)

    def _with_cars(self, cars: list[Car], walls: frozenset[Cell], count: int) -> Layout:
        """Add up to `count` cars, at random free places."""
        taken, sites = self._taken(cars, walls), self._sites
        for _ in range(count):
            if not (sites := [car for car in sites if not self._cover(car) & taken]):
                break
            cars.append(self._random.choice(sites))
            taken |= self._cover(cars[-1])
        return Layout(self._empty, cars, walls)
