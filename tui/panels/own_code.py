"""The panels that show a user's own code: its source, its queue and its output."""

from bisect import bisect_right
from functools import lru_cache
from operator import itemgetter
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Literal, Name, Operator
from rich.cells import set_cell_size

from core.words import format_cost, plural
from puzzles.usercode.search.view import OwnSearchView
from tui.frame import Row, Span
from tui.panels.rows import paragraph, wrapped

MOST_LINES, MOST_PRINTED, MOST_WRAPPED = 300, 200, 300
_TONES: tuple[tuple[Any, str], ...] = (
    (Comment, "faint"),
    (Literal.String.Doc, "faint"),
    (Keyword, "accent"),
    (Operator.Word, "accent"),
    (Literal, "queued"),
    (Name.Function, "strong"),
    (Name.Class, "strong"),
)


@lru_cache(maxsize=2)
def _highlighted(source: str) -> list[list[Span]]:
    """Indents are halved, as a panel is narrow."""
    lines: list[list[Span]] = [[]]
    for token, text in PythonLexer(stripnl=False, tabsize=4).get_tokens(source):
        tone = next((tone for kind, tone in _TONES if token in kind), "")
        for number, part in enumerate(text.split("\n")):
            if number:
                lines.append([])
            if not lines[-1]:
                part = part[(len(part) - len(part.lstrip(" "))) // 2 :]
            if part:
                lines[-1].append(Span(part, tone))
    return lines[:-1]


def source_rows(view: OwnSearchView, width: int, _height: int) -> list[Row]:
    """The lit line is wrapped, so that all of it can be read."""
    lines, lit = _highlighted(view.transcript.source), view.note.line if view.note else None
    notes = view.transcript.notes
    centre = lit or next((note.line for note in notes[:50] if note.line), 1)
    first = max(1, centre - (MOST_LINES // 2 if lit else 4))
    rows, digits = [], len(str(len(lines)))
    for number, spans in enumerate(lines[first - 1 : first + MOST_LINES], first):
        row = Row.of([Span(f"{'▶' if number == lit else ' '}{number:>{digits}} ", "faint"), *spans])
        if number != lit:
            rows.append(row)
            continue
        code = row.text[digits + 2 :].lstrip()
        margin = row.text[: min(len(row.text) - len(code), width // 2)]
        for part in wrapped(code[:MOST_WRAPPED], width - len(margin) - 1) or ("",):
            rows.append(Row(margin + part, "current"))
            margin = " " * len(margin)
    return rows


def queue_rows(view: OwnSearchView, width: int, height: int) -> list[Row]:
    if not view.note:
        return paragraph("Once your search runs, this shows its queue.", width, "faint")
    if (queue := view.note.queue) is None:
        why = "No queue was found among your variables. A recursive search has none."
        if view.transcript.queue_name:
            why = "Your queue is followed only for the first part of a long search."
        return paragraph(why, width, "faint")
    listed, upcoming = list(queue.listed), view.note.upcoming
    has_priority = bool(listed) and all(priority is not None for _, priority in listed)
    order = "lowest first" if has_priority else "as stored"
    if has_priority:  # among equals, only the user's code knows which goes first
        listed.sort(key=lambda entry: (entry[1], entry[0] != upcoming))
    if not has_priority and len(listed) > 1 and listed[-1][0] == upcoming:
        listed, order = listed[::-1], "last first"
    if len(listed) < queue.size and not has_priority:
        listed = listed[: len(listed) // 2]  # the rest are from its other end
    size = plural(queue.size, "item")
    rows = [
        Row(f" {view.transcript.queue_name}: {size}, {order}", "strong"),
        Row(f"{'g':>23}{'priority' if has_priority else '':>10}", "faint"),
    ]
    listed = listed[: max(1, height - 3)]
    for number, priority in listed:
        name, g = set_cell_size(view.node_label(number), 10), view.transcript.nodes[number].g
        figures = f"{format_cost(g):>6}{'' if priority is None else f'{priority:.6g}':>10}"
        is_next = number == upcoming
        rows.append(
            Row(f"{'next ▶' if is_next else '':>6} {name}{figures}", "accent" if is_next else "")
        )
    more = queue.size - len(listed)
    return [*rows, Row(f"  … {more:,} more", "faint")] if more else rows


def output_rows(view: OwnSearchView, width: int, _height: int) -> list[Row]:
    printed = view.transcript.printed
    count = bisect_right(printed, view.position, key=itemgetter(0))
    if not count:
        return paragraph("Your code has printed nothing up to this step.", width, "faint")
    return [
        Row(f" {text}", "current" if number == count else "", position)
        for number, (position, text) in enumerate(printed[:count], 1)
        if number > count - MOST_PRINTED
    ]


OWN_PANELS = {"Code": source_rows, "Frontier": queue_rows, "Output": output_rows}
