"""Where the parts of a cell go, as its size changes."""

import pytest

from puzzles.shared.display.scene import LEFT, RIGHT, Look, Role
from tui.drawing.cells import draw_cell
from tui.drawing.palette import Palette


def drawn(look, width, height):
    lines = draw_cell(look, width, height, Palette())
    return ["".join(segment.text for segment in line) for line in lines]


@pytest.mark.parametrize(
    ("size", "lines"),
    [
        ((7, 3), ["   ←   ", "   12  ", "₃ 5+7  "]),
        ((5, 2), ["  12 ", "₃ ←  "]),
        ((4, 1), ["←12 "]),
        ((3, 1), ["12 "]),
        ((2, 1), ["← "]),
    ],
)
def test_a_smaller_cell_shows_fewer_of_its_notes(size, lines):
    look = Look(Role.FRONTIER, label="12", arrow="←", detail="5+7", cost=3)
    assert drawn(look, *size) == lines


def test_a_number_loses_its_decimals_before_it_vanishes():
    look = Look(Role.CLOSED, label="12.4")
    assert [drawn(look, width, 1)[0].strip() for width in (5, 3, 2)] == ["12.4", "12", ""]


def test_a_line_takes_the_place_of_the_arrow_and_the_detail():
    look = Look(Role.CLOSED, label="4", arrow="←", detail="1+3", line=LEFT | RIGHT)
    assert drawn(look, 6, 3) == ["      ", "━━4━━━", "      "]


def test_the_cursor_keeps_off_the_text():
    look = Look(Role.CLOSED, label="12", cursor=True)
    assert (drawn(look, 5, 1), drawn(look, 3, 1)) == (["[ 12]"], ["12]"])
