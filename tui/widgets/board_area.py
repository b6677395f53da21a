"""The boards and the panels, arranged so that the cells are as large as they can be."""

from textual.app import ComposeResult
from textual.containers import Container

from core.scene import Scene
from tui.drawing.layout import fit
from tui.drawing.palette import Palette
from tui.session.frame import Frame, Panel
from tui.widgets.board import BoardWidget
from tui.widgets.panel import SidePanel

PANEL_WIDTH, WIDEST_PANEL, PANEL_HEIGHT = 39, 52, 6
TALL = 30
"""With this many lines, the pseudocode gets a panel of its own."""


class BoardArea(Container):
    def __init__(self) -> None:
        super().__init__()
        self.boards = [BoardWidget(), BoardWidget()]
        self.panel, self.code = SidePanel("panel"), SidePanel("code")
        self.side = Container(self.panel, self.code, id="side")
        self._arrangement: tuple[object, ...] = ()
        self._sizes: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        yield from self.boards
        yield self.side

    def was_resized(self) -> bool:
        """Whether any part has changed size since this was last asked."""
        before, self._sizes = self._sizes, (self.size, self.panel.size, self.code.size)
        return before != self._sizes

    def show(self, frame: Frame, panels: dict[str, Panel], palette: Palette, is_zen: bool) -> None:
        panels = {} if is_zen else panels
        self._arrange(frame, panels, palette)
        for board, pane in zip(self.boards, frame.panes, strict=False):
            board.show(pane, palette, bordered=not is_zen)
        if panels:
            self.panel.show(panels, frame.counters)
        else:
            self.panel.forget()
        if self.code.display:
            self.code.show({"Code": panels["Code"]})

    def _arrange(self, frame: Frame, panels: dict[str, Panel], palette: Palette) -> None:
        (width, height), scene = self.size, frame.panes[0].scene
        panel_width = max(PANEL_WIDTH, min(WIDEST_PANEL, width // 3))
        below = bool(panels) and (
            _fit_score(scene, width, height - PANEL_HEIGHT, palette)
            > _fit_score(scene, width - panel_width, height, palette)
        )
        stacked = fit(scene, width - 2, height - PANEL_HEIGHT - 2, dots=not palette.mono)
        spare = height - 2 - stacked.height if below else 0
        has_room = width >= 120 if below else height >= TALL
        has_code = has_room and "Code" in panels and self.panel.current != "Code"
        arrangement = len(frame.panes), bool(panels), below, has_code, panel_width, spare
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            self.set_class(below, "stacked")
            self.boards[1].display, self.side.display = len(frame.panes) > 1, bool(panels)
            self.code.display = has_code
            self.side.styles.width = "1fr" if below else panel_width
            self.side.styles.height = max(PANEL_HEIGHT, min(spare, 18)) if below else "1fr"


def _fit_score(scene: Scene, width: int, height: int, palette: Palette) -> tuple[bool, int]:
    """Ranks a space for the board: by whether all of it shows, then by the area of a cell."""
    layout = fit(scene, width - 2, height - 2, dots=not palette.mono)
    if not layout.is_whole:
        return False, 0
    return True, layout.rows.size * layout.columns.size // 3
