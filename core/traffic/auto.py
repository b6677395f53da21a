"""The strongest strategy: sweep for a proof and, if that drags on, hunt for solutions between."""

from itertools import count
from random import Random
from typing import NoReturn

from core.events import Pseudocode, Work, take
from core.search import CutShort, Impossible, Search, Solved
from core.traffic.best_first import exhausted
from core.traffic.lot import Lot
from core.traffic.patterns import PATTERN_CODE, pattern_database
from core.traffic.rules import Traffic
from core.traffic.shorten import shorten
from core.traffic.static import CHECK_BLOCKED_CODE, check_blocked
from core.traffic.steps import Step
from core.traffic.sweep import Horizon, sweep
from core.traffic.wander import wander

SWEEP_TURN = 150_000
HUNT_TURN = 500
"""Events in each engine's turn, which come to like times. One sweep turn settles most 6 × 6s."""
MOST_STATES = 8_000_000
"""With a solution in hand, drop the proof before it fills the memory, and go on shortening."""


class Hunt:
    """An endless supply of ever shorter solutions."""

    def __init__(self, lot: Lot, horizon: Horizon) -> None:
        self.lot, self.horizon = lot, horizon
        self.best: Solved | None = None

    def run(self) -> Work[NoReturn]:
        random = Random(0)
        for attempt in count(1):
            yield Step.WANDER, 0, 0
            plan = yield from wander(self.lot, random, min(10_000 * attempt, 500_000))
            # Take stock often at first, so that even a short limit has an answer to give.
            for patience in 0, 4, 20, 100:
                if plan:
                    plan = yield from shorten(self.lot, plan, random, patience)
                    yield from self._offer([planned.move for planned in plan], patience >= 20)
        raise AssertionError("unreachable")

    def _offer(self, moves: list[int], show: bool) -> Work[None]:
        solved = self.lot.solved_by(moves, optimal=False)
        if self.best is None or solved.length < self.best.length:
            self.best, self.horizon.bound = solved, solved.length - 1
            yield Step.BETTER, solved.length, 0
            if show:
                for number, move in enumerate(moves, 1):
                    yield Step.SLIDE, move, number


def auto(board: Traffic) -> Search:
    lot, horizon = Lot(board), Horizon()
    if refusal := (yield from check_blocked(lot)):
        return refusal
    hunt = Hunt(lot, horizon)
    hunting = hunt.run()

    def prove() -> Search:
        if (moves := (yield from sweep(lot, horizon))) is not None:
            solved = lot.solved_by(moves, optimal=True)
            yield Step.GOAL, solved.length, 0
            return solved
        if hunt.best is None:
            return exhausted(horizon.reached)
        yield Step.PROVED, hunt.best.length, 0
        return Solved(hunt.best.solution, hunt.best.length, optimal=True)

    proof = prove()
    try:
        for turn in count(1):
            if outcome := (yield from take(proof, SWEEP_TURN)):
                return outcome
            yield from take(hunting, HUNT_TURN)
            if turn == 2:
                estimate = yield from pattern_database(lot)
                if isinstance(estimate, Impossible):
                    return estimate
                horizon.estimate = estimate
            if hunt.best and horizon.reached > MOST_STATES:
                proof.close()
                yield from hunting
    except CutShort:
        if hunt.best is None:
            raise
        return hunt.best
    raise AssertionError("unreachable")


AUTO_CODE = (
    CHECK_BLOCKED_CODE
    + Pseudocode(
        "sweep breadth first:",
        ("  take the oldest state", Step.EXPAND),
        ("  queue new states near enough", Step.OPEN),
        ("  if one is solved: done", Step.GOAL),
        ("  none beats the best: done", Step.PROVED),
        "between turns of the sweep:",
        ("  wander until solved", Step.WANDER),
        ("  shorten, some lanes at a time", Step.SHORTEN),
        ("  keep it if it is the best", Step.BETTER, Step.SLIDE),
        "once, to judge what is near:",
    )
    + PATTERN_CODE
)
