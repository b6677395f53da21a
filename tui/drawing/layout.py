"""How large a scene's cells can be in the room that there is, and which of them are in view."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len

from core.board import Cell
from puzzles.shared.display.scene import Scene

CELL_SIZES = (
    (17, 8),
    (15, 7),
    (13, 6),
    (11, 5),
    (9, 4),
    (7, 3),
    (6, 3),
    (5, 2),
    (4, 2),
    (3, 1),
    (2, 1),
)
WIDE_FOR_LABELS = 4, 1
"""Too flat for a maze, but it gives a tile room for a symbol beside its number."""
DOTS = 1, 0
"""Two cells to a character, one above the other."""
ZOOMED_SIZES = (2, 1), (3, 1), (5, 2), (7, 3), (11, 5)
RING = 3, 1
"""The largest size of a cell in the ring just outside the board."""
LONGEST_LABEL = 12
EXIT_SIGN = 5
"""The width of the sign beside the exit, as in "▶EXIT"."""


class Axis(NamedTuple):
    """The rows or the columns in view."""

    shown: range
    """With a step above 1, so many cells share each dot."""
    size: int
    ring_size: int
    last: int

    def size_of(self, index: int) -> int:
        return self.size if 1 <= index <= self.last else min(self.size, self.ring_size)

    @property
    def extent(self) -> int:
        if not self.size:
            return (len(self.shown) + 1) // 2
        ends = {self.shown[0], self.shown[-1]}
        return self.size * (len(self.shown) - len(ends)) + sum(map(self.size_of, ends))

    def index_at(self, offset: int) -> int | None:
        if not 0 <= offset < self.extent:
            return None
        if not self.size:
            return self.shown[2 * offset]
        ends = accumulate(map(self.size_of, self.shown))
        return next(index for index, end in zip(self.shown, ends, strict=True) if offset < end)

    def scrolled(self, room: int, focus: int, before: "Axis | None") -> "Axis":
        """Stay put while the focus is well inside, and otherwise centre on it."""
        if self.extent <= room:
            return self
        count, whole = max(1, room // self.size if self.size else 2 * room), self.shown
        at = (focus - whole.start) // whole.step
        start = at - count // 2
        if before and before.shown.step == whole.step:
            was = (before.shown.start - whole.start) // whole.step
            start = was if count // 6 <= at - was < count - count // 6 else start
        start = max(0, min(start, len(whole) - count))
        return self._replace(shown=whole[start : start + count])


@dataclass(frozen=True)
class Layout:
    rows: Axis
    columns: Axis
    exit: tuple[str, int] | None
    is_whole: bool = True

    def gutter(self, side: str) -> int:
        """The room for the wall that has the exit in it, and for the exit's sign."""
        if self.exit is None or self.exit[0] != side:
            return 0
        return EXIT_SIGN if side in ("left", "right") and self.columns.size > 3 else 1

    @property
    def left(self) -> int:
        return len(str(self.rows.last)) + 1 + self.gutter("left")

    @property
    def top(self) -> int:
        return 1 + self.gutter("top")

    @property
    def width(self) -> int:
        return self.left + self.columns.extent + self.gutter("right")

    @property
    def height(self) -> int:
        return self.top + self.rows.extent + self.gutter("bottom")

    def cell_at(self, x: int, y: int) -> Cell | None:
        row, column = self.rows.index_at(y - self.top), self.columns.index_at(x - self.left)
        return None if row is None or column is None else (row, column)

    def cell_near(self, x: int, y: int) -> Cell:
        x = max(self.left, min(x, self.left + self.columns.extent - 1))
        y = max(self.top, min(y, self.top + self.rows.extent - 1))
        return self.cell_at(x, y) or (1, 1)


@lru_cache(maxsize=8)
def _narrowest(labels: frozenset[str]) -> int:
    """The least width of a cell that holds any of the labels, and a gap after it."""
    return min(LONGEST_LABEL, max(2, *map(cell_len, labels))) + 1 if labels else 0


def sized(scene: Scene, size: tuple[int, int]) -> Layout:
    rows = Axis(scene.rows, size[1], RING[1], scene.height)
    width = max(size[0], _narrowest(scene.labels))
    columns = Axis(scene.columns, width, RING[0] if size[1] > 1 else 2, scene.width)
    return Layout(rows, columns, scene.exit)


def fit(scene: Scene, width: int, height: int, *, dots: bool) -> Layout:
    """The largest cells that show the whole scene, or else the smallest, round its focus."""
    sizes = [*CELL_SIZES, DOTS] if dots else [*CELL_SIZES]
    if scene.labels:
        sizes = sorted((*CELL_SIZES, WIDE_FOR_LABELS), reverse=True)
    for size in sizes:
        layout = sized(scene, size)
        if layout.width <= width and layout.height <= height:
            return layout
    return _scrolled(layout, scene, width, height, None)


def _shrunk(scene: Scene, step: int) -> Layout:
    rows, columns = (
        Axis(scene.rows[::step], 0, 0, scene.height),
        Axis(scene.columns[::step], 1, 1, scene.width),
    )
    return Layout(rows, columns, scene.exit)


def zooms(scene: Scene, width: int, height: int, *, dots: bool) -> list[Layout]:
    """From the whole scene, or as much of it as can be shown, to its largest cells."""
    first = fit(scene, width, height, dots=dots)
    steps = []
    if not first.is_whole and not scene.labels:
        room = max(1, 2 * (height - first.top)), max(1, width - first.left)
        step = max(-(-scene.height // room[0]), -(-scene.width // room[1]))
        steps = [-(-step // 2**n) for n in range(step.bit_length() + 1)]
    shrunk = [_shrunk(scene, step) for step in dict.fromkeys(steps)]
    sizes = [size for size in ZOOMED_SIZES if size[0] > (0 if shrunk else first.columns.size)]
    return [
        *(shrunk or [sized(scene, (first.columns.size, first.rows.size))]),
        *(sized(scene, size) for size in sizes),
    ]


def zoomed(layout: Layout, scene: Scene, width: int, height: int, before: Layout | None) -> Layout:
    """As much of a layout as there is room for, round the scene's focus."""
    if layout.width <= width and layout.height <= height:
        return layout
    return _scrolled(layout, scene, width, height, before)


def _scrolled(
    layout: Layout, scene: Scene, width: int, height: int, before: Layout | None
) -> Layout:
    row, column = scene.focus or (1, 1)
    room_down = height - layout.height + layout.rows.extent
    room_across = width - layout.width + layout.columns.extent
    rows = layout.rows.scrolled(room_down, row, before.rows if before else None)
    columns = layout.columns.scrolled(room_across, column, before.columns if before else None)
    return Layout(rows, columns, scene.exit, is_whole=False)
