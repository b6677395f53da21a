"""What the name of a user's function tells about the search that it is meant to be."""

import re
from enum import StrEnum

from core.search.facts import Promise


class Algorithm(StrEnum):
    """The four searches that every course sets."""

    DFS = "dfs"
    BFS = "bfs"
    UCS = "ucs"
    A_STAR = "astar"


_ALGORITHMS = {
    Algorithm.DFS: r"\bdfs\b|depth ?first",
    Algorithm.BFS: r"\bbfs\b|breadth ?first",
    Algorithm.UCS: r"\b(ucs|dijkstras?)\b|uniform ?cost",
    Algorithm.A_STAR: r"\ba ?star",
}
_VARIANTS = r"\b(id|weighted|greedy|best|limited|bi|bidirectional)\b|deepening"
# The first that matches counts. Each is tried on a name's words, such as "a star search".
_PROMISES = (
    (r"\bweighted\b.*a ?star|a ?star.*\bweighted\b", Promise.ANY),
    (r"\b(greedy|depth ?limited|dls|real ?time|lrta)\b", Promise.ANY),
    (r"\b(id)?a ?star|\b(ucs|uniform ?cost|dijkstras?)\b|uniformcost", Promise.CHEAPEST),
    (r"\b(ids|id ?dfs)\b|breadth ?first|iterative ?deepening", Promise.FEWEST_MOVES),
    (r"\bdfs\b|depth ?first", Promise.ANY),
    (r"\bbfs\b", Promise.FEWEST_MOVES),  # This is late, as AIMA also calls best-first search bfs.
    (r"\bweighted\b", Promise.ANY),
)
_DEPTH_LIMITED = r"\b(depth ?limited|dls)\b"
_TREE_SEARCH = (
    rf"{_DEPTH_LIMITED}|\b(tree|ids|id ?dfs|ida|idastar|recursive|real ?time|lrta)\b|deepening"
)
# A search from both ends needs a reversed problem, which ours cannot give.
_PASSED_OVER = r"bidirectional|heuristic|helper|priority|^(_|test|print|plot|show|draw|run_all)"


def _words(name: str) -> str:
    """Split a name in camel case or snake case into lower-case words."""
    return " ".join(re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)).lower()


def stated_promise(name: str) -> Promise | None:
    words = _words(name)
    for pattern, promise in _PROMISES:
        if re.search(pattern, words):
            return promise
    return None


def names_a_search(name: str) -> bool:
    """Tell whether a function of this name is checked even if the user does not name it."""
    return stated_promise(name) is not None and not re.search(_PASSED_OVER, name.lower())


def promise_of(name: str) -> Promise:
    """Return what a search of this name promises. An unknown name promises any path."""
    return stated_promise(name) or Promise.ANY


def algorithm_of(name: str) -> Algorithm | None:
    """Return the algorithm that a name says, unless it says two, or a variant of one."""
    words = _words(name)
    said = [algorithm for algorithm, pattern in _ALGORITHMS.items() if re.search(pattern, words)]
    return said[0] if len(said) == 1 and not re.search(_VARIANTS, words) else None


def is_tree_search(name: str) -> bool:
    """Tell whether it keeps no visited set by design, and so may expand a state many times."""
    return bool(re.search(_TREE_SEARCH, _words(name)))


def is_depth_limited(name: str) -> bool:
    """Tell whether it may, by design, give up on a path that exists."""
    return bool(re.search(_DEPTH_LIMITED, _words(name)))


def is_a_star(name: str) -> bool:
    return promise_of(name) is Promise.CHEAPEST and bool(re.search(r"a ?star", _words(name)))
