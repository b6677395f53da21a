"""Grouping the blocks of a file into sections, each of which holds the lines of one board."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.board import RuleError
from puzzles.files.blocks import MOST_LINES, Block, blocks, is_empty
from puzzles.files.keys import FREE_TEXT_KEYS, Key, has_known_key
from puzzles.shared.text.headings import is_prose, may_be_comment, title_assumption
from puzzles.shared.text.lines import COMMENTS, Line, Lines, is_blank
from puzzles.shared.text.wrappers import WrappedGrid

MOST_TRIES = 3
"""The first blocks may be only a title. Trying them all would read a large grid many times."""


class LineSpan(NamedTuple):
    """A span runs from one line number to another, and includes both."""

    first: int
    last: int


class Section:
    """A section holds the lines of one board. It starts as one block, and may take in more."""

    def __init__(self, block: Block, inherited_keys: Sequence[Key] = ()) -> None:
        self.keys = block.keys
        self.grid = block.grid
        self.filled = block.filled
        self.is_literal = block.is_literal
        self.inherited_keys = inherited_keys
        """These are the rules of the board above, where only empty lines stand between the two."""
        self.is_one_of_many = False
        """This is true if only empty lines set it apart from the boards beside it."""
        self._unwrapped: WrappedGrid | None = None

    def extend(self, block: Block) -> None:
        """Take in the block that follows."""
        self.keys = self.keys + block.keys
        self.grid = self.grid + block.grid
        self.filled = self.filled + block.filled
        self.is_literal = self.is_literal or block.is_literal
        self._unwrapped = None

    @property
    def keys_in_force(self) -> Sequence[Key]:
        return self.keys or self.inherited_keys

    def unwrapped(self) -> WrappedGrid:
        """Return the grid with its wrapper taken off. Raise `RuleError` if that is faulty."""
        if self._unwrapped is None:
            self._unwrapped = self._unwrap()
        return self._unwrapped

    def _unwrap(self) -> WrappedGrid:
        start = self._start_of_board()
        grid = WrappedGrid([line for line in self.grid if line.number > start])
        above = [line for line in self.filled if line.number < start]
        if above:
            titles = [line for line in above if not may_be_comment(line.text)]
            grid.skipped.update(above)
            grid.assumptions += [title_assumption(line.number) for line in titles]
            if len(titles) < len(above):
                grid.assumptions.append(COMMENTS)
        if not self.is_literal:
            grid.unwrap()
        return grid

    def _start_of_board(self) -> int:
        """Return the first key's line if only titles and comments stand above it, or else 0."""
        if not self.keys or not self.filled:
            return 0
        first_key = self.keys[0].line.number
        if self.filled[-1].number < first_key:
            return 0
        for line in self.filled:
            if line.number > first_key:
                break
            is_title = is_prose(line.text) and "[[" not in line.text
            if not is_title and not may_be_comment(line.text):
                return 0
        return first_key

    def own_lines(self) -> list[Line]:
        """Return the filled lines of the grid, without comments or titles."""
        try:
            skipped = self.unwrapped().skipped
        except RuleError:
            return self.filled
        return [line for line in self.filled if line not in skipped]

    def span(self) -> LineSpan:
        """Return the numbers of the board's first and last lines."""
        blank_rows = [line for line in self.grid if is_blank(line.text) and not is_empty(line)]
        key_lines = [key.line for key in self.keys]
        numbers = [line.number for line in self.own_lines() + blank_rows + key_lines]
        return LineSpan(min(numbers), max(numbers))

    def has_gap(self) -> bool:
        """Return whether an empty line stands between two of the rows."""
        filled = self.filled
        if not filled or filled[-1].number - filled[0].number + 1 == len(filled):
            return False
        not_empty = {line.number for line in self.grid if not is_empty(line)}
        not_empty.update(key.line.number for key in self.keys)
        return not all(
            not_empty.issuperset(range(upper.number + 1, lower.number))
            for upper, lower in pairwise(self.own_lines())
        )


def sections(lines: Lines, is_complete: Callable[[Section], bool]) -> Iterator[Section]:
    """Yield a section for each board of a file.

    A separator always ends a board. Empty lines do so if the first two blocks that they set apart
    are each a complete board; if not, the blocks are joined.
    """
    file_blocks = blocks(lines)
    for first_block in file_blocks:
        yield from _sections_before_separator(lines, first_block, file_blocks, is_complete)


def _sections_before_separator(
    lines: Lines,
    block: Block,
    later_blocks: Iterator[Block],
    is_complete: Callable[[Section], bool],
) -> Iterator[Section]:
    """Yield the sections from this block to the next separator, taking later blocks as needed."""
    section = Section(block)
    tries = 0
    while not block.is_last:
        block = next(later_blocks)
        if _is_remark(block):
            _join(lines, section, _with_keys_as_rows(block))
            continue
        following = Section(block, () if block.keys else _rules_of(section))
        if not following.own_lines():
            _join(lines, section, block)
            continue
        tries += 1
        may_try = tries <= MOST_TRIES
        if section.is_one_of_many or (may_try and is_complete(section) and is_complete(following)):
            section.is_one_of_many = following.is_one_of_many = True
            yield section
            section = following
        else:
            _join(lines, section, block)
    if section.keys or section.own_lines():
        yield section


def _join(lines: Lines, section: Section, block: Block) -> None:
    """Add a block to a section, and refuse a section that has grown too long."""
    section.extend(block)
    if block.grid and len(section.grid) > MOST_LINES:
        lines.check_size(section.grid[-1], len(section.grid), 1)


def _rules_of(section: Section) -> list[Key]:
    """Return the keys that the next board shares, if it has none of its own."""
    return [key for key in section.keys_in_force if key.name not in FREE_TEXT_KEYS]


def _is_remark(block: Block) -> bool:
    """Return whether a block has only a line such as `Moves: 8`, and no rows."""
    if has_known_key(block.keys) or len(block.filled) > 1:
        return False
    return all(is_prose(line.text) and "[" not in line.text for line in block.filled)


def _with_keys_as_rows(block: Block) -> Block:
    """Return a remark with its keys put among the grid's lines, where they will be footers."""
    key_lines = [key.line for key in block.keys]
    remark = Block()
    remark.grid = sorted(block.grid + key_lines)
    remark.filled = sorted(block.filled + key_lines)
    return remark
