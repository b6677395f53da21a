"""A traffic board asks for the slides that bring its target car to the exit.

A car slides along its *lane*, which is its row or its column. Its *position* is how far along the
lane it stands, counted from 0.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from string import ascii_uppercase
from typing import ClassVar, NamedTuple, Self, TypeAlias

from core.board import HEADINGS, Cell, RuleError, check_rectangle, check_size
from core.words import format_cell, join_words

MAX_SIDE = 32
EMPTY = "."
WALL = "#"
EXITS = {"right": (0, 1), "left": (0, -1), "top": (-1, 0), "bottom": (1, 0)}
METRICS = "slides", "steps"
_MOVES_PER_CAR = 2 * MAX_SIDE
_MOST_CELLS_NAMED = 6

Slide: TypeAlias = tuple[str, int]
"""A slide is a car's label and a distance, which is positive to the right or downwards."""


class Car(NamedTuple):
    """A car is placed by its top-left cell."""

    label: str
    row: int
    column: int
    length: int
    horizontal: bool

    @property
    def cells(self) -> list[Cell]:
        _, row, column, length, horizontal = self
        return list(_run_of_cells(row, column, length, horizontal))

    @property
    def position(self) -> int:
        """Return how far along its lane the car stands, from 0."""
        return self.column - 1 if self.horizontal else self.row - 1

    @property
    def lane_number(self) -> int:
        """Return the row or the column along which the car slides."""
        return self.row if self.horizontal else self.column

    def slid(self, distance: int) -> "Car":
        label, row, column, length, horizontal = self
        if horizontal:
            return Car(label, row, column + distance, length, horizontal)
        return Car(label, row + distance, column, length, horizontal)


@lru_cache(maxsize=1024)
def _run_of_cells(row: int, column: int, length: int, horizontal: bool) -> tuple[Cell, ...]:
    """Return the cells of a car or a lane. The boards of a file mostly have the same ones."""
    if horizontal:
        return tuple((row, column + offset) for offset in range(length))
    return tuple((row + offset, column) for offset in range(length))


def car_labels() -> Iterator[str]:
    """Yield A to Z without X, which would be taken for the target, and then AA, AB and so on."""
    letters = ascii_uppercase.replace("X", "")
    yield from letters
    yield from map("".join, product(letters, repeat=2))


def pack_move(car: int, distance: int) -> int:
    """Return a slide as one small number for an event. It is never 0, which stands for no move."""
    return car * _MOVES_PER_CAR + MAX_SIDE + distance


@dataclass(frozen=True)
class Traffic:
    """The board is solved when the target car touches the `exit` edge."""

    puzzle: ClassVar[str] = "traffic"
    subject: ClassVar[str] = "move"
    height: int
    width: int
    cars: tuple[Car, ...]
    target_label: str
    walls: frozenset[Cell] = frozenset()
    exit: str = "right"
    metric: str = "slides"
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""

    def __post_init__(self) -> None:
        # The cars have one order, whatever the file's, so that equal boards give equal searches.
        object.__setattr__(self, "cars", tuple(sorted(self.cars)))
        check_size(self.height, self.width, MAX_SIDE)
        _check_choice("exit", self.exit, EXITS)
        _check_choice("metric", self.metric, METRICS)
        taken = dict.fromkeys(self.walls, "")
        for car in self.cars:
            park(car, taken, self.height, self.width)
        self._check_target()

    def _check_target(self) -> None:
        if self.target_label not in [car.label for car in self.cars]:
            cure = "Label it so, or name another with `target:` or --target."
            raise RuleError(f"there is no target car {self.target_label}.", cure, key="target")
        target = self.target
        is_exit_at_side = self.exit in ("left", "right")
        if target.horizontal != is_exit_at_side:
            lies = "horizontal" if target.horizontal else "vertical"
            edges = "left or right" if target.horizontal else "top or bottom"
            raise RuleError(
                f"the target {target.label} is {lies}, "
                f"so it cannot face the exit at the {self.exit}.",
                f"Put the exit at the {edges}, or choose another target.",
                row=target.row,
                key="exit",
            )

    @cached_property
    def target(self) -> Car:
        return self.car(self.target_label)

    def car(self, label: str) -> Car:
        return next(car for car in self.cars if car.label == label)

    @property
    def wall_symbol(self) -> str:
        """Return the symbol that walls are written with: x, unless a car has that label."""
        return WALL if any(car.label == "x" for car in self.cars) else "x"

    @property
    def rows(self) -> list[list[str]]:
        """Return a label for each cell, with `.` for an empty one and `wall_symbol` for a wall."""
        rows = [[EMPTY] * self.width for _ in range(self.height)]
        for row, column in self.walls:
            rows[row - 1][column - 1] = self.wall_symbol
        for (row, column), car in self._car_on.items():
            rows[row - 1][column - 1] = car.label
        return rows

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(tuple, self.rows))

    @cached_property
    def _car_on(self) -> dict[Cell, Car]:
        return {cell: car for car in self.cars for cell in car.cells}

    def at(self, row: int, column: int) -> Car | None:
        """Return the car that covers a cell, if there is one."""
        return self._car_on.get((row, column))

    def lane_of(self, car: Car) -> tuple[Cell, ...]:
        """Return the cells of a car's lane, by position."""
        if car.horizontal:
            return _run_of_cells(car.row, 1, self.width, horizontal=True)
        return _run_of_cells(1, car.column, self.height, horizontal=False)

    @cached_property
    def cars_by_lane(self) -> list[list[int]]:
        """Return the indices of the cars in each row and then each column, as searches try them."""
        placed = [
            (not car.horizontal, car.lane_number, car.position, index)
            for index, car in enumerate(self.cars)
        ]
        lanes: dict[tuple[bool, int], list[int]] = {}
        for is_column, lane_number, _position, index in sorted(placed):
            lanes.setdefault((is_column, lane_number), []).append(index)
        return list(lanes.values())

    @property
    def longest_move(self) -> int:
        """Return the most cells that a car may cross in one move."""
        return 1 if self.metric == "steps" else MAX_SIDE

    @cached_property
    def exit_position(self) -> int:
        """Return the target's position once the board is solved."""
        if self.exit in ("left", "top"):
            return 0
        lane_length = self.width if self.target.horizontal else self.height
        return lane_length - self.target.length

    def ahead_of_target(self, position: int) -> slice:
        """Return the part of its lane between the target, were it at `position`, and the exit."""
        if self.exit_position < position:
            return slice(position)
        return slice(position + self.target.length, self.exit_position + self.target.length)

    @property
    def distance_to_exit(self) -> int:
        """Return the distance of the slide that would solve the board, were the way clear."""
        return self.exit_position - self.target.position

    def in_the_way(self, car: Car, distance: int) -> list[Cell]:
        """Return the cells that a slide would enter, nearest first."""
        if distance > 0:
            return [car.slid(moved).cells[-1] for moved in range(1, distance + 1)]
        return [car.slid(-moved).cells[0] for moved in range(1, -distance + 1)]

    def is_free(self, cell: Cell) -> bool:
        row, column = cell
        is_inside = 1 <= row <= self.height and 1 <= column <= self.width
        return is_inside and cell not in self.walls and cell not in self._car_on

    @property
    def way_out(self) -> list[Cell]:
        """Return the cells between the target and the exit, nearest first."""
        return self.in_the_way(self.target, self.distance_to_exit)

    def after(self, slides: Iterable[Slide]) -> Self:
        """Return the board as it stands after these slides."""
        cars = {car.label: car for car in self.cars}
        for label, distance in slides:
            cars[label] = cars[label].slid(distance)
        return replace(self, cars=tuple(cars.values()))

    def length_of(self, slides: Sequence[Slide]) -> int:
        """Return how many moves these slides count as, in the board's metric."""
        if self.metric == "steps":
            return sum(abs(distance) for _label, distance in slides)
        return len(slides)

    def slide_of(self, move: int) -> Slide:
        """Return the slide that `pack_move` made this number from."""
        car, raised_distance = divmod(move, _MOVES_PER_CAR)
        return self.cars[car].label, raised_distance - MAX_SIDE

    def decode(self, field: str, value: int) -> object:
        if field == "move":
            return self.slide_of(value) if value else None
        if field == "car":
            return self.cars[value].label
        return value


def _check_choice(key: str, value: str, allowed: Collection[str]) -> None:
    if value not in allowed:
        raise RuleError(f"{value!r} is no {key}.", f"Use {join_words(allowed, 'or')}.", key=key)


def park(car: Car, taken: dict[Cell, str], height: int, width: int) -> None:
    """Add a car to `taken`, which has the label in each cell and "" for a wall, or refuse it."""
    _check_car(car, height, width)
    if car.label in taken.values():
        raise _car_error(car, "is listed twice.", "Give each car its own label.")
    for cell in car.cells:
        if cell in taken:
            obstacle = f"car {taken[cell]}" if taken[cell] else "a wall"
            fault = f"overlaps {obstacle} at {format_cell(cell)}."
            raise _car_error(car, fault, "Move one of them.")
        taken[cell] = car.label


def _check_car(car: Car, height: int, width: int) -> None:
    """Refuse a car that could not stand even on an empty board."""
    if car.label in (EMPTY, WALL) or len(car.label.split()) != 1:
        raise RuleError(f"{car.label!r} cannot label a car.", "Use one word, other than . or #.")
    first_cell = car.row, car.column
    if car.length < 2:
        fault = f"at {format_cell(first_cell)} is shorter than two cells."
        raise _car_error(car, fault, "Lengthen it, or mark the cell # for a wall.")
    last_row = car.row if car.horizontal else car.row + car.length - 1
    last_column = car.column + car.length - 1 if car.horizontal else car.column
    if car.row < 1 or car.column < 1 or last_row > height or last_column > width:
        extent = f"from {format_cell(first_cell)} to {format_cell((last_row, last_column))}"
        fault = f"runs {extent}, off the {height} × {width} board."
        raise _car_error(car, fault, "Move it inside.")


def _car_error(car: Car, fault: str, cure: str) -> RuleError:
    return RuleError(f"car {car.label} {fault}", cure, row=car.row)


def cars_and_walls(rows: Sequence[Sequence[str]]) -> tuple[tuple[Car, ...], frozenset[Cell]]:
    """Read a grid that has a label, `EMPTY` or `WALL` in each cell."""
    check_rectangle([len(row) for row in rows], MAX_SIDE)
    covered: dict[str, list[Cell]] = {}
    for row, symbols in enumerate(rows, 1):
        for column, symbol in enumerate(symbols, 1):
            if symbol != EMPTY:
                covered.setdefault(symbol, []).append((row, column))
    walls = frozenset(covered.pop(WALL, ()))
    cars = [_car_covering(label, cells) for label, cells in covered.items()]
    return tuple(cars), walls


def _car_covering(label: str, cells: list[Cell]) -> Car:
    """Return the car on these cells, which are in reading order, or refuse their shape."""
    row, column = cells[0]
    last_row, _ = cells[-1]
    car = Car(label, row, column, len(cells), row == last_row)
    if car.cells == cells:
        return car
    named = [format_cell(cell) for cell in cells[:_MOST_CELLS_NAMED]]
    if len(cells) > _MOST_CELLS_NAMED:
        named.append("more")
    shape = "bent" if _are_connected(cells) else "split"
    stray_row, _ = next(cell for cell in cells if cell not in car.cells)
    raise RuleError(
        f"car {label} is {shape}: it covers {join_words(named)}.",
        "Give each car one straight run of cells.",
        row=stray_row,
    )


def _are_connected(cells: list[Cell]) -> bool:
    unreached = set(cells[1:])
    frontier = [cells[0]]
    while frontier:
        row, column = frontier.pop()
        touching = unreached & {(row + down, column + across) for down, across in HEADINGS}
        unreached -= touching
        frontier += touching
    return not unreached
