"""A lesson's page: its text, and its question."""

from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token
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


def printable_parser() -> MarkdownIt:
    """Return a parser whose tokens are safe to show.

    Parsing can itself make a control character, from `&#x202e;` or from a link's `%1b`.
    """
    parser = markdown_parser()
    parser.core.ruler.push("printable", lambda state: _make_printable(state.tokens))
    return parser


def _make_printable(tokens: list[Token]) -> None:
    for token in tokens:
        token.content = printable(token.content)
        _make_printable(token.children or [])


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
        self._text = Markdown(parser_factory=printable_parser, open_links=False)
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._quiz = _Quiz()
        self._shown: tuple[PageView, Palette, bool] | None = None

    def compose(self) -> ComposeResult:
        yield self._scroller
        yield self._quiz

    def show(self, page: PageView, palette: Palette, *, is_flat: bool) -> None:
        """Show a page. A flat panel lies above the board, where lines are scarce."""
        if self._shown == (page, palette, is_flat):
            return
        is_new_text = self._shown is None or self._shown[0].text != page.text
        self._shown = page, palette, is_flat
        self.set_class(not page.is_on_script, "away")
        self.set_class(bool(page.rows), "asking")
        self.border_title = Content(one_line(page.title))
        self.border_subtitle = Content(one_line(page.place))
        if is_new_text:
            self._text.update(printable(page.text))
            self._scroller.scroll_home(animate=False)
        self._show_question(page, palette, is_flat=is_flat)

    def _show_question(self, page: PageView, palette: Palette, *, is_flat: bool) -> None:
        parts = []
        for row in page.rows:
            action = "" if row.target is None else f"answer({row.target})"
            parts.append(toned(row.text, row.tone, palette, action))
        fits_one_line = sum(part.cell_length + 1 for part in parts) < self.app.size.width - 6
        separator = " " if is_flat and fits_one_line else "\n"
        self._quiz.update(Content(separator).join(parts))
        self._quiz.display = bool(parts)

    def scroll_text(self, lines: int) -> None:
        self._scroller.scroll_relative(y=lines, animate=False)
