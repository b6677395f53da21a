"""Boards whose lengths are spread evenly over a range, picked from what the climbs find."""

import math
from collections import Counter
from dataclasses import replace
from itertools import count as count_from

from core.search.events import Work
from core.traffic.rules import Traffic, car_labels
from core.traffic.solver.layouts import Layout
from core.words import join_words, plural
from puzzles.shared.generator import Request
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header
from puzzles.traffic.build import EXIT, LEVEL_MOVES, MOVES, WALLS
from puzzles.traffic.generate import annealing as generator
from puzzles.traffic.generate.climb import MOST_STATES, Climb, Find, Fleet, fleet_of

LEAST_DIFFERENCE = 3
MOST_OF_A_LENGTH = 3
"""From one climb, so that a pack is not all one family."""
SHORT = 4
"""Boards this short need so few cars that they may keep idle ones, in order to differ."""
FIRST_TRIES = 100


def range_in(values: Header) -> tuple[int, int] | None:
    if level := LEVEL.value_in(values):
        return LEVEL_MOVES[level]
    least, most = MOVES.value_in(values)
    return (least, most) if most else None


def spread(least: int, most: int, count: int) -> Counter[int]:
    """How many boards of each length. Two boards or more include both ends."""
    lengths = most - least + 1
    if count == 1:
        return Counter([(least + most) // 2])
    if count < lengths:
        return Counter(least + round(n * (most - least) / (count - 1)) for n in range(count))
    each, extra = divmod(count, lengths)
    return Counter({least + n: each + (n * extra % lengths < extra) for n in range(lengths)})


def differ(one: Fleet, other: Fleet) -> bool:
    return (one - other).total() + (other - one).total() >= LEAST_DIFFERENCE


class TrafficPack:
    def __init__(self, request: Request, count: int, least: int, most: int) -> None:
        self._request, self._empty = request, generator.empty_board(request)
        self._lacking = spread(least, most, count)
        self._least, self._most = min(self._lacking), max(self._lacking)
        self._kept: list[tuple[int, Traffic, Fleet]] = []

    def __len__(self) -> int:
        return len(self._kept)

    def search(self, request: Request) -> Work[list[Find]]:
        # The first climbs are cut short, so that a small pack or a short limit has boards early.
        tries = FIRST_TRIES * 2**request.number if request.number < 5 else math.inf
        climb = Climb(self._empty, WALLS.value_in(request.values), request.random())
        return climb.run(self._least, self._most, tries)

    def take(self, finds: list[Find]) -> Work[None]:
        taken, tried = Counter[int](), list[Fleet]()
        for find in finds:
            wanted = [n for n in +self._lacking if n <= find.moves and taken[n] < MOST_OF_A_LENGTH]
            if not wanted:
                return
            if not all(differ(fleet_of(find.cars), other) for other in tried):
                continue
            tried.append(fleet_of(find.cars))
            whole = yield from self._board_of(find, moves := max(wanted))
            lean = yield from generator.without_idle_cars(whole, moves)
            for board in (lean, whole) if moves <= SHORT else (lean,):
                fleet = fleet_of(board.cars)
                if all(differ(fleet, other) for _, _, other in self._kept):
                    self._kept.append((moves, generator.finished(board, moves), fleet))
                    self._lacking[moves] -= 1
                    taken[moves] += 1
                    break

    def _board_of(self, find: Find, moves: int) -> Work[Traffic]:
        """A layout has a state for every length up to its own."""
        layout, target = Layout(self._empty, find.cars, find.walls), self._empty.target_label
        layers = yield from layout.layers(MOST_STATES)
        labels = (label for label in car_labels() if label != target)
        cars = layout.cars_at(min(layers[moves - 1]))
        labelled = tuple(car._replace(label=car.label or next(labels)) for car in cars)
        return replace(self._empty, cars=labelled, walls=find.walls)

    def boards(self) -> list[Traffic]:
        boards = []
        for number, (_, board, _) in enumerate(sorted(self._kept, key=lambda kept: kept[0]), 1):
            header = replace(self._request, number=number).header("Jam", board.note)
            boards.append(replace(board, name=header["name"], note=header["note"]))
        return boards

    def lack(self) -> str:
        lengths = sorted(+self._lacking)
        listed = join_words(map(str, lengths), "or")
        if len(lengths) > 4:
            listed = f"{lengths[0]} to {lengths[-1]}"
        return f"{plural(self._lacking.total(), 'board')} of {listed} moves"


def pack_for(request: Request, count: int) -> TrafficPack | None:
    bounds = range_in(request.values)
    return TrafficPack(request, count, *bounds) if bounds else None


def one_board(request: Request) -> Work[Traffic]:
    """For a range, the pack of one board. It may never end, so the caller must set a time limit."""
    if (pack := pack_for(request, 1)) is None:
        return (yield from generator.generate_traffic(request))
    numbers = count_from(1)
    while not pack.boards():
        yield from pack.take((yield from pack.search(replace(request, number=next(numbers)))))
    return pack.boards()[0]


def out_of_time(request: Request, reached: int) -> str:
    if bounds := range_in(request.values):
        return "no board of {} to {} moves turned up. Ask for fewer moves.".format(*bounds)
    return generator.out_of_time(request, reached)


def warnings(values: Header) -> list[str]:
    found = []
    if LEVEL.name in values and MOVES.name in values:
        found.append("--moves is ignored, as --level sets the moves.")
    if EXIT.value_in(values) != EXIT.default:
        found.append("--exit is ignored, as a generated board's exit is always on the right.")
    return found
