"""A pattern database uses the exact distances of a smaller puzzle as estimates for the real one.

A *pattern* keeps only the cars of a few lanes. Taking cars off the board never lengthens a
solution, so the pattern's distance is never too high. It counts no moves of the cars that were
taken off, so each of those that stands between the target and the exit adds one.
"""

from functools import partial
from typing import NamedTuple

from core.search import Impossible, Pseudocode, Search, Work
from core.search.best_first import a_star
from core.search.problem import Heuristic
from core.traffic.rules import Traffic
from core.traffic.solver.lanes import Lane, LazyTable
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import count_cars, distances_to_exit, own_bits_of, reachable
from core.traffic.steps import Step
from core.words import plural

MOST_LANES = 5
MOST_STATES = 30_000
MOST_CANDIDATES = 16


class _Pattern(NamedTuple):
    """A pattern has its lanes, and the distance to the exit of every state of those lanes."""

    lanes: list[Lane]
    distances: dict[int, int]
    start_distance: int

    def hardness(self) -> tuple[int, float]:
        """Rank patterns by the start's distance, and then by the mean distance."""
        return self.start_distance, sum(self.distances.values()) / len(self.distances)


def a_star_with_patterns(board: Traffic) -> Search:
    """Build a pattern database, and then search by A* with it as the heuristic."""
    packed = PackedBoard(board)
    heuristic = yield from pattern_database(packed)
    if isinstance(heuristic, Impossible):
        return heuristic
    return (yield from a_star(packed, heuristic))


def pattern_database(packed: PackedBoard) -> Work[Heuristic[int] | Impossible]:
    """Grow a pattern from the exit lane, adding each time the lane that makes the start hardest."""
    pattern = _Pattern([], {}, 0)
    while len(pattern.lanes) < MOST_LANES:
        larger = yield from _hardest_extension(packed, pattern.lanes)
        if isinstance(larger, Impossible):
            return larger
        if larger is None:
            break
        pattern = larger
        yield Step.PATTERN, count_cars(pattern.lanes), pattern.start_distance
    return _heuristic_of(packed, pattern)


def _hardest_extension(
    packed: PackedBoard, kept_lanes: list[Lane]
) -> Work[_Pattern | Impossible | None]:
    """Return the hardest pattern with one more lane, or None if none is small enough to solve."""
    hardest = None
    for candidate in _candidates(packed, kept_lanes):
        lanes = [*kept_lanes, candidate]
        states = yield from reachable(packed, MOST_STATES, lanes)
        if len(states) > MOST_STATES:
            continue
        distances = yield from distances_to_exit(packed, states, lanes)
        cars = count_cars(lanes)
        if not distances:
            yield Step.HOPELESS, cars, 0
            pattern_size = f"a pattern of {plural(cars, 'car')}, the target among them,"
            return Impossible.by("blocked", f"{pattern_size} leaves no way to the exit")
        yield Step.TABULATE, cars, len(distances)
        pattern = _Pattern(lanes, distances, distances[packed.start & own_bits_of(lanes)])
        if hardest is None or pattern.hardness() > hardest.hardness():
            hardest = pattern
    return hardest


def _candidates(packed: PackedBoard, kept_lanes: list[Lane]) -> list[Lane]:
    """Return the lanes that cross the kept ones, those with the most cars in their way first."""
    if not kept_lanes:
        return [packed.exit_lane]
    kept_cells = 0
    for lane in kept_lanes:
        kept_cells |= lane.mask
    crossing = [lane for lane in packed.lanes if lane not in kept_lanes and lane.own & kept_cells]
    in_the_way = packed.start & kept_cells
    crossing.sort(key=lambda lane: (in_the_way & lane.own).bit_count(), reverse=True)
    return crossing[:MOST_CANDIDATES]


def _heuristic_of(packed: PackedBoard, pattern: _Pattern) -> Heuristic[int]:
    distances = pattern.distances
    pattern_mask = own_bits_of(pattern.lanes)
    # This keeps the exit lane's cars, and the cars across it that are not in the pattern.
    blocker_mask = packed.exit_lane.own | (packed.exit_lane.crossing & ~pattern_mask)
    blockers = LazyTable(partial(_count_blockers, packed))

    def with_pattern(state: int) -> int:
        return distances[state & pattern_mask] + blockers[state & blocker_mask]

    def without_pattern(state: int) -> int:
        return 0 if packed.is_goal(state) else 1 + blockers[state & blocker_mask]

    # There is no pattern if even the exit lane alone has too many states.
    return with_pattern if pattern.lanes else without_pattern


def _count_blockers(packed: PackedBoard, state: int) -> int:
    """Return how many cars lie across the exit lane between the target and the exit."""
    lane = packed.exit_lane
    target_position = lane.positions[state & lane.own][packed.target]
    way_out = sum(lane.crossing_bits[packed.board.ahead_of_target(target_position)])
    return (state & way_out).bit_count()


PATTERN_CODE = Pseudocode(
    ("solve a few lanes alone, in full", Step.TABULATE),
    ("  stop if even they are blocked", Step.HOPELESS),
    ("  keep the hardest such lanes", Step.PATTERN),
)
