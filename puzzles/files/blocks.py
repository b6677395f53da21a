"""Cutting a file in our own format into blocks of keys and rows, at separators and empty lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from core.board import MAX_SIDE
from puzzles.files.keys import Key, is_near_a_key, key_and_value, key_without_colon, known_keys
from puzzles.shared.text.cells import check_width
from puzzles.shared.text.headings import may_be_comment
from puzzles.shared.text.lines import Line, Lines, is_blank

_SEPARATOR = re.compile(r'\s*"?(-{3,}|—-*)"?[\s,;]*')
_WHOLE_LIST = re.compile(r"[\]}]\s*[\]}][\s;)]*$")
MOST_LINES = 3 * MAX_SIDE
LONGEST_LIST = 32 * 1024 * 1024
"""A list literal may have all its rows on one line, or each cell on a line of its own."""
LOOKAHEAD = 40


@dataclass
class Block:
    keys: list[Key] = field(default_factory=list)
    grid: list[Line] = field(default_factory=list)
    """Blank lines are among them, as blanks may be cells."""
    is_last: bool = False
    """Whether a separator follows, or the end of the file."""

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.grid if not is_blank(line.text)]

    @property
    def is_literal(self) -> bool:
        return any(key.name == "format" for key in self.keys)


def blocks(lines: Lines) -> Iterator[Block]:
    """An empty line ends a block only below two rows, since some files have one after every row."""
    block, rows, together, list_size = Block(), 0, 0, 0
    while line := lines.take_any():
        text = line.text
        if _SEPARATOR.fullmatch(text) and not _is_row_of_dashes(text.strip(), block, lines):
            block.is_last = True
            yield block
            block, rows, together, list_size = Block(), 0, 0, 0
        elif is_blank(text):
            if not text.strip(" ") and together > 1 and not block.is_literal:
                yield block
                block, rows, list_size = Block(), 0, 0
            if text and len(block.grid) < 2 * MAX_SIDE:
                block.grid.append(line)
            together = together if text.strip(" ") else 0
        elif key := _key_in(line, block, lines, has_rows=rows > 0):
            block.keys.append(key)
            block.grid = block.grid if rows else block.filled
        else:
            if list_size or "[" in text or "{" in text:
                list_size += len(text) + 64
            else:
                check_width(lines, line)
            block.grid.append(line)
            rows += not may_be_comment(text)
            together += 2 if _WHOLE_LIST.search(text) else 1
        if list_size > LONGEST_LIST:
            raise lines.error(line, "this list is past the limit of 32 MB. Write it as a grid.")
        if len(block.keys) + (0 if list_size else len(block.grid)) > MOST_LINES:
            lines.check_size(line, len(block.grid) + len(block.keys), 1)
    block.is_last = True
    yield block


def _key_in(line: Line, block: Block, lines: Lines, *, has_rows: bool) -> Key | None:
    """Below the header, a word with a colon is a tile, unless it is a key that we know."""
    is_near_top = len(block.grid) < 4 and not block.is_literal
    if entry := key_and_value(line.text):
        if has_rows and entry[0] not in known_keys():
            entry = entry if is_near_top and is_near_a_key(entry[0]) else None
    elif is_near_top and line.text.lstrip()[:1].isalpha():
        entry = key_without_colon(line.text, lines.peek())
    return Key(line, *entry) if entry else None


def _is_row_of_dashes(dashes: str, block: Block, lines: Lines) -> bool:
    """Dashes as wide as the rows are empty cells, or the edge of a frame, if the rows say so."""
    if block.is_literal:
        return False
    near = [text for line in block.grid if len(text := line.text.strip()) == len(dashes)]
    for index in range(0 if block.filled and not near else LOOKAHEAD):
        if len(text := lines.peek(index).strip()) != len(dashes):
            break
        near.append(text)
    if lines.overrides.rules.get("empty") == "-" and any(" " not in text for text in near):
        return True
    rows = (text for text in near if text != dashes and not key_and_value(text))
    return any(
        text[0] == "|" or ("-" in text and " " not in text and "," not in text) for text in rows
    )
