"""The column of panels. With room to spare, the first panels stay in view above the tabs."""

from collections.abc import Callable, Mapping

from textual.geometry import Region

from tui.drawing.palette import Palette
from tui.frame import Panel
from tui.stage.blocks import Block, take_left, take_top
from tui.stage.panel import PanelView

LEAST_HEIGHT_FOR_TABS = 12
MOST_LINES = {"Code": 26, "Why": 20}
"""These panels can be pinned, in this order, and may then take so many lines."""
WIDTH_FOR_TWO_ABREAST = 90


class Column:
    """The tabs hold every panel that has no place of its own."""

    def __init__(self, follow: Callable[[str, int | str], None]) -> None:
        self.tabs = PanelView(follow)
        self._pinned = {name: PanelView(follow) for name in MOST_LINES}

    def blocks(
        self, panels: Mapping[str, Panel], room: Region, palette: Palette, subject: object
    ) -> list[Block]:
        """Return the panels. They keep their heights for as long as the subject is the same."""
        if len(panels) == 1:
            return [self.tabs.block(panels, room, palette, subject)]
        if room.width >= WIDTH_FOR_TWO_ABREAST:
            return self._abreast(panels, room, palette)
        blocks = []
        others = dict(panels)
        for name, view in self._pinned.items():
            spare = room.height - LEAST_HEIGHT_FOR_TABS - 1
            if name in others and len(others) > 1 and spare >= LEAST_HEIGHT_FOR_TABS:
                place, _ = take_top(room, min(spare, MOST_LINES[name]))
                blocks.append(view.block({name: others.pop(name)}, place, palette, subject))
                _, room = take_top(room, blocks[-1].region.height + 1)
        return [*blocks, self.tabs.block(others, room, palette)]

    def _abreast(self, panels: Mapping[str, Panel], room: Region, palette: Palette) -> list[Block]:
        """Under a wide board, the code goes beside the tabs."""
        others = dict(panels)
        code = others.pop("Code", None)
        if not code:
            return [self.tabs.block(others, room, palette)]
        left, rest = take_left(room, room.width // 2 - 1)
        _, right = take_left(rest, 2)
        return [
            self._pinned["Code"].block({"Code": code}, left, palette),
            self.tabs.block(others, right, palette),
        ]
