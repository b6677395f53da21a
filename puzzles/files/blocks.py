"""Cutting a file in our own format into blocks of keys and rows, at separators and empty lines."""

import re
from collections.abc import Iterator

from core.board import MAX_SIDE
from puzzles.files.keys import Key, is_known_key, is_near_a_key, key_and_value, key_without_colon
from puzzles.shared.text.cells import check_width
from puzzles.shared.text.headings import may_be_comment
from puzzles.shared.text.lines import Line, Lines, is_blank
from puzzles.shared.text.words import has_list

MOST_LINES = 3 * MAX_SIDE
LONGEST_LIST = 32 * 1024 * 1024
"""A program's list is limited in bytes, as it may have all its rows on one line, or each cell."""

_SEPARATOR = re.compile(r'\s*"?(-{3,}|—-*)"?[\s,;]*')
_END_OF_LIST_OF_LISTS = re.compile(r"[\]}]\s*[\]}][\s;)]*$")
_BYTES_PER_LINE = 64
"""Holding a line takes about this much memory, beside its text."""
_MOST_LINES_WITH_BLANKS = 2 * MAX_SIDE
_LINES_NEAR_TOP = 4
_LINES_SEARCHED_FOR_DASHES = 40


class Block:
    """A block is a run of lines between separators or empty lines, sorted into keys and grid."""

    def __init__(self) -> None:
        self.keys: list[Key] = []
        self.grid: list[Line] = []
        """Blank lines are among these, as blanks may be cells."""
        self.filled: list[Line] = []
        """These are the lines of the grid that are not blank."""
        self.dash_rows: set[str] = set()
        """These lines of dashes were found to be rows, so their like need not be judged again."""
        self.is_literal = False
        """A block that states its format is read to the letter."""
        self.is_last = False
        """This is true if a separator follows, or the end of the file."""


def blocks(lines: Lines) -> Iterator[Block]:
    """Yield the blocks of a file, as it is read."""
    builder = _BlockBuilder(lines)
    while line := lines.take_any():
        if _is_separator(line.text, builder.block, lines):
            builder.block.is_last = True
            yield builder.block
            builder = _BlockBuilder(lines)
            continue
        if not is_blank(line.text):
            builder.add_filled(line)
        else:
            if builder.ends_at(line):
                yield builder.block
                builder = _BlockBuilder(lines)
            builder.add_blank(line)
        builder.check_limits(line)
    builder.block.is_last = True
    yield builder.block


class _BlockBuilder:
    """This gathers the lines of one block, and refuses a block that grows too large."""

    def __init__(self, lines: Lines) -> None:
        self.block = Block()
        self._lines = lines
        self._has_rows = False
        self._rows_together = 0  # since the last empty line
        self._list_bytes = 0

    def ends_at(self, blank: Line) -> bool:
        """Return whether a blank line ends the block.

        It does so only below two rows, since some files have an empty line after every row.
        """
        return is_empty(blank) and self._rows_together >= 2 and not self.block.is_literal

    def add_blank(self, line: Line) -> None:
        if line.text and len(self.block.grid) < _MOST_LINES_WITH_BLANKS:
            self.block.grid.append(line)
        if is_empty(line):
            self._rows_together = 0

    def add_filled(self, line: Line) -> None:
        name_and_value = self._as_key(line.text)
        if name_and_value:
            self._add_key(Key(line, *name_and_value))
        else:
            self._add_row(line)

    def _as_key(self, text: str) -> tuple[str, str] | None:
        """Return the name and the value on a line, or None if the line is part of the grid."""
        is_near_top = len(self.block.grid) < _LINES_NEAR_TOP and not self.block.is_literal
        name_and_value = key_and_value(text)
        if not name_and_value:
            if is_near_top and text.lstrip()[0].isalpha():
                return key_without_colon(text, self._lines.peek())
            return None
        # Below the header, a word with a colon is a tile, unless it is a key that we know.
        name = name_and_value[0]
        if not self._has_rows or is_known_key(name) or (is_near_top and is_near_a_key(name)):
            return name_and_value
        return None

    def _add_key(self, key: Key) -> None:
        self.block.keys.append(key)
        if key.name == "format":
            self.block.is_literal = True
        if not self._has_rows:  # Blank lines above a key are not cells.
            self.block.grid = self.block.filled.copy()

    def _add_row(self, line: Line) -> None:
        self._rows_together += 1
        if self._list_bytes or has_list(line.text):
            self._list_bytes += len(line.text) + _BYTES_PER_LINE
        else:
            check_width(self._lines, line)
        if _END_OF_LIST_OF_LISTS.search(line.text):  # This one line may hold all the rows.
            self._rows_together += 1
        if not self._has_rows and not may_be_comment(line.text):
            self._has_rows = True
        self.block.grid.append(line)
        self.block.filled.append(line)
        if _SEPARATOR.fullmatch(line.text):
            self.block.dash_rows.add(line.text)

    def check_limits(self, line: Line) -> None:
        """Raise an error at this line if the block has grown too large."""
        if self._list_bytes > LONGEST_LIST:
            cause = "this list is past the limit of 32 MB."
            raise self._lines.error(line, cause, "Write it as a grid.")
        all_lines = len(self.block.keys) + len(self.block.grid)
        limited_lines = len(self.block.keys) if self._list_bytes else all_lines
        if limited_lines > MOST_LINES:
            self._lines.check_size(line, all_lines, 1)


def is_empty(line: Line) -> bool:
    """Return whether a line has only spaces. Other blank lines may be a spreadsheet's rows."""
    return not line.text.strip(" ")


def _is_separator(text: str, block: Block, lines: Lines) -> bool:
    """Return whether a line of dashes separates boards.

    Dashes as wide as the rows are empty cells, or the edge of a frame, if the rows say so.
    """
    if not _SEPARATOR.fullmatch(text):
        return False
    if block.is_literal:
        return True
    if text in block.dash_rows:
        return False
    dashes = text.strip()
    neighbours = _lines_as_wide_as(dashes, block, lines)
    if lines.overrides.rules.get("empty") == "-" and any(" " not in row for row in neighbours):
        return False
    return not any(map(_may_adjoin_dashes, set(neighbours) - {dashes}))


def _lines_as_wide_as(dashes: str, block: Block, lines: Lines) -> list[str]:
    """Return the lines of the block, and those just below the dashes, that have their width."""
    width = len(dashes)
    above = [line.text.strip() for line in block.grid]
    texts = [text for text in above if len(text) == width]
    if block.filled and not texts:
        return []
    for index in range(_LINES_SEARCHED_FOR_DASHES):
        text = lines.peek(index).strip()
        if len(text) != width:
            break
        texts.append(text)
    return texts


def _may_adjoin_dashes(row: str) -> bool:
    """Return whether a row stands in a frame, or has dashes for its empty cells."""
    is_framed = row.startswith("|")
    has_dash_cells = "-" in row and " " not in row and "," not in row
    return (is_framed or has_dash_cells) and not key_and_value(row)
