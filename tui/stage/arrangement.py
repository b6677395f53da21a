"""Shares the middle of the screen between a board and what goes beside it."""

import math
from typing import NamedTuple

from textual.geometry import Region, Size

from tui.drawing.layout import Layout, fit
from tui.frame import Pane
from tui.stage.blocks import centred, take_bottom, take_left, take_right, take_top
from tui.stage.pane import lines_round_board

GAP = 2
NARROWEST_BOARD = 22

NARROWEST_PANEL = 38
WIDEST_PANEL = 64
WIDEST_SOURCE_PANEL = 84
FLATTEST_PANEL = 5
TALLEST_STACKED_PANEL = 16
GOOD_CELL_AREA = 6
"""With cells of so many characters, the board has no need to push the panels under it."""

NARROWEST_LESSON = 36
WIDEST_LESSON = 60
WIDTH_FOR_LESSON_BESIDE_RACE = 130


class Shares(NamedTuple):
    """These are the regions of the boards, and of the thing that they share the room with."""

    boards: Region
    other: Region


def _layout_in(region: Region, pane: Pane, *, dots: bool) -> Layout:
    return fit(pane.scene, region.width, region.height - lines_round_board(pane), dots=dots)


def _beside(room: Region, width: int) -> Shares:
    other, rest = take_right(room, width)
    _, boards = take_right(rest, GAP)
    return Shares(boards, other)


def _under(room: Region, height: int) -> Shares:
    other, boards = take_bottom(room, height)
    return Shares(boards, other)


def place_panels(room: Region, pane: Pane, *, dots: bool, has_source: bool) -> Shares:
    """Put the panels in a column beside the board, unless that makes its cells much smaller."""

    def cell_area(shares: Shares) -> float:
        """Count the characters of a cell in threes. A board that is not whole gets 0."""
        layout = _layout_in(shares.boards, pane, dots=dots)
        if not layout.is_whole:
            return 0
        area = layout.columns.size * max(layout.rows.size, 0.5)
        return min(3 * math.ceil(area / 3), GOOD_CELL_AREA)

    if has_source:
        width = min(WIDEST_SOURCE_PANEL, room.width // 2)
    else:
        width = min(WIDEST_PANEL, room.width * 3 // 8)
    column = _beside(room, max(NARROWEST_PANEL, width))
    has_room_for_column = column.boards.width >= NARROWEST_BOARD
    stack = _under(room, max(FLATTEST_PANEL, room.height // 3))
    flat_stack = _under(room, FLATTEST_PANEL)
    if not has_room_for_column:
        options = [_under(room, room.height // 2), stack, flat_stack]
        best = next((option for option in options if cell_area(option)), stack)
    elif cell_area(column) or cell_area(stack):
        best = max(column, stack, key=cell_area)
    else:
        best = flat_stack if cell_area(flat_stack) else column
    if best is column:
        return column
    # The panels take the lines that the board has no use for.
    used = _layout_in(best.boards, pane, dots=dots).height + lines_round_board(pane)
    return _under(room, max(best.other.height, min(room.height - used, TALLEST_STACKED_PANEL)))


def place_card(room: Region, pane: Pane, size: Size, *, dots: bool) -> Shares:
    """Put a card next to the board, with the two of them in the middle."""
    shares = _beside(room, size.width)
    if shares.boards.width < NARROWEST_BOARD:
        shares = _under(room, min(size.height, room.height * 2 // 3))
        return shares._replace(other=centred(shares.other, *size))
    board_width = max(_layout_in(shares.boards, pane, dots=dots).width, NARROWEST_LESSON)
    pair = centred(room, board_width + 3 * GAP + size.width, room.height)
    shares = _beside(pair, size.width)
    return shares._replace(other=centred(shares.other, *size))


def place_lesson(room: Region, *, is_race: bool) -> Shares:
    """Put a lesson's page to the left of the boards, or above them if they need the width."""
    width = max(NARROWEST_LESSON, min(WIDEST_LESSON, room.width // 3))
    is_too_narrow = room.width - width - GAP < NARROWEST_BOARD
    is_upright = 2 * room.height > room.width  # a character is twice as high as it is wide
    if is_too_narrow or is_upright or (is_race and room.width < WIDTH_FOR_LESSON_BESIDE_RACE):
        page, boards = take_top(room, room.height * 2 // 5)
        return Shares(boards, page)
    page, rest = take_left(room, width)
    _, boards = take_left(rest, GAP)
    return Shares(boards, page)
