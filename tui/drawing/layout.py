"""How large a scene's cells can be in the room that there is, and which of them are in view.

Sizes are in characters of the terminal, and x and y count those from the top left.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from core.board import Cell
from puzzles.shared.display.scene import Scene
from tui.drawing.canvas import SMALL_CELL_HEIGHT


class CellSize(NamedTuple):
    width: int
    height: int


CELL_SIZES = (
    CellSize(20, 9),
    CellSize(16, 7),
    CellSize(14, 7),
    CellSize(12, 5),
    CellSize(10, 5),
    CellSize(8, 3),
    CellSize(6, 3),
    CellSize(5, 2),
    CellSize(4, 2),
    CellSize(3, 1),
    CellSize(2, 1),
)
"""With an odd height and an even width, a path runs through the very middle of a cell."""
PIECE_SIZES = (
    CellSize(17, 8),
    CellSize(15, 7),
    CellSize(13, 6),
    CellSize(11, 5),
    CellSize(9, 4),
    CellSize(7, 3),
    CellSize(5, 3),
    CellSize(5, 2),
    CellSize(4, 2),
    CellSize(3, 2),
    CellSize(5, 1),
    CellSize(4, 1),
    CellSize(3, 1),
)
"""These are for tiles and cars, and include the gap beside each."""
WIDEST_FOR_NUMBERS = 5
"""A narrow cell grows no wider than this for the sake of its number."""
DOTS = CellSize(1, 0)
"""At this size two cells share a character, one above the other."""
ZOOMED_SIZES = CellSize(2, 1), CellSize(3, 1), CellSize(5, 2), CellSize(8, 3), CellSize(12, 5)
RING = CellSize(3, 1)
"""A cell in the ring just outside the board is never larger than this."""
RING_WIDTH_OF_SMALL_CELLS = 2
SHORTEST_LABEL = 2
LONGEST_LABEL = 12
FRAME = {"left": 2, "right": 1, "top": 1, "bottom": 1}
"""A lot's frame takes this room. On the left that includes a gap, which cars leave on the right."""
EXIT_SIGN_WIDTH = len(" EXIT ▶")
LEAST_CELL_WIDTH_FOR_EXIT_SIGN = 4
DOTS_PER_LINE = 2


class Axis(NamedTuple):
    """An axis holds the rows that are in view, or the columns, and how large they are."""

    shown: range
    """The rows or columns in view. With a step above 1, so many of them share each dot."""
    size: int
    """The characters that each one takes. It is 0 for rows of dots, which take half of one."""
    ring_size: int
    last: int
    """The number of the board's last row or column."""

    @property
    def has_dots(self) -> bool:
        return self.size == 0

    def size_of(self, index: int) -> int:
        """Return the size of one row or column, which is smaller in the ring."""
        return self.size if 1 <= index <= self.last else min(self.size, self.ring_size)

    @property
    def extent(self) -> int:
        """The characters that all the rows or columns in view take."""
        if self.has_dots:
            return ceil(len(self.shown) / DOTS_PER_LINE)
        ends = {self.shown[0], self.shown[-1]}  # Only these can be in the ring.
        inner_count = len(self.shown) - len(ends)
        return self.size * inner_count + sum(map(self.size_of, ends))

    def index_at(self, offset: int) -> int | None:
        """Return the row or column that is so many characters along, if there is one."""
        if not 0 <= offset < self.extent:
            return None
        if self.has_dots:
            return self.shown[DOTS_PER_LINE * offset]
        for index in self.shown:
            offset -= self.size_of(index)
            if offset < 0:
                break
        return index

    def scrolled(self, room: int, focus: int, before: "Axis | None") -> "Axis":
        """Return the part that fits the room.

        It stays where it was before while the focus is well inside, or else centres on the focus.
        """
        if self.extent <= room:
            return self
        count = max(1, DOTS_PER_LINE * room if self.has_dots else room // self.size)
        focus_place = self._place_of(focus)
        start = focus_place - count // 2
        if before and before.shown.step == self.shown.step:
            old_start = self._place_of(before.shown.start)
            margin = count // 6
            if margin <= focus_place - old_start < count - margin:
                start = old_start
        start = max(0, min(start, len(self.shown) - count))
        return self._replace(shown=self.shown[start : start + count])

    def _place_of(self, index: int) -> int:
        """Return how far along `shown` a row or column is."""
        return (index - self.shown.start) // self.shown.step


@dataclass(frozen=True)
class Layout:
    """A layout says where on the screen each cell of a scene goes, with the margins round them."""

    rows: Axis
    columns: Axis
    exit: tuple[str, int] | None
    """The side that has the exit, and its row or column."""
    has_rulers: bool
    is_whole: bool = True
    """Whether all of the scene is in view."""

    def gutter(self, side: str) -> int:
        """Return the room on one side for the frame of a board that has an exit, and its sign."""
        if self.exit is None:
            return 0
        is_beside = self.exit[0] == side and side in ("left", "right")
        has_sign = is_beside and self.columns.size >= LEAST_CELL_WIDTH_FOR_EXIT_SIGN
        return FRAME[side] + (EXIT_SIGN_WIDTH if has_sign else 0)

    @property
    def ruler_width(self) -> int:
        """The room for a row's number and a gap after it."""
        return len(str(self.rows.last)) + 1 if self.has_rulers else 0

    @property
    def left(self) -> int:
        """The x at which the cells begin."""
        return self.ruler_width + self.gutter("left")

    @property
    def top(self) -> int:
        """The y at which the cells begin, below the ruler."""
        return int(self.has_rulers) + self.gutter("top")

    @property
    def width(self) -> int:
        return self.left + self.columns.extent + self.gutter("right")

    @property
    def height(self) -> int:
        return self.top + self.rows.extent + self.gutter("bottom")

    def fits(self, width: int, height: int) -> bool:
        return self.width <= width and self.height <= height

    def cell_at(self, x: int, y: int) -> Cell | None:
        """Return the cell that is drawn at a point, if one is."""
        row = self.rows.index_at(y - self.top)
        column = self.columns.index_at(x - self.left)
        if row is None or column is None:
            return None
        return row, column

    def cell_near(self, x: int, y: int) -> Cell:
        """Return the cell in view that is nearest to a point."""
        x = max(self.left, min(x, self.left + self.columns.extent - 1))
        y = max(self.top, min(y, self.top + self.rows.extent - 1))
        return self.cell_at(x, y) or (1, 1)


def sized(scene: Scene, size: tuple[int, int]) -> Layout:
    """Lay out a whole scene with cells of this width and height, or wider for its labels."""
    width, height = size
    width = max(width, _width_for_labels(scene.labels))
    ring_width = RING.width if height > SMALL_CELL_HEIGHT else RING_WIDTH_OF_SMALL_CELLS
    rows = Axis(scene.rows, height, RING.height, scene.height)
    columns = Axis(scene.columns, width, ring_width, scene.width)
    return Layout(rows, columns, scene.exit, scene.has_rulers)


@lru_cache(maxsize=8)
def _width_for_labels(labels: frozenset[str]) -> int:
    """Return the least width of a cell that holds any of the labels, and a gap after it."""
    if not labels:
        return 0
    widest = max(SHORTEST_LABEL, *map(cell_len, labels))
    return min(widest, LONGEST_LABEL) + 1


def fit(scene: Scene, width: int, height: int, *, dots: bool) -> Layout:
    """Lay out a scene with the largest cells that fit, or else the part round its focus."""
    if scene.labels:
        sizes = [*PIECE_SIZES]
    elif dots:
        sizes = [*CELL_SIZES, DOTS]
    else:
        sizes = [*CELL_SIZES]
    for size in sizes:
        layout = sized(scene, size)
        if layout.fits(width, height):
            return _widened(layout, scene, width, height)
    return _scrolled(layout, scene, width, height, before=None)


def _widened(layout: Layout, scene: Scene, width: int, height: int) -> Layout:
    """Make narrow cells wide enough for the scene's numbers, or as wide as there is room for."""
    if layout.rows.has_dots or layout.columns.size >= WIDEST_FOR_NUMBERS:
        return layout
    needed = min(scene.digits() + 1, WIDEST_FOR_NUMBERS)
    for cell_width in range(needed, layout.columns.size, -1):
        wider = sized(scene, (cell_width, layout.rows.size))
        if wider.fits(width, height):
            return wider
    return layout


def zooms(scene: Scene, width: int, height: int, *, dots: bool) -> list[Layout]:
    """Return a layout for each level of zoom, from the farthest to the nearest."""
    fitted = fit(scene, width, height, dots=dots)
    if fitted.is_whole or scene.labels:
        farthest = [sized(scene, (fitted.columns.size, fitted.rows.size))]
        nearer_sizes = [size for size in ZOOMED_SIZES if size.width > fitted.columns.size]
    else:
        farthest = _overviews(scene, width - fitted.left, height - fitted.top)
        nearer_sizes = list(ZOOMED_SIZES)
    return farthest + [sized(scene, size) for size in nearer_sizes]


def _overviews(scene: Scene, width: int, height: int) -> list[Layout]:
    """Return layouts of dots. The first fits the room, and the last has one cell to a dot."""
    dots_down = max(1, DOTS_PER_LINE * height)
    dots_across = max(1, width)
    cells_per_dot = max(ceil(scene.height / dots_down), ceil(scene.width / dots_across))
    layouts = [overview_layout(scene, cells_per_dot)]
    while cells_per_dot > 1:
        cells_per_dot = ceil(cells_per_dot / 2)
        layouts.append(overview_layout(scene, cells_per_dot))
    return layouts


def overview_layout(scene: Scene, cells_per_dot: int) -> Layout:
    """Lay out a whole scene as dots, each for a square with so many cells along its side."""
    rows = Axis(scene.rows[::cells_per_dot], DOTS.height, DOTS.height, scene.height)
    columns = Axis(scene.columns[::cells_per_dot], DOTS.width, DOTS.width, scene.width)
    return Layout(rows, columns, scene.exit, scene.has_rulers)


def zoomed(layout: Layout, scene: Scene, width: int, height: int, before: Layout | None) -> Layout:
    """Return as much of a layout as there is room for, round the scene's focus."""
    if layout.fits(width, height):
        return layout
    return _scrolled(layout, scene, width, height, before)


def _scrolled(
    layout: Layout, scene: Scene, width: int, height: int, before: Layout | None
) -> Layout:
    row, column = scene.focus or (1, 1)
    margins_down = layout.height - layout.rows.extent
    margins_across = layout.width - layout.columns.extent
    rows_before = before.rows if before else None
    columns_before = before.columns if before else None
    rows = layout.rows.scrolled(height - margins_down, row, rows_before)
    columns = layout.columns.scrolled(width - margins_across, column, columns_before)
    return Layout(rows, columns, scene.exit, scene.has_rulers, is_whole=False)
