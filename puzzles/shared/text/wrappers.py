"""Taking off what people put round a grid. It is done once, before any puzzle sees the grid."""

import re
from collections.abc import Sequence
from itertools import takewhile
from string import ascii_uppercase
from typing import NamedTuple

from core.board import RuleError
from core.words import plural
from puzzles.shared.text import headings
from puzzles.shared.text.cells import joined, split_cells, words
from puzzles.shared.text.lines import COMMENTS, Line, is_blank
from puzzles.shared.text.literals import unwrap_literal

_BOX_AS_ASCII = str.maketrans(
    dict.fromkeys("│┃║", "|")
    | dict.fromkeys("─━═", "-")
    | dict.fromkeys("┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛", "+")
)
_TABLE_RULE = re.compile(r"\+([-=]+\+)+|\|?(\s*:?[-=]{2,}:?\s*[|+])*\s*:?[-=]{2,}:?\s*\|?")
_SHORT_RULE = re.compile(r"\|?(:?-:?\|)+(:?-:?)?")
_FRAME_EDGE = re.compile(r"[+*#.]?[-=_]+( +[-=_]*)?[+*#.]?")
_EXIT_ARROW = re.compile(r"\|?\s*(?:=|(?<=[\s|])-+)?[>→].*$")


class Unwrapped(NamedTuple):
    lines: Sequence[Line]
    assumptions: Sequence[str] = ()
    opening: str = ""
    """The side on which its frame was open."""
    skipped: frozenset[Line] = frozenset()
    """The comments and titles, which are not part of the board."""


def unwrap(lines: Sequence[Line]) -> Unwrapped:
    comments = headings.comments_in([line for line in lines if not is_blank(line.text)])
    rest, skipped = [line for line in lines if line not in comments], set(comments)
    assumptions = [COMMENTS] if comments else []
    for line in _footers([line for line in rest if not is_blank(line.text)]):
        skipped.add(line)
        assumptions.append(f"line {line.number} is a remark")
        rest = [other for other in rest if other.number < line.number]
    for titles in range(headings.MOST_TITLE_LINES + 1):
        filled = [line for line in rest if not is_blank(line.text)]
        if found := _without_wrapper(filled) or _without_size(rest, filled):
            break
        if not filled or titles == headings.MOST_TITLE_LINES:
            break
        first, below = filled[0], [line.text for line in filled[1:]]
        is_underline = titles > 0 and headings.is_underline(first.text)
        if not (is_underline or headings.is_title(first.text, below)):
            cells = words(first.text)
            if len(set(cells)) == len(cells) > 1 and headings.looks_like_title(first.text, below):
                assumptions.append(f"line {first.number} is a row (start a title with #)")
            break
        skipped.add(first)
        assumptions.append(f"line {first.number} is a title")
        rest = [line for line in rest if line.number >= filled[1].number] if below else []
    found = found or Unwrapped(rest)
    if inner := _without_rulers(found.lines):
        assumptions.append("the first row and column only number the cells")
    elif (
        found.lines
        and (top := words(found.lines[0].text))[1:]
        and top == [*map(str, range(len(top)))]
    ):
        assumptions.append(f"line {found.lines[0].number} is a row, and not the columns' numbers")
    assumptions += found.assumptions
    return Unwrapped(inner or found.lines, assumptions, found.opening, frozenset(skipped))


def _footers(lines: Sequence[Line]) -> list[Line]:
    """Lines of words below the grid, such as a solver's `Path length: 12`. The last comes first."""
    last = [line for line in lines[2:][-headings.MOST_TITLE_LINES :] if "]" not in line.text]
    wordy = list(takewhile(lambda line: headings.is_prose(line.text), reversed(last)))
    for count in range(len(wordy) if wordy[:1] == lines[-1:] else 0, 0, -1):
        rows = [line.text for line in lines[:-count]]
        if not _has_list(rows) and all(
            headings.is_footer(line.text, rows) for line in wordy[:count]
        ):
            return wordy[:count]
    return []


def _has_list(texts: Sequence[str]) -> bool:
    return any("[" in text or "{" in text for text in texts)


def _without_wrapper(lines: Sequence[Line]) -> Unwrapped | None:
    if not lines:
        return None
    if rows := unwrap_literal(lines):
        return Unwrapped(rows)
    if not any(mark in line.text for line in lines[:3] for mark in "|│┃║"):
        return None
    plain = [Line(number, text.translate(_BOX_AS_ASCII).strip()) for number, text in lines]
    return _without_table(plain) or _without_frame(plain)


def _without_size(lines: Sequence[Line], filled: Sequence[Line]) -> Unwrapped | None:
    below = [line.text for line in filled[1:]]
    if not filled or not (size := headings.size_in(filled[0].text, below)):
        return None
    rest = [line for line in lines if line.number > filled[0].number]
    found = _without_wrapper(filled[1:]) or Unwrapped(rest)
    if any(not is_blank(row.text) for row in found.lines) and headings.has_size(found.lines, size):
        return found._replace(assumptions=["a line above the grid gives its size"])
    if any(character.isdigit() for row in below for character in row):
        return None
    cause = f"the line above the grid gives a size of {size[0]} × {size[1]}"
    actual = f"{plural(len(below), 'row')} of another size"
    raise RuleError(f"{cause}, but the grid has {actual}. Correct that line, or remove it.")


def _without_table(lines: Sequence[Line]) -> Unwrapped | None:
    """A Markdown table, or one with lines round every cell."""
    rules = {line for line in lines if _TABLE_RULE.fullmatch(line.text)}
    rules |= {
        line
        for line in lines[1:2]
        if _SHORT_RULE.fullmatch(line.text.replace(" ", ""))
        and (":" in line.text or " " not in line.text)
    }
    texts = [line for line in lines if line not in rules]
    rows = [text.removeprefix("|").removesuffix("|").split("|") for _, text in texts]
    is_ruled = any("|" in rule.text for rule in rules)
    if not texts or not all("|" in text for _, text in texts):
        return None
    if not is_ruled:
        # Walls between posts look like a table too, but nearly all their rooms are blank.
        marks = [cell.strip() for row in rows for cell in row if cell.strip()]
        is_even = len(set(map(len, rows))) == 1 and len(rows[0]) > 1
        is_maze = len(marks) == len(set(marks)) <= 2 or any(text[0] != "|" for _, text in texts)
        if not is_even or (rules and is_maze):
            return None
    pairs = zip(texts, rows, strict=True)
    return Unwrapped([Line(line.number, joined(map(str.strip, row))) for line, row in pairs])


def _without_frame(lines: Sequence[Line]) -> Unwrapped | None:
    """Rows between two bars. One gap in the frame, or an arrow, may show an exit."""
    rows, openings = list(lines), []
    for side, end in ("top", 0), ("bottom", -1):
        if rows and (edge := _FRAME_EDGE.fullmatch(rows[end].text)):
            del rows[end]
            openings += [side] if edge[1] else []
    texts = []
    for _, text in rows:
        bare = _EXIT_ARROW.sub("", text) if not text.endswith("|") else text[:-1]
        openings += [] if text.endswith("|") else ["right"]
        openings += [] if bare.startswith("|") else ["left"]
        texts.append(bare[1:] if bare[:1] in "|<←" else bare)
    if len(openings) > 1 or not texts or any("|" in text for text in texts):
        return None
    found = [text.split() for text in texts]
    is_regular = len({tuple(map(len, row)) if len(row) < 2 else len(row) for row in found}) == 1
    if not is_regular and any(len(word) > 1 for row in found for word in row):
        width = max(map(len, texts))  # spaces are cells, even at the ends of a row
        texts = [joined(text.ljust(width)) for text in texts]
    return Unwrapped(list(map(Line, (row.number for row in rows), texts)), (), "".join(openings))


def _without_rulers(lines: Sequence[Line]) -> list[Line] | None:
    """Numbers or letters along the top and down the left, as pandas and spreadsheets have."""
    first = next((line.text for line in lines if not is_blank(line.text)), "")
    if words(first)[:2] not in (["0", "1"], ["1", "2"], ["A", "B"], ["a", "b"]):
        return None
    kept, (top, *rows) = split_cells(lines, keep_blanks=True)
    top = top if top[0] else top[1:]
    if len(rows) < 2 or any(len(row) != len(top) + 1 for row in rows):
        return None
    if not (_is_ruler(top) and _is_ruler([row[0] for row in rows])):
        return None
    inner = (["" if cell == "NaN" else cell for cell in row[1:]] for row in rows)
    return [Line(line.number, joined(row)) for line, row in zip(kept[1:], inner, strict=True)]


def _is_ruler(labels: Sequence[str]) -> bool:
    """A short run from 1 could well be tiles."""
    count = len(labels)
    numbers = range(count), range(1, max(count, 3) + 1)
    rulers = *([*map(str, ruler)] for ruler in numbers), [*ascii_uppercase[: max(count, 3)]]
    return [label.upper() for label in labels] in rulers
