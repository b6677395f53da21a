"""Traffic formats that list the cars: Princeton's jams and Amsterdam's CSV."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from core.board import Cell, check_size
from core.traffic.rules import MAX_SIDE, Car, Traffic, car_labels, park
from puzzles.errors import BoardError
from puzzles.options import Header
from puzzles.overrides import Overrides
from puzzles.text.cells import has_letters, integers, words
from puzzles.text.lines import Line, Lines
from puzzles.traffic.build import build_traffic

MOST_CARS = MAX_SIDE * MAX_SIDE // 2

_JAM_CAR = re.compile(r"(-?[0-9]{1,9}) (-?[0-9]{1,9}) ([hv]) ([0-9]{1,9})", re.IGNORECASE)
_AMSTERDAM_COLUMNS = "car", "orientation", "col", "row", "length"


def _parked(
    lines: Lines, first: int, size: Cell, cars: Sequence[tuple[Line, Car]], header: Header
) -> Traffic:
    """A board from a list of cars, with any fault blamed on that car's line."""
    with lines.blaming(first):
        check_size(*size, MAX_SIDE)
    taken: dict[Cell, str] = {}
    for line, car in cars:
        with lines.blaming(line.number):
            park(car, taken, *size)
    with lines.blaming(first):
        return build_traffic(size, [car for _, car in cars], frozenset(), header)


def _jam_car(text: str) -> re.Match[str] | None:
    return _JAM_CAR.fullmatch(" ".join(words(text)))


def looks_like_jams(lines: Lines, skip: int) -> bool:
    if len(integers(lines.peek(skip + 1))) != 1:
        return False
    third = lines.peek(skip + 2)
    return bool(_jam_car(third)) if third else has_letters(lines.peek(skip))


def read_jams(lines: Lines, overrides: Overrides) -> Iterator[Traffic | BoardError]:
    while name := lines.take():
        size, listing = lines.expect("the board's size"), []
        if len(side := integers(size.text)) == 1:
            with lines.blaming(size.number):
                check_size(side[0], side[0], MAX_SIDE)
        while words((line := lines.expect("a car, or a dot to end the board")).text) != ["."]:
            listing.append(line)
            if len(listing) > MOST_CARS:
                raise lines.error(
                    line.number, "the board never ends. End it with a line of one dot."
                )
        try:
            if len(side) != 1:
                raise lines.error(
                    size.number, "this line should be the board's size. Give one number."
                )
            cars = [
                (line, _read_jam_car(lines, line, label))
                for line, label in zip(listing, car_labels(), strict=False)
            ]
            upright = bool(cars) and not cars[0][1].horizontal
            title = name.text.strip(' \t,;"')
            header = {"name": title, "target": "A", "exit": "bottom" if upright else "right"}
            yield _parked(
                lines, name.number, (side[0], side[0]), cars, {**header, **overrides.rules}
            )
        except BoardError as error:
            yield error


def _read_jam_car(lines: Lines, line: Line, label: str) -> Car:
    if not (match := _jam_car(line.text)):
        raise lines.error(
            line.number, "this line is not a car. Write x y h|v length, as in 1 2 h 2."
        )
    return Car(label, int(match[2]) + 1, int(match[1]) + 1, int(match[4]), match[3] in "hH")


def _column_names(text: str) -> list[str]:
    return ["col" if name == "column" else name for name in words(text.lower())]


def looks_like_amsterdam(lines: Lines, skip: int) -> bool:
    return len(set(_column_names(lines.peek(skip))) & set(_AMSTERDAM_COLUMNS)) >= 3


def read_amsterdam(lines: Lines, overrides: Overrides) -> Iterator[Traffic]:
    header = lines.expect("the column names")
    names = _column_names(header.text)
    if missing := [name for name in _AMSTERDAM_COLUMNS if name not in names]:
        raise lines.error(
            header.number, f"there is no column {missing[0]}. Use {','.join(_AMSTERDAM_COLUMNS)}."
        )
    cars: list[tuple[Line, Car]] = []
    while len(cars) <= MOST_CARS and (line := lines.take()):
        cars.append((line, _read_amsterdam_car(lines, line, names)))
    if not cars:
        raise lines.cut_short("the first car")
    named = re.search(r"([0-9]+)\s*[x×]\s*([0-9]+)", PurePath(lines.source).name, re.IGNORECASE)
    side = max(max(car.slid(car.length - 1)[1:3]) for _, car in cars)
    size = (int(named[1]), int(named[2])) if named else (side, side)
    board = _parked(lines, header.number, size, cars, {"target": "X", **overrides.rules})
    if not named:
        overrides.notify(
            f"{lines.source}: taking the board to be {side} × {side}, the smallest square that "
            "fits. For another size, put it in the file's name, as in 9x9."
        )
    yield board


def _read_amsterdam_car(lines: Lines, line: Line, names: list[str]) -> Car:
    record = dict(zip(names, words(line.text), strict=False))
    label, orientation, *numbers = (record.get(name, "?") for name in _AMSTERDAM_COLUMNS)
    place = integers(" ".join(number.removesuffix(".0") for number in numbers))
    if orientation.upper() not in ("H", "V") or not place:
        raise lines.error(
            line.number, "this line is not a car. Give a label, H or V, and three whole numbers."
        )
    column, row, length = place
    label = label.upper() if label in ("x", "o") else label
    return Car(label, row, column, length, orientation.upper() == "H")
