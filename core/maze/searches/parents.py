"""Reading a walk off the parents that a search has noted."""

from collections.abc import Iterator, Mapping

from core.search import Work
from core.search.batches import collect

NO_CELL = 0
"""The parent of the cell where a search begins. Cell 0 is in the margin, so no walk enters it."""


def walk_to(cell: int, parents: Mapping[int, int]) -> Work[list[int]]:
    """From where the search began to this cell."""

    def back(cell: int) -> Iterator[int]:
        while cell != NO_CELL:
            yield cell
            cell = parents[cell]

    return (yield from collect(back(cell)))[::-1]
