"""A small picture of a board, for choosing among many."""

from dataclasses import replace
from math import ceil

from rich.segment import Segment

from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.colours import Depth
from tui.drawing.layout import DOTS_PER_LINE, fit, overview_layout
from tui.drawing.overview import overview
from tui.drawing.painter import Painter, stacked
from tui.drawing.palette import Palette
from tui.drawing.text import PaintedLine, style

MOST_STRETCH = 1.5
"""A cell may be this much wider than it is high."""
_INK_SHARE_OF_TILE = 0.14
_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def thumbnail(scene: Scene, width: int, height: int, palette: Palette) -> list[PaintedLine]:
    """Return `height` lines of `width` columns, with the board in the middle of the paper."""
    if width < 1 or height < 1:
        return []
    bare = replace(scene, ring=False, has_rulers=False, exit=None)
    lines = _picture(bare, width, height, palette)
    paper = style(palette.text, palette.paper)
    left = Segment(" " * ((width - Segment.get_line_length(lines[0])) // 2), paper)
    above: list[PaintedLine] = [[]] * ((height - len(lines)) // 2)
    indented = [[left, *line] for line in lines]
    return Segment.set_shape(above + indented, width, height, paper)


def _picture(scene: Scene, width: int, height: int, palette: Palette) -> list[PaintedLine]:
    """Draw the board in dots, unless it has characters that colours cannot stand in for."""
    has_tiles = scene.labels and not any(look.joins for look in _some_looks(scene, width, height))
    if palette.mono or has_tiles:
        layout = fit(scene, width, height, dots=False)
        if layout.is_whole and (palette.mono or layout.rows.size > 1):
            return Painter(layout, palette).paint(scene)
    if palette.mono:  # A dot is either wall or floor, and never a blend of them.
        palette = replace(palette, depth=Depth.SOME)
    dots = _dots(scene, width, DOTS_PER_LINE * height, palette)
    dots.append([palette.paper] * len(dots[0]))  # The last row may have no other under it.
    pairs = zip(dots[::2], dots[1::2], strict=False)
    if palette.mono:
        return [_silhouette(upper, lower, palette) for upper, lower in pairs]
    return [stacked(upper, lower) for upper, lower in pairs]


def _some_looks(scene: Scene, width: int, height: int) -> list[Look]:
    grid = scene.looks_in(scene.rows[:height], scene.columns[:width])
    return [look for looks in grid for look in looks]


def _dots(scene: Scene, width: int, height: int, palette: Palette) -> list[list[str]]:
    """Return the colours of at most so many dots across and down."""
    down = min(width // scene.width, height // scene.height)
    if down == 0:
        cells_per_dot = ceil(max(scene.width / width, scene.height / height))
        return overview(scene, overview_layout(scene, cells_per_dot), palette)
    across = min(width // scene.width, int(MOST_STRETCH * down))
    dots = []
    for looks in scene.looks_in(scene.rows, scene.columns):
        patches = [_patch(look, across, down, palette) for look in looks]
        for y in range(down):
            dots.append([colour for patch in patches for colour in patch[y]])
    return dots


def _patch(look: Look, across: int, down: int, palette: Palette) -> list[list[str]]:
    """Return the dots of one cell. Tiles are tinted and kept apart, or they would be one slab."""
    if look.role is not Role.TILE:
        return [[palette.dot(look)] * across] * down
    swatch = palette.swatch(look)
    body = palette.mixed(swatch.fill, swatch.ink, _INK_SHARE_OF_TILE)
    if down == 1:
        return [[body]]
    floor = palette.floor(look)
    return [[body] * (across - 1) + [floor]] * (down - 1) + [[floor] * across]


def _silhouette(upper: list[str], lower: list[str], palette: Palette) -> PaintedLine:
    """Return a line that needs no colour: a dot is set wherever there is more than floor."""
    blank = palette.paper, palette.colour("floor")
    pairs = zip(upper, lower, strict=True)
    text = "".join(_HALF_BLOCKS[top not in blank, bottom not in blank] for top, bottom in pairs)
    return [Segment(text, style(palette.faint, palette.paper))]
