"""Sharing the screen between the boards and the panels."""

from typing import NamedTuple

from puzzles.shared.display.scene import Scene
from tui.drawing.layout import Layout, fit

PANEL_WIDTH, WIDEST_PANEL = 39, 52
PANEL_HEIGHT, ROOMY_PANEL_HEIGHT, TALLEST_PANEL = 6, 12, 20
FLATTEST_PANEL, NARROWEST_MAP = 4, 16


class Arrangement(NamedTuple):
    style: str
    """Where the panels go: in a "column" or a "grid" beside the board, or "stacked" under it."""
    size: int
    """Their width, or their height if they are stacked."""
    panels: int


def arrange(scene: Scene, width: int, height: int, wanted: int, *, dots: bool) -> Arrangement:
    """As many panels as leave the cells a good size, and otherwise the largest cells."""
    beside = max(PANEL_WIDTH, min(WIDEST_PANEL, width // 3))
    across = max(1, min(wanted, width // 44)) if height >= 2 * ROOMY_PANEL_HEIGHT else 1
    options = [
        Arrangement("column", beside, max(1, min(wanted, 3, height // 10))),
        Arrangement("stacked", ROOMY_PANEL_HEIGHT if across > 1 else PANEL_HEIGHT, across),
    ]
    good_enough = width * height
    if wanted >= 3 and width >= 130 and height >= 26:
        is_huge = wanted >= 5 and height >= 44
        grid = 2 * max(PANEL_WIDTH + 3, min(WIDEST_PANEL, width // 4))
        options.insert(0, Arrangement("grid", grid, 5 if is_huge else 3))
        good_enough = 7 if is_huge else 2
    return _best(options, scene, width, height, good_enough, dots=dots)


def arrange_racer(scene: Scene, width: int, height: int, *, dots: bool) -> Arrangement:
    """Where one side of a race has its map."""
    options = [
        Arrangement("stacked", max(PANEL_HEIGHT, height * 3 // 8), 1),
        Arrangement("column", max(NARROWEST_MAP, width * 2 // 5), 1),
    ]
    return _best(options, scene, width, height, 1, dots=dots)


def _best(
    options: list[Arrangement], scene: Scene, width: int, height: int, enough: int, *, dots: bool
) -> Arrangement:
    def layout(option: Arrangement) -> Layout:
        if option.style == "stacked":
            return fit(scene, width - 2, height - option.size - 2, dots=dots)
        return fit(scene, width - option.size - 2, height - 2, dots=dots)

    def score(option: Arrangement) -> tuple[bool, int]:
        """A whole board ranks first, and then larger cells."""
        fitted = layout(option)
        area = -(-fitted.rows.size * fitted.columns.size // 3)
        return (True, min(area, enough)) if fitted.is_whole else (False, 0)

    best, flattest = max(options, key=score), Arrangement("stacked", FLATTEST_PANEL, 1)
    if not layout(best).is_whole and layout(flattest).is_whole:
        best = flattest
    if best.style == "stacked":  # the panels take the lines that the board has no use for
        spare = height - 2 - layout(best).height
        return best._replace(size=max(best.size, min(spare, TALLEST_PANEL)))
    return best
