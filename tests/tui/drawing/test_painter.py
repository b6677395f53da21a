"""Whole boards, with their margins."""

from dataclasses import replace

import pytest
from rich.cells import cell_len

from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.traffic.display.scenes import grid_scene
from tui.drawing.layout import PIECE_SIZES, fit, sized
from tui.drawing.painter import Painter
from tui.drawing.palette import Palette

LOT = ["BBB.", "AA.C", "D..C", "D..C"]


def painted(scene, size):
    layout = sized(scene, size)
    lines = ["".join(s.text for s in line) for line in Painter(layout, Palette()).paint(scene)]
    assert list(map(cell_len, lines)) == [layout.width] * layout.height
    return lines


@pytest.mark.parametrize("size", PIECE_SIZES)
def test_a_car_has_one_letter_unless_it_is_too_flat_for_gaps(size):
    text = "".join(painted(grid_scene(LOT, "A", "right", "#"), size))
    counts = [text.count(letter) for letter in "ABCD"]
    assert counts == ([1, 1, 1, 1] if size.height > 1 else [2, 3, 3, 2])


def test_each_cell_of_a_broken_car_has_its_letter():
    scene = grid_scene(["B.B", "AA.", "CC.", "C.."], "A", "right", "#")
    text = "".join(painted(scene, (7, 3)))
    assert (text.count("B"), text.count("C")) == (2, 3)


@pytest.mark.parametrize("has_rulers", [True, False])
@pytest.mark.parametrize(
    ("side", "sign"),
    [("right", "EXIT ▶"), ("left", "◀ EXIT"), ("top", "EXIT ▲"), ("bottom", "EXIT ▼")],
)
def test_the_frame_has_its_exit_on_any_side(side, sign, has_rulers):
    scene = replace(grid_scene(LOT, "A", side, "#"), has_rulers=has_rulers)
    text = "".join(painted(scene, (7, 3)))
    assert text.count(sign) == 1
    assert ("4" in text) == has_rulers


def test_narrow_cells_widen_for_long_numbers_if_there_is_room():
    scene = Scene(10, 10, lambda _row, _column: Look(Role.FLOOR), digits=lambda: 3)
    assert [fit(scene, width, 11, dots=True).columns.size for width in (80, 40)] == [4, 3]
