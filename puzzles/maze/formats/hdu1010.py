"""The input of HDU 1010: `N M T` and N rows, for each case."""

from collections.abc import Iterator

from core.board import MAX_SIDE, RuleError
from core.maze.rules import Maze
from core.words import plural
from puzzles.maze.build import build_maze
from puzzles.maze.formats.grids import CLEAN_ROW, symbol_rows
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from puzzles.shared.text import cells
from puzzles.shared.text.cells import integers, words
from puzzles.shared.text.headings import may_be_comment
from puzzles.shared.text.lines import Line, Lines

CLOSING_LINE = "0 0 0\n"


def looks_like_hdu1010(lines: Lines, skip: int) -> bool:
    """Three numbers may also be the first row of a grid that is three cells wide."""
    if len(numbers := integers(lines.peek(skip))) != 3 or min(numbers[:2]) < 1:
        return False
    for index in range(skip + 1, skip + MAX_SIDE + 2):
        if not (text := lines.peek(index)):
            return min(numbers) > 0
        if (symbols := set("".join(words(text)).upper())) != {"."} and not may_be_comment(text):
            is_row_of_three = len(words(text)) == 3 and not symbols <= set("SDX.")
            return cells.has_letters(text) and not is_row_of_three
    return True


def read_hdu1010(lines: Lines, overrides: Overrides) -> Iterator[Maze | BoardError]:
    while size_line := lines.take():
        numbers = integers(size_line.text)
        if numbers == [0, 0, 0]:
            return
        if len(numbers) != 3:
            message = "a case should begin here, with N M T. Check the row count of the case above."
            yield lines.error(size_line, message)
            while lines.peek() and len(integers(lines.peek())) != 3:
                lines.take()
            continue
        height, width, steps = numbers
        lines.check_size(size_line, height, width)
        rows: list[Line] = []
        while len(rows) < height and (CLEAN_ROW.match(row := lines.peek()) or not integers(row)):
            rows.append(lines.expect(f"row {len(rows) + 1} of {height}"))
            cells.check_width(lines, rows[-1])
        try:
            with lines.blaming(size_line, rows):
                grid = symbol_rows(rows).rows if rows else []
                if len(grid) != height:
                    cause = f"the header promises {plural(height, 'row')}, but {len(grid)} follow."
                    raise RuleError(f"{cause} Correct N, or add the missing rows.")
                cells.check_row_widths(grid, width)
                yield build_maze(grid, {"steps": str(steps), **overrides.rules})
        except BoardError as error:
            yield error


def write_hdu1010(maze: Maze) -> str:
    if maze.steps is None:
        cause = (
            "the hdu1010 format needs a number of steps, and holds no costs, tolls or diagonals."
        )
        cure = "Leave out --format, or else --style terrain, --gates, --tolls and --diagonal."
        raise RuleError(f"{cause} {cure}")
    return "\n".join([f"{maze.height} {maze.width} {maze.steps}", *maze.rows, ""])
