"""The strongest strategy. Breadth-first search proves the shortest solution.

If that takes long, it shares its time with a local search, whose solutions prove nothing but
give an answer at the time limit, and a bound with which to prune.
"""

from itertools import count
from random import Random
from typing import NoReturn

from core.running.task import Cancelled, take
from core.search import Impossible, Pseudocode, Search, SearchStep, Solved, Work
from core.traffic.rules import Traffic
from core.traffic.solver.breadth_first import BreadthFirst
from core.traffic.solver.local_search import random_walk, shorten
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.patterns import PATTERN_CODE, pattern_database
from core.traffic.steps import Step

PROOF_TURN = 250_000
"""States reached plus states expanded. One turn settles nearly every 6 × 6 board."""
LOCAL_TURN = 500
"""The events in a turn of the local search, which takes about as long."""
MOST_STATES = 8_000_000
"""With a solution in hand, drop the proof before it fills the memory, and go on shortening."""


class LocalSearch:
    """Finds a solution by a random walk, shortens it, and starts again, for ever."""

    def __init__(self, packed: PackedBoard) -> None:
        self.packed = packed
        self.best: Solved | None = None

    def run(self) -> Work[NoReturn]:
        random = Random(0)
        for attempt in count(1):
            yield Step.WANDER, 0, 0
            plan = yield from random_walk(self.packed, random, min(10_000 * attempt, 500_000))
            # Keep early results too, so that even a short limit has an answer to give.
            for patience in 0, 4, 20, 100:
                if plan:
                    plan = yield from shorten(self.packed, plan, random, patience)
                    moves = [planned.move for planned in plan]
                    solved = self.packed.solved(moves, optimal=False)
                    if self.best is None or solved.length < self.best.length:
                        self.best = solved
                        yield from _announce(solved, moves if patience >= 20 else [])
        raise AssertionError("unreachable")


def _announce(solved: Solved, moves_to_show: list[int]) -> Work[None]:
    yield Step.BETTER, solved.length, 0
    for number, move in enumerate(moves_to_show, 1):
        yield Step.SLIDE, move, number


def _prove(search: BreadthFirst, local: LocalSearch) -> Search:
    if (moves := (yield from search.run())) is not None:
        local.best = search.packed.solved(moves, optimal=True)
        yield from _announce(local.best, moves)
        yield SearchStep.GOAL, local.best.length, 0
        return local.best
    if local.best is None:
        return search.packed.no_solution(search.reached)
    yield Step.PROVED, local.best.length, 0
    return Solved(local.best.solution, local.best.length, optimal=True)


def auto(board: Traffic) -> Search:
    packed = PackedBoard(board)
    search, local = BreadthFirst(packed), LocalSearch(packed)
    proving, improving = _prove(search, local), local.run()
    try:
        for turn in count(1):
            while search.reached + search.expanded < turn * PROOF_TURN:
                if outcome := (yield from take(proving, 1)):
                    return outcome
            yield from take(improving, LOCAL_TURN)
            if turn == 2:
                heuristic = yield from pattern_database(packed)
                if isinstance(heuristic, Impossible):
                    return heuristic
                search.heuristic = heuristic
            if local.best:
                search.bound = local.best.length - 1
                if search.reached > MOST_STATES:
                    proving.close()
                    yield from improving
    except Cancelled:
        if local.best is None:
            raise
        return local.best
    raise AssertionError("unreachable")


AUTO_CODE = Pseudocode(
    "search breadth first:",
    ("  expand a batch of states", Step.BATCH),
    ("  if one is the goal: done", SearchStep.GOAL),
    ("  if none beats the best: done", Step.PROVED),
    "between its turns:",
    ("  walk at random until solved", Step.WANDER),
    ("  shorten, some lanes at a time", Step.SHORTEN),
    ("  keep it if it is the best", Step.BETTER, Step.SLIDE),
    "once, for an h to prune with:",
    *PATTERN_CODE.source,
)
