"""The link board.

Cells are numbered row by row, the ring outside the board included, so that
`divmod(cell, stride)` is the (row, column) that a person sees.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Literal, Self, TypeAlias

from core.board import Cell, RuleError, check_rectangle
from core.search.batches import in_batches
from core.search.events import Work
from core.words import format_cell, join_words

EMPTY = ""
NO_TILE = "0", "."
"""How an empty cell is written."""
DEFAULT_STONE = "X"
STONE = 2
"""In `Tiles.occupied`, where a tile is 1 and an empty cell is 0."""
MAX_CORNERS = 2
FLOATING = b"\1\0"
"""In a lane of `Tiles.occupied`: a tile with an empty cell to fall into."""
MOST_LABELS = 4096

Pair: TypeAlias = tuple[int, int]
Path: TypeAlias = tuple[Cell, ...]
"""The two ends, with the corners between."""
Gravity: TypeAlias = bool | Literal["up", "left", "right"]
"""Whether tiles fall, and which way if not down."""

_AS_DIGITS = bytes.maketrans(b"\0\1\2", b"011")


@dataclass(frozen=True)
class Grid:
    """Numbered cells, each with a tile's label or `EMPTY`. A stone's cell has no tile."""

    cells: Sequence[str]
    stride: int
    stones: frozenset[int] = frozenset()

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

    def is_blocked(self, cell: int) -> bool:
        return bool(self.cells[cell]) or cell in self.stones


class Lanes:
    """The columns, or the rows, along which tiles fall. Each is read in the way that they fall."""

    def __init__(self, grid: Grid, gravity: Gravity) -> None:
        self._stride = grid.stride
        self._are_rows, self._is_reversed = gravity in ("left", "right"), gravity in ("left", "up")
        self._length = grid.width if self._are_rows else grid.height
        self.numbers = range(1, 1 + (grid.height if self._are_rows else grid.width))

    def __getitem__(self, number: int) -> slice:
        """The cells of a lane, without the ring."""
        along, across = (1, self._stride) if self._are_rows else (self._stride, 1)
        near = number * across
        far = near + (self._length + 1) * along
        if self._is_reversed:
            return slice(far - along, near, -along)
        return slice(near + along, far, along)

    def locate(self, cell: int) -> tuple[int, int]:
        """A cell's lane, and its index in that lane."""
        row, column = divmod(cell, self._stride)
        number, at = (row, column) if self._are_rows else (column, row)
        return number, self._length - at if self._is_reversed else at - 1


def settled(lane: list[str], occupied: bytearray) -> tuple[list[str], bytearray]:
    """A lane and its part of `Tiles.occupied`, once each tile has fallen as far as it can."""
    cells: list[str] = []
    stretches = []
    for stretch in occupied.split(b"\2"):
        stack = [*filter(None, lane[len(cells) : len(cells) + len(stretch)])]
        empty = len(stretch) - len(stack)
        cells += [EMPTY] * empty + stack + [EMPTY]  # the last is the stone that they rest on
        stretches.append(bytes(empty) + b"\1" * len(stack))
    return cells[:-1], bytearray(b"\2").join(stretches)


@dataclass(frozen=True)
class Tiles(Grid):
    """An arrangement of tiles and stones. Boards that differ only in their question share one."""

    cells: tuple[str, ...]

    def __hash__(self) -> int:
        """From a sample of the cells, as a large board is looked up many times a frame."""
        return hash((self.count, self.cells[:: 1 + len(self.cells) // 4096]))

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], stone: str = "") -> Self:
        """Each cell is a tile's label, the symbol for a stone, or "" where it is empty."""
        check_rectangle([len(row) for row in rows])
        stride = len(rows[0]) + 2
        cells = [EMPTY] * (stride + 1)
        for row in rows:
            cells += row
            cells += EMPTY, EMPTY
        stones = frozenset(n for n, cell in enumerate(cells if stone else ()) if cell == stone)
        for cell in stones:
            cells[cell] = EMPTY
        tiles = cls((*cells, *[EMPTY] * (stride - 1)), stride, stones)
        _ = tiles.occupied  # now, and not between two keys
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

    def refresh(self) -> Work[None]:
        """Work out `kinds` with pauses, which a large board needs."""
        if "kinds" not in vars(self):
            kinds = Counter[str]()
            yield from in_batches(lambda cells: kinds.update(filter(None, cells)), self.cells)
            vars(self)["kinds"] = kinds

    @cached_property
    def occupied(self) -> bytes:
        occupied = bytearray(map(bool, self.cells))
        for cell in self.stones:
            occupied[cell] = STONE
        return bytes(occupied)

    @cached_property
    def masks(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """For each row, then each column, an integer with bit n set if its cell n is blocked."""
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

    def without(self, pairs: Iterable[Pair], gravity: Gravity) -> Self:
        """The tiles after these moves, each given as the board stands when it is made."""
        cells, occupied, moves = list(self.cells), bytearray(self.occupied), list(pairs)
        for a, b in moves[:1] if gravity else moves:
            cells[a] = cells[b] = EMPTY
            occupied[a] = occupied[b] = False
        if gravity and moves:
            _let_fall(Lanes(self, gravity), cells, occupied, moves[1:])
        after = replace(self, cells=tuple(cells))
        vars(after)["occupied"] = bytes(occupied)
        return after


def _let_fall(lanes: Lanes, cells: list[str], occupied: bytearray, moves: list[Pair]) -> None:
    """Bring down all tiles in mid-air, then make more moves, each in the lanes that it touches."""
    numbers = {lanes.locate(cell)[0] for pair in moves for cell in pair}
    numbers.update(n for n in lanes.numbers if FLOATING in occupied[lanes[n]])
    fallen = {n: settled(cells[lanes[n]], occupied[lanes[n]]) for n in numbers}
    for pair in moves:
        # The upper one first, so that the other stays where it is.
        for number, index in sorted(map(lanes.locate, pair)):
            lane, filled = fallen[number]
            top = filled.rfind(STONE, 0, index) + 1
            del lane[index], filled[index]
            lane.insert(top, EMPTY)
            filled.insert(top, 0)
    for number, (lane, filled) in fallen.items():
        cells[lanes[number]], occupied[lanes[number]] = lane, filled


@dataclass(frozen=True)
class Link:
    """With `connect`, the board asks about that pair; without, for a way to clear it."""

    puzzle: ClassVar[str] = "link"
    subject: ClassVar[str] = "cell"
    tiles: Tiles
    open_border: bool = True
    gravity: Gravity = False
    connect: tuple[Cell, Cell] | None = None
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""
    stone: str = DEFAULT_STONE
    """The symbol that the stones are written with."""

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

    @property
    def empty(self) -> str:
        """The symbol that the empty cells are written with."""
        return NO_TILE[NO_TILE[0] in self.tiles.kinds or NO_TILE[0] == self.stone]

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        """The rows of symbols, as they are written in a file."""
        empty = self.empty
        rows = [[tile or empty for tile in row] for row in self.tiles.rows]
        for row, column in map(self.tiles.place, self.tiles.stones):
            rows[row - 1][column - 1] = self.stone
        return tuple(map(tuple, rows))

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
            if self.cell_at(place) in self.tiles.stones:
                return f"{format_cell(place)} is a stone"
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
