"""A board so large that many cells share each dot."""

from core.scene import Look, Role, Scene
from tui.drawing.colours import Depth, blend
from tui.drawing.layout import Layout
from tui.drawing.palette import Palette

MOST_SAMPLES = 6000
"""The cells that one frame can afford to look at, unless it has more dots than that."""
GOLDEN = 0.618
_GROUND = Role.FLOOR, Role.WALL


def overview(scene: Scene, layout: Layout, palette: Palette) -> list[list[str]]:
    """A colour for each dot, from a few of its cells. A walk and its ends are never lost."""
    rows, columns = layout.rows.shown, layout.columns.shown
    step = rows.step
    # No two samples share a row or a column, or evenly spaced walls would make false stripes.
    count = max(1, min(step, 9, MOST_SAMPLES // (len(rows) * len(columns))))
    offsets = [(step * n // count, int(step * (n * GOLDEN % 1))) for n in range(count)]
    colours: dict[tuple[Look, ...], str] = {}

    def colour_at(top: int, left: int) -> str:
        looks = tuple(
            scene.base(min(top + down, scene.height), min(left + right, scene.width))
            for down, right in offsets
        )
        searched = tuple(
            look._replace(label="", arrow="", detail="")
            for look in looks
            if look.role not in _GROUND
        )
        key = searched[:1] or looks
        if key not in colours:
            colours[key] = palette.dot(key[0]) if searched else _ground(looks, palette)
        return colours[key]

    dots = [[colour_at(row, column) for column in columns] for row in rows]
    for cell in *scene.overlay, *scene.landmarks():
        y, x = (cell[0] - rows.start) // step, (cell[1] - columns.start) // step
        if 0 <= y < len(rows) and 0 <= x < len(columns):
            dots[y][x] = palette.dot(scene.look(cell))
    return dots


def _ground(looks: tuple[Look, ...], palette: Palette) -> str:
    """The more of its cells are walls, the more a dot looks like one."""
    floors = [look for look in looks if look.role is Role.FLOOR]
    wall, share = palette.colour("wall"), 1 - len(floors) / len(looks)
    if not floors or (palette.depth is not Depth.FULL and share > 0.5):
        return wall
    floor = palette.dot(floors[0])
    return blend(floor, wall, share) if palette.depth is Depth.FULL else floor
