"""Small pictures of boards."""

import pytest
from rich.segment import Segment

from puzzles import load
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.palette import Palette
from tui.drawing.thumbnail import thumbnail


def scene_of(name):
    [board] = load(name)
    return puzzle_of(board).scene(board)


def colours_in(lines):
    styles = {segment.style for line in lines for segment in line}
    return {colour.name for style in styles for colour in (style.color, style.bgcolor)}


@pytest.mark.parametrize("name", ["maze:1", "maze:13", "link:1", "link:12", "traffic:1"])
@pytest.mark.parametrize("palette", [Palette(), Palette(mono=True)])
def test_a_thumbnail_fills_its_room_exactly(name, palette):
    scene = scene_of(name)
    for width, height in (1, 1), (7, 2), (18, 6), (40, 15):
        lines = thumbnail(scene, width, height, palette)
        assert list(map(Segment.get_line_length, lines)) == [width] * height


def test_a_lot_shows_its_red_car_and_no_text():
    lines = thumbnail(scene_of("traffic:1"), 18, 6, Palette())
    assert Palette().colour("target") in colours_in(lines)
    assert {character for line in lines for segment in line for character in segment.text} == {"▀"}


def test_a_huge_board_is_only_sampled_but_its_door_shows():
    asked = []

    def base(row, column):
        asked.append((row, column))
        return Look(Role.DOOR if (row, column) == (1234, 777) else Role.FLOOR)

    scene = Scene(2000, 2000, base, key_cells=lambda: [(1234, 777)])
    assert Palette().colour("door") in colours_in(thumbnail(scene, 18, 6, Palette()))
    assert len(asked) < 2000
