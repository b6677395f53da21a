"""The formats that list the cars: Princeton's `jams`, and the CSV of `amsterdam`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from core.board import Cell
from core.traffic.rules import MAX_SIDE, Car, Traffic, car_labels, park
from puzzles.shared.errors import BoardError
from puzzles.shared.option import SYMBOL_KEYS, Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.formats import Format
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import has_letters, integers, words
from puzzles.traffic.build import build_traffic

MOST_CARS = MAX_SIDE * MAX_SIDE // 2

_JAM_CAR = re.compile(r"(-?[0-9]{1,9}) (-?[0-9]{1,9}) ([hv]) ([0-9]{1,9})", re.IGNORECASE)
_AMSTERDAM_COLUMNS = "car", "orientation", "col", "row", "length"
_LEAST_KNOWN_COLUMNS = 3
_SIZE_IN_FILE_NAME = re.compile(r"(?<![0-9])([0-9]+)\s*[x×]\s*([0-9]+)", re.IGNORECASE)


def _board_of_cars(
    lines: Lines, first_line: Line, size: tuple[int, int], cars: Mapping[Line, Car], header: Header
) -> Traffic:
    """Return the board that has these cars. A car's fault is blamed on its own line."""
    height, width = size
    lines.check_size(first_line, height, width, MAX_SIDE)
    taken: dict[Cell, str] = {}
    for line, car in cars.items():
        with lines.blaming(line):
            park(car, taken, height, width)
    with lines.blaming(first_line):
        return build_traffic(size, list(cars.values()), frozenset(), header)


# Jams: a name, a size, a line `x y h|v length` for each car, and a dot


def _starts_jams(lines: Lines, skip: int) -> bool:
    if len(integers(lines.peek(skip + 1))) != 1:
        return False
    third = lines.peek(skip + 2)
    return bool(_parse_jam_car(third)) if third else has_letters(lines.peek(skip))


def _read_jams(lines: Lines, overrides: Overrides) -> Iterator[Traffic | BoardError]:
    while name_line := lines.take():
        size_line = lines.expect("the board's size")
        numbers = integers(size_line.text)
        side = numbers[0] if len(numbers) == 1 else None
        if side is not None:
            lines.check_size(size_line, side, side, MAX_SIDE)
        car_lines = _take_jam_cars(lines)
        if side is None:
            yield lines.error(
                size_line, "this line should be the board's size.", "Give one number."
            )
            continue
        try:
            board = _jam_board(lines, name_line, side, car_lines, overrides.rules)
        except BoardError as error:
            yield error
        else:
            yield board


def _take_jam_cars(lines: Lines) -> list[Line]:
    """Take the lines of a board's cars, and the dot that ends them."""
    car_lines: list[Line] = []
    while True:
        line = lines.expect("a car, or a dot to end the board")
        if words(line.text) == ["."]:
            return car_lines
        if len(car_lines) == MOST_CARS:
            raise lines.error(line, "the board never ends.", "End it with a line of one dot.")
        car_lines.append(line)


def _jam_board(
    lines: Lines, name_line: Line, side: int, car_lines: Sequence[Line], rules: Header
) -> Traffic:
    """Return a board whose target is its first car, with the exit ahead of that car."""
    labelled = zip(car_lines, car_labels(), strict=False)
    cars = {line: _jam_car(lines, line, label) for line, label in labelled}
    is_target_upright = bool(cars) and not cars[car_lines[0]].horizontal
    header = {
        "name": name_line.text.strip(' \t,;"'),
        "target": "A",
        "exit": "bottom" if is_target_upright else "right",
        **rules,
    }
    return _board_of_cars(lines, name_line, (side, side), cars, header)


def _parse_jam_car(text: str) -> re.Match[str] | None:
    return _JAM_CAR.fullmatch(" ".join(words(text)))


def _jam_car(lines: Lines, line: Line, label: str) -> Car:
    """Read a car. Its x is the column and its y the row, and both count from 0."""
    match = _parse_jam_car(line.text)
    if not match:
        raise lines.error(line, "this line is not a car.", "Write x y h|v length, as in 1 2 h 2.")
    x, y, orientation, length = match.groups()
    return Car(label, int(y) + 1, int(x) + 1, int(length), horizontal=orientation.upper() == "H")


# Amsterdam: a line of column names, and a line for each car


def _starts_amsterdam(lines: Lines, skip: int) -> bool:
    known_columns = set(_column_names(lines.peek(skip))).intersection(_AMSTERDAM_COLUMNS)
    return len(known_columns) >= _LEAST_KNOWN_COLUMNS


def _column_names(text: str) -> list[str]:
    return ["col" if name == "column" else name for name in words(text.lower())]


def _read_amsterdam(lines: Lines, overrides: Overrides) -> Iterator[Traffic]:
    """Yield the one board. Its size is in the file's name, or else is the least that fits."""
    first_line = lines.expect("the column names")
    cars = _take_amsterdam_cars(lines, first_line)
    named_size = _SIZE_IN_FILE_NAME.search(PurePath(lines.source).name)
    side = max(map(_side_needed_by, cars.values()))
    size = (int(named_size[1]), int(named_size[2])) if named_size else (side, side)
    board = _board_of_cars(lines, first_line, size, cars, {"target": "X", **overrides.rules})
    if not named_size:
        lines.notify(
            f"taking the board to be {side} × {side}, the smallest square that fits. "
            "For another size, put it in the file's name, as in 9x9."
        )
    yield board


def _side_needed_by(car: Car) -> int:
    """Return the side of the smallest square board that reaches a car's far end."""
    far_end = car.slid(car.length - 1)
    return max(far_end.row, far_end.column)


def _take_amsterdam_cars(lines: Lines, names_line: Line) -> dict[Line, Car]:
    column_names = _column_names(names_line.text)
    for name in _AMSTERDAM_COLUMNS:
        if name not in column_names:
            cure = f"Use {','.join(_AMSTERDAM_COLUMNS)}."
            raise lines.error(names_line, f"there is no column {name}.", cure)
    cars = {}
    while line := lines.take():
        cars[line] = _amsterdam_car(lines, line, column_names)
        if len(cars) > MOST_CARS:  # They cannot all fit, which will be reported.
            break
    if not cars:
        raise lines.cut_short("the first car")
    return cars


def _amsterdam_car(lines: Lines, line: Line, column_names: Sequence[str]) -> Car:
    record = dict(zip(column_names, words(line.text), strict=False))
    label, orientation, *number_texts = (record.get(name, "?") for name in _AMSTERDAM_COLUMNS)
    numbers = integers(" ".join(text.removesuffix(".0") for text in number_texts))
    if orientation.upper() not in ("H", "V") or not numbers:
        cure = "Give a label, H or V, and three whole numbers."
        raise lines.error(line, "this line is not a car.", cure)
    column, row, length = numbers
    if 0 in (row, column):
        cause = "this car stands in row or column 0, but this format counts from 1."
        raise lines.error(line, cause, "If the file counts from 0, add 1 to each row and col.")
    if label in ("x", "o"):  # In a grid, these would be a wall and an empty cell.
        label = label.upper()
    return Car(label, row, column, length, horizontal=orientation.upper() == "H")


JAMS = Format("jams", _starts_jams, _read_jams, SYMBOL_KEYS)
AMSTERDAM = Format("amsterdam", _starts_amsterdam, _read_amsterdam, SYMBOL_KEYS)
