"""The format with a size, a count of cars, and a grid that has K just outside it at the exit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.traffic.rules import MAX_SIDE, Traffic
from core.words import plural
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import check_row_widths
from puzzles.shared.text.formats import Format
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import has_digits, integers, words
from puzzles.traffic.build import traffic_from_grid

_MARKER = "K"
_TARGET = "P"


class _Exit(NamedTuple):
    """This is where a K stands."""

    side: str
    lanes: set[int]
    """It may be in line with any of these lanes, as spacing can leave some doubt."""
    line: Line


def _starts_exit_marker(lines: Lines, skip: int) -> bool:
    if len(integers(lines.peek(skip))) != 2 or len(integers(lines.peek(skip + 1))) != 1:
        return False
    first_row = lines.peek(skip + 2)
    if not first_row or has_digits(first_row):
        return False
    # A maze may have its size and another number above it, too.
    rows = "".join(lines.peek(skip + 2 + index) for index in range(MAX_SIDE + 2))
    return _MARKER in rows or rows.count(_TARGET) > 1


def _read_exit_marker(lines: Lines, overrides: Overrides) -> Iterator[Traffic]:
    size_line = lines.expect("the board's size")
    count_line = lines.expect("the number of cars")
    size = integers(size_line.text)
    counts = integers(count_line.text)
    if len(size) != 2 or len(counts) != 1:
        raise lines.error(size_line, "the file should open with `rows columns`, then a car count.")
    height, width = size
    lines.check_size(size_line, height, width, MAX_SIDE)
    row_lines, marker_lines = _take_grid(lines, height)
    rows = [list("".join(words(line.text))) for line in row_lines]
    exits = _exits_above_or_below(marker_lines, row_lines)
    exits += _remove_exits_at_sides(rows, row_lines, width)
    if len(exits) != 1:
        blamed = exits[1].line if exits else row_lines[-1]
        cause = f"the board has {plural(len(exits), 'exit')}."
        raise lines.error(blamed, cause, "Put one K just outside the grid.")
    [way_out] = exits
    with lines.blaming(size_line, row_lines):
        check_row_widths(rows, width)
        board = traffic_from_grid(
            rows, {"target": _TARGET, "exit": way_out.side, **overrides.rules}
        )
    if board.target.lane_number not in way_out.lanes:
        target = board.target_label
        cause = f"the target {target} cannot face the exit, as K is not in line with it."
        raise lines.error(way_out.line, cause, "Move K.")
    _warn_of_wrong_count(lines, count_line, counts[0], board)
    yield board


def _take_grid(lines: Lines, height: int) -> tuple[list[Line], list[Line]]:
    """Take the lines that are rows, and those that have only a K."""
    row_lines = []
    marker_lines = []
    for _ in range(height + 2):
        line = lines.take()
        if line is None:
            break
        if words(line.text) == [_MARKER]:
            marker_lines.append(line)
        else:
            row_lines.append(line)
    if len(row_lines) < height:
        raise lines.cut_short(f"row {len(row_lines) + 1} of {height}")
    if len(row_lines) > height:
        cause = f"the header promises {plural(height, 'row')}, but more follow."
        raise lines.error(row_lines[height], cause, "Correct one or the other.")
    return row_lines, marker_lines


def _exits_above_or_below(marker_lines: Sequence[Line], row_lines: Sequence[Line]) -> list[_Exit]:
    exits = []
    for line in marker_lines:
        if line.number < row_lines[0].number:
            exits.append(_Exit("top", _columns_of_marker(line, row_lines), line))
        elif line.number > row_lines[-1].number:
            exits.append(_Exit("bottom", _columns_of_marker(line, row_lines), line))
    return exits


def _columns_of_marker(line: Line, row_lines: Sequence[Line]) -> set[int]:
    """Return the columns that a K on a line of its own may stand in."""
    margin = min(len(row.text) - len(row.text.lstrip()) for row in row_lines)
    before = line.text[margin : line.text.index(_MARKER)]
    delimiters = sum(before.count(delimiter) for delimiter in ",;\t")
    if delimiters:
        return {delimiters + 1}
    columns = {len(before) + 1}
    rows_have_gaps = len(words(row_lines[0].text)) > 1
    if rows_have_gaps:
        columns.add(len(before) // 2 + 1)
    return columns


def _remove_exits_at_sides(
    rows: list[list[str]], row_lines: Sequence[Line], width: int
) -> list[_Exit]:
    """Take any K off the ends of the rows that are too long, and return those exits."""
    exits = []
    for number, (row, line) in enumerate(zip(rows, row_lines, strict=True), 1):
        for side, index in ("right", -1), ("left", 0):
            if len(row) > width and row[index] == _MARKER:
                del row[index]
                exits.append(_Exit(side, {number}, line))
    return exits


def _warn_of_wrong_count(lines: Lines, count_line: Line, stated: int, board: Traffic) -> None:
    actual = len(board.cars) - 1
    if actual != stated:
        fault = f"the count says {stated} cars besides the target, but the grid has {actual}."
        lines.notify(f"{fault} Using the grid.", count_line)


EXIT_MARKER = Format("exit-marker", _starts_exit_marker, _read_exit_marker)
