"""Our own format: `key: value` lines, then a grid, with `---` between boards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from core.board import MAX_SIDE, Board
from core.words import join_words
from puzzles.errors import BoardError
from puzzles.options import Header
from puzzles.overrides import Overrides
from puzzles.record import Puzzle
from puzzles.registry import PUZZLES, all_options, formats_for, puzzle_of
from puzzles.text.cells import check_width, is_numeric, is_title
from puzzles.text.formats import GridFormat, GridText
from puzzles.text.lines import SEPARATOR, Line, Lines, is_blank

VERSION = 1
COMMON_KEYS = "format", "puzzle", "name", "note"

_KEY_LINE = re.compile(r"\s*([A-Za-z][A-Za-z_-]*)\s*([:：=])(.*)")
_QUOTED_KEY_LINE = re.compile(r'\s*"([A-Za-z]+\s*:(?:[^"]|"")+)"[\s,;]*')
_SEPARATOR = re.compile(r'\s*"?(-{3,}|—-*)"?[\s,;]*')
_NEEDS_QUOTES = re.compile(r'[",;:：=０-９，；]|^(```|~~~|---|—)')


@dataclass
class Section:
    """The lines of one board."""

    keys: list[tuple[Line, str, str]] = field(default_factory=list)
    grid: list[Line] = field(default_factory=list)

    @property
    def span(self) -> tuple[int, int]:
        """Its first and last line numbers."""
        numbers = [line.number for line, _, _ in self.keys] + [line.number for line in self.grid]
        return min(numbers), max(numbers)


def known_keys() -> list[str]:
    return [*COMMON_KEYS, *all_options()]


def key_and_value(text: str) -> tuple[str, str] | None:
    if quoted := _QUOTED_KEY_LINE.fullmatch(text):
        text = quoted[1].replace('""', '"')
    match = _KEY_LINE.fullmatch(text)
    if not match or (match[2] == "=" and match[1].lower() not in known_keys()):
        return None
    key, value = match[1].lower(), match[3].strip()
    return key, value if key in ("name", "note") else value.strip(' \t,;"')


def sections(lines: Lines, overrides: Overrides) -> Iterator[Section]:
    section, started = Section(), False
    while line := lines.take_any():
        text = line.text
        if _SEPARATOR.fullmatch(text):
            if started:
                yield section
            section, started = Section(), False
        elif is_blank(text):
            if text and len(section.grid) < 2 * MAX_SIDE:  # blanks may be cells
                section.grid.append(line)
        elif (entry := key_and_value(text)) and _is_key(entry[0], section):
            section.keys.append((line, *entry))
            if all(is_blank(row.text) for row in section.grid):
                section.grid.clear()
            started = True
        elif started or not _is_heading(text, lines.peek(), overrides):
            check_width(lines, line)
            section.grid.append(line)
            started = True
        else:
            section.grid.clear()
        if len(section.grid) + len(section.keys) > 3 * MAX_SIDE:
            lines.check_size(line, len(section.grid) + len(section.keys), 1)
    if started:
        yield section


def _is_key(key: str, section: Section) -> bool:
    """Below the header, a word with a colon is a tile, unless it is a key that we know."""
    return key in known_keys() or all(is_blank(line.text) for line in section.grid)


def _is_heading(text: str, following: str, overrides: Overrides) -> bool:
    if key_and_value(following):
        return is_title(text, "")
    if not following or _SEPARATOR.fullmatch(following):
        return False
    named = _named_puzzle(overrides)
    return (is_numeric(following) or not (named and named.spaced)) and is_title(text, following)


def read_native(lines: Lines, overrides: Overrides) -> Iterator[Board | BoardError]:
    for section in sections(lines, overrides):
        try:
            yield _board(lines, section, overrides)
        except BoardError as error:
            yield error


def _named_puzzle(overrides: Overrides) -> Puzzle | None:
    if overrides.format and (named := formats_for(None, overrides.format)):
        return named[0][0]
    return PUZZLES.get(overrides.puzzle or "")


def _puzzle(lines: Lines, header: Header, key_lines: dict[str, Line]) -> Puzzle | None:
    """The puzzle that the header names, or whose keys it uses."""
    if not (name := header.get("puzzle", "").lower()):
        owners = (p for p in PUZZLES.values() if any(each.name in header for each in p.options))
        return next(owners, None)
    if name not in PUZZLES:
        message = f"{name[:40]!r} is not a puzzle. Use {join_words(PUZZLES, 'or')}."
        raise lines.error(key_lines["puzzle"], message)
    return PUZZLES[name]


def _board(lines: Lines, section: Section, overrides: Overrides) -> Board:
    header, key_lines = _header(lines, section)
    if puzzle := _named_puzzle(overrides) or _puzzle(lines, header, key_lines):
        for key in header:
            if key not in (*COMMON_KEYS, *(option.name for option in puzzle.options)):
                message = f"a {puzzle.name} board has no {key}. Remove it, or change the puzzle."
                raise lines.error(key_lines[key], message)
        header["puzzle"] = puzzle.name
    if all(is_blank(line.text) for line in section.grid):
        message = "the board has no grid. Add its rows below the keys."
        raise BoardError(lines.source, section.span[1], message)
    is_named = overrides.format not in (None, "gridlight")
    grid = GridText(lines.source, section.grid, {**header, **overrides.rules}, is_named)
    allowed = formats_for(puzzle.name if puzzle else None, overrides.format if is_named else None)
    candidates = [(owner, each) for owner, each in allowed if isinstance(each, GridFormat)]
    if len(candidates) > 1:  # among equal matches, the format listed first stays first
        candidates.sort(key=lambda pair: -pair[1].match(grid))
    puzzle, chosen = candidates[0]
    kept, rows = chosen.split(grid)
    key_lines = {key: line for key, line in key_lines.items() if key not in overrides.rules}
    with lines.blaming(kept[0], kept, key_lines):
        return puzzle.build(chosen.translate(rows), grid.header)


def _header(lines: Lines, section: Section) -> tuple[dict[str, str], dict[str, Line]]:
    header: dict[str, str] = {}
    key_lines: dict[str, Line] = {}
    # The version goes first, since a later one may well have keys that we do not know.
    for line, key, value in sorted(section.keys, key=lambda entry: entry[1] != "format"):
        if key == "format" and value != str(VERSION):
            cause = f"this is format {value[:40]}, and this Gridlight reads format {VERSION}."
            raise lines.error(line, f"{cause} Upgrade Gridlight to open it.")
        if key not in known_keys():
            [nearest] = get_close_matches(key[:40], known_keys(), n=1, cutoff=0)
            message = f"{key[:40]!r} is not a key. Did you mean {nearest}? Correct or remove it."
            raise lines.error(line, message)
        if key in header:
            message = f"{key} is given twice. Remove one, or put {SEPARATOR} between boards."
            raise lines.error(line, message)
        header[key], key_lines[key] = value, line
    return header, key_lines


def write_board(board: Board) -> str:
    puzzle = puzzle_of(board)
    rows, keys = puzzle.header_of(board)
    header = {"format": str(VERSION), "puzzle": puzzle.name} | keys
    lines = [f"{key}: {' '.join(value.splitlines())}" for key, value in header.items()]
    if not puzzle.spaced and all(len(_quoted(cell)) == 1 for cell in set().union(*rows)):
        lines += map("".join, rows)
    else:
        # Alone on its line, a quoted word would pass for a spreadsheet's key or separator.
        quoted = [[_quoted(cell, " " if len(row) == 1 else "") for cell in row] for row in rows]
        lines += map(" ".join, quoted)
    return "\n".join(lines) + "\n"


def _quoted(cell: str, padding: str = "") -> str:
    return '"' + padding + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
