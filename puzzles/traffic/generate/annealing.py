"""Hard traffic boards, by simulated annealing over layouts.

A layout's score is the distance of its farthest state from the exit. Change a car or a wall, keep
the change if the score holds up, and start afresh when it has long stopped rising.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from core.board import Cell, RuleError, check_size
from core.search.events import Work, progress
from core.traffic.rules import MAX_SIDE, Car, Traffic, car_labels
from core.traffic.solver.breadth_first import BreadthFirst
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import distances_to_exit, reachable
from core.words import plural
from puzzles.shared.generator import Request
from puzzles.traffic.build import MOVES, SIZE, TARGET, WALLS, build_traffic

MOST_STATES = 5000
"""A looser layout takes long to score, and is seldom hard."""
PATIENCE = 1500
TEMPERATURE = 0.7


class Scored(NamedTuple):
    packed: PackedBoard
    distances: dict[int, int]
    """Each state's distance from the exit, nearest first."""

    @property
    def farthest(self) -> int:
        return next(reversed(self.distances))

    @property
    def moves(self) -> int:
        return self.distances[self.farthest]


def generate_traffic(request: Request) -> Work[Traffic]:
    """Runs until a board is hard enough, so the caller must set a time limit."""
    random, best, empty = request.random(), 0, empty_board(request)
    wanted, walls = MOVES.value_in(request.values).least, WALLS.value_in(request.values)
    while True:
        current, stale = None, 0
        while stale < PATIENCE:
            yield progress(best, wanted)
            layout = _changed(current, random) if current else _crowded(empty, walls, random)
            scored, stale = (yield from _score(layout)), stale + 1
            if not scored:
                continue
            if scored.moves >= wanted:
                hardest = scored.packed.board_at(scored.farthest)
                board = yield from without_idle_cars(hardest, scored.moves)
                return finished(board, scored.moves)
            gain = scored.moves - current.moves if current else 0
            if gain >= 0 or random.random() < math.exp(gain / TEMPERATURE):
                current, best = scored, max(best, scored.moves)
                stale = stale if gain < 3 else 0


def out_of_time(request: Request, reached: int) -> str:
    return (
        f"the hardest board reached needs {plural(reached, 'move')}, "
        f"not {MOVES.value_in(request.values).least}. Raise --limit, or get that board with "
        f"--moves {max(1, reached)} --seed {request.seed}."
    )


def empty_board(request: Request) -> Traffic:
    if TARGET.value_in(request.values) not in (None, "A"):
        raise RuleError("a generated board's target is always A. Leave out --target.")
    (height, width), walls = SIZE.value_in(request.values), WALLS.value_in(request.values)
    check_size(height, width, MAX_SIDE)
    if width < 3:
        raise RuleError("the target needs room to move. Make the board at least 3 wide.")
    if walls > (most := (height - 1) * width):
        cause = f"{plural(walls, 'wall')} would block the target's row."
        raise RuleError(f"{cause} Ask for at most {most}.")
    target = Car("A", (height + 1) // 2, width - 1, 2, horizontal=True)
    header = request.header("Jam", "") | {"target": "A", "exit": "right"}
    return build_traffic((height, width), [target], frozenset(), header)


def _score(board: Traffic) -> Work[Scored | None]:
    packed = PackedBoard(board)
    states = yield from reachable(packed, MOST_STATES)
    if len(states) > MOST_STATES:
        return None
    distances = yield from distances_to_exit(packed, states)
    return Scored(packed, distances) if distances else None


def _crowded(board: Traffic, walls: int, random: Random) -> Traffic:
    """A solved board, so full that it has few states."""
    board = replace(board, walls=frozenset(random.sample(_wall_sites(board), walls)))
    return _with_cars(board, random.randint(0, board.height * board.width // 2), random)


def _changed(current: Scored, random: Random) -> Traffic:
    """Changes start from any state of the layout, as each leaves other cells free."""
    board = current.packed.board_at(random.choice(list(current.distances)))
    if board.walls and random.random() < 0.15 and (sites := _wall_sites(board)):
        moved = {random.choice(sorted(board.walls)), random.choice(sites)}
        return replace(board, walls=board.walls ^ moved)
    removed, added = random.choice(((0, 1), (0, 1), (1, 0), (1, 1), (1, 1), (1, 2), (2, 2)))
    others = [car for car in board.cars if car != board.target]
    kept = random.sample(others, max(0, len(others) - removed))
    return _with_cars(replace(board, cars=(board.target, *kept)), added, random)


def _free_cells(board: Traffic) -> list[Cell]:
    cells = product(range(1, board.height + 1), range(1, board.width + 1))
    return list(filter(board.is_free, cells))


def _wall_sites(board: Traffic) -> list[Cell]:
    return [cell for cell in _free_cells(board) if cell[0] != board.target.row]


def car_lengths(board: Traffic) -> Sequence[int]:
    """Short cars on a large board have so much room that the states are too many to score."""
    side = min(board.height, board.width)
    return (2, 2, 3) if side < 8 else range(side // 3, side // 2 + 2)


def _with_cars(board: Traffic, count: int, random: Random) -> Traffic:
    """Add up to `count` cars, at random free places."""
    sites, cars = _free_cells(board), list(board.cars)
    free, used = set(sites), {car.label for car in cars}
    labels = (label for label in car_labels() if label not in used)
    lengths = car_lengths(board)
    for _ in range(20 * count if sites else 0):
        car = Car("", *random.choice(sites), random.choice(lengths), random.random() < 0.5)
        in_exit_lane = car.horizontal and car.row == board.target.row
        if free.issuperset(car.cells) and not in_exit_lane:
            free.difference_update(car.cells)
            cars.append(car._replace(label=next(labels)))
            if len(cars) == len(board.cars) + count:
                break
    return replace(board, cars=tuple(cars))


def without_idle_cars(board: Traffic, moves: int) -> Work[Traffic]:
    """Take away each car without which the board is as hard.

    One pass is enough: a car that matters goes on mattering when others have gone.
    """
    for car in board.cars:
        if car != board.target:
            fewer = replace(board, cars=tuple(other for other in board.cars if other != car))
            if (yield from BreadthFirst(PackedBoard(fewer), bound=moves - 1).run()) is None:
                board = fewer
    return board


def finished(board: Traffic, moves: int) -> Traffic:
    """Letter the cars in reading order, after the target."""
    cars = sorted(board.cars, key=lambda car: (car != board.target, car.row, car.column))
    lettered = (car._replace(label=label) for car, label in zip(cars, car_labels(), strict=False))
    note = f"It needs {plural(moves, board.metric.removesuffix('s'))}."
    return replace(board, cars=tuple(lettered), note=note)
