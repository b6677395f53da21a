"""Finding the frontier among a user's variables, whose names say nothing."""

from collections import deque
from collections.abc import Collection, Container, Iterator
from numbers import Real
from types import FrameType
from typing import Any

from puzzles.usercode.world import State

_KINDS = list, deque, set
DEEPEST = 3


def containers_in(frame: FrameType) -> Iterator[tuple[str, Collection[Any]]]:
    """The lists, deques and sets among a call's variables, and one attribute deep."""
    for name, value in frame.f_locals.items():
        if isinstance(value, _KINDS):
            yield name, value
        elif name != "problem" and not callable(value):
            for attribute, inner in getattr(value, "__dict__", {}).items():
                if isinstance(inner, _KINDS):
                    yield f"{name}.{attribute}", inner


def state_in(entry: Any, known: Container[State]) -> State | None:
    """The state that an entry stands for: the shallowest in it or, in a path, the last."""
    level = [entry]
    for _ in range(DEEPEST + 1):
        deeper: list[Any] = []
        for item in level:
            if type(item) is tuple and all(type(part) is int for part in item):
                if item in known:
                    return item
            elif isinstance(item, list):
                deeper += item[::-1][:4] if _is_path(item) else item[:4]
            elif isinstance(item, tuple):
                deeper += item[:6]
            elif not isinstance(item, str | Real):
                fields = getattr(item, "__dict__", {})
                deeper += [item.state] if hasattr(item, "state") else list(fields.values())[:6]
        level = deeper
    return None


def _is_path(items: list[Any]) -> bool:
    return bool(items) and type(items[0]) is type(items[-1]) and len(set(map(type, items[:3]))) == 1


def priority_in(entry: Any) -> float | None:
    first = entry[0] if isinstance(entry, tuple | list) and entry else None
    is_state = isinstance(entry, tuple) and all(type(part) is int for part in entry)
    return float(first) if isinstance(first, Real) and not is_state else None
