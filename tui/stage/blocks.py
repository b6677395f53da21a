"""A screen is a list of blocks. Each has its place, its lines, and its answer to the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from textual.geometry import Offset, Region

from core.board import Cell
from tui.drawing.palette import Palette
from tui.drawing.rows import paint_row, target_at
from tui.drawing.text import PaintedLine
from tui.frame import Row

Follow: TypeAlias = Callable[[int | str], None]
"""This goes to the target of a row, which is a position or the name of a command."""


class Gesture:
    """A gesture lasts from a press of the button to its release. Its points are the screen's."""

    def move(self, point: Offset) -> None:
        """Handle a move while the button is down."""

    def release(self, point: Offset) -> None:
        """Handle the release of the button."""

    def cancel(self) -> None:
        """Give the gesture up, because a key has done something else."""


class Wheel(NamedTuple):
    """This is one notch of the mouse's wheel."""

    point: Offset
    direction: Cell
    is_zoom: bool


class Block(NamedTuple):
    """A block fills a region of the screen. No two overlap."""

    region: Region
    lines: Sequence[PaintedLine]
    press: Callable[[Offset], Gesture | None] | None = None
    wheel: Callable[[Wheel], None] | None = None


class _Click(Gesture):
    """A click counts if the button comes up on the same target."""

    def __init__(
        self, find: Callable[[Offset], int | str | None], follow: Follow, start: Offset
    ) -> None:
        self._find = find
        self._follow = follow
        self._target = find(start)

    def release(self, point: Offset) -> None:
        if self._target is not None and self._find(point) == self._target:
            self._follow(self._target)


def rows_block(
    region: Region,
    rows: Sequence[Row],
    palette: Palette,
    surface: str = "paper",
    follow: Follow | None = None,
) -> Block:
    """Return a block that shows rows from its top, and passes on clicks on their targets."""
    shown = [*rows[: region.height], *[Row("")] * (region.height - len(rows))]
    lines = [paint_row(row, region.width, palette, surface) for row in shown]

    def find(point: Offset) -> int | str | None:
        if not region.contains_point(point):
            return None
        return target_at(shown[point.y - region.y], point.x - region.x)

    return Block(region, lines, partial(_Click, find, follow) if follow else None)


def take_top(region: Region, lines: int) -> tuple[Region, Region]:
    """Return some lines from the top of a region, as far as it has them, and what is left."""
    return region.split_horizontal(max(0, min(lines, region.height)))


def take_bottom(region: Region, lines: int) -> tuple[Region, Region]:
    """Return some lines from the bottom of a region, and what is left."""
    rest, taken = take_top(region, region.height - lines)
    return taken, rest


def take_left(region: Region, columns: int) -> tuple[Region, Region]:
    """Return some columns from the left of a region, and what is left."""
    return region.split_vertical(max(0, min(columns, region.width)))


def take_right(region: Region, columns: int) -> tuple[Region, Region]:
    """Return some columns from the right of a region, and what is left."""
    rest, taken = take_left(region, region.width - columns)
    return taken, rest


def centred(region: Region, width: int, height: int) -> Region:
    """Return a part of this size in the middle of a region, or as much of it as fits."""
    width = min(width, region.width)
    height = min(height, region.height)
    x = region.x + (region.width - width) // 2
    y = region.y + (region.height - height) // 2
    return Region(x, y, width, height)
