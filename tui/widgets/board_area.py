"""The boards and the panels."""

from time import perf_counter

from textual.app import ComposeResult
from textual.containers import Container

from tui.drawing.palette import Palette
from tui.frame import Frame, Panel
from tui.widgets.arrangement import Arrangement, arrange, arrange_racer
from tui.widgets.board import BoardWidget
from tui.widgets.panel import SidePanel

EXTRAS = "Code", "Map", "Tree", "Stats"
"""The panels that get a place of their own, as far as there is room."""


EXTRAS_INTERVAL = 0.1
"""Nobody can read them any faster, and redrawing them would slow the board."""


class BoardArea(Container):
    def __init__(self) -> None:
        super().__init__()
        self.boards = [BoardWidget(), BoardWidget()]
        self.maps = [SidePanel("left-map"), SidePanel("right-map")]
        self.lanes = [
            Container(*pair, classes="lane") for pair in zip(self.boards, self.maps, strict=True)
        ]
        self.panel = SidePanel("panel")
        self.extras = {name: SidePanel(name.lower()) for name in EXTRAS}
        self.side = Container(self.panel, *self.extras.values(), id="side")
        self._arrangement: tuple[object, ...] = ()
        self._sizes: tuple[object, ...] = ()
        self._extras_due = 0.0

    def compose(self) -> ComposeResult:
        yield from self.lanes
        yield self.side

    def was_resized(self) -> bool:
        """Whether any part has changed size since this was last asked."""
        parts = self, self.panel, *self.extras.values(), *self.maps
        before, self._sizes = self._sizes, tuple(part.size for part in parts)
        return before != self._sizes

    def show(self, frame: Frame, panels: dict[str, Panel], palette: Palette, is_zen: bool) -> None:
        panels = {} if is_zen else panels
        self._arrange(frame, panels, palette, is_zen)
        for board, pane in zip(self.boards, frame.panes, strict=False):
            board.show(pane, palette, bordered=not is_zen)
        for side, (title, rows) in zip(self.maps, frame.maps, strict=False):
            side.show({title: rows}, palette)
        if not panels:
            self.panel.forget()
            return
        self.panel.show(panels, palette, frame.counters)
        if frame.state == "running" and perf_counter() < self._extras_due:
            return
        self._extras_due = perf_counter() + EXTRAS_INTERVAL
        swaps = frame.has_wide_code and self.side.has_class("grid")
        for place, extra in self.extras.items():
            name = {"Code": "Map", "Map": "Code"}.get(place, place) if swaps else place
            if extra.display:  # it trades with the first panel, so that nothing shows twice
                shown = next(iter(panels)) if name == self.panel.current else name
                extra.show({shown: panels[shown]}, palette)

    def _arrange(
        self, frame: Frame, panels: dict[str, Panel], palette: Palette, is_zen: bool
    ) -> None:
        (width, height), pane, dots = self.size, frame.panes[0], not palette.mono
        extras = [name for name in EXTRAS if name in panels]
        side = arrange(pane.scene, width, height, 1 + len(extras), dots=dots) if panels else None
        has_maps = frame.maps and not is_zen
        racer = arrange_racer(pane.scene, width // 2, height, dots=dots) if has_maps else None
        if self._arrangement == (arrangement := (len(frame.panes), side, racer, extras)):
            return
        self._arrangement = arrangement
        self.lanes[1].display = len(frame.panes) > 1
        _place(self, self.side, side)
        self.side.set_class(bool(side and side.style == "grid"), "grid")
        for name, extra in self.extras.items():
            extra.display = bool(side and name in extras[: side.panels - 1])
        for lane, panel in zip(self.lanes, self.maps, strict=True):
            _place(lane, panel, racer)


def _place(parent: Container, child: Container | SidePanel, where: Arrangement | None) -> None:
    is_stacked = bool(where and where.style == "stacked")
    parent.set_class(is_stacked, "stacked")
    child.display = where is not None
    if where:
        child.styles.width = "1fr" if is_stacked else where.size
        child.styles.height = where.size if is_stacked else "1fr"
