"""`auto` is the strongest strategy. Its breadth-first search proves the shortest solution.

If that takes long, it shares its time with a local search, whose solutions prove nothing but
give an answer at the time limit, and a bound with which to prune.
"""

from itertools import count
from random import Random
from typing import NoReturn, cast

from core.running.task import Cancelled, take
from core.search import Impossible, Pseudocode, Search, SearchStep, Solved, Work
from core.search.outcomes import Outcome
from core.traffic.rules import Traffic
from core.traffic.solver.breadth_first import BreadthFirst
from core.traffic.solver.local_search import Plan, random_walk, shorten
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.patterns import PATTERN_CODE, pattern_database
from core.traffic.steps import Step

PROOF_TURN = 250_000
"""A turn of the proof reaches and expands so many states in all. One settles most 6 × 6 boards."""
LOCAL_TURN = 500
"""A turn of the local search has so many events, and takes about as long."""
PATTERN_TURN = 2
"""A proof that outlasts so many turns is worth building a pattern database for."""
MOST_STATES = 8_000_000
"""With a solution in hand, the proof is dropped at so many states, before it fills the memory."""

WALK_MOVES_PER_ATTEMPT = 10_000
"""Each random walk may make so many more moves than the one before."""
MOST_WALK_MOVES = 500_000
PATIENCES = 0, 4, 20, 100
"""A plan is shortened in stages, so that even a short time limit has an answer to give."""
LEAST_PATIENCE_SHOWN = 20
"""The solutions of earlier stages are too long to be worth showing move by move."""


def auto(board: Traffic) -> Search:
    """Find a shortest solution. If it is cancelled, return the best that it has found."""
    packed = PackedBoard(board)
    search = BreadthFirst(packed)
    local = LocalSearch(packed)
    proving = _prove(search, local)
    improving = local.run()
    try:
        for turn in count(1):
            outcome = yield from _proof_turn(proving, search, turn * PROOF_TURN)
            if outcome is not None:
                return outcome
            yield from take(improving, LOCAL_TURN)
            if turn == PATTERN_TURN:
                heuristic = yield from pattern_database(packed)
                if isinstance(heuristic, Impossible):
                    return heuristic
                search.heuristic = heuristic
            if local.best is not None:
                search.bound = local.best.length - 1
                if search.reached > MOST_STATES:
                    proving.close()
                    yield from improving
    except Cancelled:
        if local.best is None:
            raise
        return local.best
    raise AssertionError("unreachable")


def _proof_turn(proving: Search, search: BreadthFirst, total_effort: int) -> Work[Outcome | None]:
    """Go on with the proof until it has made this effort in all. Return its outcome if it ends."""
    try:
        while search.reached + search.expanded < total_effort:
            yield next(proving)
    except StopIteration as stop:
        return cast(Outcome, stop.value)
    return None


def _prove(search: BreadthFirst, local: "LocalSearch") -> Search:
    """Find a shortest solution, or show that none is shorter than the local search's best."""
    moves = yield from search.run()
    if moves is not None:
        # It is kept as the best, in case the search is cancelled while it is being shown.
        local.best = search.packed.solved(moves, optimal=True)
        yield from _announce(local.best, moves)
        yield SearchStep.GOAL, local.best.length, 0
        return local.best
    if local.best is None:
        return search.packed.no_solution(search.reached)
    yield Step.PROVED, local.best.length, 0
    return Solved(local.best.solution, local.best.length, optimal=True)


class LocalSearch:
    """A local search finds a solution by a random walk, shortens it, and starts again, for ever."""

    def __init__(self, packed: PackedBoard) -> None:
        self.packed = packed
        self.best: Solved | None = None

    def run(self) -> Work[NoReturn]:
        random = Random(0)
        for attempt in count(1):
            yield Step.WANDER, 0, 0
            most_moves = min(WALK_MOVES_PER_ATTEMPT * attempt, MOST_WALK_MOVES)
            plan = yield from random_walk(self.packed, random, most_moves)
            if not plan:
                continue
            for patience in PATIENCES:
                plan = yield from shorten(self.packed, plan, random, patience)
                yield from self._keep_if_best(plan, shows_moves=patience >= LEAST_PATIENCE_SHOWN)
        raise AssertionError("unreachable")

    def _keep_if_best(self, plan: Plan, shows_moves: bool) -> Work[None]:
        moves = [planned.move for planned in plan]
        solved = self.packed.solved(moves, optimal=False)
        if self.best is None or solved.length < self.best.length:
            self.best = solved
            yield from _announce(solved, moves if shows_moves else [])


def _announce(solved: Solved, moves_to_show: list[int]) -> Work[None]:
    yield Step.BETTER, solved.length, 0
    for number, move in enumerate(moves_to_show, 1):
        yield Step.SLIDE, move, number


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
