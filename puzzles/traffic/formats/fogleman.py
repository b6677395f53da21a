"""Michael Fogleman's lines, `[moves] board [states]`."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress

from core.board import RuleError, check_size
from core.traffic.rules import MAX_SIDE, Traffic
from puzzles.errors import AmbiguityError, BoardError
from puzzles.options import Header
from puzzles.overrides import Overrides
from puzzles.text.cells import words
from puzzles.text.lines import Lines
from puzzles.traffic.build import traffic_from_grid

_FOGLEMAN = re.compile(r"(?:([0-9]+) )?([^\s0-9:][^\s:]*)(?: ([0-9]+))?")


def _fogleman_board(text: str, rules: Header) -> Traffic:
    match = _FOGLEMAN.fullmatch(" ".join(words(text)))
    if not match:
        raise RuleError("this line is not `[moves] board [states]`. Put one board on each line.")
    cells, side = match[2], math.isqrt(len(match[2]))
    check_size(side, side, MAX_SIDE)
    if side * side != len(cells):
        raise RuleError(
            f"the board has {len(cells)} cells, which is not a square. "
            "A 6 × 6 board has 36; look for a missing or an extra one."
        )
    rows = [cells[start : start + side] for start in range(0, len(cells), side)]
    return traffic_from_grid(rows, {"target": "A" if "A" in cells else "", **rules})


def looks_like_fogleman(lines: Lines, skip: int) -> bool:
    match = _FOGLEMAN.fullmatch(" ".join(words(lines.peek(skip))))
    if not match or len(cells := match[2]) < 4 or not re.search(r"([A-Z])\1", cells):
        return False
    is_square = math.isqrt(len(cells)) ** 2 == len(cells)
    if match[1] or match[3]:
        return is_square or len(cells) > 12
    if len(cells) > MAX_SIDE:
        # Too wide for a traffic grid, so it is this or a maze.
        return bool(set(cells) - set("SDX.#%")) and ("AA" in cells or is_square)
    return is_square and _short_lines_are_boards(lines, skip)


def _short_lines_are_boards(lines: Lines, skip: int) -> bool:
    """Lines of 4, 9, 16 or 25 symbols could be small boards, or the rows of one grid."""
    texts = [text.strip() for n in range(MAX_SIDE + 1) if (text := lines.peek(skip + n))]
    boards = 0
    for text in texts:
        with suppress(RuleError):
            _fogleman_board(text, {})
            boards += 1
    try:
        grid = traffic_from_grid(texts, {})
    except RuleError:
        return 2 * boards > len(texts) and not set("".join(texts)) <= set("SDX.")
    if boards < len(texts):
        return False
    side = math.isqrt(grid.width)
    readings = {
        "fogleman": f"a {side} × {side} board on each line",
        "letters": f"one {grid.height} × {grid.width} grid",
    }
    raise AmbiguityError(lines.source, lines.number_of(skip), readings)


def read_fogleman(lines: Lines, overrides: Overrides) -> Iterator[Traffic | BoardError]:
    while line := lines.take():
        try:
            yield _fogleman_board(line.text, overrides.rules)
        except RuleError as error:
            yield lines.error(line.number, str(error))
