"""Taking off what people put round a grid. It is done once, before any puzzle sees the grid."""

from collections.abc import Sequence
from itertools import takewhile

from puzzles.shared.text import headings
from puzzles.shared.text.frames import Inside, counts_from, inside_rulers, inside_table_or_frame
from puzzles.shared.text.headings import MOST_TITLE_LINES
from puzzles.shared.text.lines import COMMENTS, Line, is_blank
from puzzles.shared.text.literals import unwrap_literal
from puzzles.shared.text.sizes import number_lines_around
from puzzles.shared.text.words import has_list, words

_LEAST_ROWS_ABOVE_FOOTER = 2


class WrappedGrid:
    """This holds the lines of a grid, and notes what `unwrap` takes off them."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        """Blank lines are among these, as blanks may be cells."""
        self.open_side = ""
        """The grid's frame, if it had one, was open on this side."""
        self.skipped: set[Line] = set()
        """These comments, titles and footers are not part of the board."""
        self.number_lines: list[Line] = []
        """These short lines of numbers stand above or below the grid, and are not its size."""
        self.assumptions: list[str] = []
        self._filled = _without_blanks(lines)

    @property
    def has_rows(self) -> bool:
        return bool(self._filled)

    def unwrap(self) -> None:
        """Take off each layer in turn, from the outside in. Raise `RuleError` if one is faulty."""
        self._skip_comments()
        self._skip_footers()
        self._skip_titles_and_open_container()
        self._remove_rulers()

    def _keep(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self._filled = _without_blanks(lines)

    def _skip_comments(self) -> None:
        comments = headings.comments_in(self._filled)
        if comments:
            self.skipped |= comments
            self.assumptions.append(COMMENTS)
            self._keep([line for line in self.lines if line not in comments])

    def _skip_footers(self) -> None:
        for footer in _footers(self._filled):
            self.skipped.add(footer)
            self.assumptions.append(f"line {footer.number} is a remark")
            self._keep([line for line in self.lines if line.number < footer.number])

    def _skip_titles_and_open_container(self) -> None:
        """Go down past titles until the grid begins."""
        titles = 0
        while self._filled:
            if inside := _inside_container(self._filled):
                self._enter(inside)
                return
            if titles == MOST_TITLE_LINES or not self._skip_title(is_below_title=titles > 0):
                self._remove_lines_of_numbers()
                return
            titles += 1

    def _enter(self, inside: Inside) -> None:
        self._keep(inside.lines)
        self.open_side = inside.open_side

    def _skip_title(self, *, is_below_title: bool) -> bool:
        """Skip the first line if it is a title or underlines one. Return whether it was skipped."""
        first, *below = self._filled
        is_underline = is_below_title and headings.is_underline(first.text)
        if not is_underline and not self._is_title(first, [line.text for line in below]):
            return False
        self.skipped.add(first)
        self.assumptions.append(headings.title_assumption(first.number))
        self._keep([line for line in self.lines if line.number >= below[0].number] if below else [])
        return True

    def _is_title(self, line: Line, rows: Sequence[str]) -> bool:
        """Return whether a line is a title. One that could as well be a row is said to be a row."""
        if not headings.looks_like_title(line.text, rows):
            return False
        if headings.is_title(line.text, rows):
            return True
        cells = words(line.text)
        if len(cells) > 1 and len(set(cells)) == len(cells):
            self.assumptions.append(f"line {line.number} is a row (start a title with #)")
        return False

    def _remove_lines_of_numbers(self) -> None:
        """Take off the short lines of numbers above and below the grid, and check its size."""
        around = number_lines_around(self._filled)
        if not around:
            return
        rest = [line for line in self.lines if around.encloses(line)]
        inside = _inside_container(_without_blanks(rest)) or Inside(rest)
        size_lines = around.size_lines(inside.lines)
        if not size_lines and around.may_be_rows(inside.lines):
            return
        if size_lines:
            self.assumptions.append("a line above the grid gives its size")
        else:
            around.check_no_size_is_stated(inside.lines)
        self.number_lines = [line for line in around.lines if line not in size_lines]
        self.assumptions += [f"line {line.number} is not a row" for line in self.number_lines]
        self._enter(inside)

    def _remove_rulers(self) -> None:
        if not self.lines:
            return
        if inner_lines := inside_rulers(self.lines):
            self.assumptions.append("the first row and column only number the cells")
            self._keep(inner_lines)
            return
        top = self.lines[0]
        cells = words(top.text)
        if len(cells) > 1 and counts_from(0, cells):
            self.assumptions.append(f"line {top.number} is a row, and not the columns' numbers")


def _without_blanks(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if not is_blank(line.text)]


def _inside_container(lines: Sequence[Line]) -> Inside | None:
    """Return the rows of a program's list, a table or a frame, or None if this is none of them."""
    if rows := unwrap_literal(lines):
        return Inside(rows)
    return inside_table_or_frame(lines)


def _footers(lines: Sequence[Line]) -> list[Line]:
    """Return the lines of words below the grid, such as `Path length: 12`, the last one first."""
    last_lines = lines[_LEAST_ROWS_ABOVE_FOOTER:][-MOST_TITLE_LINES:]
    if not last_lines or "]" in last_lines[-1].text:
        return []
    upwards = [line for line in reversed(last_lines) if "]" not in line.text]
    footers = list(takewhile(lambda line: headings.is_prose(line.text), upwards))
    while footers:
        rows = [line.text for line in lines[: -len(footers)]]
        is_in_list = any(map(has_list, rows))
        if not is_in_list and all(headings.is_footer(line.text, rows) for line in footers):
            break
        footers.pop()  # The highest of them may be a row.
    return footers
