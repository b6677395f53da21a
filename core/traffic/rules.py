"""The traffic board, as people see it. A car slides along its lane: its row or its column."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from string import ascii_uppercase
from typing import ClassVar, NamedTuple, Self, TypeAlias

from core.board import Cell, RuleError, check_rectangle, check_size
from core.words import format_cell, join_words

MAX_SIDE = 32
EMPTY, WALL = ".", "#"
EXITS = {"right": (0, 1), "left": (0, -1), "top": (-1, 0), "bottom": (1, 0)}
METRICS = "slides", "steps"

Slide: TypeAlias = tuple[str, int]
"""A car's label and a distance; + is right or down."""


class Car(NamedTuple):
    """`row` and `column` are the car's top-left cell."""

    label: str
    row: int
    column: int
    length: int
    horizontal: bool

    @property
    def cells(self) -> list[Cell]:
        if self.horizontal:
            return [(self.row, self.column + n) for n in range(self.length)]
        return [(self.row + n, self.column) for n in range(self.length)]

    @property
    def position(self) -> int:
        """How far along its lane the car stands, from 0."""
        return (self.column if self.horizontal else self.row) - 1

    @property
    def lane_number(self) -> int:
        return self.row if self.horizontal else self.column

    def slid(self, distance: int) -> "Car":
        if self.horizontal:
            return self._replace(column=self.column + distance)
        return self._replace(row=self.row + distance)


def car_labels() -> Iterator[str]:
    """A to Z without X, which would be taken for the target, then AA, AB and so on."""
    letters = ascii_uppercase.replace("X", "")
    yield from letters
    yield from map("".join, product(letters, repeat=2))


def pack_move(car: int, distance: int) -> int:
    """A slide as one small number for an event. 0 stands for no move."""
    return car * 2 * MAX_SIDE + MAX_SIDE + distance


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
        # One order, whatever the file's, so that equal boards give equal searches.
        object.__setattr__(self, "cars", tuple(sorted(self.cars)))
        check_size(self.height, self.width, MAX_SIDE)
        for key, allowed in ("exit", list(EXITS)), ("metric", list(METRICS)):
            if (value := getattr(self, key)) not in allowed:
                raise RuleError(f"{value!r} is no {key}. Use {join_words(allowed, 'or')}.", key=key)
        taken = dict.fromkeys(self.walls, "")
        for car in self.cars:
            park(car, taken, self.height, self.width)
        self._check_target()

    def _check_target(self) -> None:
        if all(car.label != self.target_label for car in self.cars):
            cure = "Label it so, or name another with `target:` or --target."
            raise RuleError(f"there is no target car {self.target_label}. {cure}", key="target")
        if self.target.horizontal != (EXITS[self.exit][0] == 0):
            lies = "horizontal" if self.target.horizontal else "vertical"
            sides = "left or right" if self.target.horizontal else "top or bottom"
            cause = f"the target {self.target_label} is {lies}, so it cannot face the exit"
            cure = f"Put the exit at the {sides}, or choose another target."
            raise RuleError(f"{cause} at the {self.exit}. {cure}", row=self.target.row, key="exit")

    @cached_property
    def target(self) -> Car:
        return self.car(self.target_label)

    def car(self, label: str) -> Car:
        return next(car for car in self.cars if car.label == label)

    @property
    def wall_symbol(self) -> str:
        return WALL if any(car.label == "x" for car in self.cars) else "x"

    @property
    def rows(self) -> list[list[str]]:
        """A label in each cell, with `.` for empty and `wall_symbol` for a wall."""
        rows = [[EMPTY] * self.width for _ in range(self.height)]
        for row, column in self.walls:
            rows[row - 1][column - 1] = self.wall_symbol
        for (row, column), car in self._owners.items():
            rows[row - 1][column - 1] = car.label
        return rows

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(tuple, self.rows))

    @cached_property
    def _owners(self) -> dict[Cell, Car]:
        return {cell: car for car in self.cars for cell in car.cells}

    def at(self, row: int, column: int) -> Car | None:
        return self._owners.get((row, column))

    def lane_of(self, car: Car) -> list[Cell]:
        if car.horizontal:
            return [(car.row, column) for column in range(1, self.width + 1)]
        return [(row, car.column) for row in range(1, self.height + 1)]

    @cached_property
    def cars_by_lane(self) -> list[list[int]]:
        """The indices of the cars in each row and then each column, as searches try them."""
        lanes: dict[tuple[bool, int], list[int]] = {}
        for index, car in sorted(enumerate(self.cars), key=lambda pair: pair[1].position):
            lanes.setdefault((not car.horizontal, car.lane_number), []).append(index)
        return [lanes[lane] for lane in sorted(lanes)]

    @property
    def longest_move(self) -> int:
        return 1 if self.metric == "steps" else MAX_SIDE

    @cached_property
    def exit_position(self) -> int:
        """The target's position once the board is solved."""
        if self.exit in ("left", "top"):
            return 0
        return len(self.lane_of(self.target)) - self.target.length

    def ahead_of_target(self, position: int) -> slice:
        """The part of its lane between the target, if it stands at `position`, and the exit."""
        if self.exit_position < position:
            return slice(position)
        return slice(position + self.target.length, self.exit_position + self.target.length)

    @property
    def distance_to_exit(self) -> int:
        """The slide that would solve the board, were the way clear."""
        return self.exit_position - self.target.position

    def in_the_way(self, car: Car, distance: int) -> list[Cell]:
        """The cells that a slide would enter, nearest first."""
        sign, nose = (1, -1) if distance > 0 else (-1, 0)
        return [car.slid(n).cells[nose] for n in range(sign, distance + sign, sign)]

    def is_free(self, cell: Cell) -> bool:
        inside = 1 <= cell[0] <= self.height and 1 <= cell[1] <= self.width
        return inside and cell not in self.walls and cell not in self._owners

    @property
    def way_out(self) -> list[Cell]:
        return self.in_the_way(self.target, self.distance_to_exit)

    def after(self, slides: Iterable[Slide]) -> Self:
        cars = {car.label: car for car in self.cars}
        for label, distance in slides:
            cars[label] = cars[label].slid(distance)
        return replace(self, cars=tuple(cars.values()))

    def length_of(self, slides: Sequence[Slide]) -> int:
        return sum(abs(d) for _, d in slides) if self.metric == "steps" else len(slides)

    def slide_of(self, move: int) -> Slide:
        car, shifted = divmod(move, 2 * MAX_SIDE)  # undoes `pack_move`
        return self.cars[car].label, shifted - MAX_SIDE

    def decode(self, field: str, value: int) -> object:
        if field == "move":
            return self.slide_of(value) if value else None
        return self.cars[value].label if field == "car" else value


def park(car: Car, taken: dict[Cell, str], height: int, width: int) -> None:
    """Add a car to `taken`, the label in each cell ("" for a wall), or say why it cannot fit."""

    def fault(message: str) -> RuleError:
        return RuleError(f"car {car.label} {message}", row=car.row)

    if car.label in (EMPTY, WALL) or len(car.label.split()) != 1:
        raise RuleError(f"{car.label!r} cannot label a car. Use one word, other than . or #.")
    if car.length < 2:
        cure = "Lengthen it, or mark the cell # for a wall."
        raise fault(f"at {format_cell((car.row, car.column))} is shorter than two cells. {cure}")
    start, end = car[1:3], car.slid(car.length - 1)[1:3]
    if min(start) < 1 or end[0] > height or end[1] > width:
        extent = f"from {format_cell(start)} to {format_cell(end)}"
        raise fault(f"runs {extent}, off the {height} × {width} board. Move it inside.")
    if car.label in taken.values():
        raise fault("is listed twice. Give each car its own label.")
    for cell in car.cells:
        if cell in taken:
            other = f"car {taken[cell]}" if taken[cell] else "a wall"
            raise fault(f"overlaps {other} at {format_cell(cell)}. Move one of them.")
        taken[cell] = car.label


def cars_and_walls(rows: Sequence[Sequence[str]]) -> tuple[tuple[Car, ...], frozenset[Cell]]:
    """Read a grid that has a label, or a symbol for empty or wall, in each cell."""
    check_rectangle([len(row) for row in rows], MAX_SIDE)
    covered: dict[str, list[Cell]] = {}
    for row, symbols in enumerate(rows, 1):
        for column, symbol in enumerate(symbols, 1):
            if symbol != EMPTY:
                covered.setdefault(symbol, []).append((row, column))
    walls = frozenset(covered.pop(WALL, ()))
    return tuple(_car_covering(label, cells) for label, cells in covered.items()), walls


def _car_covering(label: str, cells: list[Cell]) -> Car:
    car = Car(label, *cells[0], len(cells), horizontal=cells[0][0] == cells[-1][0])
    if car.cells == cells:
        return car
    piece = cells[:1]
    for r, c in piece:
        touching = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        piece += [cell for cell in touching if cell in cells and cell not in piece]
    shown = [format_cell(cell) for cell in cells[:6]] + (["more"] if len(cells) > 6 else [])
    shape = "bent" if len(piece) == len(cells) else "split"
    cause = f"car {label} is {shape}: it covers {join_words(shown)}"
    row, _ = next(cell for cell in cells if cell not in car.cells)
    raise RuleError(f"{cause}. Give each car one straight run of cells.", row=row)
