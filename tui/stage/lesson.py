"""A lesson's page on the screen: its title, its text, and its question."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region

from tui.drawing.palette import Palette
from tui.drawing.text import clipped
from tui.drawing.tones import tone_style
from tui.frame import Row, Span
from tui.panels.rows import wrapped
from tui.printable import one_line
from tui.session.classroom import PageView
from tui.stage.bars import spread, width_of
from tui.stage.blocks import Block, Follow, Wheel, rows_block, take_top

LEAST_HEIGHT_FOR_GAPS = 14
LEAST_WIDTH_FOR_PADDING = 44
LEAST_LINES_OF_TEXT = 3
GAP = Span("  ")


class LessonView:
    """The question stays in view while the text scrolls. One that is too long scrolls with it."""

    def __init__(self, follow: Follow) -> None:
        self._follow = follow
        self._page: PageView | None = None
        self._top = 0
        self._last_top = 0

    def blocks(self, page: PageView, region: Region, palette: Palette) -> list[Block]:
        from tui.stage.markdown import markdown_lines  # the first screen should not wait for it

        margin = 2 if region.width >= LEAST_WIDTH_FOR_PADDING else 1
        width = region.width - 2 * margin
        gaps = [Row("")] if region.height >= LEAST_HEIGHT_FOR_GAPS else []
        edge = Segment(" " * margin, tone_style("", palette, "surface"))
        text = [[edge, *line, edge] for line in markdown_lines(page.text, width, palette)]
        question = _question_rows(page.rows, width, margin, is_flat=not gaps)
        if question and text:
            question = gaps + question

        heading, body = take_top(region, 1 + len(gaps))
        body, _ = take_top(body, len(text) + len(question) + 1)  # it ends where the page does
        room = body.height - len(question)
        is_question_held = room >= min(LEAST_LINES_OF_TEXT, len(text))
        if is_question_held:
            self._last_top = max(0, len(text) - room)
        else:
            self._last_top = len(text) - room
        self._keep_up_with(page, question, len(text), None if is_question_held else body.height)
        self._top = max(0, min(self._top, self._last_top))

        shown = text[self._top :][: room if is_question_held else body.height]
        above, below = take_top(body, len(shown))
        question = question[max(0, self._top - len(text)) :]
        title = _title_row(page, region.width, margin, self._hint)
        question_block = rows_block(below, question, palette, "surface", self._follow)
        return [
            rows_block(heading, [title], palette, "surface"),
            Block(above, shown, wheel=self._turn_wheel),
            question_block._replace(wheel=self._turn_wheel),
        ]

    def _keep_up_with(
        self, page: PageView, question: list[Row], start: int, window: int | None
    ) -> None:
        """Show a new page from its top, and scroll to a new highlight, hint or feedback.

        The question begins at line `start`. `window` is the height in which it scrolls, if it does.
        """
        before = self._page
        self._page = page
        if not before or (before.place, before.text) != (page.place, page.text):
            self._top = 0
        elif window and page.rows != before.rows:
            lit = _lines_in_tone(question, "current")
            news = lit or _lines_in_tone(question, page.rows[-1].tone) or [0]
            self._top = max(self._top, start + news[-1] + 1 - window)
            self._top = min(self._top, start + news[0])

    @property
    def _hint(self) -> str:
        if self.can_scroll(1):
            return " ↓ more "
        return " ↑ more " if self.can_scroll(-1) else ""

    def can_scroll(self, lines: int) -> bool:
        return 0 <= self._top + lines <= self._last_top

    def scroll(self, lines: int) -> None:
        self._top += lines

    def _turn_wheel(self, wheel: Wheel) -> None:
        self.scroll(wheel.direction[0])


def _lines_in_tone(rows: list[Row], tone: str) -> list[int]:
    return [line for line, row in enumerate(rows) if tone in {span.tone for span in row.parts}]


def _title_row(page: PageView, width: int, margin: int, hint: str) -> Row:
    more = [Span(hint, "key")] if hint else []
    room = width - margin - width_of(more)
    return spread([Span(" " * margin + clipped(page.title, room), "brand")], more, width)


def _question_rows(rows: list[Row], width: int, margin: int, *, is_flat: bool) -> list[Row]:
    """Wrap the rows. Where lines are scarce, short choices share one."""
    indent = Span(" " * margin)
    choices = [row for row in rows if row.target is not None]
    share_a_line = is_flat and sum(cell_len(row.text) + 3 for row in choices) <= width
    lines = []
    for row in rows:
        if not (share_a_line and row in choices):
            lines += [
                Row.of([indent, Span(line, row.tone)], row.target) for line in _lines(row, width)
            ]
        elif row == choices[0]:
            lines.append(_row_of_choices(choices, indent))
    return lines


def _row_of_choices(choices: list[Row], indent: Span) -> Row:
    spans = [indent]
    for row in choices:
        spans += [Span(f"{one_line(row.text)} ", row.tone, command=f"answer {row.target}"), GAP]
    return Row.of(spans)


def _lines(row: Row, width: int) -> list[str]:
    """Wrap a row. A choice starts with two columns for its marker, which its other lines skip."""
    if row.target is None:
        return list(wrapped(row.text, width)) or [""]
    marker, words = row.text[:2], row.text[2:]
    first, *rest = wrapped(words, width - 3) or ("",)
    return [f"{marker}{first} ", *(f"  {line} " for line in rest)]
