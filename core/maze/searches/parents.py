"""A search notes the parent of each state that it reaches, and reads its walk off those notes."""

from collections.abc import Iterator, Mapping

from core.search import Work
from core.search.batches import collect
from core.search.problem import S

NO_CELL = 0
"""This stands for no cell. Cell 0 is in the margin, so no walk enters it."""


def walk_to(state: S | None, parents: Mapping[S, S | None]) -> Work[list[S]]:
    """Return the states from the first, whose parent is None, to this one."""
    walk = yield from collect(_walk_back(state, parents))
    walk.reverse()
    return walk


def _walk_back(state: S | None, parents: Mapping[S, S | None]) -> Iterator[S]:
    while state is not None:
        yield state
        state = parents[state]
