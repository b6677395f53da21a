"""Drawing the panels that a view adds: a user's source, their queue and their output."""

from functools import lru_cache, partial
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Literal, Name, Operator
from rich.cells import set_cell_size

from core.words import format_cost, plural
from puzzles.shared.display.extra_panels import (
    ExtraPanel,
    NoticePanel,
    OutputPanel,
    QueuedNode,
    QueuePanel,
    SourcePanel,
)
from puzzles.shared.display.view import View
from tui.frame import Panel, Row, Span
from tui.panels.rows import lit_row, paragraph, wrapped

MOST_SOURCE_LINES = 300
LINES_ABOVE_OPENING = 4
MOST_WRAPPED_CHARACTERS = 300
QUEUE_FRAME_ROWS = 3
"""The rows of a queue that are not nodes: its title, its headings, and the count of the rest."""
LABEL_WIDTH = 10

_TOKEN_TONES: tuple[tuple[Any, str], ...] = (
    (Comment, "faint"),
    (Literal.String.Doc, "faint"),
    (Keyword, "accent"),
    (Operator.Word, "accent"),
    (Literal, "queued"),
    (Name.Function, "strong"),
    (Name.Class, "strong"),
)


def extra_panels(view: View[Any]) -> dict[str, Panel]:
    """Return the panels that a view adds, by title. They stay valid when the view moves on."""
    return {title: partial(_rows, content) for title, content in view.extra_panels().items()}


def _rows(panel: ExtraPanel, width: int, height: int) -> list[Row]:
    match panel:
        case NoticePanel():
            return paragraph(panel.text, width, "faint")
        case SourcePanel():
            return _source_rows(panel, width)
        case QueuePanel():
            return _queue_rows(panel, height)
        case OutputPanel():
            return _output_rows(panel)


def _source_rows(panel: SourcePanel, width: int) -> list[Row]:
    """Return the numbered lines of source around the current one."""
    lines = _highlighted(panel.source)
    if panel.current_line:
        first = max(1, panel.current_line - MOST_SOURCE_LINES // 2)
    else:
        first = max(1, panel.opening_line - LINES_ABOVE_OPENING)
    digits = len(str(len(lines)))
    rows = []
    for number, spans in enumerate(lines[first - 1 : first + MOST_SOURCE_LINES], first):
        if number == panel.current_line:
            rows += _current_line_rows(f"{number:>{digits}} ", spans, width)
        else:
            rows.append(Row.of([Span(f" {number:>{digits}} ", "faint"), *spans]))
    return rows


def _current_line_rows(gutter: str, spans: list[Span], width: int) -> list[Row]:
    """Wrap the current line, so that all of it can be read."""
    text = gutter + "".join(span.text for span in spans)
    code = text.removeprefix(gutter).lstrip()
    margin_width = min(len(text) - len(code), width // 2)
    parts = wrapped(code[:MOST_WRAPPED_CHARACTERS], width - margin_width - 2) or ("",)
    rows = [lit_row(text[:margin_width] + parts[0])]
    rows += [lit_row(" " * margin_width + part) for part in parts[1:]]
    return rows


@lru_cache(maxsize=2)
def _highlighted(source: str) -> list[list[Span]]:
    """Return each line of Python source as coloured spans."""
    lines: list[list[Span]] = [[]]
    for token, text in PythonLexer(stripnl=False, tabsize=4).get_tokens(source):
        tone = next((tone for kind, tone in _TOKEN_TONES if token in kind), "")
        for index, part in enumerate(text.split("\n")):
            if index > 0:
                lines.append([])
            if not lines[-1]:
                part = _with_half_indent(part)
            if part:
                lines[-1].append(Span(part, tone))
    return lines[:-1]  # The lexer always ends with a line break.


def _with_half_indent(text: str) -> str:
    """Halve the leading spaces, as a panel is narrow."""
    indent = len(text) - len(text.lstrip(" "))
    return text[indent // 2 :]


def _queue_rows(panel: QueuePanel, height: int) -> list[Row]:
    priority_heading = "priority" if panel.has_priorities else ""
    rows = [
        Row(f" {panel.name}: {plural(panel.size, 'item')}, {panel.order}", "strong"),
        Row(f"{'g':>23}{priority_heading:>10}", "faint"),
    ]
    shown = panel.nodes[: max(1, height - QUEUE_FRAME_ROWS)]
    rows += map(_node_row, shown)
    left_out = panel.size - len(shown)
    if left_out:
        rows.append(Row(f"  … {left_out:,} more", "faint"))
    return rows


def _node_row(node: QueuedNode) -> Row:
    pointer = "next ▶" if node.is_next else ""
    label = set_cell_size(node.label, LABEL_WIDTH)
    priority = "" if node.priority is None else f"{node.priority:.6g}"
    text = f"{pointer:>6} {label}{format_cost(node.g):>6}{priority:>10}"
    return Row(text, "queued" if node.is_next else "")


def _output_rows(panel: OutputPanel) -> list[Row]:
    *earlier, latest = panel.lines
    rows = [Row(f" {line.text}", "", line.position) for line in earlier]
    rows.append(lit_row(latest.text, target=latest.position))
    return rows
