"""The Markdown of a lesson, as painted lines."""

from functools import lru_cache
from typing import ClassVar

from markdown_it.token import Token
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Markdown, MarkdownElement, TableElement
from rich.style import Style
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from puzzles.lessons.reading import markdown_parser
from tui.drawing.palette import Palette
from tui.drawing.text import PaintedLine
from tui.drawing.tones import tone_style
from tui.printable import printable

_TONES = {
    "strong": "key",
    "code": "accent",
    "code_block": "accent",
    "block_quote": "faint",
    "list": "accent",
    "item.number": "accent",
    "hr": "track",
    "link": "",
    "link_url": "faint",
    "table.border": "track",
    "table.header": "strong",
    **{f"h{level}": "strong" for level in range(1, 7)},
}


class _PlainCode(CodeBlock):
    """Code has one colour, which suits any terminal."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(self.text.plain.rstrip(), self.style_name, overflow="fold")


class _FoldingTable(TableElement):
    """A narrow table breaks its words, and so loses none."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            assert isinstance(table, Table)
            for column in table.columns:
                column.overflow = "fold"
            yield table


class _Page(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {
        "fence": _PlainCode,
        "code_block": _PlainCode,
        "table_open": _FoldingTable,
    }

    def __init__(self, text: str) -> None:
        super().__init__("", hyperlinks=False)
        self.parsed = markdown_parser().parse(printable(text))
        _make_printable(self.parsed)


def _make_printable(tokens: list[Token]) -> None:
    """Parsing can itself make a control character, from `&#x202e;` or from a link's `%1b`."""
    for token in tokens:
        token.content = printable(token.content)
        _make_printable(token.children or [])


@lru_cache(maxsize=8)
def markdown_lines(text: str, width: int, palette: Palette) -> list[PaintedLine]:
    """Return a text's lines, each of exactly this width, on a surface."""
    styles: dict[str, Style] = {
        f"markdown.{element}": tone_style(tone, palette, "surface")
        for element, tone in _TONES.items()
    }
    console = Console(width=max(4, width), theme=Theme(styles), legacy_windows=False)
    plain = tone_style("", palette, "surface")
    return console.render_lines(_Page(text), style=plain)
