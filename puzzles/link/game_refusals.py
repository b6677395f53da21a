"""Why two equal tiles do not join, in a sentence and in a picture."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from core.board import Cell
from core.link.rules import MAX_CORNERS, Link, Path, count_corners
from core.link.searches.segments import straightest_path
from puzzles.link.display.game_scenes import draw_bent_path, draw_blocked_path
from puzzles.link.faces import tile_name
from puzzles.link.game_rules import MOST_CELLS_SEARCHED
from puzzles.shared.game import DrawnRefusalError


def why_not_joined(board: Link, start: Cell, end: Cell) -> DrawnRefusalError:
    """Return the refusal that shows the straightest open path, or else the least blocked one."""
    is_small = len(board.tiles.cells) <= MOST_CELLS_SEARCHED
    path = straightest_path(board.tiles, start, end, board.open_border) if is_small else None
    if path:
        corners = count_corners(path)
        reason = f"The straightest path has {corners} corners, and only {MAX_CORNERS} are allowed."
        return DrawnRefusalError(reason, partial(draw_bent_path, path=path))

    rows, columns = board.area if is_small else zip(start, end, strict=True)
    routes = [_cells_along(route) for route in _routes(start, end, list(rows), list(columns))]
    cells = min(routes, key=lambda route: (len(_obstacles_on(board, route)), len(route)))
    obstacles = _obstacles_on(board, cells)
    if len(cells) - 1 - obstacles[-1] > obstacles[0]:  # it gets further from the other end
        cells.reverse()
        obstacles = _obstacles_on(board, cells)
    label = board.at(cells[obstacles[0]])
    obstacle = f"the marked {tile_name(board, label)}" if label else "a stone"
    draw = partial(draw_blocked_path, cells=cells[: obstacles[0] + 1], target=cells[-1])
    return DrawnRefusalError(f"No path is open: {obstacle} is in the way.", draw)


def _routes(start: Cell, end: Cell, rows: list[int], columns: list[int]) -> Iterator[Path]:
    """Yield each route of at most two corners whose middle part runs along one of these lines."""
    start_row, start_column = start
    end_row, end_column = end
    if start_column != end_column:
        for row in rows:
            yield start, (row, start_column), (row, end_column), end
    if start_row != end_row:
        for column in columns:
            yield start, (start_row, column), (end_row, column), end


def _cells_along(route: Path) -> list[Cell]:
    cells = [route[0]]
    for (row, column), (next_row, next_column) in pairwise(route):
        cells += [(each, column) for each in _onwards(row, next_row)]
        cells += [(row, each) for each in _onwards(column, next_column)]
    return cells


def _onwards(first: int, last: int) -> range:
    """Return the numbers after `first`, up or down as far as `last`."""
    step = 1 if last > first else -1
    return range(first + step, last + step, step)


def _obstacles_on(board: Link, cells: list[Cell]) -> list[int]:
    """Return the index of each tile or stone between a route's two ends."""
    between = range(1, len(cells) - 1)
    return [index for index in between if board.tiles.is_blocked(board.cell_at(cells[index]))]
