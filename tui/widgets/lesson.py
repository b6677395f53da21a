"""A lesson's page: its text, and its question."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Markdown, Static

from puzzles.lessons.reading import markdown_parser
from tui.drawing.palette import Palette
from tui.printable import one_line, printable
from tui.session.classroom import PageView
from tui.widgets.tones import toned


@dataclass
class Answered(Message):
    index: int


class _Quiz(Static):
    def on_mount(self) -> None:
        self.auto_links = False

    def action_answer(self, index: int) -> None:
        self.post_message(Answered(index))


class LessonPanel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._text = Markdown(parser_factory=markdown_parser, open_links=False)
        self._scroller, self._quiz = VerticalScroll(self._text, can_focus=False), _Quiz()
        self._shown: tuple[PageView, Palette, bool] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._scroller, self._quiz)

    def show(self, slide: PageView, palette: Palette, *, is_flat: bool) -> None:
        if (before := self._shown) == (slide, palette, is_flat):
            return
        self._shown = slide, palette, is_flat
        self.set_class(not slide.is_on_script, "away")
        self.set_class(bool(slide.rows), "asking")
        self.border_title = Content(one_line(slide.title))
        self.border_subtitle = Content(one_line(slide.place))
        if not before or before[0].text != slide.text:
            self._text.update(printable(slide.text))
            self._scroller.scroll_home(animate=False)
        parts = [
            toned(
                row.text, row.tone, palette, "" if row.target is None else f"answer({row.target})"
            )
            for row in slide.rows
        ]
        fits_one_line = sum(part.cell_length + 1 for part in parts) < self.app.size.width - 6
        self._quiz.update(Content(" " if is_flat and fits_one_line else "\n").join(parts))
        self._quiz.display = bool(parts)

    def scroll_text(self, lines: int) -> None:
        self._scroller.scroll_relative(y=lines, animate=False)
