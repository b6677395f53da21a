"""Laying out the browser: its sections at the left, and a grid of thumbnails at the right."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from tui.browser.browser import Browser
from tui.browser.section import Section
from tui.drawing.palette import Palette
from tui.drawing.text import clipped
from tui.frame import NO_WORDS, Row, Span
from tui.panels.rows import paragraph
from tui.stage.bars import footer_row, spread, title_row, width_of
from tui.stage.blocks import Block, Wheel, rows_block, take_bottom, take_left, take_top
from tui.stage.item import ItemPainter, least_size

NARROW_SIDEBAR = 20
WIDE_SIDEBAR = 24
WIDTH_FOR_WIDE_SIDEBAR = 104
LEAST_WIDTH_FOR_BOTH = 40
"""A narrower screen shows either the sections or the grid."""
MOST_LINES_ABOUT = 3
KEY_WIDTH = 9
HELP = (
    ("←→↑↓", "Choose. ← at the edge goes to the sections"),
    ("Enter", "Watch an example, play a level, start a lesson"),
    ("Tab", "Go between the sections and the boards"),
    ("[ ]", "Back or forward by a screen"),
    ("< >", "First or last"),
    ("/", "Find in this section, by name or number"),
    ("l G L", "Go to the boards, the levels or the lessons"),
    ("1 2 3", "Change puzzle"),
    ("n", "Make a new board"),
    ("o", "Open a file"),
    ("t", "Dark or light"),
    ("Esc", "Go back"),
    ("q", "Quit"),
)


class BrowserStage:
    """This turns a browser into blocks, whose clicks go back to it."""

    def __init__(self, browser: Browser, run: Callable[[str], None]) -> None:
        self._browser = browser
        self._run = run
        self._painter = ItemPainter()

    @property
    def lacks_thumbnails(self) -> bool:
        """Whether the last blocks had no time for some thumbnails, and should be made again."""
        return self._painter.has_skipped

    def blocks(self, screen: Region, palette: Palette) -> list[Block]:
        self._painter.begin()
        title, room = take_top(screen, 1)
        footer, room = take_bottom(room, 1)
        sidebar, room = take_left(room, self._sidebar_width(screen.width))
        if self._browser.shows_help:
            main = [rows_block(room, _help_rows(room.width), palette)]
        else:
            main = self._main_blocks(room, palette)
        return [
            rows_block(title, [self._title(screen.width)], palette, "surface", self._follow),
            self._sidebar(sidebar, palette),
            *main,
            rows_block(footer, [self._footer(screen.width)], palette, "surface", self._follow),
        ]

    # The bars.

    def _follow(self, target: int | str) -> None:
        self._run(str(target))

    def _title(self, width: int) -> Row:
        browser = self._browser
        corner = Span(f"{browser.section.group} · {browser.section.title}", "faint")
        return title_row(browser.puzzles, browser.puzzle, "", corner, width)

    def _footer(self, width: int) -> Row:
        entries = [
            [Span(key, "key", command=command), Span(f" {label}", "faint", command=command)]
            for key, label, command in self._browser.footer
        ]
        return footer_row(entries, width)

    # The sections.

    def _sidebar_width(self, width: int) -> int:
        if width < LEAST_WIDTH_FOR_BOTH:
            return width if self._browser.is_in_sections else 0
        return WIDE_SIDEBAR if width >= WIDTH_FOR_WIDE_SIDEBAR else NARROW_SIDEBAR

    def _sidebar(self, region: Region, palette: Palette) -> Block:
        browser = self._browser
        sections = browser.sections
        rows: list[Row] = []
        current_line = 0
        for number, section in enumerate(sections):
            if number == 0 or section.group != sections[number - 1].group:
                rows += [Row(""), Row(f" {section.group}", "heading")]
            if section is browser.section:
                current_line = len(rows)
            rows.append(self._section_row(section, region.width)._replace(target=number))
        top = max(0, min(current_line - region.height // 2, len(rows) - region.height))

        def follow(target: int | str) -> None:
            browser.enter(sections[int(target)])

        return rows_block(region, rows[top:], palette, "surface", follow)

    def _section_row(self, section: Section, width: int) -> Row:
        figure = Span(f"{section.figure} ", "faint")
        title = clipped(section.title, width - width_of([figure]) - len("   "))
        if section is not self._browser.section:
            return spread([Span(f"  {title}")], [figure], width)
        has_keys = self._browser.is_in_sections
        row = spread([Span(f"{'▶' if has_keys else '▌'} {title}")], [figure], width)
        return Row(row.text, "selected" if has_keys else "current")

    # The grid.

    def _main_blocks(self, room: Region, palette: Palette) -> list[Block]:
        grid = self._browser.grid
        item_width, item_height = least_size(grid.section, room)
        news = paragraph(self._browser.news, room.width, "good")
        heading, room = take_top(room, max(1, len(news)))
        rows = max(1, (room.height - 1) // item_height)
        grid.fit(max(1, room.width // item_width), rows)
        room, about = take_top(room, len(grid.rows_in_view) * item_height)
        blocks = [
            rows_block(heading, news or [self._heading(heading.width)], palette),
            *self._item_blocks(room, item_height, palette),
            rows_block(about, self._about_rows(about), palette),
        ]
        return [block._replace(wheel=self._turn_wheel) for block in blocks]

    def _item_blocks(self, room: Region, item_height: int, palette: Palette) -> list[Block]:
        """Return a block for each place in view, and blank ones, which the wheel works on too."""
        browser = self._browser
        grid = browser.grid
        item_width = room.width // grid.columns
        places = iter(grid.places_in_view)
        blocks = []
        for _ in grid.rows_in_view:
            lane, room = take_top(room, item_height)
            for _ in range(grid.columns):
                region, lane = take_left(lane, item_width)
                place = next(places, None)
                if place is None or not region.area:
                    blocks.append(Block(region, []))
                    continue
                is_selected = place == grid.place and not browser.is_in_sections
                item = grid.section.item(grid.indexes[place])
                lines = self._painter.paint(item, grid.section, region.size, palette, is_selected)
                targets = [Row("", target=place)] * region.height
                block = rows_block(region, targets, palette, follow=partial(_open, browser))
                blocks.append(block._replace(lines=lines))
        return blocks

    def _turn_wheel(self, wheel: Wheel) -> None:
        self._browser.grid.scroll(wheel.direction[0])

    def _heading(self, width: int) -> Row:
        browser = self._browser
        grid = browser.grid
        left = [Span(" ")]
        if browser.is_finding:
            left += [Span("Find ", "key"), Span(grid.query, "strong"), Span("▏ ", "key")]
        more = NO_WORDS
        if grid.row_count > grid.rows:
            above = "↑" if grid.top_row else " "
            below = "↓" if grid.top_row + grid.rows < grid.row_count else " "
            more = Span(f" {above}{below} more ", "faint")
        left.append(Span(clipped(browser.heading, width - width_of([*left, more])), "faint"))
        return spread(left, [more], width)

    def _about_rows(self, region: Region) -> list[Row]:
        """Return what is said of the selected item, for the region under the grid."""
        selected = self._browser.grid.selected
        if not selected or self._browser.is_in_sections or not region.area:
            return []
        lines = min(region.height, MOST_LINES_ABOUT)
        rows = paragraph(clipped(selected.about, lines * region.width), region.width)
        if len(rows) > lines:
            rest = " ".join(row.text.strip() for row in rows[lines - 1 :])
            rows[lines - 1 :] = [Row(f" {clipped(rest, region.width - 2)}")]
        return [Row(""), *rows] if len(rows) < region.height else rows


def _open(browser: Browser, target: int | str) -> None:
    browser.open_at(int(target))


def _help_rows(width: int) -> list[Row]:
    keys = [Row.of([Span(f" {key:<{KEY_WIDTH}}", "key"), Span(words)]) for key, words in HELP]
    mouse = paragraph("A click opens a board, and the wheel scrolls.", width, "faint")
    return [Row(""), Row(" Help: Boards", "brand"), Row(""), *keys, Row(""), *mouse]
