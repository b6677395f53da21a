"""Where the parts of a cell go, as its size changes."""

import pytest

from puzzles.shared.display.scene import DOWN, LEFT, RIGHT, UP, Look, Mark, Role, Square
from tui.drawing.cells import draw_cell
from tui.drawing.palette import Palette

PALETTE = Palette()


def drawn(look, width, height, palette=PALETTE):
    lines = draw_cell(look, width, height, palette, height > 1)
    return ["".join(segment.text for segment in line) for line in lines]


def where(colour, look, width, height):
    """A picture with # for each character whose background is the named colour."""
    lines = draw_cell(look, width, height, PALETTE, height > 1)
    wanted = PALETTE.colour(colour)
    return [
        "".join(".#"[style.bgcolor.name == wanted] * len(text) for text, style, _ in line)
        for line in lines
    ]


@pytest.mark.parametrize(
    ("size", "lines"),
    [
        ((8, 3), ["   ←    ", "   12   ", "₃ 5+7   "]),
        ((6, 3), ["  ←   ", "  12  ", "₃ 5+7 "]),
        ((5, 2), [" 12  ", "₃    "]),
        ((4, 1), [" 12 "]),
        ((3, 1), ["12 "]),
        ((2, 1), ["… "]),
    ],
)
def test_a_smaller_cell_shows_fewer_of_its_notes(size, lines):
    look = Look(Role.FRONTIER, label="12", arrow="←", detail="5+7", cost=3)
    assert drawn(look, *size) == lines


def test_a_number_loses_its_decimals_and_then_owns_up_to_lost_digits():
    look = Look(Role.CLOSED, label="123.4")
    assert [drawn(look, width, 1)[0].strip() for width in (6, 4, 3)] == ["123.4", "123", "…3"]


@pytest.mark.parametrize("role", [Role.FLOOR, Role.VISITED, Role.CLOSED, Role.FRONTIER])
def test_a_path_is_the_same_band_on_any_ground_and_carries_its_number(role):
    look = Look(role, label="14", arrow="←", detail="1+3", line=LEFT | DOWN)
    assert where("trail", look, 6, 3) == ["......", "####..", "..##.."]
    assert drawn(look, 6, 3) == ["      ", "  14  ", "      "]


def test_a_wide_path_fills_a_small_cell_but_leaves_the_door_green():
    look = Look(Role.CLOSED, line=LEFT, is_wide=True)
    assert where("trail", look, 3, 1) == ["###"]
    assert where("door", look._replace(role=Role.DOOR, label="D"), 3, 1) == ["###"]


def test_without_colour_a_number_keeps_clear_of_the_line():
    look = Look(Role.CLOSED, label="4", line=LEFT | RIGHT)
    assert drawn(look, 6, 3, Palette(mono=True))[1] == "━ 4 ━━"


def test_the_head_shows_its_move_and_a_door_that_is_ruled_out_a_cross():
    assert drawn(Look(Role.HEAD, label="7", line=UP), 12, 5)[2].strip() == "7"
    assert drawn(Look(Role.PRUNED, label="D"), 12, 5)[2].strip() == "D×"


def test_specks_mark_the_floor_only_where_no_shade_can():
    mono = Palette(mono=True)
    assert drawn(Look(Role.FLOOR), 3, 1) == ["   "]
    floors = [drawn(Look(Role.FLOOR, square=square), 3, 1, mono) for square in Square]
    assert floors == [[" · "], [" · "], ["   "]]


def test_the_cursor_keeps_off_the_text():
    look = Look(Role.CLOSED, label="12", cursor=True)
    assert (drawn(look, 4, 1), drawn(look, 3, 1)) == (["[12]"], ["12]"])
    assert drawn(look, 6, 3) == ["┏▄▄▄▄┓", "  12  ", "┗▀▀▀▀┛"]
    assert drawn(Look(Role.TILE, label="5♠", cursor=True), 4, 2)[0] == "[5♠]"


def test_a_twin_is_underlined_as_well_as_tinted():
    def is_underlined(look):
        return any(style.underline for _, style, _ in draw_cell(look, 7, 3, PALETTE)[1])

    tile = Look(Role.TILE, label="5♠")
    assert is_underlined(tile._replace(mark=Mark.TWIN))
    assert not is_underlined(tile)


@pytest.mark.parametrize("size", [(3, 1), (4, 2), (8, 3)])
@pytest.mark.parametrize("has_bands", [False, True])
@pytest.mark.parametrize("sides", [LEFT | RIGHT, UP | DOWN])
def test_a_retraced_line_and_a_dashed_one_differ_from_a_plain_one_in_their_characters(
    size, has_bands, sides
):
    def characters(**marks):
        lines = draw_cell(Look(Role.FLOOR, **marks), *size, Palette(), has_bands and size[1] > 1)
        return "\n".join("".join(segment.text for segment in line) for line in lines)

    drawn = characters(line=sides), characters(line=sides, retraced=sides), characters(dashes=sides)
    assert len(set(drawn)) == 3
