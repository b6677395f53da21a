"""The first and the last steps of making a traffic board, which both searches for one share."""

from collections.abc import Sequence
from dataclasses import replace

from core.board import RuleError, check_size
from core.search.events import Work
from core.traffic.rules import MAX_SIDE, Car, Traffic, car_labels
from core.traffic.solver.breadth_first import BreadthFirst
from core.traffic.solver.packed import PackedBoard
from core.words import plural
from puzzles.shared.generator import Request
from puzzles.traffic.build import SIZE, TARGET, WALLS, build_traffic

TARGET_LABEL = "A"
TARGET_LENGTH = 2
LARGE_SIDE = 8
USUAL_LENGTHS = 2, 2, 3
"""A length that is listed twice is twice as likely."""
WALL_MOVE_CHANCE = 0.15
"""On a board with walls, this share of the random changes moves a wall, and not cars."""


def empty_board(request: Request) -> Traffic:
    """Return a board with only the target car, at the exit. Refuse a request that cannot be met."""
    if TARGET.value_in(request.values) not in (None, TARGET_LABEL):
        raise RuleError("a generated board's target is always A.", "Leave out --target.")
    height, width = SIZE.value_in(request.values)
    walls = WALLS.value_in(request.values)
    check_size(height, width, MAX_SIDE)
    if width <= TARGET_LENGTH:
        raise RuleError("the target needs room to move.", "Make the board at least 3 wide.")
    most_walls = (height - 1) * width
    if walls > most_walls:
        cause = f"{plural(walls, 'wall')} would block the target's row."
        raise RuleError(cause, f"Ask for at most {most_walls}.")
    middle_row = (height + 1) // 2
    target = Car(TARGET_LABEL, middle_row, width + 1 - TARGET_LENGTH, TARGET_LENGTH, True)
    header = request.header("Jam", "") | {"target": TARGET_LABEL, "exit": "right"}
    return build_traffic((height, width), [target], frozenset(), header)


def car_lengths(board: Traffic) -> Sequence[int]:
    """Return the lengths to choose from for a new car.

    Short cars on a large board have so much room that the states are too many to score.
    """
    side = min(board.height, board.width)
    return USUAL_LENGTHS if side < LARGE_SIDE else range(side // 3, side // 2 + 2)


def is_in_exit_lane(car: Car, board: Traffic) -> bool:
    """Return whether a car shares the target's lane, where it could never get out of the way."""
    return car.horizontal and car.row == board.target.row


def without_idle_cars(board: Traffic, moves: int) -> Work[Traffic]:
    """Take away each car without which the board still needs so many moves.

    One pass is enough: a car that matters goes on mattering when others have gone.
    """
    for car in board.cars:
        if car == board.target:
            continue
        without_car = replace(board, cars=tuple(kept for kept in board.cars if kept != car))
        shortcut = yield from BreadthFirst(PackedBoard(without_car), bound=moves - 1).run()
        if shortcut is None:
            board = without_car
    return board


def finished(board: Traffic, moves: int) -> Traffic:
    """Letter the cars in reading order, after the target, and note the moves that it needs."""
    cars = sorted(board.cars, key=lambda car: (car != board.target, car.row, car.column))
    lettered = (car._replace(label=label) for car, label in zip(cars, car_labels(), strict=False))
    unit = "step" if board.metric == "steps" else "slide"
    return replace(board, cars=tuple(lettered), note=f"It needs {plural(moves, unit)}.")
