"""Traffic files with a size, a car count, and a grid with K at the exit."""

from collections.abc import Iterator

from core.board import check_size
from core.traffic.rules import MAX_SIDE, Traffic
from core.words import plural
from puzzles.overrides import Overrides
from puzzles.text.cells import check_row_widths, integers, words
from puzzles.text.lines import Line, Lines
from puzzles.traffic.build import traffic_from_grid


def looks_like_exit_marker(lines: Lines, skip: int) -> bool:
    if len(integers(lines.peek(skip))) != 2 or len(integers(lines.peek(skip + 1))) != 1:
        return False
    row = lines.peek(skip + 2)
    return bool(row) and not any(map(str.isdigit, row))


def read_exit_marker(lines: Lines, overrides: Overrides) -> Iterator[Traffic]:
    header, tally = lines.expect("the board's size"), lines.expect("the number of cars")
    size, count = integers(header.text), integers(tally.text)
    if len(size) != 2 or len(count) != 1:
        raise lines.error(
            header.number, "the file should open with `rows columns`, then a car count."
        )
    height, width = size
    with lines.blaming(header.number):
        check_size(height, width, MAX_SIDE)
    listing: list[Line] = []
    while len(listing) < height + 2 and (line := lines.take()):
        listing.append(line)
    rows = [line for line in listing if words(line.text) != ["K"]]
    if len(rows) < height:
        raise lines.cut_short(f"row {len(rows) + 1} of {height}")
    if len(rows) > height:
        raise lines.error(
            rows[height].number,
            f"the header promises {plural(height, 'row')}, but more follow. "
            "Correct one or the other.",
        )
    grid = [list("".join(words(line.text))) for line in rows]
    side, lanes, marker = _take_marker(lines, listing, rows, grid, width)
    with lines.blaming(header.number, rows):
        check_row_widths(grid, width)
        board = traffic_from_grid(grid, {"target": "P", "exit": side, **overrides.rules})
    if (board.target.row if board.target.horizontal else board.target.column) not in lanes:
        raise lines.error(
            marker.number,
            f"the target {board.target_label} cannot face the exit, "
            "as K is not in line with it. Move K.",
        )
    if len(board.cars) - 1 != count[0]:
        overrides.notify(
            f"{lines.source}:{tally.number}: the count says {count[0]} cars besides the target, "
            f"but the grid has {len(board.cars) - 1}. Using the grid."
        )
    yield board


def _take_marker(
    lines: Lines, listing: list[Line], rows: list[Line], grid: list[list[str]], width: int
) -> tuple[str, set[int], Line]:
    """The side that K is on, the lanes that it may be in line with, and its line."""
    found = []
    for line in listing:
        if line not in rows and not rows[0].number < line.number < rows[-1].number:
            margin = min(len(row.text) - len(row.text.lstrip()) for row in rows)
            before = line.text[margin : line.text.index("K")]
            fields = sum(map(before.count, ",;\t"))
            spaced = len(words(rows[0].text)) > 1
            lanes = {fields} if fields else {len(before), len(before) // (1 + spaced)}
            side = "top" if line.number < rows[0].number else "bottom"
            found.append((side, {lane + 1 for lane in lanes}, line))
    for number, (line, row) in enumerate(zip(rows, grid, strict=True), 1):
        for side, end in ("right", -1), ("left", 0):
            if len(row) > width and row[end] == "K":
                del row[end]
                found.append((side, {number}, line))
    if len(found) != 1:
        raise lines.error(
            found[1][2].number if found else rows[-1].number,
            f"the board has {plural(len(found), 'exit')}. Put one K just outside the grid.",
        )
    return found[0]
