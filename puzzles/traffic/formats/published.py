"""Traffic formats that have a signature.

`fogleman` has a board on each line, and `exit-marker` a size, a car count and a grid with K at the
exit. Princeton's `jams` and the CSV of `amsterdam` list the cars.
"""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePath

from core.board import Cell, RuleError, check_size
from core.traffic.rules import MAX_SIDE, Car, Traffic, car_labels, park
from core.words import plural
from puzzles.shared.errors import AmbiguityError, BoardError, Choice
from puzzles.shared.option import Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import check_row_widths, has_letters, integers, words
from puzzles.shared.text.formats import Reading
from puzzles.shared.text.lines import Line, Lines
from puzzles.traffic.build import build_traffic, traffic_from_grid
from puzzles.traffic.formats.grids import Layout

_FOGLEMAN = re.compile(r"(?:([0-9]+) )?([^\s1-9:\[{(|][^\s:]*)(?: ([0-9]+))?")
_FOGLEMANS_OWN = "the target is A", "x is a wall", "o is an empty cell"
"""What the format itself says, and so need not be assumed."""
_TWO_CELLS_OF_A_CAR = re.compile(r"([A-Za-np-z])\1")
MOST_CARS = MAX_SIDE * MAX_SIDE // 2
_JAM_CAR = re.compile(r"(-?[0-9]{1,9}) (-?[0-9]{1,9}) ([hv]) ([0-9]{1,9})", re.IGNORECASE)
_AMSTERDAM_COLUMNS = "car", "orientation", "col", "row", "length"


def _fogleman_boards(text: str, rules: Header) -> list[tuple[Traffic, Reading]]:
    """The board on a line, once for each car that may well be its target."""
    match = _FOGLEMAN.fullmatch(" ".join(words(text)))
    if not match:
        raise RuleError("this line is not `[moves] board [states]`. Put one board on each line.")
    cells, side = match[2], math.isqrt(len(match[2]))
    check_size(side, side, MAX_SIDE)
    if side * side != len(cells):
        cure = "A 6 × 6 board has 36; look for a missing or an extra one."
        raise RuleError(f"the board has {len(cells)} cells, which is not a square. {cure}")
    rows = [cells[start : start + side] for start in range(0, len(cells), side)]
    found, faults = [], []
    for reading in Layout(rows, rules).readings():
        try:
            found.append((traffic_from_grid(rows, {**rules, **reading.keys}), reading))
        except RuleError as error:
            faults.append(error)
    if not found:
        raise faults[0]
    return found


def looks_like_fogleman(lines: Lines, skip: int) -> bool:
    match = _FOGLEMAN.fullmatch(" ".join(words(lines.peek(skip))))
    if not match or len(cells := match[2]) < 4 or not _TWO_CELLS_OF_A_CAR.search(cells):
        return False
    is_square = math.isqrt(len(cells)) ** 2 == len(cells)
    if match[1] or match[3]:
        return is_square or len(cells) > 12
    if len(cells) > MAX_SIDE:
        # Too wide for a traffic grid, so it is this, a maze, or a row of tiles.
        has_cars = bool(set(cells.upper()) - set("SDEGX.#%")) and not set(cells).isdisjoint(".o-_0")
        return has_cars and ("AA" in cells or is_square)
    return is_square and _short_lines_are_boards(lines, skip)


def _short_lines_are_boards(lines: Lines, skip: int) -> bool:
    """Lines of 4, 9, 16 or 25 symbols could be small boards, or the rows of one grid."""
    texts = [text.strip() for n in range(MAX_SIDE + 1) if (text := lines.peek(skip + n))]
    boards = 0
    for text in texts:
        with suppress(RuleError):
            _fogleman_boards(text, {})
            boards += 1
    try:
        grid = traffic_from_grid(texts, {})
    except RuleError:
        symbols = set("".join(texts).upper())
        return (
            2 * boards > len(texts) and not symbols <= set("SDEX.#") and bool(symbols & set(".O"))
        )
    if boards < len(texts):
        return False
    side = math.isqrt(grid.width)
    choices = [
        Choice("format", "fogleman", f"a {side} × {side} board on each line"),
        Choice("format", "letters", f"one {grid.height} × {grid.width} grid"),
    ]
    raise AmbiguityError(lines.source, lines.number_of(skip), choices)


def read_fogleman(lines: Lines, overrides: Overrides) -> Iterator[Traffic | BoardError]:
    while line := lines.take():
        try:
            (board, reading), *others = found = _fogleman_boards(line.text, overrides.rules)
        except RuleError as error:
            yield lines.error(line, str(error))
            continue
        if others:
            choices = [reading.choice for _, reading in found if reading.choice]
            yield AmbiguityError(lines.source, line.number, choices)
        else:
            lines.assume(*(each for each in reading.assumptions if each not in _FOGLEMANS_OWN))
            yield board


def looks_like_exit_marker(lines: Lines, skip: int) -> bool:
    if len(integers(lines.peek(skip))) != 2 or len(integers(lines.peek(skip + 1))) != 1:
        return False
    row = lines.peek(skip + 2)
    return bool(row) and not any(map(str.isdigit, row))


def read_exit_marker(lines: Lines, overrides: Overrides) -> Iterator[Traffic]:
    first, second = lines.expect("the board's size"), lines.expect("the number of cars")
    size, count = integers(first.text), integers(second.text)
    if len(size) != 2 or len(count) != 1:
        raise lines.error(first, "the file should open with `rows columns`, then a car count.")
    height, width = size
    lines.check_size(first, height, width, MAX_SIDE)
    listing: list[Line] = []
    while len(listing) < height + 2 and (line := lines.take()):
        listing.append(line)
    rows = [line for line in listing if words(line.text) != ["K"]]
    if len(rows) < height:
        raise lines.cut_short(f"row {len(rows) + 1} of {height}")
    if len(rows) > height:
        cause = f"the header promises {plural(height, 'row')}, but more follow."
        raise lines.error(rows[height], f"{cause} Correct one or the other.")
    grid = [list("".join(words(line.text))) for line in rows]
    side, lanes, marker = _take_marker(lines, listing, rows, grid, width)
    with lines.blaming(first, rows):
        check_row_widths(grid, width)
        board = traffic_from_grid(grid, {"target": "P", "exit": side, **overrides.rules})
    if (board.target.row if board.target.horizontal else board.target.column) not in lanes:
        cause = f"the target {board.target_label} cannot face the exit, as K is not in line with it"
        raise lines.error(marker, f"{cause}. Move K.")
    if len(board.cars) - 1 != count[0]:
        lines.notify(
            f"the count says {count[0]} cars besides the target, "
            f"but the grid has {len(board.cars) - 1}. Using the grid.",
            second,
        )
    yield board


def _take_marker(
    lines: Lines, listing: list[Line], rows: list[Line], grid: list[list[str]], width: int
) -> tuple[str, set[int], Line]:
    """The side that K is on, the lanes that it may be in line with, and its line."""
    found = []
    for line in listing:
        if line not in rows and not rows[0].number < line.number < rows[-1].number:
            margin = min(len(row.text) - len(row.text.lstrip()) for row in rows)
            before = line.text[margin : line.text.index("K")]
            fields = sum(map(before.count, ",;\t"))
            spaced = len(words(rows[0].text)) > 1
            lanes = {fields} if fields else {len(before), len(before) // (1 + spaced)}
            side = "top" if line.number < rows[0].number else "bottom"
            found.append((side, {lane + 1 for lane in lanes}, line))
    for number, (line, row) in enumerate(zip(rows, grid, strict=True), 1):
        for side, end in ("right", -1), ("left", 0):
            if len(row) > width and row[end] == "K":
                del row[end]
                found.append((side, {number}, line))
    if len(found) != 1:
        message = f"the board has {plural(len(found), 'exit')}. Put one K just outside the grid."
        raise lines.error(found[1][2] if found else rows[-1], message)
    return found[0]


def _from_cars(
    lines: Lines, first: Line, size: Cell, cars: Sequence[tuple[Line, Car]], header: Header
) -> Traffic:
    """A board from a list of cars, with any fault blamed on that car's line."""
    lines.check_size(first, *size, MAX_SIDE)
    taken: dict[Cell, str] = {}
    for line, car in cars:
        with lines.blaming(line):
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
            lines.check_size(size, side[0], side[0], MAX_SIDE)
        while words((line := lines.expect("a car, or a dot to end the board")).text) != ["."]:
            listing.append(line)
            if len(listing) > MOST_CARS:
                raise lines.error(line, "the board never ends. End it with a line of one dot.")
        try:
            if len(side) != 1:
                raise lines.error(size, "this line should be the board's size. Give one number.")
            labelled = zip(listing, car_labels(), strict=False)
            cars = [(line, _read_jam_car(lines, line, label)) for line, label in labelled]
            upright = bool(cars) and not cars[0][1].horizontal
            title = name.text.strip(' \t,;"')
            header = {"name": title, "target": "A", "exit": "bottom" if upright else "right"}
            header |= overrides.rules
            yield _from_cars(lines, name, (side[0], side[0]), cars, header)
        except BoardError as error:
            yield error


def _read_jam_car(lines: Lines, line: Line, label: str) -> Car:
    if not (match := _jam_car(line.text)):
        raise lines.error(line, "this line is not a car. Write x y h|v length, as in 1 2 h 2.")
    return Car(label, int(match[2]) + 1, int(match[1]) + 1, int(match[4]), match[3] in "hH")


def _column_names(text: str) -> list[str]:
    return ["col" if name == "column" else name for name in words(text.lower())]


def looks_like_amsterdam(lines: Lines, skip: int) -> bool:
    return len(set(_column_names(lines.peek(skip))) & set(_AMSTERDAM_COLUMNS)) >= 3


def read_amsterdam(lines: Lines, overrides: Overrides) -> Iterator[Traffic]:
    first = lines.expect("the column names")
    names = _column_names(first.text)
    if missing := [name for name in _AMSTERDAM_COLUMNS if name not in names]:
        message = f"there is no column {missing[0]}. Use {','.join(_AMSTERDAM_COLUMNS)}."
        raise lines.error(first, message)
    cars: list[tuple[Line, Car]] = []
    while len(cars) <= MOST_CARS and (line := lines.take()):
        cars.append((line, _read_amsterdam_car(lines, line, names)))
    if not cars:
        raise lines.cut_short("the first car")
    named = re.search(r"([0-9]+)\s*[x×]\s*([0-9]+)", PurePath(lines.source).name, re.IGNORECASE)
    side = max(max(car.slid(car.length - 1)[1:3]) for _, car in cars)
    size = (int(named[1]), int(named[2])) if named else (side, side)
    board = _from_cars(lines, first, size, cars, {"target": "X", **overrides.rules})
    if not named:
        lines.notify(
            f"taking the board to be {side} × {side}, the smallest square that "
            "fits. For another size, put it in the file's name, as in 9x9."
        )
    yield board


def _read_amsterdam_car(lines: Lines, line: Line, names: list[str]) -> Car:
    record = dict(zip(names, words(line.text), strict=False))
    label, orientation, *numbers = (record.get(name, "?") for name in _AMSTERDAM_COLUMNS)
    place = integers(" ".join(number.removesuffix(".0") for number in numbers))
    if orientation.upper() not in ("H", "V") or not place:
        message = "this line is not a car. Give a label, H or V, and three whole numbers."
        raise lines.error(line, message)
    column, row, length = place
    label = label.upper() if label in ("x", "o") else label
    return Car(label, row, column, length, orientation.upper() == "H")
