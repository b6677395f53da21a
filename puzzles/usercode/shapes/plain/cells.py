"""Finding a cell, or a chain of cells, in a value of a user's."""

from numbers import Integral
from typing import Any

from core.board import Cell

LONGEST_PATH = 1_000_000

_PAIRS = ("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j")
_HOLDERS = "position", "pos", "state", "location", "loc", "cell", "coords", "coord", "point", "pt"
_PARENTS = "parent", "prev", "previous", "came_from", "father", "predecessor"


def is_whole(value: object) -> bool:
    if type(value) is int:  # The test for `Integral` is slow.
        return True
    return isinstance(value, Integral) and not isinstance(value, bool)


def is_sequence(value: object) -> bool:
    """Tell whether this is a list, a tuple, a deque or an array."""
    if type(value) in (list, tuple):
        return True
    is_ordered = hasattr(value, "__getitem__") and hasattr(value, "__len__")
    is_other = isinstance(value, str | dict | type) or getattr(value, "ndim", 1) == 0
    return is_ordered and not is_other


def cell_in(value: Any) -> Cell | None:
    """Return the pair that a value is, or that a node holds."""
    if is_sequence(value):
        is_pair = len(value) == 2 and all(map(is_whole, value))
        return (int(value[0]), int(value[1])) if is_pair else None
    for first, second in _PAIRS:
        if hasattr(value, first) and hasattr(value, second):
            return cell_in((getattr(value, first), getattr(value, second)))
    holder = next((name for name in _HOLDERS if hasattr(value, name)), None)
    return cell_in(getattr(value, holder)) if holder else None


def ancestors_of(node: Any) -> list[Any]:
    """Return a node and its parents, the root first, or nothing if it is not a node."""
    link = next((name for name in _PARENTS if hasattr(node, name)), None)
    chain: dict[int, Any] = {}
    while link and node is not None and id(node) not in chain:
        chain[id(node)] = node
        node = getattr(node, link, None)
    return list(chain.values())[::-1]
