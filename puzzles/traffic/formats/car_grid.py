"""Working out which symbols of a traffic grid are cars, and which car is the target."""

from functools import cached_property
from itertools import chain

from core.board import Cell
from core.traffic.rules import EMPTY, WALL, Car
from puzzles.shared.errors import Choice
from puzzles.shared.numbers import all_integers
from puzzles.shared.option import Grid, Header
from puzzles.shared.text.formats import LIKELY_EMPTIES, STAR, Reading
from puzzles.traffic.build import DEFAULT_TARGET, EXIT, USUAL_TARGETS, symbols_of

O_IS_EMPTY = "o is an empty cell"
X_IS_WALL = "x is a wall"

_POSSIBLE_EMPTIES = *LIKELY_EMPTIES, "0"
_RED_CARS = "R", "r"


def target_assumption(label: str) -> str:
    return f"the target is {label}"


class CarGrid:
    """A car grid settles what its symbols mean, and notes each thing that it had to assume."""

    def __init__(self, rows: Grid, header: Header, open_side: str = "") -> None:
        self.rows = rows
        self.assumed_keys: dict[str, str] = {}
        self._header = dict(header)  # with the assumed keys too
        self._assumptions: list[str] = []
        self._symbols = dict.fromkeys(chain.from_iterable(rows))  # a set, in reading order
        if open_side and not header.get("exit"):
            self._assume("exit", open_side, "the gap in the frame is the exit")
        if "format" not in header:
            if not header.get("empty"):
                self._settle_empty()
            if "x" in self._symbols and not header.get("wall") and symbols_of(header).wall == "x":
                self._settle_x()
        not_cars = symbols_of(self._header).meanings
        self.labels = [symbol for symbol in self._symbols if symbol not in not_cars]

    @property
    def is_all_cars(self) -> bool:
        """Return whether the grid has no empty cell and no wall."""
        return len(self.labels) == len(self._symbols)

    @cached_property
    def cells(self) -> dict[str, list[Cell]]:
        """List the cells of each symbol, in reading order."""
        cells: dict[str, list[Cell]] = {symbol: [] for symbol in self._symbols}
        for row, symbols in enumerate(self.rows, 1):
            for column, symbol in enumerate(symbols, 1):
                cells[symbol].append((row, column))
        return cells

    def car(self, label: str) -> Car | None:
        """Return the car that a symbol's cells make, or None unless they lie in a straight run."""
        if label not in self._symbols or len(self.cells[label]) < 2:
            return None
        cells = self.cells[label]
        row, column = cells[0]
        last_row, _ = cells[-1]
        car = Car(label, row, column, len(cells), horizontal=row == last_row)
        return car if car.cells == cells else None

    # Empty cells and walls

    def _assume(self, key: str, value: str, assumption: str) -> None:
        self.assumed_keys[key] = value
        self._header[key] = value
        self._assumptions.append(assumption)

    def _settle_empty(self) -> None:
        if empty := self._unusual_empty():
            self._assume("empty", empty, f"{empty} is an empty cell")
        elif EMPTY in self._symbols and "o" in self._symbols:
            if self._is_lower_case_car("o"):
                self._assume("empty", EMPTY, "o is a car")
            elif self._header.get("target") != "o":
                self._assumptions.append(O_IS_EMPTY)

    def _unusual_empty(self) -> str | None:
        """Return a symbol such as - or 0, unless it is a car on a grid with usual empty cells."""
        for symbol in _POSSIBLE_EMPTIES:
            if symbol not in self._symbols:
                continue
            may_be_piece = symbol == STAR or self.car(symbol)
            if not (may_be_piece and self._has_usual_empty()):
                return symbol
        return None

    def _has_usual_empty(self) -> bool:
        return EMPTY in self._symbols or ("o" in self._symbols and not self.car("o"))

    def _settle_x(self) -> None:
        if self._is_lower_case_car("x"):
            self._assume("wall", WALL, "x is a car")
        else:
            self._assumptions.append(X_IS_WALL)

    def _is_lower_case_car(self, symbol: str) -> bool:
        """Return whether a symbol lies as a car does, on a grid that has no capitals."""
        return not any(map(str.isupper, self._symbols)) and self.car(symbol) is not None

    # The target

    def readings(self) -> list[Reading]:
        """Return a reading for each car that may well be the target."""
        if self._header.get("target") or "format" in self._header:
            return [Reading(self.rows, self.assumed_keys, self._assumptions)]
        return [self._with_target(target) for target in self._likely_targets()]

    def _likely_targets(self) -> list[str]:
        """Return the usual target. If that is not in the middle lane, add any rival that is."""
        is_exit_at_side = EXIT.value_in(self._header) in ("left", "right")
        usual, rivals = self._usual_target_and_rivals()
        rivals = [label for label in rivals if label in self._symbols and label != usual]
        if not rivals or self._is_in_middle(usual, is_exit_at_side, either_middle=False):
            return [usual]
        # A run of x is as often a pair of walls, so it is held to the stricter rule.
        in_middle = [
            label
            for label in rivals
            if self._is_in_middle(label, is_exit_at_side, either_middle=label != "x")
        ]
        return [usual, *in_middle]

    def _usual_target_and_rivals(self) -> tuple[str, list[str]]:
        """Return the label that is most often the target's, and those that sometimes are."""
        if all_integers(self.labels):
            return min(self.labels, key=int), self.labels
        present = [label for label in (*USUAL_TARGETS, *_RED_CARS) if label in self.labels]
        usual = present[0] if present else DEFAULT_TARGET
        if usual == "X":
            return usual, []
        if usual == "x":
            return usual, [*_RED_CARS, "a"]
        return usual, [*_RED_CARS, "x"]

    def _is_in_middle(self, label: str, horizontal: bool, *, either_middle: bool) -> bool:
        """Return whether a car lies this way in the middle lane.

        Of an even number of lanes, two are in the middle. Only the first of those counts, unless
        `either_middle`.
        """
        car = self.car(label)
        if car is None or car.horizontal != horizontal:
            return False
        lanes = len(self.rows) if horizontal else len(self.rows[0])
        first_middle = (lanes + 1) // 2
        last_middle = lanes // 2 + 1 if either_middle else first_middle
        return car.lane_number in (first_middle, last_middle)

    def _with_target(self, target: str) -> Reading:
        assumptions = [*self._assumptions, target_assumption(target)]
        if target == "x" and X_IS_WALL in assumptions:
            assumptions.remove(X_IS_WALL)
        choice = Choice("target", target, f"a board on which {target} must get out")
        return Reading(self.rows, {**self.assumed_keys, "target": target}, assumptions, choice)
