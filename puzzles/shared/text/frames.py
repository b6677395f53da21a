"""Taking off the lines that are drawn round a grid: a table, a frame, or rulers."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from puzzles.shared.text.cells import join_cells, split_cells
from puzzles.shared.text.lines import Line, is_blank
from puzzles.shared.text.words import words

_BAR = re.compile("[|│┃║]")
_LINES_SEARCHED_FOR_BARS = 3
_BOX_AS_ASCII = str.maketrans(
    dict.fromkeys("│┃║", "|")
    | dict.fromkeys("─━═", "-")
    | dict.fromkeys("┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛", "+")
)
_TABLE_RULE = re.compile(r"\+([-=]+\+)+|\|?(\s*:?[-=]{2,}:?\s*[|+])*\s*:?[-=]{2,}:?\s*\|?")
_SHORT_RULE = re.compile(r"\|?(:?-:?\|)+(:?-:?)?")
_FRAME_EDGE = re.compile(r"[+*#.]?[-=_]+(?P<gap> +[-=_]*)?[+*#.]?")
_ARROW_HEAD = re.compile("[>→]")
_RULER_STARTS = ["0", "1"], ["1", "2"], ["A", "B"], ["a", "b"]
_SHORTEST_RULER = 3
"""A shorter run from 1 or from A could well be tiles."""


class Inside(NamedTuple):
    """This is what a table or a frame holds."""

    lines: Sequence[Line]
    open_side: str = ""
    """A frame has a gap or an arrow on this side, which may show an exit."""


def inside_table_or_frame(lines: Sequence[Line]) -> Inside | None:
    """Return the rows that stand between bars, or None if they have no table or frame."""
    if not any(_BAR.search(line.text) for line in lines[:_LINES_SEARCHED_FOR_BARS]):
        return None
    in_ascii = [Line(line.number, line.text.translate(_BOX_AS_ASCII).strip()) for line in lines]
    return _inside_table(in_ascii) or _inside_frame(in_ascii)


# Tables


def _inside_table(lines: Sequence[Line]) -> Inside | None:
    """Read a Markdown table, or one with lines round every cell."""
    rules = {line for line in lines if _TABLE_RULE.fullmatch(line.text)}
    if len(lines) > 1 and _is_short_rule(lines[1].text):
        rules.add(lines[1])
    row_lines = [line for line in lines if line not in rules]
    if not row_lines or not all("|" in line.text for line in row_lines):
        return None
    rows = [_table_cells(line.text) for line in row_lines]
    is_markdown = any("|" in rule.text for rule in rules)
    if not is_markdown:
        is_rectangle = len(set(map(len, rows))) == 1 and len(rows[0]) > 1
        if not is_rectangle or (rules and _looks_like_maze(row_lines, rows)):
            return None
    return Inside(_with_cells(row_lines, rows))


def _is_short_rule(text: str) -> bool:
    """Return whether a line is a Markdown rule with one dash to a column, as in `|-|-|`."""
    may_be_empty_cells = " " in text and ":" not in text
    return not may_be_empty_cells and bool(_SHORT_RULE.fullmatch(text.replace(" ", "")))


def _table_cells(text: str) -> list[str]:
    return [cell.strip() for cell in text.removeprefix("|").removesuffix("|").split("|")]


def _looks_like_maze(row_lines: Sequence[Line], rows: Sequence[Sequence[str]]) -> bool:
    """Tell walls between posts from a table: the rooms are blank but for two ends."""
    has_gap_on_left = not all(line.text.startswith("|") for line in row_lines)
    marks = [cell for row in rows for cell in row if cell]
    marks_only_ends = len(marks) <= 2 and len(set(marks)) == len(marks)
    return has_gap_on_left or marks_only_ends


def _with_cells(lines: Sequence[Line], rows: Sequence[Sequence[str]]) -> list[Line]:
    """Return lines that have the numbers of `lines` and the cells of `rows`."""
    return [Line(line.number, join_cells(row)) for line, row in zip(lines, rows, strict=True)]


# Frames


def _inside_frame(lines: Sequence[Line]) -> Inside | None:
    """Read rows that stand between two bars. The frame may be open in one place."""
    row_lines = list(lines)
    open_sides = []
    for side, index in ("top", 0), ("bottom", -1):
        edge = _FRAME_EDGE.fullmatch(row_lines[index].text) if row_lines else None
        if edge:
            del row_lines[index]
            if edge["gap"]:
                open_sides.append(side)
    inner_lines = []
    for line in row_lines:
        text, sides = _between_bars(line.text)
        inner_lines.append(Line(line.number, text))
        open_sides += sides
    if len(open_sides) > 1 or not inner_lines or any("|" in line.text for line in inner_lines):
        return None
    if _spaces_are_cells(inner_lines):
        width = max(len(line.text) for line in inner_lines)
        inner_lines = _with_cells(inner_lines, [line.text.ljust(width) for line in inner_lines])
    return Inside(inner_lines, open_sides[0] if open_sides else "")


def _between_bars(text: str) -> tuple[str, list[str]]:
    """Return a row without its bars or arrows, and the sides on which it has no bar."""
    open_sides = []
    if text.endswith("|"):
        text = text[:-1]
    else:
        text = _before_arrow(text)
        open_sides.append("right")
    if not text.startswith("|"):
        open_sides.append("left")
    if text.startswith(("|", "<", "←")):
        text = text[1:]
    return text, open_sides


def _before_arrow(text: str) -> str:
    """Return a row without the arrow on its right, such as `| --> exit`, if it has one."""
    row, *after_head = _ARROW_HEAD.split(text, maxsplit=1)
    if not after_head:
        return text
    before_dashes = row.rstrip("-")
    if row.endswith("="):
        row = row[:-1]
    elif before_dashes.endswith((" ", "\t", "|")):  # Dashes that touch the cells are cells.
        row = before_dashes
    return row.rstrip().removesuffix("|")


def _spaces_are_cells(lines: Sequence[Line]) -> bool:
    """Return whether splitting at spaces would give ragged rows of words."""
    rows = [line.text.split() for line in lines]
    if all(len(word) == 1 for row in rows for word in row):
        return False
    word_counts = set(map(len, rows))
    if word_counts == {1}:
        return len({len(row[0]) for row in rows}) > 1
    return len(word_counts) > 1


# Rulers


def inside_rulers(lines: Sequence[Line]) -> list[Line] | None:
    """Drop the numbers or letters along the top and the left, which pandas and spreadsheets add.

    Return None if the grid has no such rulers.
    """
    if len(lines) < 3:  # A ruler needs two rows below it.
        return None
    first_text = next((line.text for line in lines if not is_blank(line.text)), "")
    if words(first_text)[:2] not in _RULER_STARTS:
        return None
    split = split_cells(lines, keep_blanks=True)
    top, *rows = split.rows
    if not top[0]:  # This is the corner, above the left ruler.
        top = top[1:]
    if len(rows) < 2 or any(len(row) != len(top) + 1 for row in rows):
        return None
    if not _is_ruler(top) or not _is_ruler([row[0] for row in rows]):
        return None
    inner_rows = [["" if cell == "NaN" else cell for cell in row[1:]] for row in rows]
    return _with_cells(split.lines[1:], inner_rows)


def counts_from(first: int, labels: Sequence[str]) -> bool:
    """Return whether the labels are the numbers from `first` on."""
    return all(label == str(number) for number, label in enumerate(labels, first))


def _is_ruler(labels: Sequence[str]) -> bool:
    if counts_from(0, labels):
        return True
    letters = list(ascii_uppercase[: len(labels)])
    is_alphabet = [label.upper() for label in labels] == letters
    return len(labels) >= _SHORTEST_RULER and (is_alphabet or counts_from(1, labels))
