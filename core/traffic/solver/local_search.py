"""On a board too big to search in order: find any solution by a random walk, then shorten it.

Shortening is large neighbourhood search. Choose a few "free" lanes, and keep the moves of all the
others in order. Then search for the fewest moves in the free lanes that make room for those kept.
Each such search is small, and never makes the solution longer.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from core.search import Work
from core.traffic.solver.packed import Lane, PackedBoard
from core.traffic.steps import STATES_PER_EVENT, Step

MOST_STATES = 4000
"""`replan` gives up after so many states, plus ten for each move of the solution."""


class Planned(NamedTuple):
    lane: Lane
    flipped: int
    needs_clear: int
    """The bits that a crossing car would have, were it in the way."""
    move: int


def plan_move(lane: Lane, flipped: int, move: int) -> Planned:
    changed = [position for position, bit in enumerate(lane.own_bits) if flipped & bit]
    return Planned(lane, flipped, sum(lane.crossing_bits[changed[0] : changed[-1] + 1]), move)


def random_walk(packed: PackedBoard, random: Random, steps: int) -> Work[list[Planned] | None]:
    """Walk at random until the target is out, and return the walk without its loops.

    The walk favours arrangements of a lane that it has seldom seen. That draws it through the
    narrow passages of the state space, where a plain random walk turns back.
    """
    visits: Counter[int] = Counter()
    state, noise = packed.start, random.random
    came_by: dict[int, tuple[int, int, int] | None] = {state: None}
    effort = 0
    for step in range(steps):
        choices = [
            (visits[(state ^ flipped) & lane.own] * (1 + noise()) + noise(), index, flipped, move)
            for index, lane in enumerate(packed.lanes)
            for flipped, move, _ in lane.moves[state & lane.mask]
        ]
        if not choices:
            break
        _, index, flipped, move = min(choices)
        state ^= flipped
        visits[state & packed.lanes[index].own] += 1
        came_by.setdefault(state, (index, flipped, move))
        if state & packed.goal:
            plan = []
            while arrival := came_by[state]:
                index, flipped, move = arrival
                plan.append(plan_move(packed.lanes[index], flipped, move))
                state ^= flipped
                if len(plan) % STATES_PER_EVENT == 0:
                    yield Step.WANDER, step + 1, 0
            return plan[::-1]
        if (effort := effort - len(choices)) < 0:
            effort = 8 * STATES_PER_EVENT
            yield Step.WANDER, step + 1, 0
    return None


def replan(packed: PackedBoard, plan: list[Planned], free: list[Lane]) -> Work[list[Planned]]:
    """Search breadth first over pairs of a state and a count of the kept moves made so far."""
    kept = [planned for planned in plan if planned.lane not in free]
    lookups = [(lane, lane.mask, lane.moves) for lane in free]
    parents: dict[tuple[int, int], tuple[tuple[int, int], Lane | None, int, int] | None]
    parents = {(packed.start, 0): None}
    layer, handled = [(packed.start, 0)], 0
    for _ in range(len(plan) - len(kept) + 1):
        for node in layer:  # the layer grows as it is read, since kept moves cost nothing
            state, made = node
            if state & packed.goal:
                shorter = []
                while arrival := parents[node]:
                    node, lane, flipped, move = arrival
                    shorter.append(plan_move(lane, flipped, move) if lane else kept[node[1]])
                return shorter[::-1]
            if made < len(kept) and not state & kept[made].needs_clear:
                after = state ^ kept[made].flipped, made + 1
                if after not in parents:
                    parents[after] = node, None, 0, 0
                    layer.append(after)
        below = []
        for node in layer:
            state, made = node
            if (handled := handled + 1) % STATES_PER_EVENT == 0:
                yield Step.SHORTEN, len(plan), 0
            if len(parents) > MOST_STATES + 10 * len(plan):
                return plan
            for lane, mask, moves in lookups:
                for flipped, move, _ in moves[state & mask]:
                    if (after := (state ^ flipped, made)) not in parents:
                        parents[after] = node, lane, flipped, move
                        below.append(after)
        layer = below
    return plan


def shuffled(plan: list[Planned], random: Random) -> list[Planned]:
    """Another order of the same moves: swap neighbours that share no cell."""
    plan = list(plan)
    for _ in range(min(len(plan), 100)):
        index, direction = random.randrange(len(plan)), random.choice((1, -1))
        for _ in range(random.randrange(min(len(plan), 40))):
            other = index + direction
            if not 0 <= other < len(plan) or _order_matters(plan[index], plan[other]):
                break
            plan[index], plan[other], index = plan[other], plan[index], other
    return plan


def _order_matters(one: Planned, other: Planned) -> bool:
    cross = one.needs_clear & other.lane.own and other.needs_clear & one.lane.own
    return one.lane is other.lane or bool(cross)


def some_lanes(packed: PackedBoard, plan: list[Planned], count: int, random: Random) -> list[Lane]:
    """Lanes that get in each other's way, starting from one that the plan uses."""
    lanes = [random.choice(plan).lane]
    for _ in range(count - 1):
        swept = 0
        for planned in plan:
            if planned.lane in lanes:
                swept |= planned.needs_clear
        near = [lane for lane in packed.lanes if lane not in lanes and lane.own & swept]
        others = near if near and random.random() < 0.8 else packed.lanes
        if (lane := random.choice(others)) not in lanes:
            lanes.append(lane)
    return lanes


def shorten(
    packed: PackedBoard, plan: list[Planned], random: Random, patience: int
) -> Work[list[Planned]]:
    """Replan until `patience` tries in a row gain nothing, with more lanes as failures mount."""
    failures = 0
    while failures < patience:
        yield Step.SHORTEN, len(plan), 0
        lanes = some_lanes(packed, plan, random.randint(1, min(6, 1 + failures // 4)), random)
        shorter = yield from replan(packed, shuffled(plan, random), lanes)
        failures = 0 if len(shorter) < len(plan) else failures + 1
        plan = shorter
    return plan
