"""Telling rows from the lines that stand with them: comments, titles and footers."""

import re
from collections import Counter
from collections.abc import Sequence

from puzzles.shared.text.cells import find_delimiter, split_cells
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import WORD, glyphs, has_letters, words

MOST_TITLE_LINES = 3

_LETTERS_OF_ROWS = "oxsdXSD"
"""These mark an empty cell, a wall or an end, so one of them may stand alone in a row."""
_LEAST_STRAY_LETTERS = 3
_COMMENT_MARK = re.compile(r'\s*"?(#+|//)')
_SPACED_COMMENT = re.compile(r'\s*"?(//.*|#\s[^#]*|#[",;]*)')
_ORDINARY_WORD = re.compile(r"[^\W\d_][^\W\dA-Z_]+(\s|$)")
_DRAWN_ROW = re.compile(r"\s*([#%*█]\D*|[.A-Z](\s+[.A-Z])*\s*)")
"""This matches a row of a maze or of cars, which no row of words could stand above."""
_RULED_LINE = re.compile(r"\s*([#=*~])\1*\s*")


# Prose and rows


def is_prose(text: str, known_letters: str = "") -> bool:
    """Return whether a line has words, made of letters that a row would not have.

    In a row, a letter is a maze's mark, or a car's letter that comes again beside it or among the
    known letters. A typo breaks that rule once or twice; prose breaks it all the time.
    """
    if not WORD.search(text):
        return False
    has_many_dots = 4 * text.count(".") > len(text.strip())
    if has_many_dots:
        return False
    strays = _lone_letters(text).difference(_LETTERS_OF_ROWS, known_letters)
    # One character of a script such as Chinese says more than one letter does.
    weight = sum(1 if letter.isascii() else 2 for letter in strays)
    return weight >= _LEAST_STRAY_LETTERS


def _lone_letters(text: str) -> set[str]:
    """Return the letters that somewhere differ from the characters on both sides of them."""
    padded = f" {text} "
    return {
        letter
        for before, letter, after in zip(padded, text, padded[2:], strict=False)
        if before != letter != after and letter.isalpha()
    }


def _fits_as_row(text: str, rows: Sequence[str]) -> bool:
    """Return whether a line has as many cells as the rows have."""
    delimiter = find_delimiter(rows)
    if delimiter:
        return _fits_spreadsheet(text, rows, delimiter)
    cells = _cells_of(rows)
    [(usual_width, _)] = Counter(map(len, cells)).most_common(1)
    if usual_width > 1:
        if WORD.search(text) and all(map(_DRAWN_ROW.fullmatch, rows)):
            return False
        return [len(row) for row in _cells_of([text])] == [usual_width]
    line_words = words(text)
    if len(line_words) != 1:
        return False
    lengths = {len(glyphs(row[0])) for row in cells}
    is_column_of_words = len(lengths) > 2
    return is_column_of_words or len(glyphs(line_words[0])) in lengths


def _fits_spreadsheet(text: str, rows: Sequence[str], delimiter: str) -> bool:
    if delimiter not in text:
        return False
    first, *later = (field.strip(' "') for field in text.split(delimiter))
    if any(later):
        fields = first, *later
        is_sentence = any(" " in field for field in fields)
        has_as_many_cells = len(later) == rows[0].count(delimiter)
        symbols = [field for field in fields if len(field) == 1 or field.isdigit()]
        is_like_rows = 2 * len(symbols) > len(fields) or any(map(WORD.search, rows))
        return not is_sentence or (has_as_many_cells and is_like_rows)
    # A spreadsheet pads a title to the width of the rows, so this is a title or a single tile.
    return " " not in first and any(WORD.search(row) for row in rows)


def _cells_of(texts: Sequence[str]) -> Sequence[Sequence[str]]:
    return split_cells([Line(0, text) for text in texts]).rows


def _is_prose_unlike(text: str, rows: Sequence[str]) -> bool:
    """Return whether a line is prose, and not made of the rows' own words or letters."""
    if not is_prose(text):
        return False
    line_words = words(text)
    if len(line_words) == 1 and not is_prose(text, known_letters="".join(rows)):
        return False
    tiles = {word for row in rows for word in words(row)}
    tiles |= {word for word, count in Counter(line_words).items() if count > 1}
    tiles_in_line = [word for word in line_words if word in tiles and has_letters(word)]
    return 2 * len(tiles_in_line) < len(line_words)


# Titles and footers


def looks_like_title(text: str, rows: Sequence[str]) -> bool:
    """Return whether a line reads as a title above these rows, though it may be a row too."""
    return bool(rows) and _is_prose_unlike(text, rows)


def is_title(text: str, rows: Sequence[str]) -> bool:
    """Return whether a line reads as a title, and cannot be one of these rows."""
    return looks_like_title(text, rows) and not _fits_as_row(text, rows)


def is_underline(text: str) -> bool:
    return bool(_RULED_LINE.fullmatch(text)) and text.strip()[0] in "=~"


def is_footer(text: str, rows: Sequence[str]) -> bool:
    """Return whether a line is a remark below these rows.

    Below tiles that are words, only a line such as `Length: 3` cannot be a faulty row.
    """
    if ":" in text or "=" in text:
        return looks_like_title(text, rows)
    rows_with_gaps = (row for row in rows if " " in row or "," in row)
    has_word_tiles = any(WORD.search(word) for row in rows_with_gaps for word in words(row))
    return not has_word_tiles and is_title(text, rows)


def title_assumption(line_number: int) -> str:
    """Return the words that tell the user that a line was taken for a title."""
    return f"line {line_number} is a title"


def skip_titles(lines: Lines) -> None:
    """Pass over the prose above a judge's input, and say so."""
    while is_prose(lines.peek()) and not may_be_comment(lines.peek()):
        lines.assume(title_assumption(lines.number_of(0)))
        lines.take()


# Comments


def may_be_comment(text: str) -> bool:
    """Return whether a line is a comment, supposing that it is not a row of walls."""
    mark = _COMMENT_MARK.match(text)
    if not mark:
        return False
    remark = text[mark.end() :]
    if mark[1] == "//" or not remark or remark[0] in " \t,;":
        return True
    return " " in remark and is_prose(remark)


def comments_in(lines: Sequence[Line]) -> set[Line]:
    """Return the comments among a grid's lines.

    A row can start with a wall, so the other lines decide whether one with a # is a comment.
    """
    remarks: dict[Line, str] = {}
    for line in lines:
        if mark := _COMMENT_MARK.match(line.text):
            remarks[line] = line.text[mark.end() :]
    if not remarks:
        return set()
    rows = [line.text for line in lines if line not in remarks]
    comments = {line for line, remark in remarks.items() if _is_in_words(line, remark, rows)}
    comments |= _banner_rules(lines, comments)
    return comments | _short_comments(lines, comments)


def _is_in_words(line: Line, remark: str, rows: Sequence[str]) -> bool:
    """Return whether the remark that follows a line's comment mark is in words."""
    if not _is_prose_unlike(remark, rows):
        return False
    if remark.startswith((" ", "\t")) or line.text.lstrip().startswith("//"):
        return True
    # With no space after its mark, a comment must open with a word that is no row of cars.
    if not _ORDINARY_WORD.match(remark):
        return False
    return not rows or not _fits_as_row(line.text, rows)


def _banner_rules(lines: Sequence[Line], comments: set[Line]) -> set[Line]:
    """Return the two ruled lines, such as `#####`, between which an opening comment stands."""
    top = lines[0]
    if len(lines) <= 2 or not _RULED_LINE.fullmatch(top.text) or lines[1] not in comments:
        return set()
    bottom = next((line for line in lines[1:] if line not in comments), top)
    return {top, bottom} if bottom.text == top.text else set()


def _short_comments(lines: Sequence[Line], comments: set[Line]) -> set[Line]:
    """Return the comments without words, such as `# 1`. They count only if no row has a #."""
    remaining = [line for line in lines if line not in comments]
    short = {line for line in remaining if _SPACED_COMMENT.fullmatch(line.text)}
    rows = [line.text for line in remaining if line not in short]
    if any("#" in row for row in rows):
        return set()
    return {line for line in short if not _fits_as_row(line.text, rows or [line.text])}
