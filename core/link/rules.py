"""The link board.

Cells are numbered row by row, the ring outside the board included, so that
`divmod(cell, stride)` is the (row, column) that a person sees.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self, TypeAlias

from core.board import Cell, RuleError, check_rectangle
from core.search.batches import in_batches
from core.search.events import Work
from core.words import format_cell, join_words

EMPTY = ""
MAX_CORNERS = 2
FLOATING = b"\1\0"
"""In a column of `Tiles.occupied`: a tile above an empty cell."""
MOST_LABELS = 4096

Pair: TypeAlias = tuple[int, int]
Path: TypeAlias = tuple[Cell, ...]
"""The two ends, with the corners between."""

_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


@dataclass(frozen=True)
class Grid:
    """Numbered cells, each with a tile's label or `EMPTY`."""

    cells: Sequence[str]
    stride: int

    @property
    def height(self) -> int:
        return len(self.cells) // self.stride - 2

    @property
    def width(self) -> int:
        return self.stride - 2

    def place(self, cell: int) -> Cell:
        return divmod(cell, self.stride)

    def cell_at(self, place: Cell) -> int:
        return place[0] * self.stride + place[1]

    def column(self, number: int) -> slice:
        """Its cells from the top down, without the ring."""
        return slice(self.stride + number, -self.stride, self.stride)


@dataclass(frozen=True)
class Tiles(Grid):
    """An arrangement of tiles. Boards that differ only in their question share one."""

    cells: tuple[str, ...]

    def __hash__(self) -> int:
        """From a sample of the cells, as a large board is looked up many times a frame."""
        return hash((self.count, self.cells[:: 1 + len(self.cells) // 4096]))

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]]) -> Self:
        """Each cell is a tile's label, or "" where there is none."""
        check_rectangle([len(row) for row in rows])
        stride = len(rows[0]) + 2
        cells = [EMPTY] * (stride + 1)
        for row in rows:
            cells += row
            cells += EMPTY, EMPTY
        tiles = cls((*cells, *[EMPTY] * (stride - 1)), stride)
        vars(tiles)["occupied"] = bytes(map(bool, tiles.cells))  # now, and not between two keys
        return tiles

    @property
    def rows(self) -> list[tuple[str, ...]]:
        starts = range(self.stride, len(self.cells) - self.stride, self.stride)
        return [self.cells[start + 1 : start + self.stride - 1] for start in starts]

    @cached_property
    def count(self) -> int:
        return self.occupied.count(1)

    @cached_property
    def kinds(self) -> Counter[str]:
        """How many tiles of each kind there are."""
        return Counter(filter(None, self.cells))

    @cached_property
    def labels(self) -> frozenset[str]:
        """The kinds; or, where there are many thousands, a sample from all over the board."""
        labels, passes = set[str](), 1 + len(self.cells) // 20_000
        for start in range(passes):
            if len(labels) <= MOST_LABELS:
                labels.update(self.cells[start::passes])
        return frozenset(labels - {EMPTY})

    def take_stock(self) -> Work[None]:
        """Work out `kinds` with pauses, which a large board needs."""
        if "kinds" not in vars(self):
            kinds = Counter[str]()
            yield from in_batches(lambda cells: kinds.update(filter(None, cells)), self.cells)
            vars(self)["kinds"] = kinds

    @cached_property
    def occupied(self) -> bytes:
        return bytes(map(bool, self.cells))

    @cached_property
    def masks(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """For each row, then each column, an integer with bit n set if its cell n has a tile."""
        digits, stride = self.occupied.translate(_AS_DIGITS)[::-1], self.stride
        rows = [int(digits[start : start + stride], 2) for start in range(0, len(digits), stride)]
        columns = [int(digits[start::stride], 2) for start in range(stride)]
        return tuple(rows[::-1]), tuple(columns[::-1])

    @cached_property
    def by_kind(self) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {}
        for cell, kind in enumerate(self.cells):
            if kind:
                groups.setdefault(kind, []).append(cell)
        return groups

    def without(self, pairs: Iterable[Pair], gravity: bool) -> Self:
        """The tiles after these moves, each given as the board stands when it is made."""
        cells, occupied, moves = list(self.cells), bytearray(self.occupied), list(pairs)
        for a, b in moves[:1] if gravity else moves:
            cells[a] = cells[b] = EMPTY
            occupied[a] = occupied[b] = False
        if gravity and moves:
            self._let_fall(cells, occupied, moves[1:])
        after = type(self)(tuple(cells), self.stride)
        vars(after)["occupied"] = bytes(occupied)
        return after

    def _let_fall(self, cells: list[str], occupied: bytearray, moves: list[Pair]) -> None:
        """Bring down all tiles in mid-air, then make more moves, on each column as a stack."""
        height, stride = self.height, self.stride
        columns = {cell % stride for pair in moves for cell in pair}
        columns.update(n for n in range(1, stride - 1) if FLOATING in occupied[self.column(n)])
        stacks = {n: [*filter(None, reversed(cells[self.column(n)]))] for n in columns}
        for pair in moves:
            for cell in sorted(pair):  # the upper one first, so that the other stays where it is
                del stacks[cell % stride][height - cell // stride]
        for number, stack in stacks.items():
            empty = height - len(stack)
            cells[self.column(number)] = [EMPTY] * empty + stack[::-1]
            occupied[self.column(number)] = bytes(empty) + b"\1" * len(stack)


@dataclass(frozen=True)
class Link:
    """With `connect`, the board asks about that pair; without, for a way to clear it."""

    puzzle: ClassVar[str] = "link"
    subject: ClassVar[str] = "cell"
    tiles: Tiles
    open_border: bool = True
    gravity: bool = False
    connect: tuple[Cell, Cell] | None = None
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""

    def __post_init__(self) -> None:
        for row, column in self.connect or ():
            if not (1 <= row <= self.height and 1 <= column <= self.width):
                at = format_cell((row, column))
                cure = f"Give a row from 1 to {self.height} and a column from 1 to {self.width}."
                raise RuleError(f"{at} is off the board. {cure}", key="connect")

    @property
    def height(self) -> int:
        return self.tiles.height

    @property
    def width(self) -> int:
        return self.tiles.width

    @cached_property
    def area(self) -> tuple[range, range]:
        """The rows and the columns that a path may use."""
        ring = int(self.open_border)
        return range(1 - ring, self.height + 1 + ring), range(1 - ring, self.width + 1 + ring)

    def at(self, place: Cell) -> str:
        return self.tiles.cells[self.tiles.cell_at(place)]

    def mismatch(self, a: Cell, b: Cell) -> str | None:
        """Why two cells cannot be a pair, whatever lies between them."""
        if a == b:
            return "a tile cannot join itself"
        for place in a, b:
            if not self.at(place):
                return f"{format_cell(place)} is empty"
        if self.at(a) != self.at(b):
            tiles = (f"{format_cell(place)} is {self.at(place)}" for place in (a, b))
            return f"the tiles differ: {join_words(tiles)}"
        return None

    def after(self, paths: Iterable[Path]) -> Self:
        cell_at = self.tiles.cell_at
        pairs = [(cell_at(path[0]), cell_at(path[-1])) for path in paths]
        return replace(self, tiles=self.tiles.without(pairs, self.gravity))

    def cell_at(self, place: Cell) -> int:
        return self.tiles.cell_at(place)

    def decode(self, field: str, value: int) -> object:
        return self.tiles.place(value) if field in ("cell", "to") else value


def corners_only(points: Sequence[Cell]) -> Path:
    """Drop the points that lie on a straight stretch, or that repeat."""
    distinct = list(dict.fromkeys(points))
    triples = zip(distinct, distinct[1:], distinct[2:], strict=False)
    turns = [b for a, b, c in triples if a[0] != c[0] and a[1] != c[1]]
    return distinct[0], *turns, distinct[-1]
