"""A pattern database: the exact distances of a smaller puzzle, as estimates for the real one."""

from core.board import counted
from core.events import Pseudocode, Work
from core.search import Impossible, Search
from core.traffic.best_first import best_first, best_first_code
from core.traffic.heuristics import Heuristic, blockers
from core.traffic.lot import Lane, Lot, Table
from core.traffic.rules import Traffic
from core.traffic.space import distances_to_exit, reachable
from core.traffic.static import CHECK_BLOCKED_CODE, check_blocked
from core.traffic.steps import Step

MOST_LANES = 5
MOST_STATES = 30_000
MOST_CANDIDATES = 16


def _candidates(lot: Lot, pattern: list[Lane]) -> list[Lane]:
    """Lanes that cross the pattern, those with most cells of cars in its lanes first."""
    in_pattern = 0
    for lane in pattern:
        in_pattern |= lane.mask
    crossing = [lane for lane in lot.lanes if lane not in pattern and lane.own & in_pattern]
    crossing.sort(key=lambda lane: -(lane.start & in_pattern).bit_count())
    return crossing[:MOST_CANDIDATES]


def pattern_database(lot: Lot) -> Work[Heuristic | Impossible]:
    """Keep only the cars of a few lanes, adding each time the lane that makes the start hardest.

    Taking cars off the board never lengthens a solution, so the small puzzle's distance is never
    too high. It counts no moves of the cars taken off, so those that block the exit add one each.
    """
    pattern: list[Lane] = []
    table: dict[int, int] = {}
    candidates = [lot.exit_lane]
    while candidates and len(pattern) < MOST_LANES:
        best: tuple[tuple[int, float], list[Lane], dict[int, int]] | None = None
        for lane in candidates:
            lanes = [*pattern, lane]
            cars = sum(len(lane.cars) for lane in lanes)
            states = yield from reachable(lot, MOST_STATES, lanes)
            if len(states) > MOST_STATES:
                continue
            distances = yield from distances_to_exit(lot, states, lanes)
            if not distances:
                yield Step.HOPELESS, cars, 0
                return Impossible(
                    f"blocked: {counted(cars, 'car')} keep the target from the exit, "
                    "even with all the others taken away"
                )
            yield Step.TABULATE, cars, len(distances)
            merit = distances[next(iter(states))], sum(distances.values()) / len(distances)
            if best is None or merit > best[0]:
                best = merit, lanes, distances
        if best is None:
            break
        (h, _), pattern, table = best
        yield Step.PATTERN, sum(len(lane.cars) for lane in pattern), h
        candidates = _candidates(lot, pattern)
    count_blockers = blockers(lot)
    if not pattern:
        return count_blockers
    inside = sum(lane.own for lane in pattern)
    outside = lot.exit_lane.mask & ~inside | lot.exit_lane.own
    extra = Table(lambda key: max(0, count_blockers(key) - 1))
    return lambda state: table[state & inside] + extra[state & outside]


def astar_pdb(board: Traffic) -> Search:
    lot = Lot(board)
    estimate = (yield from check_blocked(lot)) or (yield from pattern_database(lot))
    if isinstance(estimate, Impossible):
        return estimate
    return (yield from best_first(lot, estimate))


PATTERN_CODE = Pseudocode(
    ("solve a few lanes alone, in full", Step.TABULATE),
    ("  stop if even they are blocked", Step.HOPELESS),
    ("  keep the hardest such lanes", Step.PATTERN),
)
ASTAR_PDB_CODE = (
    CHECK_BLOCKED_CODE
    + PATTERN_CODE
    + best_first_code("lowest f = g + h", "that distance + other blockers", reopens=True)
)
