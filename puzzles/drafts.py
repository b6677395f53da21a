"""A board being edited: a grid of symbols and its header, which need not be valid yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from core.board import MAX_SIDE, Cell, check_size
from core.traffic.rules import MAX_SIDE as MAX_TRAFFIC_SIDE
from puzzles.build import AnyBoard, build, take_apart

BLANKS = {"maze": ".", "link": "0", "traffic": "."}
_KEPT_WHEN_CLEARED = "steps", "border", "gravity", "metric"


@dataclass(frozen=True)
class Draft:
    puzzle: str
    rows: tuple[tuple[str, ...], ...]
    settings: Mapping[str, str]

    @classmethod
    def of(cls, board: AnyBoard) -> Self:
        rows, settings = take_apart(board)
        return cls(board.puzzle, tuple(map(tuple, rows)), settings)

    def board(self) -> AnyBoard:
        """Raises `RuleError`, which says what is still missing."""
        return build(self.puzzle, self.rows, self.settings)

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    @property
    def blank(self) -> str:
        return BLANKS[self.puzzle]

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.size[0] and 1 <= cell[1] <= self.size[1]

    def at(self, cell: Cell) -> str:
        return self.rows[cell[0] - 1][cell[1] - 1]

    def find(self, symbol: str) -> list[Cell]:
        rows = ((r, row) for r, row in enumerate(self.rows, 1) if symbol in row)
        return [(r, c) for r, row in rows for c, there in enumerate(row, 1) if there == symbol]

    def put(self, cells: Iterable[Cell], symbol: str) -> Self:
        changed: dict[int, list[str]] = {}
        for row, column in cells:
            if row not in changed:
                changed[row] = list(self.rows[row - 1])
            changed[row][column - 1] = symbol
        rows = (tuple(changed.get(number, row)) for number, row in enumerate(self.rows, 1))
        return replace(self, rows=tuple(rows))

    def without(self, symbol: str) -> Self:
        return self.put(self.find(symbol), self.blank)

    def set(self, **settings: str) -> Self:
        """An empty value takes the key away."""
        merged = {**self.settings, **settings}
        return replace(self, settings={key: value for key, value in merged.items() if value})

    def resized(self, height: int, width: int) -> Self:
        check_size(height, width, MAX_TRAFFIC_SIDE if self.puzzle == "traffic" else MAX_SIDE)
        padding = (self.blank,) * width
        rows = (*((row + padding)[:width] for row in self.rows), *[padding] * height)
        return replace(self, rows=rows[:height])

    def cleared(self) -> Self:
        height, width = self.size
        settings = {key: self.settings[key] for key in _KEPT_WHEN_CLEARED if key in self.settings}
        return replace(self, rows=((self.blank,) * width,) * height, settings=settings)


def rectangle(corner: Cell, opposite: Cell) -> list[Cell]:
    (top, bottom), (left, right) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
