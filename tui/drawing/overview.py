"""Drawing a board that is so large that many cells share each dot."""

from functools import cache, lru_cache, partial

from core.board import Cell
from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.colours import Depth, blend
from tui.drawing.layout import Layout
from tui.drawing.palette import Palette

MOST_SAMPLES = 6000
"""One frame can afford to look at this many cells, unless it has more dots than that."""
MOST_SAMPLES_PER_DOT = 9
GOLDEN_RATIO = 0.618
"""The fractions of its multiples are spread evenly, however many of them are taken."""
_BARE_FLOOR = Look(Role.FLOOR)


def overview(scene: Scene, layout: Layout, palette: Palette) -> list[list[str]]:
    """Return a colour for each dot, from a few of its cells. A walk and its ends always show."""
    rows = layout.rows.shown
    columns = layout.columns.shown
    offsets = _sample_offsets(rows.step, dot_count=len(rows) * len(columns))
    wall_shares = scene.wall_shares(rows, columns) if scene.wall_shares else None

    # Most dots are alike, and a palette is slow to hash, so these are remembered for the frame.
    dot_colour = cache(palette.dot)
    ground_colour = cache(partial(_ground_colour, palette))
    look_at = scene.base
    height, width = scene.height, scene.width

    def colour_at(y: int, x: int) -> str:
        """Return the colour of the first sample that is not ground, or else that of the ground."""
        row, column = rows[y], columns[x]
        floor = None
        walls = 0
        for down, across in offsets:
            look = look_at(min(row + down, height), min(column + across, width))
            if look.role is Role.WALL:
                walls += 1
            elif look.role is Role.FLOOR:
                floor = floor or look
            elif look.label:  # Labels differ from cell to cell, and would defeat the cache.
                return dot_colour(look._replace(label="", arrow="", detail=""))
            else:
                return dot_colour(look)
        wall_share = wall_shares[y][x] if wall_shares else walls / len(offsets)
        return ground_colour(floor or _BARE_FLOOR, round(wall_share, 1))

    dots = [[colour_at(y, x) for x in range(len(columns))] for y in range(len(rows))]
    for cell in *scene.overlay, *scene.key_cells():
        y = (cell[0] - rows.start) // rows.step
        x = (cell[1] - columns.start) // rows.step
        if 0 <= y < len(rows) and 0 <= x < len(columns):
            dots[y][x] = dot_colour(scene.look(cell))
    return dots


def _sample_offsets(side: int, dot_count: int) -> list[Cell]:
    """Return where to sample a dot's square of cells, counted from its top left one."""
    count = max(1, min(side, MOST_SAMPLES_PER_DOT, MOST_SAMPLES // dot_count))
    # No two samples share a row or a column, so that a thin line is seldom missed.
    offsets = []
    for number in range(count):
        down = side * number // count
        across = int(side * (number * GOLDEN_RATIO % 1))
        offsets.append((down, across))
    return offsets


@lru_cache(maxsize=1024)
def _ground_colour(palette: Palette, floor: Look, wall_share: float) -> str:
    """Return a colour that is the more like a wall's, the more of the dot's cells are walls."""
    if palette.depth is Depth.FULL:
        return blend(palette.dot(floor), palette.colour("wall"), wall_share)
    return palette.colour("wall") if wall_share >= 0.5 else palette.dot(floor)
