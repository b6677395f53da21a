"""A pattern database: the exact distances of a smaller puzzle, as estimates for the real one."""

from functools import partial

from core.search import Impossible, Pseudocode, Search, Work
from core.search.best_first import a_star
from core.search.problem import Heuristic
from core.traffic.rules import Traffic
from core.traffic.solver.packed import Lane, PackedBoard, Table
from core.traffic.solver.space import distances_to_exit, reachable
from core.traffic.steps import Step
from core.words import plural

MOST_LANES = 5
MOST_STATES = 30_000
MOST_CANDIDATES = 16


def _candidates(packed: PackedBoard, pattern: list[Lane]) -> list[Lane]:
    """The lanes that cross the pattern's. Those whose cars are most in its way come first."""
    in_pattern = sum({bit for lane in pattern for bit in lane.own_bits + lane.crossing_bits})
    crossing = [lane for lane in packed.lanes if lane not in pattern and lane.own & in_pattern]
    crossing.sort(key=lambda lane: -(lane.start & in_pattern).bit_count())
    return crossing[:MOST_CANDIDATES]


def pattern_database(packed: PackedBoard) -> Work[Heuristic[int] | Impossible]:
    """Keep only the cars of a few lanes, adding each time the lane that makes the start hardest.

    Taking cars off the board never lengthens a solution, so the small puzzle's distance is never
    too high. It counts no moves of the cars taken off, so those that block the exit add one each.
    """
    pattern: list[Lane] = []
    table: dict[int, int] = {}
    candidates = [packed.exit_lane]
    while candidates and len(pattern) < MOST_LANES:
        best: tuple[tuple[int, float], list[Lane], dict[int, int]] | None = None
        for lane in candidates:
            lanes = [*pattern, lane]
            cars = sum(len(lane.cars) for lane in lanes)
            states = yield from reachable(packed, MOST_STATES, lanes)
            if len(states) > MOST_STATES:
                continue
            distances = yield from distances_to_exit(packed, states, lanes)
            if not distances:
                yield Step.HOPELESS, cars, 0
                blocked = f"{plural(cars, 'car')} keep the target from the exit"
                return Impossible.by("blocked", f"{blocked}, even with all the others taken away")
            yield Step.TABULATE, cars, len(distances)
            merit = distances[next(iter(states))], sum(distances.values()) / len(distances)
            if best is None or merit > best[0]:
                best = merit, lanes, distances
        if best is None:
            break
        (h, _), pattern, table = best
        yield Step.PATTERN, sum(len(lane.cars) for lane in pattern), h
        candidates = _candidates(packed, pattern)
    blockers = Table(partial(_crossing_blockers, packed))
    inside = sum(lane.own for lane in pattern)
    outside = packed.exit_lane.mask & ~inside | packed.exit_lane.own
    if not pattern:  # even the exit lane alone has too many states
        return lambda state: 0 if packed.is_goal(state) else 1 + blockers[state & outside]
    return lambda state: table[state & inside] + blockers[state & outside]


def _crossing_blockers(packed: PackedBoard, state: int) -> int:
    lane = packed.exit_lane
    ahead = packed.board.ahead_of_target(lane.positions[state & lane.own][packed.target])
    return (state & sum(lane.crossing_bits[ahead])).bit_count()


def a_star_with_patterns(board: Traffic) -> Search:
    packed = PackedBoard(board)
    heuristic = yield from pattern_database(packed)
    if isinstance(heuristic, Impossible):
        return heuristic
    return (yield from a_star(packed, heuristic))


PATTERN_CODE = Pseudocode(
    ("solve a few lanes alone, in full", Step.TABULATE),
    ("  stop if even they are blocked", Step.HOPELESS),
    ("  keep the hardest such lanes", Step.PATTERN),
)
