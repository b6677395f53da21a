"""Paths with any number of corners, as POJ 1101 asks."""

from core.board import HEADINGS, Cell
from core.link.rules import Path, Tiles


def straightest_path(
    tiles: Tiles, start: Cell, target: Cell, open_border: bool = True
) -> Path | None:
    """Return a path with the fewest corners, or None if every path is blocked.

    It searches breadth first by segments: each layer is what straight runs from the last reach.
    """
    if start == target:
        return None
    ring = 1 if open_border else 0
    rows = range(1 - ring, tiles.height + 1 + ring)
    columns = range(1 - ring, tiles.width + 1 + ring)
    paths: dict[Cell, Path] = {start: (start,)}
    queue = [start]
    for origin in queue:
        path = paths[origin]
        for down, across in HEADINGS:
            row, column = origin[0] + down, origin[1] + across
            while row in rows and column in columns:
                place = row, column
                if place == target:
                    return *path, target
                if tiles.occupied[row * tiles.stride + column]:
                    break
                if place not in paths:
                    paths[place] = (*path, place)
                    queue.append(place)
                elif len(paths[place]) <= len(path):
                    # A cell of an earlier layer casts this same ray itself, at no greater cost.
                    break
                row, column = row + down, column + across
    return None
