"""The list of ways to dig a perfect maze."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from core.search import Pseudocode, Work
from puzzles.maze.generate.carving.backtracker import BACKTRACKER_CODE, backtracker
from puzzles.maze.generate.carving.kruskal import KRUSKAL_CODE, kruskal
from puzzles.maze.generate.carving.prim import PRIM_CODE, prim
from puzzles.maze.generate.carving.rock import CarveStep, Rock
from puzzles.maze.generate.carving.wilson import WILSON_CODE, wilson


class Algorithm(NamedTuple):
    """One way to dig, with the words that are shown beside it."""

    dig: Callable[[Rock, Random], Work[None]]
    code: Pseudocode
    title: str
    summary: str
    about: str


_ALCOVES = Pseudocode(("open the alcoves of an even side", CarveStep.ALCOVE))
ALGORITHMS = {
    "backtracker": Algorithm(
        backtracker,
        BACKTRACKER_CODE,
        "Recursive backtracker",
        "digs depth first",
        "A depth-first search digs through rock, turning at random, and backtracks when it is "
        "stuck. It never breaks into a passage, so the maze has no loop.",
    ),
    "prim": Algorithm(
        prim,
        PRIM_CODE + _ALCOVES,
        "Prim's algorithm",
        "grows one maze outwards",
        "The frontier holds the rooms beside the maze. One of them, picked at random, is joined "
        "on at each turn. A room is joined only once, so the maze has no loop.",
    ),
    "kruskal": Algorithm(
        kruskal,
        KRUSKAL_CODE + _ALCOVES,
        "Kruskal's algorithm",
        "merges regions, everywhere at once",
        "Each wall is tried once, in a random order. It is dug only if the rooms on its two sides "
        "are not yet connected, so the maze has no loop.",
    ),
    "wilson": Algorithm(
        wilson,
        WILSON_CODE + _ALCOVES,
        "Wilson's algorithm",
        "adds random walks, with their loops erased",
        "A walk wanders at random until it meets the maze, and forgets each loop that it makes. "
        "What is left is dug. It is slow to start, but every maze is equally likely.",
    ),
}


def carve(algorithm: str, height: int, width: int, random: Random) -> Work[list[list[str]]]:
    """Return the rows of a maze with exactly one way between any two cells."""
    rock = Rock(height, width)
    yield from ALGORITHMS[algorithm].dig(rock, random)
    return (yield from rock.finish())
