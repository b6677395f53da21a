"""The places in an item of a user's queue where its cell, or its priority, may be.

An item may be a cell, a tuple with a cost, a path or a node. A *spot* is the way from an item to
two integers, to one integer, or to a string of moves. Which spot holds the cell is settled later.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from numbers import Integral, Real
from typing import Any, NamedTuple, TypeAlias

DEEPEST_NESTING = 3
MOST_FIELDS = 8
MOST_SPOTS = 32
LAST = -1

Key: TypeAlias = int | str
Value: TypeAlias = tuple[int, ...] | None
"""One integer or two, or None if an item lacks the spot."""

_SEQUENCES = tuple, list, deque
_MOVES = ("UN", -1, 0), ("DS", 1, 0), ("LW", 0, -1), ("RE", 0, 1)
_PRIORITY_KEYS: tuple[Key, ...] = 0, "f", "priority", "f_score", "f_cost", "cost", "distance", "g"


class Spot(NamedTuple):
    """A spot leads through `route` to a holder, and names the holder's `fields` that are read."""

    route: tuple[Key, ...]
    fields: tuple[Key, ...] = ()
    """With none, the holder is itself an integer, a complex number or some moves."""
    is_moves: bool = False


def spots_in(item: object) -> list[Spot]:
    """Return the spots that an item has, the least nested first."""
    return list(islice(_all_spots(item), MOST_SPOTS))


def _all_spots(item: object) -> Iterator[Spot]:
    level: list[tuple[tuple[Key, ...], object]] = [((), item)]
    for _ in range(DEEPEST_NESTING + 1):
        next_level = []
        for route, holder in level:
            if isinstance(holder, Integral | complex):
                yield Spot(route)
            elif isinstance(holder, str | list | tuple) and not holder:
                yield Spot(route, is_moves=True)
            parts = _parts_of(holder)
            numbers = [key for key in parts if key != LAST and isinstance(parts[key], Integral)]
            for fields in pairwise(numbers):
                yield Spot(route, fields)
            next_level += [((*route, key), part) for key, part in parts.items()]
        level = next_level


def _parts_of(holder: Any) -> dict[Key, object]:
    parts: dict[Key, object]
    if isinstance(holder, _SEQUENCES):
        parts = dict(enumerate(islice(holder, MOST_FIELDS)))
        # A path stands for its last cell.
        return {LAST: holder[LAST], **parts} if holder else parts
    if isinstance(holder, Mapping):
        return dict(islice(holder.items(), MOST_FIELDS))
    if callable(holder):
        return {}
    names = getattr(holder, "__dict__", None) or getattr(holder, "__slots__", ())
    return {name: getattr(holder, name, None) for name in islice(names, MOST_FIELDS)}


def _part(holder: Any, key: Key) -> Any:
    if isinstance(key, str) and not isinstance(holder, dict):
        return getattr(holder, key)
    return holder[key]


def value_at(spot: Spot, item: Any) -> Value:
    """Return what an item has at a spot. Moves give the rows and the columns that they cross."""
    try:
        for key in spot.route:
            item = _part(item, key)
        if spot.fields:
            first, second = spot.fields
            return _part(item, first).__index__(), _part(item, second).__index__()
        if spot.is_moves:
            return _sum_of_moves(item)
        if isinstance(item, complex):
            return int(item.real), int(item.imag)
        return (item.__index__(),)
    except (LookupError, AttributeError, TypeError, ValueError):
        return None


def _sum_of_moves(moves: Any) -> Value:
    letters = moves.upper() if isinstance(moves, str) else "".join(m[0] for m in moves).upper()
    row = column = 0
    for names, down, across in _MOVES:
        count = sum(map(letters.count, names))
        row += down * count
        column += across * count
    return row, column


def priority_in(item: object) -> float | None:
    """Return the number that an item may be ordered by. Only the search can show that it is."""
    keys = _PRIORITY_KEYS[:1] if isinstance(item, _SEQUENCES) else _PRIORITY_KEYS[1:]
    for key in keys:
        try:
            number = _part(item, key)
        except (LookupError, AttributeError, TypeError):
            continue
        if isinstance(number, Real):
            return float(number)
    return None
