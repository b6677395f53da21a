"""What a search function promises, which its name tells."""

import re

ANY, FEWEST, CHEAPEST = PROMISES = "any", "fewest", "cheapest"

# The first that matches counts. Each is tried on a name's words, such as "a star search".
_PATTERNS = (
    (r"\b(weighted|greedy|depth ?limited|dls)\b", ANY),
    (r"\b(id)?a ?star|\b(ucs|uniform ?cost|dijkstras?)\b|uniformcost", CHEAPEST),
    (r"\b(bfs|ids|iddfs)\b|breadth ?first|iterative ?deepening", FEWEST),
    (r"\bdfs\b|depth ?first", ANY),
)


def _words(name: str) -> str:
    return " ".join(re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)).lower()


def promise_of(name: str) -> str | None:
    """None for a name that is not that of a search."""
    return next(
        (promise for pattern, promise in _PATTERNS if re.search(pattern, _words(name))), None
    )


def is_a_star(name: str) -> bool:
    return promise_of(name) == CHEAPEST and "star" in _words(name)
