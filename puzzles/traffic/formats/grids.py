"""Traffic grids, which have each car's letter or number in the cells that it covers."""

from collections.abc import Sequence

from core.traffic.rules import EMPTY, MAX_SIDE, WALL
from puzzles.shared.option import Grid
from puzzles.shared.text.cells import Split
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading, once_per_grid
from puzzles.shared.text.words import is_numeric
from puzzles.traffic.build import DEFAULT_TARGET, USUAL_TARGETS
from puzzles.traffic.formats.car_grid import CarGrid

LEAST_NUMBERED_SIDE = 4
"""On a smaller board, numbers that happen to lie like cars are no sign of traffic."""
_MOST_LINES = 4 * MAX_SIDE
_MOST_CHARACTERS = 64 * MAX_SIDE**2


@once_per_grid
def _car_grid(grid: GridText) -> CarGrid | None:
    """Return None for a grid that is far too large to be a traffic board, even a faulty one."""
    if len(grid.lines) > _MOST_LINES or grid.characters.total() > _MOST_CHARACTERS:
        return None
    return CarGrid(grid.numbers.rows, grid.header, grid.open_side)


def _match_letters(grid: GridText) -> Match:
    """Match a grid in which most labels make cars, so that one bent car is still pointed out."""
    car_grid = _car_grid(grid)
    if not car_grid or all(map(is_numeric, car_grid.labels)):
        return Match.NO
    is_packed = _is_packed(grid)
    is_written_like_link = car_grid.assumed_keys.get("empty") == "0" and not is_packed
    if is_written_like_link:
        return Match.CERTAIN if _cars_lie_both_ways(car_grid) else Match.NO
    if not _has_enough_cars(car_grid, is_packed):
        return Match.NO
    if not "".join(car_grid.labels).isascii():
        targets = *USUAL_TARGETS, grid.header.get("target", "")
        if not any(map(car_grid.car, targets)):
            return Match.NO
    return Match.POSSIBLE if car_grid.is_all_cars else Match.CERTAIN


def _is_packed(grid: GridText) -> bool:
    """Return whether each row is one word, which holds a symbol for each cell."""
    rows_of_words = grid.cells.rows
    return all(len(row) < 2 for row in rows_of_words) and rows_of_words != grid.symbols.rows


def _has_enough_cars(car_grid: CarGrid, is_packed: bool) -> bool:
    """Return whether half of the labels make cars. A quarter will do for packed rows with an A."""
    labels = car_grid.labels
    car_count = len([label for label in labels if car_grid.car(label)])
    if 2 * car_count >= len(labels):
        return True
    has_target = len(car_grid.cells.get(DEFAULT_TARGET, ())) > 1
    return is_packed and has_target and car_count >= len(labels) // 4


def _match_numbers(grid: GridText) -> Match:
    """Match a table of numbers, but only if they lie so much like cars that it is no chance."""
    if grid.is_literal or not all(map(is_numeric, grid.words)):
        return Match.NO
    car_grid = _car_grid(grid)
    is_traffic = car_grid and car_grid.labels and _cars_lie_both_ways(car_grid)
    return Match.CERTAIN if is_traffic else Match.NO


def _cars_lie_both_ways(car_grid: CarGrid) -> bool:
    """Return whether every label is a car, on a board of some size, and some lie each way."""
    if min(len(car_grid.rows), len(car_grid.rows[0])) < LEAST_NUMBERED_SIDE:
        return False
    cars = [car_grid.car(label) for label in car_grid.labels]
    return all(cars) and len({car.horizontal for car in cars if car}) == 2


def _split_letters(grid: GridText) -> Split:
    """Split the rows. In a frame of walls, the exit is an unseen gap at the end of a row."""
    lines, rows = grid.symbols
    is_walled_in = len(rows) > 2 and set(rows[0]) == set(rows[-1]) == {WALL}
    if is_walled_in:
        rows = [_with_exit_cell(row, len(rows[0])) for row in rows]
    return Split(lines, rows)


def _with_exit_cell(row: Sequence[str], width: int) -> Sequence[str]:
    ends_in_gap = len(row) == width - 1 and row[-1] != WALL
    return [*row, EMPTY] if ends_in_gap else row


def _read_cars(rows: Grid, grid: GridText) -> list[Reading]:
    return CarGrid(rows, grid.header, grid.open_side).readings()


LETTERS = GridFormat("letters", "one grid of cars", _match_letters, _split_letters, _read_cars)
NUMBERS = GridFormat(
    "numbers", "a grid of numbered cars", _match_numbers, lambda grid: grid.numbers, _read_cars
)
