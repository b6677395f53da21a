"""The column of panels. With room to spare, the first panels stay in view above the tabs."""

from collections.abc import Callable, Mapping

from textual.geometry import Region

from tui.drawing.palette import Palette
from tui.frame import Panel
from tui.stage.blocks import Block, take_left, take_top
from tui.stage.panel import PanelView, heading_lines

LEAST_HEIGHT_FOR_TABS = 12
LINES_FOR_WHY = 18
MOST_LINES_FOR_CODE = 26
WIDTH_FOR_TWO_ABREAST = 90


class Column:
    """The tabs hold every panel that has no place of its own."""

    def __init__(self, follow: Callable[[str, int | str], None]) -> None:
        self.tabs = PanelView(follow)
        self._pinned = {"Code": PanelView(follow), "Why": PanelView(follow)}

    def blocks(self, panels: Mapping[str, Panel], region: Region, palette: Palette) -> list[Block]:
        if len(panels) == 1:
            (panel,) = panels.values()
            region, _ = take_top(region, _height_for(panel, region))
            return [self.tabs.block(panels, region, palette)]
        blocks = []
        others = dict(panels)
        for name, view in self._pinned.items():
            if name not in others or len(others) == 1:
                continue
            place, rest = _place_for(name, others[name], region)
            if not place.area:
                break
            blocks.append(view.block({name: others.pop(name)}, place, palette))
            region = rest
        return [*blocks, self.tabs.block(others, region, palette)]


def _height_for(panel: Panel, region: Region) -> int:
    """Return the height that shows all of a panel, with a blank line under it."""
    rows = panel(region.width, region.height)
    return len(rows) + heading_lines(len(rows) + 3) + 1


def _place_for(name: str, panel: Panel, region: Region) -> tuple[Region, Region]:
    """Return a panel's own place, which is empty if there is no room, and what is left."""
    if region.width >= WIDTH_FOR_TWO_ABREAST:
        place, rest = take_left(region, region.width // 2 - 1)
        return place, take_left(rest, 2)[1]
    room = region.height - LEAST_HEIGHT_FOR_TABS - 1
    height = LINES_FOR_WHY
    if name == "Code":
        height = min(_height_for(panel, region), MOST_LINES_FOR_CODE)
    if room < min(height, LEAST_HEIGHT_FOR_TABS):
        return Region(), region
    place, rest = take_top(region, min(height, room))
    return place, take_top(rest, 1)[1]
