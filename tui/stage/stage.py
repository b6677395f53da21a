"""Lays out a controller's content as the blocks of one screen."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region, Size

from core.board import DIRECTIONS, Cell
from tui.drawing.layout import fit
from tui.drawing.palette import Palette
from tui.flows.controller import Controller, ScreenContent
from tui.frame import Frame, Pane, Panel, Row
from tui.panels.rows import wrapped
from tui.stage.arrangement import GAP, place_card, place_lesson, place_panels
from tui.stage.band import INDENT, USUAL_LINES, band_rows
from tui.stage.bars import footer_entry, footer_row, title_row
from tui.stage.blocks import Block, centred, rows_block, take_bottom, take_left, take_top
from tui.stage.board import BoardView
from tui.stage.card import card_rows, card_size
from tui.stage.column import Column
from tui.stage.lesson import LessonView
from tui.stage.pane import pane_blocks
from tui.stage.panel import PanelView
from tui.stage.timeline import TimelineBar

ROOMY_HEIGHT = 30
"""From this height up, there are blank lines between the parts of the screen."""
LINES_ROUND_BOARD = 8
BLANK_LINES = 5
ROOMY_WIDTH = 100
WIDEST_TEXT = 76
LEAST_HEIGHT_FOR_MAPS = 26


class Stage:
    """A stage keeps what belongs to the view alone: the zoom, the open panel and the scrolling."""

    def __init__(self, controller: Controller, run: Callable[[str], None]) -> None:
        """`run` starts a command, given its name."""
        self._controller = controller
        self._run = run
        self.boards = [BoardView(controller), BoardView(controller)]
        self.column = Column(self._follow_row)
        self._maps = [PanelView(self._follow_row), PanelView(self._follow_row)]
        self._lesson = LessonView(self._follow_choice)
        self._is_zen = False
        self._granted_request: object = None
        self._band_lines = 0
        self._band_is_for: object = None

    @property
    def _palette(self) -> Palette:
        return self._controller.session.palette

    # Commands.

    def commands(self) -> dict[str, Callable[[], None]]:
        """Return the commands that change only the view."""
        mode = self._controller.mode
        commands: dict[str, Callable[[], None]] = {
            "zen": self._toggle_zen,
            "zoom_in": partial(self._zoom, 1),
            "zoom_out": partial(self._zoom, -1),
            "row_above": partial(self._move_in_panel, -1),
            "row_below": partial(self._move_in_panel, 1),
            "choose_row": self.column.tabs.choose,
        }
        if mode.timelines:
            commands["next_panel"] = partial(self._turn_panel, 1)
            commands["previous_panel"] = partial(self._turn_panel, -1)
        if self.boards[0].is_zoomed_in and "step_forward" in mode.commands():
            commands["zoom_reset"] = partial(self._zoom, -self.boards[0].camera.zoom)
            for name, direction in DIRECTIONS.items():
                commands[f"look_{name}"] = partial(self._pan, direction)
        return commands | self._reading_commands()

    def _reading_commands(self) -> dict[str, Callable[[], None]]:
        """Until an answer is chosen or asked for, ↑ and ↓ first scroll a page that does not fit."""
        classroom = self._controller.session.classroom
        if not classroom or not classroom.is_reading(self._controller.mode):
            return {}
        return {
            command: partial(self._lesson.scroll, lines)
            for command, lines in {"point_up": -1, "point_down": 1}.items()
            if self._lesson.can_scroll(lines)
        }

    def _toggle_zen(self) -> None:
        self._is_zen = not self._is_zen

    def _zoom(self, levels: int) -> None:
        for board in self.boards:
            board.zoom(levels)

    def _pan(self, direction: Cell) -> None:
        for board in self.boards:
            board.pan(direction)

    def _turn_panel(self, direction: int) -> None:
        if not self._controller.reveal_panels():
            self.column.tabs.turn(direction)

    def _move_in_panel(self, direction: int) -> None:
        if self._controller.is_following_lesson:
            self._lesson.scroll(direction)
        else:
            self.column.tabs.move(direction)

    def _follow_row(self, panel: str, target: int | str) -> None:
        if isinstance(target, int):
            self._controller.choose_in(panel, target)
        else:
            self._run(target)

    def _follow_choice(self, target: int | str) -> None:
        self._controller.answer(int(str(target).removeprefix("answer ")))

    def _rows(self, region: Region, rows: list[Row], surface: str = "paper") -> Block:
        return rows_block(region, rows, self._palette, surface, partial(self._follow_row, ""))

    # Laying out, from the edges inwards.

    def blocks(self, content: ScreenContent, size: Size) -> list[Block]:
        """Return the whole screen."""
        blocks: list[Block] = []
        room = self._add_bars(blocks, content, size.region)
        is_roomy = size.height >= ROOMY_HEIGHT and not self._needs_every_line(content.frame, size)
        side_margin = 2 if size.width >= ROOMY_WIDTH else 1
        room = centred(room, max(0, room.width - 2 * side_margin), room.height - 2 * is_roomy)
        if content.page and content.page.is_text_alone:
            page = centred(room, WIDEST_TEXT, max(0, room.height - 2))
            return blocks + self._lesson.blocks(content.page, page, self._palette)
        room = self._add_timeline(blocks, content.frame, room, is_roomy=is_roomy)
        room = self._add_band(blocks, content.frame, room, is_roomy=is_roomy)
        room = self._add_goal(blocks, content.frame, room, is_roomy=is_roomy)
        room = self._add_lesson(blocks, content, room)
        room = self._add_card_or_panels(blocks, content, room)
        self._add_boards(blocks, content.frame, room)
        return blocks

    def _needs_every_line(self, frame: Frame, size: Size) -> bool:
        """Return whether the board is whole only without the blank lines."""

        def is_whole(other_lines: int) -> bool:
            height = size.height - other_lines
            dots = not self._palette.mono
            return fit(frame.panes[0].scene, size.width, height, dots=dots).is_whole

        return not is_whole(LINES_ROUND_BOARD + BLANK_LINES) and is_whole(LINES_ROUND_BOARD)

    def _add_bars(self, blocks: list[Block], content: ScreenContent, room: Region) -> Region:
        width = room.width
        if not self._is_zen:
            session = self._controller.session
            puzzle = session.tab.puzzle.name
            title = title_row(list(session.tabs), puzzle, content.heading, content.corner, width)
            top, room = take_top(room, 1)
            bottom, room = take_bottom(room, 1)
            footer = footer_row([footer_entry(command) for command in content.footer], width)
            blocks += [self._rows(top, [title], "surface"), self._rows(bottom, [footer], "surface")]
        if content.warning:
            lines = wrapped(f"▲ {content.warning}", width - 2)
            place, room = take_top(room, min(len(lines), room.height // 3))
            blocks.append(self._rows(place, [Row(f" {line}", "bad") for line in lines], "raised"))
        return room

    def _add_timeline(
        self, blocks: list[Block], frame: Frame, room: Region, *, is_roomy: bool
    ) -> Region:
        if self._is_zen or not frame.timeline:
            return room
        place, room = take_bottom(room, 1)
        pace = frame.timeline.pace if frame.state == "running" else frame.timeline.rest
        bar = TimelineBar(frame.timeline, pace or frame.state, place, self._controller.go_to)
        blocks.append(bar.block(self._palette))
        return take_bottom(room, is_roomy)[1]

    def _add_band(
        self, blocks: list[Block], frame: Frame, room: Region, *, is_roomy: bool
    ) -> Region:
        """The band's room shrinks only for a new mode or size, so that the board holds still."""
        rows = band_rows(frame.sentences, room.width, max(1, room.height // 2))
        subject = self._controller.mode, room
        if subject != self._band_is_for:
            self._band_is_for = subject
            has_gap = is_roomy or frame.timeline is not None  # a full deal needs every line
            self._band_lines = USUAL_LINES + has_gap + is_roomy
        self._band_lines = max(self._band_lines, len(rows))
        reserved, room = take_bottom(room, self._band_lines)
        if rows and frame.timeline and len(rows) < USUAL_LINES:
            rows.append(Row.of([rows[0].parts[0]]))  # or else its height would flicker
        band, above = take_bottom(reserved, len(rows))
        blocks.append(self._rows(band, rows, "raised"))
        if is_roomy and frame.earlier:
            earlier = Row(" " * INDENT + frame.earlier, "faint")
            blocks.append(self._rows(take_bottom(above, 1)[0], [earlier]))
        return room

    def _add_goal(
        self, blocks: list[Block], frame: Frame, room: Region, *, is_roomy: bool
    ) -> Region:
        rows = [Row(line) for line in wrapped(frame.goal, room.width)]
        place, room = take_top(room, len(rows) + is_roomy)
        blocks.append(self._rows(place, rows))
        return room

    def _add_lesson(self, blocks: list[Block], content: ScreenContent, room: Region) -> Region:
        page = content.page
        if not page:
            return room
        if not page.is_on_script:
            place, room = take_top(room, 1)
            blocks.append(self._rows(place, page.rows))
            return room
        shares = place_lesson(room, is_race=len(content.frame.panes) > 1)
        blocks += self._lesson.blocks(page, shares.other, self._palette)
        return shares.boards

    def _add_card_or_panels(
        self, blocks: list[Block], content: ScreenContent, room: Region
    ) -> Region:
        frame = content.frame
        dots = not self._palette.mono
        if self._is_zen or frame.card or not content.panels:
            self.column.tabs.forget()
        if frame.card:
            shares = place_card(room, frame.panes[0], card_size(frame.card), dots=dots)
            rows = card_rows(frame.card, shares.other)
            surface = "raised" if frame.card.is_centred else "surface"
            blocks.append(self._rows(shares.other, rows, surface))
            return shares.boards
        if self._is_zen or not content.panels:
            return room
        request = content.panel_request
        if request and request is not self._granted_request and request.name in content.panels:
            self.column.tabs.open(request.name)
            self._granted_request = request
        mode = self._controller.mode
        shares = place_panels(room, frame.panes[0], dots=dots, has_source=frame.has_wide_code)
        blocks += self.column.blocks(content.panels, shares.other, self._palette, mode)
        return shares.boards

    def _add_boards(self, blocks: list[Block], frame: Frame, room: Region) -> None:
        count = len(frame.panes)
        width = (room.width - GAP * (count - 1)) // count
        shows_maps = room.height >= LEAST_HEIGHT_FOR_MAPS and not self._is_zen
        for index, pane in enumerate(frame.panes):
            lane, room = take_left(room, width)
            _, room = take_left(room, GAP)
            search_map = frame.maps[index] if frame.maps and shows_maps else None
            blocks += self._lane(index, pane, search_map, lane)

    def _lane(
        self, index: int, pane: Pane, search_map: tuple[str, Panel] | None, lane: Region
    ) -> list[Block]:
        """Return the blocks of one board, and of its map if it has one."""
        blocks = []
        if search_map:
            place, lane = take_bottom(lane, lane.height // 3)
            _, lane = take_bottom(lane, 1)
            blocks.append(self._maps[index].block(dict([search_map]), place, self._palette))
        follow = partial(self._follow_row, "")
        return blocks + pane_blocks(self.boards[index], pane, lane, self._palette, follow)
