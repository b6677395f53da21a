"""The traffic board's strategies."""

from functools import partial

from core.search import Question, Strategy
from core.traffic import auto, idastar, patterns
from core.traffic.best_first import GREEDY, WEIGHTED, best_first_code, search
from core.traffic.heuristics import blockers, deep_blockers, no_estimate
from core.traffic.rules import Traffic
from core.traffic.static import CHECK_BLOCKED_CODE

TRAFFIC: Question[Traffic] = Question(
    "traffic",
    lambda _board: True,
    "astar",
    Strategy(
        "bfs",
        "breadth first: fewest moves first",
        partial(search, heuristic=no_estimate, check_first=False),
        best_first_code("oldest"),
    ),
    Strategy(
        "astar",
        "A*, counting the blockers",
        partial(search, heuristic=blockers, check_first=False),
        best_first_code("lowest f = g + h", "1 + cars blocking the exit", reopens=True),
    ),
    Strategy(
        "astar-deep",
        "A*, with blockers of blockers",
        partial(search, heuristic=deep_blockers),
        CHECK_BLOCKED_CODE
        + best_first_code("lowest f = g + h", "1 + blockers + theirs", reopens=True),
    ),
    Strategy(
        "astar-pdb", "A*, with a pattern database", patterns.astar_pdb, patterns.ASTAR_PDB_CODE
    ),
    Strategy("idastar", "depth first within a rising bound", idastar.idastar, idastar.IDASTAR_CODE),
    Strategy(
        "weighted",
        "A* trusting h threefold; not always shortest",
        partial(search, heuristic=deep_blockers, weights=WEIGHTED),
        CHECK_BLOCKED_CODE + best_first_code("lowest f = g + 3h", "1 + blockers + theirs"),
        WEIGHTED,
    ),
    Strategy(
        "greedy",
        "follows h alone; not always shortest",
        partial(search, heuristic=deep_blockers, weights=GREEDY),
        CHECK_BLOCKED_CODE + best_first_code("lowest f = h", "1 + blockers + theirs"),
        GREEDY,
    ),
    Strategy("auto", "a fast sweep, and a hunt on big boards", auto.auto, auto.AUTO_CODE),
)

QUESTIONS = (TRAFFIC,)
