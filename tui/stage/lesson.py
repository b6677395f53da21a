"""A lesson's page on the screen: its title, its text, and its question."""

from rich.segment import Segment
from textual.geometry import Region

from tui.drawing.palette import Palette
from tui.drawing.text import clipped
from tui.drawing.tones import tone_style
from tui.frame import Row, Span
from tui.panels.rows import wrapped
from tui.session.classroom import PageView
from tui.stage.bars import spread
from tui.stage.blocks import Block, Follow, Wheel, rows_block, take_bottom, take_top

LEAST_HEIGHT_FOR_GAPS = 14
LEAST_WIDTH_FOR_PADDING = 44
LEAST_LINES_OF_TEXT = 2


class LessonView:
    """The question always shows whole. The text scrolls in the room that is left."""

    def __init__(self, follow: Follow) -> None:
        self._follow = follow
        self._text = ""
        self._top = 0

    def blocks(self, page: PageView, region: Region, palette: Palette) -> list[Block]:
        from tui.stage.markdown import markdown_lines  # the first screen should not wait for it

        if page.text != self._text:
            self._text = page.text
            self._top = 0
        margin = 2 if region.width >= LEAST_WIDTH_FOR_PADDING else 1
        width = region.width - 2 * margin
        gaps = [Row("")] if region.height >= LEAST_HEIGHT_FOR_GAPS else []
        lines = markdown_lines(page.text, width, palette)
        question = _question_rows(page.rows, width, margin, is_flat=not gaps)
        if question:
            question = gaps + question

        heading, rest = take_top(region, 1 + len(gaps))
        room = max(LEAST_LINES_OF_TEXT, rest.height - len(question))
        below, text = take_bottom(rest, rest.height - min(room, len(lines)))
        below, _ = take_top(below, len(question) + 1)  # the surface ends where the page does
        self._top = max(0, min(self._top, len(lines) - text.height))
        has_more = self._top + text.height < len(lines)

        edge = Segment(" " * margin, tone_style("", palette, "surface"))
        shown = [[edge, *line, edge] for line in lines[self._top : self._top + text.height]]
        title = _title_row(page, region.width, margin, has_more=has_more)
        return [
            rows_block(heading, [title], palette, "surface"),
            Block(text, shown, wheel=self._turn_wheel),
            rows_block(below, question, palette, "surface", self._follow),
        ]

    def scroll(self, lines: int) -> None:
        self._top += lines

    def _turn_wheel(self, wheel: Wheel) -> None:
        self.scroll(wheel.direction[0])


def _title_row(page: PageView, width: int, margin: int, *, has_more: bool) -> Row:
    more = [Span(" ↓ more ", "key")] if has_more else []
    room = width - margin - sum(len(span.text) for span in more)
    return spread([Span(" " * margin + clipped(page.title, room), "brand")], more, width)


def _question_rows(rows: list[Row], width: int, margin: int, *, is_flat: bool) -> list[Row]:
    """Wrap the rows. Where lines are scarce, short choices share one."""
    indent = Span(" " * margin)
    choices = [row for row in rows if row.target is not None]
    share_a_line = is_flat and sum(len(row.text) + 1 for row in choices) <= width
    lines = []
    for row in rows:
        if not (share_a_line and row in choices):
            lines += [
                Row.of([indent, Span(line, row.tone)], row.target) for line in _lines(row, width)
            ]
    if share_a_line and choices:
        spans = [Span(f"{row.text} ", row.tone, command=f"answer {row.target}") for row in choices]
        lines.append(Row.of([indent, *spans]))
    return lines


def _lines(row: Row, width: int) -> list[str]:
    """Wrap a row. A choice starts with two columns for its marker, which its other lines skip."""
    if row.target is None:
        return list(wrapped(row.text, width)) or [""]
    marker, words = row.text[:2], row.text[2:]
    first, *rest = wrapped(words, width - 3) or ("",)
    return [f"{marker}{first} ", *(f"  {line} " for line in rest)]
