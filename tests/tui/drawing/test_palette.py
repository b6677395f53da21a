from dataclasses import replace
from itertools import product

import pytest
from rich.cells import cell_len
from rich.color import Color, ColorSystem

from puzzles import load
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.display.scene import Ink, Look, Role, Square
from tui.drawing.cells import draw_cell
from tui.drawing.colours import Depth, luminance
from tui.drawing.layout import CELL_SIZES
from tui.drawing.palette import LIGHT, Palette


def test_the_target_alone_is_red_and_each_car_keeps_its_colour():
    def colours(jam):
        scene = puzzle_of(jam).scene(jam)
        return {car.label: Palette().swatch(scene.look(car.cells[0])).fill for car in jam.cars}

    [jam] = load("traffic:6")
    before = colours(jam)
    assert before == colours(jam.after([("A", 1)]))
    assert before.pop("A") == Palette().colour("target")
    for colour in before.values():
        red, green, blue = bytes.fromhex(colour[1:])
        assert red < max(green, blue) + 40


def after_downgrade(colour, depth):
    system = (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT, ColorSystem.STANDARD)[depth]
    return Color.parse(colour).downgrade(system).get_truecolor().hex


def shown(look, palette, size=(5, 2)):
    """A cell's characters, each with the colours that the terminal is sent."""
    return tuple(
        (
            text,
            *(after_downgrade(c.get_truecolor().hex, palette.depth) for c in (s.color, s.bgcolor)),
        )
        for line in draw_cell(look, *size, palette)
        for text, s, _ in line
    )


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


every_palette = pytest.mark.parametrize(
    "palette",
    [replace(base, depth=depth) for base in (Palette(), LIGHT) for depth in Depth],
    ids=lambda palette: f"{palette.depth.name}-{'dark' if palette.dark else 'light'}",
)


@every_palette
def test_walls_stand_out_from_every_floor(palette):
    def fill(look):
        return after_downgrade(palette.swatch(look).fill, palette.depth)

    for square in Square:
        assert contrast(fill(Look(Role.WALL)), fill(Look(Role.FLOOR, square=square))) >= 3


@every_palette
@pytest.mark.parametrize(
    "names",
    [
        "floor wall closed amber start door red counted",
        "dark_square light_square wall start door red counted",
        "floor straight one_corner two_corners too_bent found",
        "floor dimmed amber",
    ],
)
def test_colours_that_must_differ_do(palette, names):
    colours = [after_downgrade(palette.colour(name), palette.depth) for name in names.split()]
    if palette.depth is Depth.FEW and not palette.dark:  # only one dark yellow, red and green
        assert len(set(colours)) >= len(colours) - ("amber" in names and "closed" in names)
    else:
        assert len(set(colours)) == len(colours)


@every_palette
def test_tiles_share_one_body_and_each_suit_has_a_legible_ink(palette):
    swatches = [palette.swatch(Look(Role.TILE, label=f"5{suit}")) for suit in "♠♥♦♣"]
    [body] = {after_downgrade(swatch.fill, palette.depth) for swatch in swatches}
    inks = {after_downgrade(swatch.ink, palette.depth) for swatch in swatches}
    assert len(inks) == 4
    assert min(contrast(body, ink) for ink in inks) >= 2.8


@every_palette
@pytest.mark.parametrize("size", [(3, 1), (5, 2), (9, 4), (17, 8)])
def test_nothing_hides_the_checkerboard(palette, size):
    looks = [
        Look(role, 5 * (role is Role.VISITED), "S" * (role is Role.START))
        for role in (Role.START, Role.VISITED, Role.HEAD, Role.PRUNED, Role.RETREAT, Role.COUNTED)
    ]
    for look, square in product(looks, (Square.DARK, Square.LIGHT)):
        look = look._replace(square=square)
        _, _, corner = shown(look, palette, size)[0]
        assert corner == after_downgrade(palette.floor(look), palette.depth)


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
@pytest.mark.parametrize("size", [(3, 1), (5, 2), (9, 4)])
def test_without_colour_each_entry_of_a_legend_has_its_own_characters_or_weight(puzzle, size):
    def plain(look):
        lines = draw_cell(look, *size, Palette(mono=True))
        return tuple(
            (text, style.bold, style.underline) for line in lines for text, style, _ in line
        )

    def sample(look):
        if look.label.startswith("h"):  # An estimate says what it is.
            return look.label
        return look.arrow or "A" * bool(look.label)

    kinds = {
        look._replace(tone=0, ink=Ink.TRAIL, square=Square.NONE, label=sample(look))
        for look, _ in puzzle.display().legend()
    }
    kinds = {look for look in kinds if look.role not in (Role.START, Role.DOOR)}  # S and D say so
    assert len({plain(look) for look in kinds}) == len(kinds)


@pytest.mark.parametrize("size", CELL_SIZES)
def test_every_look_fills_its_cell_exactly_and_numbers_never_touch(size):
    for role, label, square, joins in product(
        Role, ("", "7", "123", "猫"), (Square.NONE, Square.DARK), (0, 15)
    ):
        for extra in (
            {},
            {"line": 15, "cursor": True},
            {"arrow": "←", "detail": "12+34"},
            {"is_outline": True},
        ):
            look = Look(role, 1, label, square, joins=joins, **extra)
            lines = [
                "".join(segment.text for segment in line)
                for line in draw_cell(look, *size, Palette())
            ]
            assert [cell_len(line) for line in lines] == [size[0]] * size[1]
            assert not any(line[-1].isdigit() for line in lines)
