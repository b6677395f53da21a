"""Traffic grids: each car's letter, or its number, in the cells that it covers."""

from collections import defaultdict
from collections.abc import Sequence

from core.board import Cell
from core.traffic.rules import EMPTY, EXITS, MAX_SIDE, WALL, Car
from puzzles.shared.errors import Choice
from puzzles.shared.option import Grid, Header
from puzzles.shared.text.cells import OTHER_EMPTIES, Split, is_numeric
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading
from puzzles.traffic.build import EXIT, TARGETS, symbols_of

LEAST_NUMBERED_SIDE = 4
"""On a smaller board, numbers that happen to lie like cars are no sign of traffic."""


class Layout:
    """Works out which symbols are cars, and which car is the target."""

    def __init__(self, rows: Grid, header: Header, opening: str = "") -> None:
        self.rows, self.header = rows, header
        self.cells: dict[str, list[Cell]] = defaultdict(list)
        for row, symbols in enumerate(rows, 1):
            for column, symbol in enumerate(symbols, 1):
                self.cells[symbol].append((row, column))
        self.cells = dict(self.cells)
        self.keys: dict[str, str] = {}
        self.assumptions: list[str] = []
        if opening and not header.get("exit"):
            self._assume("exit", opening, "the gap in the frame is the exit")
        if "format" not in header:
            self._settle_symbols()
        empties, walls = symbols_of({**header, **self.keys})
        self.is_all_cars = not any(symbol in self.cells for symbol in (*empties, *walls))
        self.labels = [symbol for symbol in self.cells if symbol not in (*empties, *walls)]

    def car(self, label: str) -> Car | None:
        """The car that a symbol's cells would make, if they lie in one straight run."""
        if len(cells := self.cells.get(label, [])) < 2:
            return None
        car = Car(label, *cells[0], len(cells), cells[0][0] == cells[-1][0])
        return car if car.cells == cells else None

    def _assume(self, key: str, value: str, assumption: str) -> None:
        self.keys[key] = value
        self.assumptions.append(assumption)

    def _settle_symbols(self) -> None:
        found, header = self.cells, self.header
        is_lower = not any(symbol.isupper() for symbol in found)
        if not header.get("empty"):
            has_usual = "." in found or ("o" in found and not self.car("o"))
            others = (
                s for s in (*OTHER_EMPTIES, "0") if s in found and not (has_usual and self.car(s))
            )
            if other := next(others, None):
                self._assume("empty", other, f"{other} is an empty cell")
            elif is_lower and "." in found and self.car("o"):
                self._assume("empty", ".", "o is a car")
            elif "." in found and "o" in found and header.get("target") != "o":
                self.assumptions.append("o is an empty cell")
        if "x" in found and "x" in symbols_of(header)[1] and not header.get("wall"):
            if is_lower and self.car("x"):
                self._assume("wall", "#", "x is a car")
            else:
                self.assumptions.append("x is a wall")

    def _in_middle(self, label: str, *, leniently: bool = False) -> bool:
        """Whether a car faces the exit in the middle lane. Of an even number, that is the first."""
        horizontal = EXITS[EXIT.value_in({**self.header, **self.keys})][0] == 0
        lanes = len(self.rows) if horizontal else len(self.rows[0])
        leniently = leniently and label != "x"  # which is as often a pair of walls
        middle = (lanes + 1) // 2, (lanes + 1 + leniently) // 2
        car = self.car(label)
        return car is not None and car.horizontal == horizontal and car.lane_number in middle

    def readings(self) -> list[Reading]:
        """One for each car that may well be the target."""
        if self.header.get("target") or "format" in self.header:
            return [Reading(self.rows, self.keys, self.assumptions)]
        labels = self.labels
        if labels and all(map(str.isdigit, labels)):
            usual, rivals = min(labels, key=int), labels
        else:
            usual = next((label for label in (*TARGETS, "R", "r") if label in labels), TARGETS[2])
            rivals = [] if usual == "X" else ["R", "r", "x", "a" if usual == "x" else ""]
        targets = [usual]
        if not self._in_middle(usual):
            targets += [
                each for each in rivals if each != usual and self._in_middle(each, leniently=True)
            ]
        return [self._with_target(target) for target in targets]

    def _with_target(self, target: str) -> Reading:
        assumptions = [each for each in self.assumptions if target != "x" or each != "x is a wall"]
        choice = Choice("target", target, f"a board on which {target} must get out")
        keys = {**self.keys, "target": target}
        return Reading(self.rows, keys, [*assumptions, f"the target is {target}"], choice)


def _split_letters(grid: GridText) -> Split:
    """In a frame of walls, the exit is a gap at the end of a row, which cannot be seen."""
    kept, rows = grid.symbols
    if len(rows) > 2 and set(rows[0]) == set(rows[-1]) == {WALL}:
        rows = [
            [*row, EMPTY] if len(row) == len(rows[0]) - 1 and row[-1] != WALL else row
            for row in rows
        ]
    return Split(kept, rows)


def _layout_of(grid: GridText) -> Layout | None:
    """None for a grid so large that it cannot even be a traffic board with a few rows too many."""
    if len(grid.lines) > 4 * MAX_SIDE or grid.characters.total() > 64 * MAX_SIDE**2:
        return None
    return Layout(grid.numbers.rows, grid.header, grid.opening)


def _lies_both_ways(layout: Layout) -> bool:
    """Whether every label is a car, on a board of some size, and they do not all lie one way."""
    cars = [layout.car(label) for label in layout.labels]
    is_large = min(len(layout.rows), len(layout.rows[0])) >= LEAST_NUMBERED_SIDE
    return is_large and all(cars) and len({car.horizontal for car in cars if car}) == 2


def _match_letters(grid: GridText) -> Match:
    """Most of the labels must make cars, so that one bent car is still pointed out."""
    if not (layout := _layout_of(grid)) or all(map(is_numeric, layout.labels)):
        return Match.NO
    cars, labels = sum(map(bool, map(layout.car, layout.labels))), layout.labels
    has_target = any(layout.car(label) for label in (*TARGETS, grid.header.get("target", "")))
    is_packed = grid.symbols.rows != grid.cells.rows and all(
        len(row) < 2 for row in grid.cells.rows
    )
    if "0" in layout.keys.values() and not is_packed:  # as link boards are written
        return Match.CERTAIN if _lies_both_ways(layout) else Match.NO
    has_faulty_target = (
        is_packed and len(layout.cells.get("A", ())) > 1 and 4 * cars + 3 >= len(labels)
    )
    if (2 * cars < len(labels) and not has_faulty_target) or not (
        has_target or "".join(labels).isascii()
    ):
        return Match.NO
    return Match.POSSIBLE if layout.is_all_cars else Match.CERTAIN


def _match_numbers(grid: GridText) -> Match:
    if grid.is_literal or not all(map(is_numeric, grid.words)) or not (layout := _layout_of(grid)):
        return Match.NO
    return Match.CERTAIN if layout.labels and _lies_both_ways(layout) else Match.NO


def _read(rows: Grid, grid: GridText) -> Sequence[Reading]:
    return Layout(rows, grid.header, grid.opening).readings()


GRID_FORMATS = (
    GridFormat("letters", "one grid of cars", _match_letters, _split_letters, _read),
    GridFormat(
        "numbers", "a grid of numbered cars", _match_numbers, lambda grid: grid.numbers, _read
    ),
)
