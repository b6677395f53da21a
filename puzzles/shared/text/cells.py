"""From lines to cells, however they are separated."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from core.board import MAX_SIDE, RuleError
from core.words import plural
from puzzles.shared.text.lines import Line, Lines, is_blank

OTHER_EMPTIES = "-1", "-", "_", "--", "__", "..", "·", "□", "⬜"
"""What people write for an empty cell, beside each puzzle's own symbols."""

_INTEGER = re.compile(r"-?[0-9]{1,100}")
NUMBER = re.compile(r"[-+]?([0-9]{1,100}(\.0*)?|[0-9](\.[0-9]{1,20})?[eE]\+[0-9]{2})")
"""A whole number, also as spreadsheets and NumPy write one."""
_QUOTED = re.compile(r'(?<![^\s,;])"((?:[^"]|"")*)"(?![^\s,;])')
_SPACED_WORD = re.compile(rf"{_QUOTED.pattern}|(\S+)")
_SEPARATORS_AS_SPACES = str.maketrans(',;"', "   ")
WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\x7f]{2}")
# What shows as one character: a flag, or a base with its accents, skin tones and joined emoji.
_GLYPH = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|.(?:[\u0300-\u036f\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.)*"
)


class Split(NamedTuple):
    """The lines that are rows, and their cells."""

    lines: Sequence[Line]
    rows: Sequence[Sequence[str]]


def glyphs(text: str) -> list[str]:
    return list(text) if text.isascii() else _GLYPH.findall(text)


def words(text: str) -> list[str]:
    """The words of a line in which no cell is blank."""
    return text.translate(_SEPARATORS_AS_SPACES).split()


def integers(text: str) -> list[int]:
    """The numbers on a line, or none if it has anything else."""
    found = words(text)
    return list(map(int, found)) if all(map(_INTEGER.fullmatch, found)) else []


@lru_cache(maxsize=4096)
def respelled(word: str) -> str:
    """Gives each number one spelling, so that 1, 01, 1.0 and 1e+00 are the same."""
    if not NUMBER.fullmatch(word):
        return word
    if "+" not in word[1:]:
        return str(int(word.partition(".")[0]))
    return str(int(number)) if (number := float(word)).is_integer() else word


def is_numeric(text: str) -> bool:
    return all(word in (".", "-", "_") or NUMBER.fullmatch(word) for word in words(text))


def is_mostly_numeric(counts: Counter[str]) -> bool:
    return (
        2 * sum(count for word, count in counts.items() if is_numeric(word) and word != ".")
        > counts.total()
    )


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def check_width(lines: Lines, line: Line) -> None:
    """Refuse an overlong row as it is read, before many of them can fill the memory."""
    if len(line.text) > MAX_SIDE:
        found = words(line.text)
        width = len(found[0]) if len(found) == 1 else len(found)
        lines.check_size(line, 1, max(1, width, line.text.count(",") // 2, len(line.text) // 64))


def check_row_widths(rows: Sequence[Sequence[str]], width: int) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = f"row {number} has {plural(len(row), 'cell')}, but the header says {width}."
            raise RuleError(f"{message} Correct one or the other.", row=number)


def dedent(texts: Sequence[str]) -> list[str]:
    """Take off the indentation that all rows share."""
    margins = [text[: len(text) - len(text.lstrip())] for text in texts if text.strip()]
    shared = len(os.path.commonprefix(margins))  # noqa: RUF071 - these are not paths
    return [text[shared:] for text in texts]


def delimiter(texts: Sequence[str]) -> str | None:
    """The character between a spreadsheet's cells, or None if only spaces separate them."""
    bare = [_QUOTED.sub("q", text) if '"' in text else text for text in texts]
    for mark in ";,":
        if any(mark in text for text in bare) and not _is_inside_words(mark, bare):
            return mark
    filled = dedent([text.rstrip() for text in bare if text.strip()])
    return "\t" if any("\t" in text for text in filled) else None


def _is_inside_words(mark: str, texts: Sequence[str]) -> bool:
    """Whether spaces alone make a grid, of words that merely contain the mark."""
    rows = [text.split() for text in texts if not is_blank(text)]
    if len({len(row) for row in rows}) != 1 or len(rows[0]) < 2:
        return False
    if len({"".join(row).count(mark) for row in rows}) == 1:
        return False
    marked = [word for row in rows for word in row if mark in word]
    ends_every_word = all(word.endswith(mark) for row in rows for word in row[:-1])
    are_words = all(len(word.strip(mark)) > 1 and has_letters(word) for word in marked)
    return are_words and not ends_every_word


def _spaced(text: str, is_literal: bool) -> list[str]:
    if '"' not in text:
        return text.split()
    fields = [plain or quoted.replace('""', '"') for quoted, plain in _SPACED_WORD.findall(text)]
    if len(fields) == 1 and not (is_literal or WORD.search(fields[0])):  # a whole row in quotes
        return fields[0].split() or [""]
    return [" ".join(field.split()) for field in fields]


def _delimited(text: str, mark: str) -> list[str]:
    """A name such as `red dragon` is one cell, but `1 2` is two with no mark typed between."""
    try:
        fields = next(csv.reader([text], delimiter=mark, skipinitialspace=True), [])
    except csv.Error:
        fields = text.split(mark)
    cells = []
    for field in fields:
        parts = field.split()
        is_name = len(parts) > 1 and (WORD.search(field) or f'"{field}"' in text)
        cells += [" ".join(parts)] if is_name else parts or [""]
    return cells


def split_cells(
    lines: Sequence[Line], *, keep_blanks: bool = False, is_literal: bool = False
) -> Split:
    """A blank spreadsheet cell is ""."""
    mark = delimiter([line.text for line in lines])
    kept = [line for line in lines if (mark and mark in line.text) or not is_blank(line.text)]
    if mark is None:
        return Split(kept, [_spaced(line.text, is_literal) for line in kept])
    rows = [_delimited(line.text, mark) for line in kept]
    if not any(any(row[1:]) for row in rows):  # a spreadsheet with each row in one cell
        rows = [row[0].split() if " " in row[0] else row for row in rows]
    filled = [row for row in rows if any(row)]
    width = max((max(n for n, cell in enumerate(row, 1) if cell) for row in filled), default=0)
    is_full = all(all(row[:width]) for row in filled)
    has_empty_symbol = any(cell in ("0", ".", "o") for row in filled for cell in row)
    # If no cell inside is blank, the blanks round the outside are padding or a last comma.
    is_padded = is_full and (has_empty_symbol or len(filled) == len(rows))
    if is_padded and not keep_blanks and mark != "\t":
        kept = [line for line, row in zip(kept, rows, strict=True) if any(row)]
        rows = [row[:width] for row in filled]
    return Split(kept, rows)


def split_symbols(lines: Sequence[Line], *, is_literal: bool = False) -> Split:
    """As `split_cells`, for grids whose rows may also be written without gaps. Blank is `.`."""
    typed = [Line(number, text.replace("…", "...")) for number, text in lines]
    kept, rows = split_cells(typed, is_literal=is_literal)
    if all(not any(row[1:]) for row in rows) and any(len(row[0]) > 1 for row in rows):
        pairs = [(line, glyphs(row[0])) for line, row in zip(kept, rows, strict=True) if row[0]]
        return Split([line for line, _ in pairs], [row for _, row in pairs])
    # A row typed without gaps may stand among spaced ones.
    width = max(map(len, rows), default=0)
    rows = [list(row[0]) if len(row) == 1 and len(row[0]) == width else row for row in rows]
    return Split(kept, [[cell or "." for cell in row] for row in rows])


def joined(cells: Iterable[str]) -> str:
    """The text that `split_cells` splits into these cells."""
    return "\t".join(cell if cell.isalnum() else quoted(cell) for cell in cells)


def quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'
