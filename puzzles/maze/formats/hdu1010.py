"""The input of HDU 1010, in which each case is a line `N M T` and then N rows."""

from collections.abc import Iterator, Sequence

from core.board import MAX_SIDE, RuleError
from core.maze.rules import Maze
from core.words import plural
from puzzles.maze.build import build_maze
from puzzles.maze.formats.plain import CLEAN_ROW, plain_rows
from puzzles.shared.errors import BoardError
from puzzles.shared.option import SYMBOL_KEYS, Grid
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import check_row_widths, check_width
from puzzles.shared.text.formats import Format
from puzzles.shared.text.headings import may_be_comment
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import has_letters, integers, words

CLOSING_LINE = "0 0 0\n"


def _starts_hdu1010(lines: Lines, skip: int) -> bool:
    """Look below three numbers, as they may also be the first row of a grid three cells wide."""
    numbers = integers(lines.peek(skip))
    if len(numbers) != 3:
        return False
    height, width, steps = numbers
    if height < 1 or width < 1:
        return False
    for index in range(skip + 1, skip + MAX_SIDE + 2):
        text = lines.peek(index)
        if not text:
            return steps > 0
        cells = words(text)
        symbols = set("".join(cells).upper())
        if symbols == {"."} or may_be_comment(text):  # This line decides nothing.
            continue
        is_row_of_three_tiles = len(cells) == 3 and not symbols <= set("SDX.")
        return has_letters(text) and not is_row_of_three_tiles
    return True


def read_hdu1010(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    """Yield the maze of each case, or the error in its place, until the line `0 0 0`."""
    while size_line := lines.take():
        numbers = integers(size_line.text)
        if numbers == [0, 0, 0]:
            return
        if len(numbers) != 3:
            cause = "a case should begin here, with N M T."
            yield lines.error(size_line, cause, "Check the row count of the case above.")
            _skip_to_next_case(lines)
            continue
        height, width, steps = numbers
        lines.check_size(size_line, height, width)
        row_lines = _take_rows(lines, height)
        try:
            rows = _rows_of_size(row_lines, height, width)
            maze = build_maze(rows, {"steps": str(steps), **overrides.rules})
        except RuleError as error:
            yield lines.locate(error, size_line, row_lines)
        else:
            yield maze


def _skip_to_next_case(lines: Lines) -> None:
    while lines.peek() and len(integers(lines.peek())) != 3:
        lines.take()


def _take_rows(lines: Lines, height: int) -> list[Line]:
    """Take the rows of a case, but stop early at a line of numbers, which starts the next."""
    rows = []
    for number in range(1, height + 1):
        coming = lines.peek()
        if not CLEAN_ROW.match(coming) and integers(coming):  # The first test is only quicker.
            break
        line = lines.expect(f"row {number} of {height}")
        check_width(lines, line)
        rows.append(line)
    return rows


def _rows_of_size(row_lines: Sequence[Line], height: int, width: int) -> Grid:
    """Return the rows, or raise `RuleError` unless they have the size that the case states."""
    rows = plain_rows(row_lines).rows
    if len(rows) != height:
        cause = f"the header promises {plural(height, 'row')}, but {len(rows)} follow."
        raise RuleError(cause, "Correct N, or add the missing rows.")
    check_row_widths(rows, width)
    return rows


def write_hdu1010(maze: Maze) -> str:
    """Return a maze as one case of the judge's input."""
    if maze.steps is None:
        raise RuleError(
            "the hdu1010 format needs a number of steps, and holds no costs, tolls or diagonals.",
            "Leave out --format, or else --style terrain, --gates, --tolls and --diagonal.",
        )
    size_line = f"{maze.height} {maze.width} {maze.steps}"
    return "\n".join([size_line, *maze.rows]) + "\n"


HDU1010 = Format("hdu1010", _starts_hdu1010, read_hdu1010, SYMBOL_KEYS)
