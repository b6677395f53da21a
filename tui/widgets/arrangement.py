"""Shares the screen between the boards and the panels."""

import math
from enum import Enum, auto
from typing import NamedTuple

from puzzles.shared.display.scene import Scene
from tui.drawing.layout import Layout, fit

PANEL_WIDTH = 39
WIDEST_PANEL = 52
STACKED_PANEL_WIDTH = 44
NARROWEST_MAP = 16

FLATTEST_PANEL = 4
PANEL_HEIGHT = 6
COLUMN_PANEL_HEIGHT = 10
ROOMY_PANEL_HEIGHT = 12
TALLEST_PANEL = 20

# A grid of panels needs a screen of this size.
GRID_WIDTH = 130
GRID_HEIGHT = 26
HUGE_GRID_HEIGHT = 44

BORDERS = 2


class Place(Enum):
    """Where the panels go."""

    COLUMN = auto()
    """In one column, beside the board."""
    GRID = auto()
    """In two columns, beside the board."""
    STACKED = auto()
    """In a row, under the board."""


class Arrangement(NamedTuple):
    place: Place
    size: int
    """The panels' width, or their height if they are stacked."""
    panels: int


class Room(NamedTuple):
    """The space that one board shares with its panels."""

    scene: Scene
    width: int
    height: int
    dots: bool
    """Whether cells may shrink to dots of colour."""

    def board_beside(self, arrangement: Arrangement) -> Layout:
        width = self.width - BORDERS
        height = self.height - BORDERS
        if arrangement.place is Place.STACKED:
            height -= arrangement.size
        else:
            width -= arrangement.size
        return fit(self.scene, width, height, dots=self.dots)


def arrange(room: Room, wanted: int) -> Arrangement:
    """Show as many of the wanted panels as leave the cells a good size."""
    options = [_column(room, wanted), _stack(room, wanted)]
    if wanted < 3 or room.width < GRID_WIDTH or room.height < GRID_HEIGHT:
        return _best(options, room, good_enough=math.inf)
    grid_width = 2 * max(PANEL_WIDTH + 3, min(WIDEST_PANEL, room.width // 4))
    if wanted >= 5 and room.height >= HUGE_GRID_HEIGHT:
        return _best([Arrangement(Place.GRID, grid_width, 5), *options], room, good_enough=7)
    return _best([Arrangement(Place.GRID, grid_width, 3), *options], room, good_enough=2)


def _column(room: Room, wanted: int) -> Arrangement:
    width = max(PANEL_WIDTH, min(WIDEST_PANEL, room.width // 3))
    panels = max(1, min(wanted, 3, room.height // COLUMN_PANEL_HEIGHT))
    return Arrangement(Place.COLUMN, width, panels)


def _stack(room: Room, wanted: int) -> Arrangement:
    panels = min(wanted, room.width // STACKED_PANEL_WIDTH)
    if panels > 1 and room.height >= 2 * ROOMY_PANEL_HEIGHT:
        return Arrangement(Place.STACKED, ROOMY_PANEL_HEIGHT, panels)
    return Arrangement(Place.STACKED, PANEL_HEIGHT, 1)


def arrange_racer(room: Room) -> Arrangement:
    """Place the map of one side of a race."""
    under = Arrangement(Place.STACKED, max(PANEL_HEIGHT, room.height * 3 // 8), 1)
    beside = Arrangement(Place.COLUMN, max(NARROWEST_MAP, room.width * 2 // 5), 1)
    return _best([under, beside], room, good_enough=1)


def _best(options: list[Arrangement], room: Room, good_enough: float) -> Arrangement:
    """Choose the first option that leaves the largest cells, up to a size that is good enough."""

    def cell_size(option: Arrangement) -> float:
        """Count a cell's characters in threes. A board that is not whole gets 0."""
        board = room.board_beside(option)
        if not board.is_whole:
            return 0
        return min(math.ceil(board.rows.size * board.columns.size / 3), good_enough)

    best = max(options, key=cell_size)
    flattest = Arrangement(Place.STACKED, FLATTEST_PANEL, 1)
    if not room.board_beside(best).is_whole and room.board_beside(flattest).is_whole:
        best = flattest
    if best.place is not Place.STACKED:
        return best
    # The panels take the lines that the board has no use for.
    spare = room.height - BORDERS - room.board_beside(best).height
    return best._replace(size=max(best.size, min(spare, TALLEST_PANEL)))
