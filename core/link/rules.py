"""The link board: its tiles, its rules and its question. See `grid.py` for how cells are numbered.

Every command imports this module, so it must stay quick to import.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self, TypeAlias

from core.board import Cell, RuleError, check_rectangle
from core.link.gravity import Gravity, Lanes, settle_and_remove
from core.link.grid import EMPTY, FREE, STONE, TILE, Grid, Pair
from core.search.batches import in_batches
from core.search.events import Work
from core.words import format_cell, join_words

__all__ = [
    "DEFAULT_STONE",
    "EMPTY",
    "MAX_CORNERS",
    "NO_TILE",
    "Link",
    "Pair",
    "Path",
    "Tiles",
    "corners_only",
    "count_corners",
]

NO_TILE = "0", "."
"""The two ways to write an empty cell."""
DEFAULT_STONE = "X"
MAX_CORNERS = 2

MOST_LABELS = 4096
"""`Tiles.labels` stops sampling once it has more than this."""
CELLS_PER_SAMPLE = 20_000
CELLS_HASHED = 4096

Path: TypeAlias = tuple[Cell, ...]
"""The places of the two ends, with those of the corners between them."""

_AS_BINARY_DIGITS = bytes.maketrans(bytes([FREE, TILE, STONE]), b"011")


@dataclass(frozen=True)
class Tiles(Grid):
    """An arrangement of tiles and stones. Boards that differ only in their question share one."""

    cells: tuple[str, ...]
    stride: int
    stones: frozenset[int] = frozenset()

    def __hash__(self) -> int:
        """Hash only a sample of the cells, as a large board is looked up many times a frame."""
        spacing = 1 + len(self.cells) // CELLS_HASHED
        return hash((self.count, self.cells[::spacing]))

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], stone: str = "") -> Self:
        """Build tiles from rows whose cells each hold a label, the symbol `stone`, or `EMPTY`."""
        check_rectangle([len(row) for row in rows])
        stride = len(rows[0]) + 2
        cells = [EMPTY] * stride
        for row in rows:
            cells.append(EMPTY)
            cells += row
            cells.append(EMPTY)
        cells += [EMPTY] * stride

        stones = [cell for cell, label in enumerate(cells) if label == stone] if stone else []
        for cell in stones:
            cells[cell] = EMPTY
        tiles = cls(tuple(cells), stride, frozenset(stones))
        _ = tiles.occupied  # Fill this cache now, so that it never delays the answer to a key.
        return tiles

    @property
    def rows(self) -> list[tuple[str, ...]]:
        """The labels row by row, without the ring."""
        starts = range(self.stride, len(self.cells) - self.stride, self.stride)
        return [self.cells[start + 1 : start + self.stride - 1] for start in starts]

    @cached_property
    def count(self) -> int:
        """The number of tiles."""
        return self.occupied.count(TILE)

    @cached_property
    def kinds(self) -> Counter[str]:
        """The number of tiles of each kind."""
        return Counter(filter(None, self.cells))

    def count_kinds(self) -> Work[Counter[str]]:
        """Return `kinds`. If it is not cached, count with the pauses that a large board needs."""
        cache = vars(self)
        if "kinds" not in cache:
            kinds = Counter[str]()
            yield from in_batches(lambda labels: kinds.update(filter(None, labels)), self.cells)
            cache["kinds"] = kinds
        return self.kinds

    @cached_property
    def labels(self) -> frozenset[str]:
        """The kinds of tile. Where there are many thousands, it is a sample from all over."""
        labels: set[str] = set()
        samples = 1 + len(self.cells) // CELLS_PER_SAMPLE
        for start in range(samples):
            if len(labels) > MOST_LABELS:
                break
            labels.update(self.cells[start::samples])
        return frozenset(labels - {EMPTY})

    @cached_property
    def occupied(self) -> bytes:
        """A byte for each cell: `FREE`, `TILE` or `STONE`."""
        occupied = bytearray(map(bool, self.cells))
        for cell in self.stones:
            occupied[cell] = STONE
        return bytes(occupied)

    @cached_property
    def masks(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The rows and the columns, each as an integer with bit n set if its cell n is blocked."""
        stride = self.stride
        # A number is written with its highest bit first, so the board is read backwards.
        digits = self.occupied.translate(_AS_BINARY_DIGITS)[::-1]
        rows = [int(digits[start : start + stride], 2) for start in range(0, len(digits), stride)]
        columns = [int(digits[start::stride], 2) for start in range(stride)]
        return tuple(rows[::-1]), tuple(columns[::-1])

    def without(self, pairs: Iterable[Pair], gravity: Gravity) -> Self:
        """Return the tiles after these moves, each given as the board stands when it is made."""
        cells = list(self.cells)
        occupied = bytearray(self.occupied)
        moves = list(pairs)
        # A board may start with tiles in mid-air, and nothing falls until its first move is made.
        before_any_fall = moves[:1] if gravity else moves
        for first, second in before_any_fall:
            cells[first] = cells[second] = EMPTY
            occupied[first] = occupied[second] = FREE
        if gravity and moves:
            settle_and_remove(Lanes(self, gravity), cells, occupied, moves[1:])
        after = replace(self, cells=tuple(cells))
        vars(after)["occupied"] = bytes(occupied)  # This fills the cache of that property.
        return after


@dataclass(frozen=True)
class Link:
    """With `connect`, a board asks about that pair. Without, it asks for a way to clear it."""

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
    has_suits: bool = field(default=False, compare=False, repr=False)
    """Whether pictures show each kind as a rank and a suit. It is no rule, and is never saved."""

    def __post_init__(self) -> None:
        for place in self.connect or ():
            if not self.holds(place):
                raise RuleError(
                    f"{format_cell(place)} is off the board.",
                    f"Give a row from 1 to {self.height} and a column from 1 to {self.width}.",
                    key="connect",
                )

    @property
    def height(self) -> int:
        return self.tiles.height

    @property
    def width(self) -> int:
        return self.tiles.width

    @property
    def empty(self) -> str:
        """The symbol that the empty cells are written with."""
        usual, spare = NO_TILE
        is_taken = usual in self.tiles.kinds or usual == self.stone
        return spare if is_taken else usual

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        """The rows of symbols, as they are written in a file."""
        empty = self.empty
        rows = [[label or empty for label in row] for row in self.tiles.rows]
        for row, column in map(self.tiles.place, self.tiles.stones):
            rows[row - 1][column - 1] = self.stone
        return tuple(map(tuple, rows))

    @cached_property
    def area(self) -> tuple[range, range]:
        """The rows and the columns that a path may use."""
        ring = 1 if self.open_border else 0
        return range(1 - ring, self.height + 1 + ring), range(1 - ring, self.width + 1 + ring)

    def holds(self, place: Cell) -> bool:
        """Return whether a place is on the board. The ring is not."""
        row, column = place
        return 1 <= row <= self.height and 1 <= column <= self.width

    def at(self, place: Cell) -> str:
        """Return the label of the tile at a place, or `EMPTY`."""
        return self.tiles.cells[self.tiles.cell_at(place)]

    def cell_at(self, place: Cell) -> int:
        return self.tiles.cell_at(place)

    def ends_of(self, path: Path) -> Pair:
        """Return the cells of the two tiles that a path joins."""
        return self.tiles.cell_at(path[0]), self.tiles.cell_at(path[-1])

    def mismatch(self, first: Cell, second: Cell) -> str | None:
        """Return why two places cannot be a pair whatever lies between them, or else None."""
        if first == second:
            return "a tile cannot join itself"
        for place in first, second:
            if self.cell_at(place) in self.tiles.stones:
                return f"{format_cell(place)} is a stone"
            if not self.at(place):
                return f"{format_cell(place)} is empty"
        if self.at(first) != self.at(second):
            tiles = (f"{format_cell(place)} is {self.at(place)}" for place in (first, second))
            return f"the tiles differ: {join_words(tiles)}"
        return None

    def after(self, paths: Iterable[Path]) -> Self:
        """Return the board once the tiles at the ends of these paths have left, in turn."""
        return replace(self, tiles=self.tiles.without(map(self.ends_of, paths), self.gravity))

    def decode(self, field: str, value: int) -> object:
        return self.tiles.place(value) if field in ("cell", "to") else value


def corners_only(points: Sequence[Cell]) -> Path:
    """Return a path without the points that repeat, or that lie on a straight stretch."""
    distinct = list(dict.fromkeys(points))
    corners = [
        point
        for before, point, after in zip(distinct, distinct[1:], distinct[2:], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]
    return distinct[0], *corners, distinct[-1]


def count_corners(path: Path) -> int:
    return len(path) - 2
