"""A puzzle's screen: it shows its tab's frame, and passes keys and the mouse on to the session."""

import math
from collections.abc import Callable
from time import perf_counter
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.screen import Screen

from core.board import DIRECTIONS, Cell
from tui.drawing.colours import Depth
from tui.flows.commands import available
from tui.frame import Frame, Panel
from tui.screens.help import Help
from tui.screens.keys import IN_A_LESSON, KEYS, PLAYING
from tui.session.session import Session
from tui.session.tab import RELOAD_SECONDS, Tab
from tui.widgets.bars import Explanation, GoalLine, TimelineBar, TitleBar
from tui.widgets.board import BoardWidget
from tui.widgets.board_area import BoardArea
from tui.widgets.footer import WholeFooter
from tui.widgets.lesson import Answered, LessonPanel
from tui.widgets.panel import SidePanel

FRAME_TIME, FLAT_OUT_FRAME_TIME = 1 / 60, 1 / 10
ROOM_FOR_THREE = 130
"""The width at which a lesson fits beside both the board and a panel."""
_SPOILERS = "Why", "Frontier"
_WHILE_TYPING = {*DIRECTIONS, "place", "cancel"}


class PuzzleScreen(Screen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = list(KEYS)
    AUTO_FOCUS = ""

    def __init__(self, session: Session, tab: Tab, run_command: Callable[[str], None]) -> None:
        super().__init__()
        self.session, self.tab, self._run_command = session, tab, run_command
        self.title_bar, self.goal_line, self.board_area = TitleBar(), GoalLine(), BoardArea()
        self.explanation, self.timeline_bar = Explanation(), TimelineBar()
        self.stage = Container(self.board_area, id="stage")
        self.lesson_panel: LessonPanel | None = None
        self._page: object = None
        self._is_stale, self._painted_at = True, 0.0
        self._offered: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self.goal_line, self.stage)
        yield from (self.explanation, self.timeline_bar)
        yield WholeFooter(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.set_interval(RELOAD_SECONDS, self._follow_files)

    def _follow_files(self) -> None:
        if self.tab is self.session.tab:
            self._is_stale |= self.tab.follow_files()

    # Painting.

    def repaint(self) -> None:
        self._is_stale, self._painted_at = not self.stage.size, perf_counter()
        if self._is_stale:
            return
        tab, frame = self.tab, self.tab.frame()
        puzzles, palette = list(self.session.tabs), self.session.palette
        panels = self._show_lesson(frame)
        for bar in self.title_bar, self.goal_line, self.explanation, self.timeline_bar:
            bar.palette = palette
        self.set_class(palette.mono or palette.depth is not Depth.FULL, "few-colours")
        self.goal_line.show(frame.goal, self.size)
        self.title_bar.show(puzzles, tab.puzzle.name, tab.selection.heading, tab.mode.title, frame)
        if self.board_area.size:  # a page of text alone hides it
            self.board_area.show(frame, panels, palette, self.has_class("zen"))
        self.explanation.show(frame.sentences, tab.mode, self.size)
        self.timeline_bar.show(frame.timeline)
        if self._offered != (offered := (tab.mode.is_typing, *available(self.session))):
            self._offered = offered
            self.refresh_bindings()

    def _show_lesson(self, frame: Frame) -> dict[str, Panel]:
        """Returns the panels that the lesson, if there is one, leaves in view."""
        room, mode = self.session.classroom, self.tab.mode
        if room and not self.lesson_panel:
            self.lesson_panel = LessonPanel()
            self.stage.mount(self.lesson_panel)
        if self.lesson_panel:
            self.lesson_panel.display = room is not None
        slide = room.view(mode) if room else None
        self.set_class(bool(slide and slide.is_text_alone), "text-alone")
        if not (room and slide and self.lesson_panel):
            return mode.panels()
        if not self.lesson_panel.is_mounted:
            self._is_stale = True
            return {}
        room.dress(frame, mode)
        panels = mode.panels()
        if slide.is_on_script:
            # A panel that would have spoilt the question opens once that is answered.
            if self._page != (room.mode, room.mark) and room.stage.panel in panels:
                self.board_area.panel.current = room.stage.panel
            self._page, hidden = (room.mode, room.mark), _SPOILERS if room.open_quiz(mode) else ()
            panels = {n: p for n, p in panels.items() if room.shows_panels and n not in hidden}
        is_crowded = len(frame.panes) > 1 or (bool(panels) and self.size.width < ROOM_FOR_THREE)
        is_flat = (is_crowded and not slide.is_text_alone) or not slide.is_on_script
        self.stage.set_class(is_flat, "flat")
        self.lesson_panel.show(slide, self.session.palette, is_flat=is_flat)
        return panels

    def tick(self, elapsed: float) -> bool:
        """Do a slice of work, and repaint if that is due. Returns whether more work waits."""
        self._is_stale |= self.tab.tick(elapsed) | self.board_area.was_resized()
        interval = FLAT_OUT_FRAME_TIME if self.tab.mode.flat_out else FRAME_TIME
        if self._is_stale and perf_counter() - self._painted_at >= interval:
            self.repaint()
        return self.tab.busy

    @property
    def is_resting(self) -> bool:
        """Whether nothing has changed for some frames, so that ticks can come less often."""
        return perf_counter() - self._painted_at > 5 * FRAME_TIME

    def on_screen_suspend(self) -> None:
        self.tab.mode.leave()
        self.end_drags()

    def on_screen_resume(self) -> None:
        self._is_stale = True

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        name = parameters[0] if action == "command" else None
        if self.tab.mode.is_typing:
            return name in _WHILE_TYPING
        return name is None or name in available(self.session)

    def on_key(self, event: events.Key) -> None:
        mode = self.tab.mode
        if mode.is_typing and not event.key.startswith("alt+"):
            mode.type_key(event.key, event.character)
            self.repaint()

    def action_command(self, name: str) -> None:
        self._run_command(name)

    async def action_quit(self) -> None:  # the screen's own, so that `check_action` applies
        await self.app.action_quit()

    def action_toggle_dark(self) -> None:
        self.app.action_toggle_dark()

    async def action_help(self) -> None:
        topic = IN_A_LESSON if self.session.classroom else None
        if self.tab.mode in (self.tab.playing, self.tab.editing):
            topic = PLAYING
        await self.app.push_screen(Help(self.tab.puzzle, self.session.palette, topic))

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
        if (room := self.session.classroom) and not room.shows_panels:
            room.shows_panels = True
            self.repaint()
            return
        names, panel = list(self.tab.mode.panels()), self.board_area.panel
        if room and room.open_quiz(self.tab.mode):
            names = [name for name in names if name not in _SPOILERS]
        if panel.current in names:
            panel.action_open(names[(names.index(panel.current) + direction) % len(names)])
            self.repaint()

    def action_move_in_panel(self, direction: int) -> None:
        room = self.session.classroom
        if room and self.lesson_panel and room.is_on_script(self.tab.mode):
            self.lesson_panel.scroll_text(direction)
        else:
            self.board_area.panel.move(direction)

    def action_choose_row(self) -> None:
        self._follow(self.board_area.panel.current, self.board_area.panel.choice())

    # The mouse.

    def end_drags(self, before: float = math.inf) -> None:
        """A press means nothing once the button is up elsewhere, or the board may have changed."""
        for board in self.board_area.boards:
            board.forget_press(before)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.end_drags(event.time)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        for board in self.board_area.boards:
            board.release_outside(event)
        self.end_drags(event.time)
        self.timeline_bar.release_mouse()  # after a quick flick, it never saw the release

    def _follow(self, panel: str, target: int | str | None) -> None:
        if isinstance(target, int):
            self.tab.mode.choose_in(panel, target)
        elif target:
            self._run_command(target)
        self.repaint()

    def on_side_panel_chosen(self, message: SidePanel.Chosen) -> None:
        self._follow(message.panel, message.target)

    def _is_current(self, *cells: Cell) -> bool:
        """A key may have opened a dialog, or changed the board, while a message was on its way."""
        scene = self.tab.frame().panes[0].scene
        return self.is_active and all(map(scene.holds, cells))

    def on_board_widget_pointed(self, message: BoardWidget.Pointed) -> None:
        if self._is_current(message.origin, message.cell):
            room = self.session.classroom
            if room and (quiz := room.open_quiz(self.tab.mode)) and not quiz.choices:
                room.answer(message.cell)
            else:
                self.tab.mode.point(message.origin, message.cell)
            self.repaint()

    def on_answered(self, message: Answered) -> None:
        if (room := self.session.classroom) and room.open_quiz(self.tab.mode):
            room.answer(message.index)
            self.repaint()

    def on_board_widget_overshot(self, message: BoardWidget.Overshot) -> None:
        if self._is_current(message.origin, message.cell):
            self.tab.mode.overshoot(message.origin, message.cell)
            self.repaint()

    def on_board_widget_dragged(self, message: BoardWidget.Dragged) -> None:
        if not message.drag or self._is_current(*message.drag):
            self.tab.mode.drag_over(message.drag)
            self._is_stale = True

    def on_timeline_bar_scrubbed(self, message: TimelineBar.Scrubbed) -> None:
        self.tab.mode.go_to(message.position)
        self._is_stale = True
