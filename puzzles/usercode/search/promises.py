"""What a search function promises, which its name tells."""

import re

ANY, FEWEST, CHEAPEST = "any", "fewest", "cheapest"

# The first that matches counts. Each is tried on a name's words, such as "a star search".
_PATTERNS = (
    (r"\b(weighted|greedy|depth ?limited|dls|real ?time|lrta)\b", ANY),
    (r"\b(id)?a ?star|\b(ucs|uniform ?cost|dijkstras?)\b|uniformcost", CHEAPEST),
    (r"\b(ids|id ?dfs)\b|breadth ?first|iterative ?deepening", FEWEST),
    (r"\bdfs\b|depth ?first", ANY),
    (r"\bbfs\b", FEWEST),  # last, since AIMA also uses it for best-first search
)
_LIMITED = r"\b(depth ?limited|dls)\b"
_FORGETFUL = rf"{_LIMITED}|\b(tree|ids|id ?dfs|ida|idastar|recursive|real ?time|lrta)\b|deepening"


def _words(name: str) -> str:
    return " ".join(re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)).lower()


def promise_of(name: str) -> str | None:
    """None for a name that is not that of a search."""
    return next(
        (promise for pattern, promise in _PATTERNS if re.search(pattern, _words(name))), None
    )


def is_forgetful(name: str) -> bool:
    """Whether it keeps no visited set by design, and so may expand a state many times."""
    return bool(re.search(_FORGETFUL, _words(name)))


def is_limited(name: str) -> bool:
    """Whether it may, by design, give up on a path that exists."""
    return bool(re.search(_LIMITED, _words(name)))


def is_a_star(name: str) -> bool:
    return promise_of(name) == CHEAPEST and "star" in _words(name)
