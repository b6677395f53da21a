"""Makes HTML to print, on A4 or Letter and in black and white. It needs no script or network."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.colours import BLACK, WHITE, luminance
from tui.drawing.palette import Palette, Swatch
from tui.export.boards import BoardShapes, margins
from tui.export.markup import asset, document
from tui.export.shapes import Box, Shape, Stroke
from tui.export.svg import inline_svg

CELL = 44
"""A cell is so many points across, unless the board would then be larger than the next figure."""
LONGEST_SIDE = 1400
SMALLEST_RULED_CELL = 10
_RULE = "#9a9a9a"
_GREYS = {
    WHITE: ("floor", "light_square", "tile", "dim_tile"),
    "#d8d8d8": ("dark_square", "dimmed"),
    "#505050": ("wall",),
    BLACK: (
        *("text", "faint", "start", "door", "target", "gate", "trail", "found"),
        *("spades", "hearts", "diamonds", "clubs"),
    ),
}
_PRINTED_COLOURS = {name: grey for grey, names in _GREYS.items() for name in names}
_LIGHTEST_UNEDGED = 0.25
"""A piece or a badge whose luminance is above this gets a black edge."""
_EDGE = 1.2


@dataclass(frozen=True)
class _PrintPalette(Palette):
    """The ground takes no ink, and what matters most is black."""

    def colour(self, name: str) -> str:
        return _PRINTED_COLOURS.get(name) or super().colour(name)

    def swatch(self, look: Look) -> Swatch:
        swatch = super().swatch(look)
        if look.role is Role.CAR:
            return swatch._replace(fill=self.colour("dimmed"), ink=BLACK)
        return swatch._replace(edge="")


_PALETTE = _PrintPalette(dark=False, paper=WHITE)


def printable_document(title: str, body: Iterable[str], style: str = "") -> bytes:
    """Return a whole file. `body` is markup, and `style` is added to that of `paper.css`."""
    return document(title, asset("paper.css") + style, body)


def grey_svg(scene: Scene, description: str) -> str:
    """Draw a scene's board in greys, with its cells ruled. It scales to the room that it gets."""
    side = max(1, min(CELL, LONGEST_SIDE // max(len(scene.rows), len(scene.columns))))
    room = {edge: size + 2 for edge, size in margins(scene).items()}
    board = BoardShapes(scene, _PALETTE, side, room["left"], room["top"])
    width = room["left"] + side * len(scene.columns) + room["right"]
    height = room["top"] + side * len(scene.rows) + room["bottom"]
    shapes = [*board.ground(), *_rules(board), *_edged(board.contents()), *board.surroundings()]
    greys = [shape._replace(colour=_grey(shape.colour)) for shape in shapes]
    return inline_svg(width, height, greys, description)


def _rules(board: BoardShapes) -> Iterator[Shape]:
    """Draw the lines between the cells, which leave out any ring round the board."""
    scene = board.scene
    side = board.side
    x, y = board.centre((1, 1))
    left = x - side / 2
    top = y - side / 2
    right = left + side * scene.width
    bottom = top + side * scene.height
    is_ruled = side >= SMALLEST_RULED_CELL
    for row in range(0, scene.height + 1, 1 if is_ruled else scene.height):
        yield Stroke(((left, top + side * row), (right, top + side * row)), _RULE, 1)
    for column in range(0, scene.width + 1, 1 if is_ruled else scene.width):
        yield Stroke(((left + side * column, top), (left + side * column, bottom)), _RULE, 1)


def _edged(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Outline pale pieces, which a printer or a copier may leave as white as the paper."""
    shapes = list(shapes)
    for shape in shapes:  # All edges go underneath, so that the parts of a car share one.
        if isinstance(shape, Box) and shape.radius and luminance(shape.colour) > _LIGHTEST_UNEDGED:
            x, y, width, height, _colour, radius = shape
            yield Box(x - _EDGE, y - _EDGE, width + 2 * _EDGE, height + 2 * _EDGE, BLACK, radius)
    yield from shapes


def _grey(colour: str) -> str:
    """Return the grey that is about as light as a colour."""
    level = round(255 * luminance(colour) ** (1 / 2.2))
    return "#" + f"{level:02x}" * 3
