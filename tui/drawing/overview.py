"""A board so large that many cells share each dot."""

from functools import cache, lru_cache, partial

from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.colours import Depth, blend
from tui.drawing.layout import Layout
from tui.drawing.palette import Palette

MOST_SAMPLES = 6000
"""The cells that one frame can afford to look at, unless it has more dots than that."""
GOLDEN = 0.618
_BARE = Look(Role.FLOOR)


def overview(scene: Scene, layout: Layout, palette: Palette) -> list[list[str]]:
    """A colour for each dot, from a few of its cells. A walk and its ends are never lost."""
    rows, columns = layout.rows.shown, layout.columns.shown
    step = rows.step
    # No two samples share a row or a column, so that a thin line is seldom missed.
    count = max(1, min(step, 9, MOST_SAMPLES // (len(rows) * len(columns))))
    offsets = [(step * n // count, int(step * (n * GOLDEN % 1))) for n in range(count)]
    shares = scene.wall_shares(rows, columns) if scene.wall_shares else None

    # Most dots are alike, and a palette is slow to hash, so these are remembered for the frame.
    dot, ground = cache(palette.dot), cache(partial(_ground, palette))
    base, height, width = scene.base, scene.height, scene.width

    def colour_at(y: int, x: int) -> str:
        row, column, floor, walls = rows[y], columns[x], None, 0
        for down, right in offsets:
            look = base(min(row + down, height), min(column + right, width))
            if look.role is Role.WALL:
                walls += 1
            elif look.role is Role.FLOOR:
                floor = floor or look
            else:
                return dot(look._replace(label="", arrow="", detail="") if look.label else look)
        share = shares[y][x] if shares else walls / count
        return ground(floor or _BARE, round(share, 1))

    dots = [[colour_at(y, x) for x in range(len(columns))] for y in range(len(rows))]
    for cell in *scene.overlay, *scene.landmarks():
        y, x = (cell[0] - rows.start) // step, (cell[1] - columns.start) // step
        if 0 <= y < len(rows) and 0 <= x < len(columns):
            dots[y][x] = dot(scene.look(cell))
    return dots


@lru_cache(maxsize=1024)
def _ground(palette: Palette, floor: Look, wall_share: float) -> str:
    """The more of its cells are walls, the more a dot looks like one."""
    if palette.depth is Depth.FULL:
        return blend(palette.dot(floor), palette.colour("wall"), wall_share)
    return palette.colour("wall") if wall_share >= 0.5 else palette.dot(floor)
