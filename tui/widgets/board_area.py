"""The boards and the panels."""

from time import perf_counter

from textual.app import ComposeResult
from textual.containers import Container

from tui.drawing.palette import Palette
from tui.frame import Frame, Panel
from tui.widgets.arrangement import Arrangement, Place, Room, arrange, arrange_racer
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
        """Tell whether any part has changed size since this was last asked."""
        parts = self, self.panel, *self.extras.values(), *self.maps
        before = self._sizes
        self._sizes = tuple(part.size for part in parts)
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
        if frame.state != "running" or perf_counter() >= self._extras_due:
            self._extras_due = perf_counter() + EXTRAS_INTERVAL
            self._show_extras(frame, panels, palette)

    def _show_extras(self, frame: Frame, panels: dict[str, Panel], palette: Palette) -> None:
        # In a grid the map has the wide place, which real source code needs more.
        is_swapped = frame.has_wide_code and self.side.has_class("grid")
        swaps = {"Code": "Map", "Map": "Code"} if is_swapped else {}
        for place, extra in self.extras.items():
            if not extra.display:
                continue
            name = swaps.get(place, place)
            if name == self.panel.current:  # nothing shows twice, so the first panel stands in
                name = next(iter(panels))
            extra.show({name: panels[name]}, palette)

    def _arrange(
        self, frame: Frame, panels: dict[str, Panel], palette: Palette, is_zen: bool
    ) -> None:
        room = Room(frame.panes[0].scene, *self.size, dots=not palette.mono)
        extras = [name for name in EXTRAS if name in panels]
        side = arrange(room, wanted=1 + len(extras)) if panels else None
        racer = None
        if frame.maps and not is_zen:
            racer = arrange_racer(room._replace(width=room.width // 2))
        arrangement = len(frame.panes), side, racer, extras
        if arrangement == self._arrangement:
            return
        self._arrangement = arrangement

        self.lanes[1].display = len(frame.panes) > 1
        _place(self, self.side, side)
        self.side.set_class(side is not None and side.place is Place.GRID, "grid")
        extras_shown = extras[: side.panels - 1] if side else []
        for name, extra in self.extras.items():
            extra.display = name in extras_shown
        for lane, panel in zip(self.lanes, self.maps, strict=True):
            _place(lane, panel, racer)


def _place(parent: Container, child: Container | SidePanel, where: Arrangement | None) -> None:
    """Put the child beside or under the board that shares its parent, or hide it."""
    is_stacked = where is not None and where.place is Place.STACKED
    parent.set_class(is_stacked, "stacked")
    child.display = where is not None
    if where:
        child.styles.width = "1fr" if is_stacked else where.size
        child.styles.height = where.size if is_stacked else "1fr"
