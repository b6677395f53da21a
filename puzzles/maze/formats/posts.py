"""Mazes of rooms, whose thin walls stand between posts.

+--+--+
|S    |
+--+  +
|E    |
+--+--+
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzles.maze.formats.drawings import Drawing
from puzzles.maze.formats.drawn_rows import drawn_rows, main_symbol
from puzzles.shared.option import Grid
from puzzles.shared.text.cells import Split
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading, once_per_grid

_WALL = "#"
_LEAST_PITCH = 2


@once_per_grid
def match_posts(grid: GridText) -> Match:
    if grid.is_literal or "-" not in grid.characters:
        return Match.NO
    return Match.CERTAIN if _pitch(drawn_rows(grid).rows) else Match.NO


def _pitch(rows: Sequence[str]) -> int | None:
    """Return how many characters lie from one post to the next, or None if there are no posts."""
    if len(rows) < 3 or len(rows) % 2 == 0 or not _is_line_of_posts(rows[0]):
        return None
    post = rows[0][0]
    post_rows = rows[::2]
    room_rows = rows[1::2]
    if not all(row.startswith(post) for row in post_rows):
        return None
    if not any("-" in row for row in post_rows):
        return None
    if any(post in row for row in room_rows) and not any("|" in row for row in room_rows):
        return None
    pitch = math.gcd(*_columns_of(post, post_rows), *_columns_of("|", room_rows))
    return pitch if pitch >= _LEAST_PITCH else None


def _is_line_of_posts(row: str) -> bool:
    """Return whether a row has the same post at both of its ends, and no bars."""
    if len(row) < 2 or "|" in row:
        return False
    post = row[0]
    return row.endswith(post) and post != "-" and not post.isspace()


def _columns_of(wanted: str, rows: Sequence[str]) -> Iterator[int]:
    """Yield the column, counted from 0, of each place where a symbol stands."""
    for row in rows:
        yield from (column for column, symbol in enumerate(row) if symbol == wanted)


def _split_posts(grid: GridText) -> Split:
    """Make one cell of each post, of each slot between two posts, and of each room."""
    lines, texts = drawn_rows(grid)
    pitch = _pitch(texts) or _LEAST_PITCH
    width = max(map(len, texts), default=0)
    cuts = []
    for post in range(0, width, pitch):
        cuts += [post, post + 1]
    rows = []
    for row, text in enumerate(texts):
        pieces = [text[start:stop] for start, stop in pairwise(cuts)]
        rows.append([_cell(piece, row, column) for column, piece in enumerate(pieces)])
    return Split(lines, rows)


def _cell(piece: str, row: int, column: int) -> str:
    """Return the symbol for the piece of the drawing at a row and a column, counted from 0."""
    is_post = row % 2 == 0 and column % 2 == 0
    is_slot = row % 2 != column % 2
    marks = piece.replace(" ", "")
    is_line = bool(marks) and not marks.strip("-|")
    if is_post or (is_slot and is_line):
        return _WALL
    return main_symbol(marks.replace(_WALL, "*"))  # In a room, a # only marks a path.


def _read_posts(rows: Grid, grid: GridText) -> list[Reading]:
    drawing = Drawing(rows, {**grid.header, "wall": ""})
    drawing.assumptions.append("each room, and each slot between two posts, is one cell")
    return [drawing.read(_WALL, only_walls_block=True)]


POSTS = GridFormat("posts", "a maze of posts and walls", match_posts, _split_posts, _read_posts)
