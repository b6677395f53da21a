"""Traffic's options, and the way from a grid and a header to a traffic board and back."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from core.board import Cell
from core.traffic.rules import EMPTY, EXITS, METRICS, WALL, Car, Traffic, cars_and_walls
from puzzles.shared.option import (
    Grid,
    Header,
    Option,
    number_or_range,
    size_option,
    titles_in,
    whole_number,
)

# The options of a board

EXIT = Option("exit", "the side that the exit is on", "right", tuple(EXITS))
TARGET = Option("target", "the car that must get out", metavar=("LABEL",))
METRIC = Option("metric", "count slides, or cells", "slides", METRICS)

# The options of the generator

SIZE = size_option("6x6")
MOVES = Option(
    "moves",
    "the fewest moves that it must need, or a range for a pack",
    "15",
    type=number_or_range,
    metavar=("N|A-B",),
    joiner="-",
)
WALLS = Option("walls", "how many cells are walls", "0", type=whole_number, metavar=("K",))
LEVEL_MOVES = {"easy": (4, 9), "medium": (10, 17), "hard": (18, 27), "expert": (28, 35)}

USUAL_TARGETS = "X", "x", "A", "a"
"""Unless one is named, the target is the first of these that is on the board."""
DEFAULT_TARGET = "A"


class Symbols(NamedTuple):
    """A grid has these symbols for an empty cell and a wall, beside `.` and `#`."""

    empty: str
    wall: str

    @property
    def meanings(self) -> dict[str, str]:
        """Give `EMPTY` or `WALL` for each symbol that is not a car's label."""
        meanings = {EMPTY: EMPTY, WALL: WALL}
        meanings[self.wall] = WALL
        meanings[self.empty] = EMPTY
        return meanings


def symbols_of(header: Header) -> Symbols:
    """Return the symbols that the header names, or else o and x if it leaves them free."""
    return _symbols(header.get("empty"), header.get("wall"), header.get("target"))


@lru_cache(maxsize=16)
def _symbols(empty: str | None, wall: str | None, target: str | None) -> Symbols:
    named = empty, wall, target
    default_empty = EMPTY if "o" in named else "o"
    default_wall = WALL if "x" in named else "x"
    return Symbols(empty or default_empty, wall or default_wall)


def traffic_from_grid(rows: Grid, header: Header) -> Traffic:
    """Return the traffic board that these rows and keys describe, or raise `RuleError`."""
    meanings = symbols_of(header).meanings
    cars, walls = cars_and_walls([[meanings.get(symbol, symbol) for symbol in row] for row in rows])
    return build_traffic((len(rows), len(rows[0])), cars, walls, header)


def build_traffic(
    size: tuple[int, int], cars: Sequence[Car], walls: frozenset[Cell], header: Header
) -> Traffic:
    """Return a board of this height and width, under the rules that the header gives."""
    height, width = size
    target = TARGET.value_in(header) or _usual_target(cars)
    exit_side = EXIT.value_in(header)
    metric = METRIC.value_in(header)
    return Traffic(height, width, tuple(cars), target, walls, exit_side, metric, *titles_in(header))


def _usual_target(cars: Sequence[Car]) -> str:
    labels = {car.label for car in cars}
    return next((label for label in USUAL_TARGETS if label in labels), DEFAULT_TARGET)


def take_apart(board: Traffic) -> tuple[Grid, dict[str, str]]:
    """Return the rows and the keys from which `traffic_from_grid` makes this board."""
    labels = {car.label for car in board.cars}
    return board.rows, {
        "exit": board.exit,
        "target": board.target_label,
        "metric": "" if board.metric == METRIC.default else board.metric,
        # Naming the plain symbols frees o and x to be cars.
        "empty": EMPTY if "o" in labels else "",
        "wall": WALL if "x" in labels else "",
    }
