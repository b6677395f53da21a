"""A search notes the parent of each cell that it reaches, and reads its walk off those notes."""

from collections.abc import Iterator, Mapping

from core.search import Work
from core.search.batches import collect

NO_CELL = 0
"""This is the parent of a search's first cell. Cell 0 is in the margin, so no walk enters it."""


def walk_to(cell: int, parents: Mapping[int, int]) -> Work[list[int]]:
    """Return the walk from the cell where the search began to this one."""
    walk = yield from collect(_walk_back(cell, parents))
    walk.reverse()
    return walk


def _walk_back(cell: int, parents: Mapping[int, int]) -> Iterator[int]:
    while cell != NO_CELL:
        yield cell
        cell = parents[cell]
