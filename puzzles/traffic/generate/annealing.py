"""One hard traffic board, by simulated annealing over layouts.

A layout's score is the distance of its farthest state from the exit. Change a car or a wall, keep
the change if the score holds up, and start afresh when it has long stopped rising.
"""

import math
from dataclasses import replace
from random import Random
from typing import NamedTuple

from core.board import Cell
from core.search.events import Work, progress
from core.traffic.rules import Car, Traffic, car_labels
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import distances_to_exit, reachable
from puzzles.shared.generator import Request
from puzzles.shared.grid import cells_of
from puzzles.traffic.build import MOVES, WALLS
from puzzles.traffic.generate.boards import (
    WALL_MOVE_CHANCE,
    car_lengths,
    empty_board,
    finished,
    is_in_exit_lane,
    without_idle_cars,
)

MOST_STATES = 5000
"""A looser layout takes long to score, and is seldom hard."""
TEMPERATURE = 0.7
"""The higher this is, the likelier it is that a change for the worse is kept."""
LEAP = 3
MOST_TRIES_WITHOUT_LEAP = 1500
"""The search starts afresh once so many changes in a row have gained less than `LEAP` moves."""
CHANGES = (0, 1), (0, 1), (1, 0), (1, 1), (1, 1), (1, 2), (2, 2)
"""How many cars to remove, and how many to add. A change that is listed twice is likelier."""
TRIES_PER_CAR = 20


class ScoredLayout(NamedTuple):
    packed: PackedBoard
    distances: dict[int, int]
    """Each state's distance from the exit, nearest first."""

    @property
    def farthest_state(self) -> int:
        return next(reversed(self.distances))

    @property
    def moves(self) -> int:
        """The score."""
        return self.distances[self.farthest_state]


def hard_board(request: Request) -> Work[Traffic]:
    """Search until a board is hard enough. That may be never, so the caller must limit the time."""
    random = request.random()
    empty = empty_board(request)
    wanted = MOVES.value_in(request.values).least
    walls = WALLS.value_in(request.values)
    best = 0
    current: ScoredLayout | None = None
    tries_without_leap = 0
    while True:
        if tries_without_leap == MOST_TRIES_WITHOUT_LEAP:
            current = None
            tries_without_leap = 0
        tries_without_leap += 1
        yield progress(best, wanted)

        layout = _changed(current, random) if current else _crowded(empty, walls, random)
        candidate = yield from _score(layout)
        if candidate is None:
            continue
        if candidate.moves >= wanted:
            hardest = candidate.packed.board_at(candidate.farthest_state)
            board = yield from without_idle_cars(hardest, candidate.moves)
            return finished(board, candidate.moves)

        gain = candidate.moves - current.moves if current else 0
        if gain >= 0 or random.random() < math.exp(gain / TEMPERATURE):
            current = candidate
            best = max(best, candidate.moves)
        if gain >= LEAP:
            tries_without_leap = 0


def _score(board: Traffic) -> Work[ScoredLayout | None]:
    """Return None for a layout that has too many states, or that cannot be solved."""
    packed = PackedBoard(board)
    states = yield from reachable(packed, MOST_STATES)
    if len(states) > MOST_STATES:
        return None
    distances = yield from distances_to_exit(packed, states)
    return ScoredLayout(packed, distances) if distances else None


def _crowded(empty: Traffic, walls: int, random: Random) -> Traffic:
    """Return a solved board with random walls and cars, often so full that it has few states."""
    board = replace(empty, walls=frozenset(random.sample(_wall_sites(empty), walls)))
    most_cars = board.height * board.width // 2
    return _with_cars(board, random.randint(0, most_cars), random)


def _changed(current: ScoredLayout, random: Random) -> Traffic:
    """Move a wall, or swap some cars, in a random state: each one leaves other cells free."""
    board = current.packed.board_at(random.choice(list(current.distances)))
    if board.walls and random.random() < WALL_MOVE_CHANCE:
        sites = _wall_sites(board)
        if sites:
            old_wall = random.choice(sorted(board.walls))
            new_wall = random.choice(sites)
            return replace(board, walls=(board.walls - {old_wall}) | {new_wall})
    removed, added = random.choice(CHANGES)
    removable = [car for car in board.cars if car != board.target]
    kept = random.sample(removable, max(0, len(removable) - removed))
    return _with_cars(replace(board, cars=(board.target, *kept)), added, random)


def _with_cars(board: Traffic, count: int, random: Random) -> Traffic:
    """Add up to `count` cars, at random free places."""
    sites = _free_cells(board)
    if not sites:
        return board
    free = set(sites)
    used_labels = {car.label for car in board.cars}
    labels = (label for label in car_labels() if label not in used_labels)
    lengths = car_lengths(board)
    added: list[Car] = []
    for _ in range(TRIES_PER_CAR * count):
        row, column = random.choice(sites)
        length = random.choice(lengths)
        car = Car("", row, column, length, horizontal=random.random() < 0.5)
        if free.issuperset(car.cells) and not is_in_exit_lane(car, board):
            free.difference_update(car.cells)
            added.append(car._replace(label=next(labels)))
            if len(added) == count:
                break
    return replace(board, cars=(*board.cars, *added))


def _free_cells(board: Traffic) -> list[Cell]:
    cells = cells_of((board.height, board.width))
    return list(filter(board.is_free, cells))


def _wall_sites(board: Traffic) -> list[Cell]:
    """Return the free cells outside the target's row."""
    return [(row, column) for row, column in _free_cells(board) if row != board.target.row]
