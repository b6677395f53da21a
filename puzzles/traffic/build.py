"""From a grid and a header to a traffic board, and back."""

from collections.abc import Sequence

from core.board import Cell
from core.traffic.rules import EMPTY, EXITS, METRICS, WALL, Car, Traffic, cars_and_walls
from puzzles.shared import option as options
from puzzles.shared.option import Grid, Header, Option

EXIT = Option("exit", "the side that the exit is on", "right", tuple(EXITS))
TARGET = Option("target", "the car that must get out", metavar=("LABEL",))
METRIC = Option("metric", "count slides, or cells", "slides", METRICS)

SIZE = options.size_option("6x6")
_MOVES_HELP = "the fewest moves that it must need, or a range for a pack"
MOVES = Option(
    "moves", _MOVES_HELP, "15", type=options.number_or_range, metavar=("N|A-B",), joiner="-"
)
LEVEL_MOVES = {"easy": (4, 9), "medium": (10, 17), "hard": (18, 27), "expert": (28, 35)}
WALLS = Option("walls", "how many cells are walls", "0", type=options.whole_number, metavar=("K",))


TARGETS = "X", "x", "A", "a"
"""Unless one is named, the target is the first of these that is on the board."""


def symbols_of(header: Header) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those for an empty cell, and those for a wall. One that is named frees o, or x, for a car."""
    named = [header.get(key) for key in ("empty", "wall", "target")]
    empty = header.get("empty") or (EMPTY if "o" in named else "o")
    wall = header.get("wall") or (WALL if "x" in named else "x")
    return (empty, EMPTY), tuple({wall, WALL} - {empty})


def traffic_from_grid(rows: Grid, header: Header) -> Traffic:
    empties, blocks = symbols_of(header)
    meanings = dict.fromkeys(empties, EMPTY) | dict.fromkeys(blocks, WALL)
    cars, walls = cars_and_walls([[meanings.get(symbol, symbol) for symbol in row] for row in rows])
    return build_traffic((len(rows), len(rows[0])), cars, walls, header)


def build_traffic(
    size: Cell, cars: Sequence[Car], walls: frozenset[Cell], header: Header
) -> Traffic:
    labels = {car.label for car in cars}
    target = TARGET.value_in(header) or next((label for label in TARGETS if label in labels), "A")
    rules = EXIT.value_in(header), METRIC.value_in(header)
    return Traffic(*size, tuple(cars), target, walls, *rules, *options.titles_in(header))


def take_apart(board: Traffic) -> tuple[Grid, dict[str, str]]:
    metric = "" if board.metric == METRIC.default else board.metric
    labels = {car.label for car in board.cars}
    symbols = {"empty": EMPTY if "o" in labels else "", "wall": WALL if "x" in labels else ""}
    return board.rows, {
        "exit": board.exit,
        "target": board.target_label,
        "metric": metric,
    } | symbols
