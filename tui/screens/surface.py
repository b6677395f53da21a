"""The visible side of a workbench: it shows a mode's frame, and passes the mouse on to it."""

from time import perf_counter
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult

from puzzles.catalog import PUZZLES
from tui.drawing.palette import Palette
from tui.frame import Frame
from tui.modes.base import Mode
from tui.screens.asking import AskingScreen
from tui.shelf import Place
from tui.widgets.bars import Asked, Footer, Header, TimelineBar, Why
from tui.widgets.desk import Desk
from tui.widgets.grid import Grid
from tui.widgets.panel import SidePanel

if TYPE_CHECKING:
    from tui.app import Gridlight

FRAME_TIME, FLAT_OUT_FRAME_TIME = 1 / 60, 1 / 10


class Surface(AskingScreen):
    puzzle: ClassVar[str]
    mode: Mode

    def __init__(self, gridlight: "Gridlight", place: Place) -> None:
        super().__init__()
        self.gridlight, self.place = gridlight, place
        self.is_zen = False
        self.header, self.desk, self.why = Header(), Desk(), Why()
        self.timeline_bar, self.footer = TimelineBar(), Footer()
        self._is_stale, self._painted_at = True, 0.0

    def compose(self) -> ComposeResult:
        yield from (self.header, self.desk, self.why, self.timeline_bar, self.footer)

    @property
    def palette(self) -> Palette:
        return self.gridlight.palette

    def frame(self) -> Frame:
        return self.mode.frame()

    def repaint(self) -> None:
        self._is_stale, self._painted_at = not self.desk.size, perf_counter()
        if self._is_stale:
            return
        frame, mode = self.frame(), self.mode
        self.header.show(
            list(PUZZLES), self.puzzle, self.place.heading, frame.strategy, mode.title, frame.state
        )
        self.desk.show(frame, mode.panels(), self.palette, self.is_zen)
        self.why.show(frame.words)
        self.timeline_bar.show(frame.ruler)
        self.footer.show(frame.hints)

    def tick(self, elapsed: float) -> bool:
        """Do a slice of work, and repaint if that is due. Returns whether more work waits."""
        self._is_stale |= self.mode.tick(elapsed) | self.desk.has_moved()
        interval = FLAT_OUT_FRAME_TIME if self.mode.flat_out else FRAME_TIME
        if self._is_stale and perf_counter() - self._painted_at >= interval:
            self.repaint()
        return self.mode.busy

    def on_screen_suspend(self) -> None:
        self.mode.leave()

    def on_screen_resume(self) -> None:
        self._is_stale = True

    def enter(self, mode: Mode) -> None:
        self.mode.leave()
        self.mode, self._is_stale = mode, True

    def do_zen(self) -> None:
        self.is_zen = not self.is_zen
        self.set_class(self.is_zen, "zen")

    def _turn_panel(self, direction: int) -> None:
        names, panel = list(self.mode.panels()), self.desk.panel
        if panel.current in names:
            panel.action_open(names[(names.index(panel.current) + direction) % len(names)])

    def do_next_panel(self) -> None:
        self._turn_panel(1)

    def do_previous_panel(self) -> None:
        self._turn_panel(-1)

    def do_up(self) -> None:
        self.desk.panel.move(-1)

    def do_down(self) -> None:
        self.desk.panel.move(1)

    def do_choose(self) -> None:
        self._follow(self.desk.panel.current, self.desk.panel.choice())

    # The mouse.

    def _follow(self, panel: str, target: int | str | None) -> None:
        if isinstance(target, str):
            self.gridlight.run_command(target)
        elif target is not None:
            self.mode.choose_in(panel, target)

    def on_side_panel_chosen(self, message: SidePanel.Chosen) -> None:
        self._follow(message.panel, message.target)
        self.repaint()

    def on_asked(self, message: Asked) -> None:
        self.gridlight.run_command(message.command)

    def on_grid_pointed(self, message: Grid.Pointed) -> None:
        self.mode.settle()
        if message.origin == message.cell:
            self.mode.click(message.cell)
        else:
            self.mode.drag(message.origin, message.cell)
        self.repaint()

    def on_timeline_bar_scrubbed(self, message: TimelineBar.Scrubbed) -> None:
        self.mode.go_to(message.position)
        self._is_stale = True
