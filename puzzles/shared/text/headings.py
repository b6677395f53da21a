"""Lines that stand with a grid but are not rows of it: comments, titles and sizes."""

import re
from collections import Counter
from collections.abc import Sequence

from puzzles.shared.text.cells import (
    WORD,
    dedent,
    delimiter,
    glyphs,
    has_letters,
    split_cells,
    words,
)
from puzzles.shared.text.lines import Line, Lines

MOST_TITLE_LINES = 3
_COMMENT_MARK = re.compile(r'\s*"?(#+|//)')
_SPACED_COMMENT = re.compile(r'\s*"?(//.*|#(\s[^#]*)?)[",;]*')
_DRAWN_ROW = re.compile(r"\s*([#%*█]\D*|([.A-Z]\s+)*\.(\s+[.A-Z])*|[A-Z](\s+[A-Z])*)\s*")
"""A row of a maze or of cars, which no row of words could stand above."""
_RULE = re.compile(r"\s*([#=*~])\1*\s*")
_SIZE = re.compile(r'[\s"]*([0-9]{1,9})(?:[\s,;"x×*]+([0-9]{1,9}))?[\s,;"]*')


def is_prose(text: str, known: str = "") -> bool:
    """Whether a line has words, made of letters that a row would not have.

    In a row, a letter is a maze's mark, or a car's letter that comes again beside it or among the
    `known` ones. A typo breaks that rule once or twice; prose breaks it all the time.
    """
    if not WORD.search(text) or 4 * text.count(".") > len(text.strip()):
        return False
    padded = f" {text} "
    strays = {
        letter
        for before, letter, after in zip(padded, padded[1:], padded[2:], strict=False)
        if letter.isalpha() and letter not in f"{before}{after}oxsdXSD"
    }
    return sum(1 if letter.isascii() else 2 for letter in strays - set(known)) >= 3


def may_be_comment(text: str) -> bool:
    """For a line that cannot be a row of walls."""
    if not (mark := _COMMENT_MARK.match(text)):
        return False
    rest = text[mark.end() :]
    return mark[1] == "//" or not rest or rest[0] in " \t,;" or (" " in rest and is_prose(rest))


def _fits(text: str, rows: Sequence[str]) -> bool:
    """Whether a line has as many cells as the rows have."""
    if mark := delimiter(rows):
        if mark not in text:
            return False
        first, *others = (field.strip(' "') for field in text.split(mark))
        # A spreadsheet pads a title to the width of the rows.
        return any(others) or (" " not in first and any(WORD.search(row) for row in rows))
    cells = split_cells([Line(0, row) for row in rows]).rows
    [(width, _)] = Counter(map(len, cells)).most_common(1)
    if width > 1:
        if WORD.search(text) and all(map(_DRAWN_ROW.fullmatch, rows)):
            return False
        return [len(row) for row in split_cells([Line(0, text)]).rows] == [width]
    lengths = {len(glyphs(row[0])) for row in cells}
    return len(words(text)) == 1 and (len(glyphs(words(text)[0])) in lengths or len(lengths) > 2)


def _is_foreign(text: str, rows: Sequence[str]) -> bool:
    """Whether a line is prose, and not made of the rows' own words or letters."""
    found = words(text)
    if not is_prose(text, "".join(rows) if len(found) == 1 else ""):
        return False
    known = {word for row in rows for word in words(row)}
    known |= {word for word, count in Counter(found).items() if count > 1}
    return 2 * sum(word in known for word in found if has_letters(word)) < len(found)


def is_title(text: str, rows: Sequence[str]) -> bool:
    return looks_like_title(text, rows) and not _fits(text, rows)


def looks_like_title(text: str, rows: Sequence[str]) -> bool:
    return bool(rows) and _is_foreign(text, rows)


def is_underline(text: str) -> bool:
    return bool(_RULE.fullmatch(text)) and text.strip()[0] in "=~"


def comments_in(lines: Sequence[Line]) -> set[Line]:
    """A row can start with a wall, so the other lines decide whether one with a # is a comment."""
    marked = {
        line: line.text[mark.end() :] for line in lines if (mark := _COMMENT_MARK.match(line.text))
    }
    if not marked:
        return set()
    plain = [line.text for line in lines if line not in marked]
    found = {
        line
        for line, rest in marked.items()
        if _is_foreign(rest, plain) and _starts_with_words(rest, line.text, plain)
    }
    # A comment at the top may stand between two rules.
    if len(lines) > 2 and _RULE.fullmatch(lines[0].text) and lines[1] in found:
        after = next((line for line in lines[1:] if line not in found), lines[0])
        found |= {lines[0], after} if after.text == lines[0].text else set()
    short = {line for line in marked if _SPACED_COMMENT.fullmatch(line.text)} - found
    rows = [line.text for line in lines if line not in short and line not in found]
    if short and not any("#" in row for row in rows):
        found |= {line for line in short if not _fits(line.text, rows or [line.text])}
    return found


def _starts_with_words(rest: str, text: str, rows: Sequence[str]) -> bool:
    """With no space after its mark, a comment must open with a word that is no row of cars."""
    if rest[:1] in " \t" or text.lstrip().startswith("//"):
        return True
    return bool(re.match(r"[^\W\d_][^\W\dA-Z_]+(\s|$)", rest)) and not (rows and _fits(text, rows))


def is_footer(text: str, rows: Sequence[str]) -> bool:
    """Below tiles that are words, only a line such as `Length: 3` cannot be a faulty row."""
    is_remark = ":" in text or "=" in text
    if not is_remark and any(
        WORD.search(word) for row in rows if " " in row or "," in row for word in words(row)
    ):
        return False
    return is_title(text, rows) or (is_remark and looks_like_title(text, rows))


def size_in(text: str, rows: Sequence[str]) -> tuple[int, int] | None:
    """The size that a line gives, if it cannot be one of the rows."""
    if not (size := _SIZE.fullmatch(text)) or not rows:
        return None
    if _fits(text, rows) and not re.search("[x×*]", text):
        return None
    return int(size[1]), int(size[2] or size[1])


def has_size(lines: Sequence[Line], size: tuple[int, int]) -> bool:
    """Either way round, and whether the cells are words, characters or the rooms of a maze."""
    rows = split_cells(lines).rows
    drawn = max(len(glyphs(text.rstrip())) for text in dedent([line.text for line in lines]))
    widths = {max(map(len, rows)), len(glyphs(rows[0][0])), drawn, (drawn + 1) // 2}
    return any(
        (len(rows) == height and width in widths)
        or (len(rows) == 2 * height + 1 and width > 0 and (drawn - 1) % width == 0)
        for height, width in (size, size[::-1])
    )


def skip_titles(lines: Lines) -> None:
    """Pass over the prose above a judge's input, and say so."""
    while is_prose(lines.peek()) and not may_be_comment(lines.peek()):
        lines.assume(f"line {lines.number_of(0)} is a title")
        lines.take()
