"""The Code panel. Like every panel of a search, it is a function of a timeline and a position."""

from typing import Any

from puzzles.shared.display.timeline import Timeline
from tui.frame import Row
from tui.panels.rows import lit_row, wrapped

HANGING_INDENT = "    "


def code_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    """Return the strategy's pseudocode, with the line of the current step lit."""
    code = timeline.strategy.code
    view = timeline.view_at(position)
    lit_line = code.line_of.get(view.step) if view.step else None
    tone = next((sentence.tone for sentence in view.sentences()), "")
    rows = []
    for number, line in enumerate(timeline.strategy.lines_on(timeline.board)):
        for part in _fitted(line, width - 1):
            if number == lit_line:
                rows.append(lit_row(part, tone))
            else:
                rows.append(Row(f" {part}", "faint"))
    return rows


def _fitted(line: str, width: int) -> list[str]:
    """Break a line that is too long. The rest of it is indented further than a block would be."""
    if len(line) <= width:
        return [line]
    words = line.lstrip()
    indent = line.removesuffix(words)
    first = wrapped(words, width - len(indent))[0]
    indent_of_rest = indent + HANGING_INDENT
    rest = wrapped(words.removeprefix(first).lstrip(), width - len(indent_of_rest))
    return [indent + first, *(indent_of_rest + part for part in rest)]
