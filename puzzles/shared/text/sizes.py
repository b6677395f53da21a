"""The short lines of numbers above and below a grid, which give its size or something else."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from core.board import RuleError
from core.words import plural
from puzzles.shared.text.cells import dedent, split_cells
from puzzles.shared.text.lines import Line, is_blank
from puzzles.shared.text.words import glyphs, has_digits, integers, words

_TIMES = re.compile(r'[\s"]*([0-9]{1,9})\s*[x×*]\s*([0-9]{1,9})[\s,;"]*')
_MAZE_SYMBOLS = frozenset("01SDEGX.#")
_DIGITS_AS_ZERO = str.maketrans("123456789", "0" * 9)
_MOST_NUMBERS = 6
"""That is enough for a size, and the cells of a maze's two ends."""


class NumberLines(NamedTuple):
    """These are the short lines of numbers round a grid."""

    above: list[Line]
    below: list[Line]

    @property
    def lines(self) -> list[Line]:
        return self.above + self.below

    def encloses(self, line: Line) -> bool:
        """Return whether a line stands between those above and those below."""
        is_too_high = bool(self.above) and line.number <= self.above[-1].number
        is_too_low = bool(self.below) and line.number >= self.below[0].number
        return not is_too_high and not is_too_low

    def size_lines(self, grid: Sequence[Line]) -> Sequence[Line]:
        """Return the line that gives the grid's size, or the two that do, or none."""
        if all(is_blank(line.text) for line in grid):
            return []
        above = self.above[:_MOST_NUMBERS]
        groups: list[Sequence[Line]] = [*pairwise(above), *([line] for line in above)]
        for group in groups:
            size = _size_on(group)
            if size and _has_size(grid, size):
                return group
        return []

    def may_be_rows(self, grid: Sequence[Line]) -> bool:
        """Return whether the lines may be rows after all, of one column or with a slip."""
        texts = [line.text for line in self.lines]
        rows = [line.text for line in grid]
        if all(len(words(text)) == len(integers(text)) == 1 for text in texts + rows):
            return True  # This may be one column of numbers.
        if len(texts) > len(rows) and all(map(integers, rows)):
            return True  # It is likelier that the other rows are too long.
        tiles = {word for row in rows for word in words(row)}
        is_table = "#" not in tiles and len({len(words(row)) for row in rows}) == 1
        return is_table and all(tiles.issuperset(words(text)) for text in texts)

    def check_no_size_is_stated(self, grid: Sequence[Line]) -> None:
        """Raise `RuleError` if the lines above look like a size, which is not the grid's."""
        size = _size_on(self.above)
        if not size and len(self.above) <= 1:
            return
        rows = [line.text for line in grid if not is_blank(line.text)]
        if not size or any(map(has_digits, rows)):  # Among numbers, it may be anything.
            cause = "the numbers at the top are neither a whole row nor the size of what follows."
            raise RuleError(cause, "Correct them, or remove them.")
        stated = f"the line above the grid gives a size of {size[0]} × {size[1]}"
        actual = f"the grid has {plural(len(rows), 'row')} of another size"
        raise RuleError(f"{stated}, but {actual}.", "Correct that line, or remove it.")


def number_lines_around(lines: Sequence[Line]) -> NumberLines | None:
    """Return the lines at the top and the bottom that hold a few numbers, too few for a row."""
    if not has_digits(lines[0].text + lines[-1].text):
        return None
    shapes = {line.text.translate(_DIGITS_AS_ZERO) for line in lines}
    if len(shapes) == 1 or not any(map(_numbers_on, (lines[0], lines[-1]))):
        return None
    texts = dedent([line.text for line in lines])
    widths = dict(zip(lines, map(_width_of, texts), strict=True))
    may_be_size = lines[0] if _TIMES.fullmatch(lines[0].text) else None
    grid_width = max((widths[line] for line in lines if line != may_be_size), default=0)

    def is_short(line: Line) -> bool:
        return 0 < len(_numbers_on(line)) <= _MOST_NUMBERS and widths[line] < grid_width

    above = list(takewhile(is_short, lines))
    below = list(takewhile(is_short, reversed(lines)))
    if not above and _starts_with_wide_size(lines):
        above = [lines[0]]
    return NumberLines(above, below[::-1]) if above or below else None


def _starts_with_wide_size(lines: Sequence[Line]) -> bool:
    """Return whether the first line gives the size, though it is as wide as a row."""
    first, *rows = lines
    size = _size_on([first])
    if not size or not rows:
        return False
    is_unlike_rows = _TIMES.fullmatch(first.text) or _separator(first) != _separator(rows[0])
    # A spreadsheet pads the size with blank cells, but a row of tiles may end in those too.
    is_padded = len(words(first.text)) < _width_of(rows[0].text)
    is_above_maze = is_padded and all(_MAZE_SYMBOLS.issuperset(words(row.text)) for row in rows)
    return bool(is_unlike_rows or is_above_maze) and _has_size(rows, size)


def _numbers_on(line: Line) -> list[int]:
    """Return the numbers on a line such as `5 6` or `5x6`, or none if it has anything else."""
    times = _TIMES.fullmatch(line.text)
    return list(map(int, times.groups())) if times else integers(line.text)


def _separator(line: Line) -> str:
    """Return what stands between a line's cells, or "" if nothing does."""
    return next((mark for mark in ",;\t " if mark in line.text.strip(" ")), "")


def _width_of(text: str) -> int:
    """Return how many cells a line has. In a drawing, each character is one."""
    line_words = words(text)
    delimiters = max(map(text.count, ",;\t"))
    is_drawn = any(map(_is_run_of_walls, line_words))
    if not delimiters and (is_drawn or len(line_words) == 1):
        return len(text.strip())
    return max(delimiters + 1, len(line_words))


def _is_run_of_walls(word: str) -> bool:
    """Return whether a word is like `##.#` or `0000`, and so is several cells."""
    if word.isdigit():
        return len(word) > 2 and len(set(word)) == 1
    return len(word) > 1 and not any(map(str.isalnum, word))


def _size_on(lines: Sequence[Line]) -> tuple[int, int] | None:
    """Return the size that the lines give, if they hold two numbers, or one for a square."""
    numbers = [number for line in lines for number in _numbers_on(line)]
    return (numbers[0], numbers[-1]) if len(numbers) in (1, 2) else None


def _has_size(lines: Sequence[Line], size: tuple[int, int]) -> bool:
    """Return whether a grid has this size, either way round.

    The size may count words, characters, pairs of characters, or the rooms of a maze.
    """
    rows = split_cells(lines).rows
    texts = dedent([line.text for line in lines])
    drawn_width = max(len(glyphs(text.rstrip())) for text in texts)
    widths = {max(map(len, rows)), len(glyphs(rows[0][0])), drawn_width, (drawn_width + 1) // 2}
    for height, width in size, size[::-1]:
        counts_cells = len(rows) == height and width in widths
        counts_rooms = len(rows) == 2 * height + 1 and width > 0 and (drawn_width - 1) % width == 0
        if counts_cells or counts_rooms:
            return True
    return False
