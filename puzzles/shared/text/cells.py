"""Splitting lines into cells, however the cells are separated."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.board import MAX_SIDE, RuleError
from core.words import plural
from puzzles.shared.text.lines import Line, Lines, is_blank
from puzzles.shared.text.words import (
    WORD,
    glyphs,
    has_letters,
    quoted,
    unescape_quotes,
    words,
)

ELLIPSIS = "…"
"""A word processor puts this in place of three dots."""

_QUOTED_CELL = re.compile(r'(?<![^\s,;])"((?:[^"]|"")*)"(?![^\s,;])')
_QUOTED_OR_PLAIN_CELL = re.compile(rf"{_QUOTED_CELL.pattern}|(\S+)")
_USUAL_EMPTIES = "0", ".", "o"
_LONGEST_CELL = 64


class Split(NamedTuple):
    """A split holds the lines that are rows, and the cells of each."""

    lines: Sequence[Line]
    rows: Sequence[Sequence[str]]


def split_cells(
    lines: Sequence[Line], *, keep_blanks: bool = False, is_literal: bool = False
) -> Split:
    """Split lines at their delimiter, or else at spaces. A blank cell of a spreadsheet is "".

    Blank cells round the outside are dropped if they are only padding, unless `keep_blanks`.
    """
    delimiter = find_delimiter([line.text for line in lines])
    if delimiter is None:
        row_lines = [line for line in lines if not is_blank(line.text)]
        return Split(row_lines, [_split_at_spaces(line.text, is_literal) for line in row_lines])
    spreadsheet = _split_spreadsheet(lines, delimiter)
    if keep_blanks or delimiter == "\t":
        return spreadsheet
    return _without_padding(spreadsheet)


def split_symbols(lines: Sequence[Line], *, is_literal: bool = False) -> Split:
    """Split a grid whose rows may also be written without gaps. A blank cell is a dot."""
    as_typed = [Line(line.number, line.text.replace(ELLIPSIS, "...")) for line in lines]
    return cells_to_symbols(split_cells(as_typed, is_literal=is_literal))


def cells_to_symbols(cells: Split) -> Split:
    """Take apart each row that is one word of several symbols, and make blank cells dots."""
    if is_one_column(cells.rows) and any(len(row[0]) > 1 for row in cells.rows):
        filled = _without_blank_rows(cells)
        return Split(filled.lines, [glyphs(row[0]) for row in filled.rows])
    width = max(map(len, cells.rows), default=0)
    rows = []
    for row in cells.rows:
        is_typed_without_gaps = len(row) == 1 and len(row[0]) == width
        symbols = row[0] if is_typed_without_gaps else row
        rows.append([symbol or "." for symbol in symbols])
    return Split(cells.lines, rows)


def is_one_column(rows: Sequence[Sequence[str]]) -> bool:
    """Return whether no row has anything after its first cell."""
    for row in rows:  # noqa: SIM110 - a loop is quicker than `any` on a tiny board
        if any(row[1:]):
            return False
    return True


def join_cells(cells: Iterable[str]) -> str:
    """Return the text that `split_cells` splits into these cells."""
    return "\t".join(cell if cell.isalnum() else quoted(cell) for cell in cells)


def dedent(texts: Sequence[str]) -> list[str]:
    """Take off the indentation that all rows share."""
    margins = [text.removesuffix(text.lstrip()) for text in texts if text.strip()]
    shared = 0
    for column in zip(*margins, strict=False):
        if len(set(column)) > 1:
            break
        shared += 1
    return [text[shared:] for text in texts]


def find_delimiter(texts: Sequence[str]) -> str | None:
    """Return the character between a spreadsheet's cells, or None if only spaces are there."""
    whole_text = "".join(texts)
    if ";" not in whole_text and "," not in whole_text and "\t" not in whole_text:
        return None
    # What stands in quotes separates nothing, so a plain letter takes its place.
    unquoted = [_QUOTED_CELL.sub("q", text) if '"' in text else text for text in texts]
    for mark in ";,":
        if any(mark in text for text in unquoted) and not _is_inside_words(mark, unquoted):
            return mark
    trimmed = dedent([text.rstrip() for text in unquoted if text.strip()])
    return "\t" if any("\t" in text for text in trimmed) else None


def _is_inside_words(mark: str, texts: Sequence[str]) -> bool:
    """Return whether spaces alone make a grid, of words that merely contain the mark."""
    rows = [text.split() for text in texts if not is_blank(text)]
    widths = {len(row) for row in rows}
    if len(widths) != 1 or len(rows[0]) < 2:
        return False
    marks_per_row = {"".join(row).count(mark) for row in rows}
    if len(marks_per_row) == 1:
        return False
    if all(word.endswith(mark) for row in rows for word in row[:-1]):
        return False
    row_words = (word for row in rows for word in row)
    return all(
        len(word.strip(mark)) > 1 and has_letters(word) for word in row_words if mark in word
    )


def _split_at_spaces(text: str, is_literal: bool) -> list[str]:
    """Split a row at its spaces, except at those between quotes."""
    if '"' not in text:
        return text.split()
    fields = _QUOTED_OR_PLAIN_CELL.findall(text)
    cells = [plain or unescape_quotes(in_quotes) for in_quotes, plain in fields]
    is_whole_row_quoted = len(cells) == 1 and not is_literal and not WORD.search(cells[0])
    if is_whole_row_quoted:
        return cells[0].split() or [""]
    return [" ".join(cell.split()) for cell in cells]


def _split_spreadsheet(lines: Sequence[Line], delimiter: str) -> Split:
    """Split lines at a delimiter. A line of nothing but delimiters is a row of blank cells."""
    row_lines = [line for line in lines if delimiter in line.text or not is_blank(line.text)]
    rows = [_split_at_delimiter(line.text, delimiter) for line in row_lines]
    if is_one_column(rows):  # each whole row was typed into one cell
        rows = [row[0].split() if " " in row[0] else row for row in rows]
    return Split(row_lines, rows)


def _split_at_delimiter(text: str, delimiter: str) -> list[str]:
    """Split a row. A name such as `red dragon` is one cell, but `1 2` is two cells."""
    try:
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        fields = text.split(delimiter)
    in_quotes = set(text.split('"')[1:-1])
    cells = []
    for field in fields:
        parts = field.split()
        if not parts:
            cells.append("")
        elif len(parts) > 1 and (WORD.search(field) or field in in_quotes):
            cells.append(" ".join(parts))
        else:
            cells += parts
    return cells


def _without_padding(spreadsheet: Split) -> Split:
    """Drop the blank cells round the outside, unless blanks are how empty cells are written."""
    filled = _without_blank_rows(spreadsheet)
    width = max(map(_filled_width, filled.rows), default=0)
    rows = [row[:width] for row in filled.rows]
    has_blanks_inside = not all(map(all, rows))
    if has_blanks_inside:
        return spreadsheet
    has_blank_rows = len(rows) < len(spreadsheet.rows)
    if has_blank_rows and not any(cell in _USUAL_EMPTIES for row in rows for cell in row):
        return spreadsheet
    return Split(filled.lines, rows)


def _without_blank_rows(split: Split) -> Split:
    lines = []
    rows = []
    for line, row in zip(split.lines, split.rows, strict=True):
        if any(row):
            lines.append(line)
            rows.append(row)
    return Split(lines, rows)


def _filled_width(row: Sequence[str]) -> int:
    """Return the column of the last cell that is not blank."""
    width = len(row)
    while not row[width - 1]:
        width -= 1
    return width


def check_width(lines: Lines, line: Line) -> None:
    """Refuse an overlong row as it is read, before many of them can fill the memory."""
    text = line.text
    if len(text) <= MAX_SIDE:
        return
    row_words = words(text)
    cell_count = len(row_words[0]) if len(row_words) == 1 else len(row_words)
    # Blank cells are not words, so the commas and the length give lower bounds too.
    least_width = max(1, cell_count, text.count(",") // 2, len(text) // _LONGEST_CELL)
    lines.check_size(line, 1, least_width)


def check_row_widths(rows: Sequence[Sequence[str]], width: int) -> None:
    """Raise `RuleError` for the first row that is not as wide as the file's header says."""
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise wrong_width(number, len(row), width)


def wrong_width(number: int, actual: int, stated: int) -> RuleError:
    """Return the error for a row whose width is not the one that the header states."""
    cause = f"row {number} has {plural(actual, 'cell')}, but the header says {stated}."
    return RuleError(cause, "Correct one or the other.", row=number)
