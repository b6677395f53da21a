"""Paths with any number of corners, as POJ 1101 asks."""

from core.board import HEADINGS, Cell
from core.link.rules import Path, Tiles


def straightest_path(tiles: Tiles, a: Cell, b: Cell, open_border: bool = True) -> Path | None:
    """Breadth first by segments: each layer is what a straight run from the last can reach."""
    first = 0 if open_border else 1
    rows, columns = range(first, tiles.height + 2 - first), range(first, tiles.width + 2 - first)
    paths: dict[Cell, Path] = {a: (a,)}
    frontier = [a]
    for origin in frontier:
        path = paths[origin]
        for down, across in HEADINGS:
            row, column = origin[0] + down, origin[1] + across
            while row in rows and column in columns:
                if (row, column) == b != a:
                    return *path, b
                if tiles.occupied[row * tiles.stride + column]:
                    break
                if (row, column) not in paths:
                    paths[row, column] = (*path, (row, column))
                    frontier.append((row, column))
                elif len(paths[row, column]) <= len(path):
                    # A cell of an earlier layer casts this same ray itself, at no greater cost.
                    break
                row, column = row + down, column + across
    return None
