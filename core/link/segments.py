"""Paths with any number of corners, as POJ 1101 asks."""

from core.board import Cell
from core.link.rules import Tiles


def fewest_segments(tiles: Tiles, a: Cell, b: Cell, open_border: bool = True) -> int | None:
    """Breadth first by segments: each layer is what a straight run from the last can reach."""
    first = 0 if open_border else 1
    rows, columns = range(first, tiles.height + 2 - first), range(first, tiles.width + 2 - first)
    segments = {a: 0}
    frontier = [a]
    for origin in frontier:
        count = segments[origin] + 1
        for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
            row, column = origin[0] + down, origin[1] + across
            while row in rows and column in columns:
                if (row, column) == b != a:
                    return count
                if tiles.cells[row * tiles.stride + column]:
                    break
                if (row, column) not in segments:
                    segments[row, column] = count
                    frontier.append((row, column))
                elif segments[row, column] < count:
                    # A cell of an earlier layer casts this same ray itself, at no greater cost.
                    break
                row, column = row + down, column + across
    return None
