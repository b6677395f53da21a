"""A puzzle's screen. It shows the controller's content, and passes keys and the mouse on to it."""

import math
from collections.abc import Callable
from time import perf_counter
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.screen import Screen

from tui.drawing.colours import Depth
from tui.flows.controller import Controller, ScreenContent
from tui.frame import Panel
from tui.screens.help import Help
from tui.screens.keys import IN_A_LESSON, KEYS, PLAYING
from tui.session.classroom import PanelRequest
from tui.session.tab import Tab
from tui.widgets.bars import Explanation, GoalLine, TimelineBar, TitleBar
from tui.widgets.board import BoardWidget
from tui.widgets.board_area import BoardArea
from tui.widgets.footer import WholeFooter
from tui.widgets.lesson import Answered, LessonPanel
from tui.widgets.panel import SidePanel
from tui.widgets.warning import WarningBar

FRAME_TIME = 1 / 60
FLAT_OUT_FRAME_TIME = 1 / 10
FRAMES_BEFORE_RESTING = 5
ROOM_FOR_THREE = 130
"""At this width, a lesson fits beside both the board and a panel."""
HELP_SECTIONS = {"playing": PLAYING, "lesson": IN_A_LESSON, None: None}


class PuzzleScreen(Screen[None], inherit_bindings=False):
    """Each tab has a screen of its own, which keeps its zoom and its choice of panel."""

    BINDINGS: ClassVar[list[BindingType]] = list(KEYS)
    AUTO_FOCUS = ""

    def __init__(
        self, controller: Controller, tab: Tab, start_command: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.controller = controller
        self.tab = tab
        self._start_command = start_command
        self.title_bar = TitleBar()
        self.warning_bar = WarningBar()
        self.goal_line = GoalLine()
        self.board_area = BoardArea()
        self.stage = Container(self.board_area, id="stage")
        self.explanation = Explanation()
        self.timeline_bar = TimelineBar()
        self.lesson_panel: LessonPanel | None = None
        self._is_stale = True
        self._painted_at = 0.0
        self._granted_request: PanelRequest | None = None
        self._commands_in_footer: set[str] = set()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.warning_bar
        yield self.goal_line
        yield self.stage
        yield self.explanation
        yield self.timeline_bar
        yield WholeFooter(compact=True, show_command_palette=False)

    @property
    def _is_in_view(self) -> bool:
        """Whether the controller is on this screen's tab. A message may come after it has left."""
        return self.tab is self.controller.session.tab

    @property
    def _takes_clicks(self) -> bool:
        """Whether no key has opened a dialog or another tab while a click was on its way."""
        return self.is_active and self._is_in_view

    # Painting.

    def repaint_if_due(self, has_changed: bool) -> None:
        """Repaint if something has changed, unless the last frame is too recent."""
        self._is_stale |= has_changed
        if not self.is_active:
            return
        self._is_stale |= self.board_area.was_resized()
        interval = FLAT_OUT_FRAME_TIME if self.tab.mode.flat_out else FRAME_TIME
        if self._is_stale and perf_counter() - self._painted_at >= interval:
            self.repaint()

    @property
    def is_resting(self) -> bool:
        """Whether nothing has changed for some frames, so that ticks can come less often."""
        return perf_counter() - self._painted_at > FRAMES_BEFORE_RESTING * FRAME_TIME

    def repaint(self) -> None:
        self._painted_at = perf_counter()
        self._is_stale = not (self.stage.size and self._is_in_view)
        if self._is_stale:
            return
        content = self.controller.content()
        palette = self.controller.session.palette
        panels = self._show_lesson(content)
        self.set_class(palette.mono or palette.depth is not Depth.FULL, "few-colours")
        self._show_bars(content)
        if self.board_area.size:  # a page of text alone hides it
            self.board_area.show(content.frame, panels, palette, self.has_class("zen"))
        self._update_footer()

    def _show_bars(self, content: ScreenContent) -> None:
        session = self.controller.session
        frame = content.frame
        for bar in self.title_bar, self.goal_line, self.explanation, self.timeline_bar:
            bar.palette = session.palette
        self.warning_bar.show(content.warning, session.palette)
        self.goal_line.show(frame.goal, self.size)
        self.title_bar.show(
            list(session.tabs), self.tab.puzzle.name, content.heading, content.mode_title, frame
        )
        self.explanation.show(frame.sentences, self.tab.mode, self.size)
        self.timeline_bar.show(frame.timeline)

    def _update_footer(self) -> None:
        offered = set(self.controller.offered())
        if offered != self._commands_in_footer:
            self._commands_in_footer = offered
            self.refresh_bindings()

    def _show_lesson(self, content: ScreenContent) -> dict[str, Panel]:
        """Lay out the lesson's page, if there is one. Return the panels that can be drawn now."""
        page = content.page
        if page and not self.lesson_panel:
            self.lesson_panel = LessonPanel()
            self.stage.mount(self.lesson_panel)
        if self.lesson_panel:
            self.lesson_panel.display = page is not None
        self.set_class(page is not None and page.is_text_alone, "text-alone")
        if not (page and self.lesson_panel):
            return content.panels
        if not self.lesson_panel.is_mounted:
            self._is_stale = True
            return {}
        self._grant_panel_request(content)
        is_flat = not page.is_on_script or (self._is_crowded(content) and not page.is_text_alone)
        self.stage.set_class(is_flat, "flat")
        self.lesson_panel.show(page, self.controller.session.palette, is_flat=is_flat)
        return content.panels

    def _grant_panel_request(self, content: ScreenContent) -> None:
        request = content.panel_request
        if request and request is not self._granted_request:
            self._granted_request = request
            if request.name in content.panels:
                self.board_area.panel.current = request.name

    def _is_crowded(self, content: ScreenContent) -> bool:
        """Return whether there is no room for a lesson beside the board."""
        if len(content.frame.panes) > 1:
            return True
        return bool(content.panels) and self.size.width < ROOM_FOR_THREE

    def on_screen_suspend(self) -> None:
        self.tab.mode.leave()
        self.end_drags()

    def on_screen_resume(self) -> None:
        self._is_stale = True

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tell Textual which bindings apply. A key goes to the first of its bindings that does."""
        if action == "command":
            return parameters[0] in self.controller.offered()
        return not self.tab.mode.is_typing

    def on_key(self, event: events.Key) -> None:
        if event.key.startswith("alt+"):
            return
        if self.controller.type_key(event.key, event.character):
            self.repaint()

    def action_command(self, name: str) -> None:
        self._start_command(name)

    async def action_quit(self) -> None:
        """Quit. The screen has this action of its own so that `check_action` applies to it."""
        await self.app.action_quit()

    def action_toggle_dark(self) -> None:
        self.app.action_toggle_dark()

    async def action_help(self) -> None:
        section = HELP_SECTIONS[self.controller.help_topic]
        await self.app.push_screen(Help(self.tab.puzzle, self.controller.session.palette, section))

    def action_zen(self) -> None:
        self.toggle_class("zen")
        self.repaint()

    def action_zoom(self, levels: int) -> None:
        for board in self.board_area.boards:
            board.zoom(levels)

    def action_pan(self, down: int, across: int) -> None:
        for board in self.board_area.boards:
            board.pan((down, across))

    def action_turn_panel(self, direction: int) -> None:
        if self.controller.reveal_panels():
            self.repaint()
            return
        names = list(self.controller.content().panels)
        panel = self.board_area.panel
        if panel.current in names:
            index = (names.index(panel.current) + direction) % len(names)
            panel.action_open(names[index])
            self.repaint()

    def action_move_in_panel(self, direction: int) -> None:
        if self.lesson_panel and self.controller.is_following_lesson:
            self.lesson_panel.scroll_text(direction)
        else:
            self.board_area.panel.move(direction)

    def action_choose_row(self) -> None:
        panel = self.board_area.panel
        self._follow_row(panel.current, panel.choice())

    def _follow_row(self, panel: str, target: int | str | None) -> None:
        """Go to a row's target, which is a position or the name of a command."""
        if not self._is_in_view:
            return
        if isinstance(target, int):
            self.controller.choose_in(panel, target)
        elif target:
            self._start_command(target)
        self.repaint()

    # The mouse.

    def end_drags(self, before: float = math.inf) -> None:
        """Forget presses, because the button has come up elsewhere or the board may change."""
        for board in self.board_area.boards:
            board.forget_press(before)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.end_drags(event.time)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        for board in self.board_area.boards:
            board.release_outside(event)
        self.end_drags(event.time)
        self.timeline_bar.release_mouse()  # after a quick flick, the bar never sees the release

    def on_side_panel_chosen(self, message: SidePanel.Chosen) -> None:
        self._follow_row(message.panel, message.target)

    def on_answered(self, message: Answered) -> None:
        self.controller.answer(message.index)
        self.repaint()

    def on_board_widget_pointed(self, message: BoardWidget.Pointed) -> None:
        if self._takes_clicks:
            self.controller.point(message.origin, message.cell)
            self.repaint()

    def on_board_widget_overshot(self, message: BoardWidget.Overshot) -> None:
        if self._takes_clicks:
            self.controller.overshoot(message.origin, message.cell)
            self.repaint()

    def on_board_widget_dragged(self, message: BoardWidget.Dragged) -> None:
        if self._takes_clicks:
            self.controller.drag_over(message.drag)
            self._is_stale = True

    def on_timeline_bar_scrubbed(self, message: TimelineBar.Scrubbed) -> None:
        if self._is_in_view:
            self.controller.go_to(message.position)
            self._is_stale = True
