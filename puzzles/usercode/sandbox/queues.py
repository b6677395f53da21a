"""Looking into a user's variables for states and priorities, as their names say nothing."""

from collections import deque
from collections.abc import Collection, Container, Iterator, Sequence
from numbers import Real
from types import FrameType
from typing import Any, TypeGuard

from puzzles.usercode.world import State

CONTAINER_TYPES = list, deque, set
DEEPEST_NESTING = 3
MOST_LIST_ITEMS = 4
MOST_FIELDS = 6


def containers_in(frame: FrameType) -> Iterator[tuple[str, Collection[object]]]:
    """Yield the lists, deques and sets among a call's variables and their attributes, by name."""
    for name, value in frame.f_locals.items():
        if isinstance(value, CONTAINER_TYPES):
            yield name, value
        elif name != "problem" and not callable(value):
            for attribute, inner in getattr(value, "__dict__", {}).items():
                if isinstance(inner, CONTAINER_TYPES):
                    yield f"{name}.{attribute}", inner


def state_in(entry: object, known: Container[State]) -> State | None:
    """Return the state that an entry of a queue stands for, which is the least nested in it."""
    level = [entry]
    for _ in range(DEEPEST_NESTING + 1):
        next_level: list[object] = []
        for item in level:
            if not _looks_like_state(item):
                next_level += _parts_of(item)
            elif item in known:
                return item
        level = next_level
    return None


def priority_in(entry: object) -> float | None:
    """Return the number that an entry such as (priority, state) starts with."""
    if not isinstance(entry, tuple | list) or not entry:
        return None
    is_bare_state = isinstance(entry, tuple) and _are_integers(entry)
    if is_bare_state or not isinstance(entry[0], Real):
        return None
    return float(entry[0])


def _looks_like_state(item: object) -> TypeGuard[State]:
    return type(item) is tuple and _are_integers(item)


def _are_integers(parts: tuple[object, ...]) -> bool:
    return all(type(part) is int for part in parts)


def _parts_of(item: Any) -> Sequence[object]:
    """Return the few parts of a value in which its state may be, the likeliest first."""
    if isinstance(item, list):
        # A path stands for its last state.
        return item[-MOST_LIST_ITEMS:][::-1] if _is_path(item) else item[:MOST_LIST_ITEMS]
    if isinstance(item, tuple):
        return item[:MOST_FIELDS]
    if isinstance(item, str | Real):
        return ()
    if hasattr(item, "state"):
        return [item.state]
    return list(getattr(item, "__dict__", {}).values())[:MOST_FIELDS]


def _is_path(items: list[object]) -> bool:
    """Tell a list of like things from one such as [priority, state], by a sample of its items."""
    sample = items[:3] + items[-1:]
    return len(set(map(type, sample))) == 1
