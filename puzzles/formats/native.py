"""Our own format: `key: value` lines, then a grid, with `---` between boards."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from core.board import MAX_SIDE, check_size, listed
from puzzles.build import RULE_KEYS, AnyBoard, take_apart
from puzzles.errors import BoardError
from puzzles.formats.cells import check_width, is_numeric, is_title
from puzzles.formats.grids import GRID_FORMATS, guess_format, read_grid
from puzzles.formats.text import SEPARATOR, Line, Lines, is_blank
from puzzles.options import Options

VERSION = 1
COMMON_KEYS = "format", "puzzle", "name", "note"
KEYS = (*COMMON_KEYS, *(key for keys in RULE_KEYS.values() for key in keys))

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


def key_and_value(text: str) -> tuple[str, str] | None:
    if quoted := _QUOTED_KEY_LINE.fullmatch(text):
        text = quoted[1].replace('""', '"')
    if not (match := _KEY_LINE.fullmatch(text)) or (
        match[2] == "=" and match[1].lower() not in KEYS
    ):
        return None
    key, value = match[1].lower(), match[3].strip()
    return key, value if key in ("name", "note") else value.strip(' \t,;"')


def sections(lines: Lines, options: Options) -> Iterator[Section]:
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
        elif started or not _is_heading(text, lines.peek(), options):
            check_width(lines, line)
            section.grid.append(line)
            started = True
        else:
            section.grid.clear()
        if len(section.grid) + len(section.keys) > 2 * MAX_SIDE + len(KEYS):
            with lines.blaming(line.number):
                check_size(len(section.grid) + len(section.keys), 1)
    if started:
        yield section


def _is_key(key: str, section: Section) -> bool:
    """Below the header, a word with a colon is a tile, unless it is a key that we know."""
    return key in KEYS or all(is_blank(line.text) for line in section.grid)


def _is_heading(text: str, following: str, options: Options) -> bool:
    if key_and_value(following):
        return is_title(text, "")
    if not following or _SEPARATOR.fullmatch(following):
        return False
    has_word_tiles = options.puzzle == "link" or options.format == "tiles"
    return (is_numeric(following) or not has_word_tiles) and is_title(text, following)


def read_native(lines: Lines, options: Options) -> Iterator[AnyBoard | BoardError]:
    for section in sections(lines, options):
        try:
            yield _board(lines, section, options)
        except BoardError as error:
            yield error


def _board(lines: Lines, section: Section, options: Options) -> AnyBoard:
    header, key_lines = _header(lines, section)
    implied = (puzzle for puzzle, keys in RULE_KEYS.items() if header.keys() & keys)
    named = GRID_FORMATS.get(options.format or "")
    puzzle = named or options.puzzle or header.get("puzzle", "").lower() or next(implied, None)
    if puzzle and puzzle not in RULE_KEYS:
        raise lines.error(
            key_lines["puzzle"],
            f"{puzzle[:40]!r} is not a puzzle. Use {listed([*RULE_KEYS], 'or')}.",
        )
    for key in header:
        if puzzle and key not in COMMON_KEYS + RULE_KEYS[puzzle]:
            raise lines.error(
                key_lines[key], f"a {puzzle} board has no {key}. Remove it, or change the puzzle."
            )
    if all(is_blank(line.text) for line in section.grid):
        raise lines.error(section.span[1], "the board has no grid. Add its rows below the keys.")
    settings = {**header, **options.rules}
    format_name = options.format if named else None
    key_lines = {key: line for key, line in key_lines.items() if key not in options.rules}
    return read_grid(
        lines,
        section.grid,
        format_name or guess_format(section.grid, puzzle, settings),
        settings,
        key_lines,
        guessed=format_name is None,
    )


def _header(lines: Lines, section: Section) -> tuple[dict[str, str], dict[str, int]]:
    header: dict[str, str] = {}
    key_lines: dict[str, int] = {}
    # The version goes first, since a later one may well have keys that we do not know.
    for line, key, value in sorted(section.keys, key=lambda entry: entry[1] != "format"):
        if key == "format" and value != str(VERSION):
            raise lines.error(
                line.number,
                f"this is format {value[:40]}, and this Gridlight reads format {VERSION}. "
                "Upgrade Gridlight to open it.",
            )
        if key not in KEYS:
            [nearest] = get_close_matches(key[:40], KEYS, n=1, cutoff=0)
            raise lines.error(
                line.number,
                f"{key[:40]!r} is not a key. Did you mean {nearest}? Correct or remove it.",
            )
        if key in header:
            raise lines.error(
                line.number, f"{key} is given twice. Remove one, or put {SEPARATOR} between boards."
            )
        header[key], key_lines[key] = value, line.number
    return header, key_lines


def write_board(board: AnyBoard) -> str:
    rows, settings = take_apart(board)
    header = {"format": str(VERSION), "puzzle": board.puzzle} | settings
    lines = [f"{key}: {' '.join(value.splitlines())}" for key, value in header.items()]
    if board.puzzle == "maze" or (
        board.puzzle == "traffic" and all(len(_quoted(cell)) == 1 for row in rows for cell in row)
    ):
        lines += map("".join, rows)
    else:
        # Alone on its line, a quoted word would pass for a spreadsheet's key or separator.
        quoted = [[_quoted(cell, " " * (len(row) == 1)) for cell in row] for row in rows]
        lines += map(" ".join, quoted)
    return "\n".join(lines) + "\n"


def _quoted(cell: str, padding: str = "") -> str:
    return '"' + padding + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


def write_boards(boards: Iterable[AnyBoard]) -> str:
    return f"{SEPARATOR}\n".join(map(write_board, boards))
