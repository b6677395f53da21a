"""A local search serves a board too big to search in order: it finds any solution, and shortens it.

A random walk finds the solution. Shortening is large neighbourhood search. It chooses a few *free*
lanes, and keeps the moves of all the others in order. Then it searches for the fewest moves in the
free lanes that make room for those kept. Each such search is small, and never makes the solution
longer.
"""

from collections import Counter
from random import Random
from typing import NamedTuple, TypeAlias

from core.search import Work
from core.traffic.solver.lanes import Lane
from core.traffic.solver.packed import PackedBoard
from core.traffic.steps import STATES_PER_EVENT, Step

CHOICES_PER_EVENT = 8 * STATES_PER_EVENT
MOST_NODES = 4000
"""`replan` gives up after so many nodes, plus `NODES_PER_MOVE` for each move of the plan."""
NODES_PER_MOVE = 10
MOST_FREE_LANES = 6
FAILURES_PER_FREE_LANE = 4
CHANCE_OF_A_CROSSING_LANE = 0.8
MOST_MOVES_SHUFFLED = 100
MOST_SWAPS_PER_MOVE = 40


class PlannedMove(NamedTuple):
    """A planned move knows enough to be checked and made in any state of the other lanes."""

    lane: Lane
    flipped: int
    needs_clear: int
    """These are the bits that a crossing car would have, were it in the way."""
    move: int


Plan: TypeAlias = list[PlannedMove]

_Node: TypeAlias = tuple[int, int]
"""A node of `replan` is a state, and the number of kept moves that have been made."""
_Arrival: TypeAlias = tuple[_Node, Lane | None, int, int]
"""An arrival is (parent, lane, flipped, move). It has no lane if the move was a kept one."""


def _plan_move(lane: Lane, flipped: int, move: int) -> PlannedMove:
    changed = [position for position, bit in enumerate(lane.own_bits) if flipped & bit]
    swept_bits = lane.crossing_bits[changed[0] : changed[-1] + 1]
    return PlannedMove(lane, flipped, sum(swept_bits), move)


def random_walk(packed: PackedBoard, random: Random, most_moves: int) -> Work[Plan | None]:
    """Walk at random until the target is out, and return the walk without its loops.

    The walk favours arrangements of a lane that it has seldom seen. That draws it through the
    narrow passages of the state space, where a plain random walk turns back.
    """
    noise = random.random
    visits: Counter[int] = Counter()
    state = packed.start
    first_arrivals: dict[int, tuple[Lane, int, int]] = {}
    choices_until_event = 0
    for moves_made in range(1, most_moves + 1):
        # The lowest score wins. The index keeps a tie from going on to compare two lanes.
        choices = [
            (visits[(state ^ flipped) & lane.own] * (1 + noise()) + noise(), index, flipped, move)
            for index, lane in enumerate(packed.lanes)
            for flipped, move, _vacated in lane.moves[state & lane.mask]
        ]
        if not choices:
            return None
        _score, index, flipped, move = min(choices)
        lane = packed.lanes[index]
        state ^= flipped
        visits[state & lane.own] += 1
        first_arrivals.setdefault(state, (lane, flipped, move))
        if state & packed.goal:
            return (yield from _without_loops(packed.start, state, first_arrivals, moves_made))
        choices_until_event -= len(choices)
        if choices_until_event < 0:
            choices_until_event = CHOICES_PER_EVENT
            yield Step.WANDER, moves_made, 0
    return None


def _without_loops(
    start: int, state: int, first_arrivals: dict[int, tuple[Lane, int, int]], moves_made: int
) -> Work[Plan]:
    """Go back to the start by the move that first reached each state, which skips every loop."""
    backwards = []
    while state != start:
        lane, flipped, move = first_arrivals[state]
        backwards.append(_plan_move(lane, flipped, move))
        state ^= flipped
        if len(backwards) % STATES_PER_EVENT == 0:
            yield Step.WANDER, moves_made, 0
    return backwards[::-1]


def shorten(packed: PackedBoard, plan: Plan, random: Random, patience: int) -> Work[Plan]:
    """Replan until `patience` tries in a row gain nothing, with more lanes as failures mount."""
    failures = 0
    while failures < patience:
        yield Step.SHORTEN, len(plan), 0
        most_lanes = min(MOST_FREE_LANES, 1 + failures // FAILURES_PER_FREE_LANE)
        free_lanes = _choose_lanes(packed, plan, random.randint(1, most_lanes), random)
        new_plan = yield from replan(packed, _shuffled(plan, random), free_lanes)
        failures = 0 if len(new_plan) < len(plan) else failures + 1
        plan = new_plan
    return plan


def _choose_lanes(packed: PackedBoard, plan: Plan, most: int, random: Random) -> list[Lane]:
    """Return lanes that tend to get in each other's way, starting from one that the plan uses."""
    chosen = [random.choice(plan).lane]
    for _ in range(most - 1):
        swept = 0
        for planned in plan:
            if planned.lane in chosen:
                swept |= planned.needs_clear
        crossing = [lane for lane in packed.lanes if lane not in chosen and lane.own & swept]
        if crossing and random.random() < CHANCE_OF_A_CROSSING_LANE:
            lane = random.choice(crossing)
        else:
            lane = random.choice(packed.lanes)
        if lane not in chosen:
            chosen.append(lane)
    return chosen


def _shuffled(plan: Plan, random: Random) -> Plan:
    """Return the same moves in another order, by carrying some past neighbours that allow it."""
    plan = list(plan)
    for _ in range(min(len(plan), MOST_MOVES_SHUFFLED)):
        index = random.randrange(len(plan))
        direction = random.choice((1, -1))
        swaps = random.randrange(min(len(plan), MOST_SWAPS_PER_MOVE))
        for _ in range(swaps):
            beside = index + direction
            if not 0 <= beside < len(plan) or _order_matters(plan[index], plan[beside]):
                break
            plan[index], plan[beside] = plan[beside], plan[index]
            index = beside
    return plan


def _order_matters(first: PlannedMove, second: PlannedMove) -> bool:
    """Return whether two moves are in one lane, or both sweep the cell where their lanes cross."""
    if first.lane is second.lane:
        return True
    return bool(first.needs_clear & second.lane.own and second.needs_clear & first.lane.own)


def replan(packed: PackedBoard, plan: Plan, free_lanes: list[Lane]) -> Work[Plan]:
    """Return a plan with the fewest moves in the free lanes, or this plan if that takes too long.

    The search is breadth first. Each layer has one more free move, and kept moves cost nothing.
    """
    kept = [planned for planned in plan if planned.lane not in free_lanes]
    lookups = [(lane, lane.mask, lane.moves) for lane in free_lanes]
    most_nodes = MOST_NODES + NODES_PER_MOVE * len(plan)
    root = packed.start, 0
    arrivals: dict[_Node, _Arrival | None] = {root: None}
    layer = [root]
    expanded = 0
    for _ in range(len(plan) - len(kept) + 1):
        goal = _make_kept_moves(layer, kept, arrivals, packed.goal)
        if goal is not None:
            return _plan_to(goal, kept, arrivals)
        next_layer = []
        for node in layer:
            expanded += 1
            if expanded % STATES_PER_EVENT == 0:
                yield Step.SHORTEN, len(plan), 0
            if len(arrivals) > most_nodes:
                return plan
            state, kept_made = node
            for lane, mask, moves in lookups:
                for flipped, move, _vacated in moves[state & mask]:
                    child = state ^ flipped, kept_made
                    if child not in arrivals:
                        arrivals[child] = node, lane, flipped, move
                        next_layer.append(child)
        layer = next_layer
    return plan


def _make_kept_moves(
    layer: list[_Node], kept: Plan, arrivals: dict[_Node, _Arrival | None], goal_bit: int
) -> _Node | None:
    """Add to the layer each node that kept moves alone lead to. Stop at a goal, and return it."""
    for node in layer:  # The layer grows as it is read.
        state, kept_made = node
        if state & goal_bit:
            return node
        if kept_made < len(kept) and not state & kept[kept_made].needs_clear:
            child = state ^ kept[kept_made].flipped, kept_made + 1
            if child not in arrivals:
                arrivals[child] = node, None, 0, 0
                layer.append(child)
    return None


def _plan_to(node: _Node, kept: Plan, arrivals: dict[_Node, _Arrival | None]) -> Plan:
    backwards = []
    arrival = arrivals[node]
    while arrival is not None:
        parent, lane, flipped, move = arrival
        if lane is None:
            _state, kept_made = parent
            backwards.append(kept[kept_made])
        else:
            backwards.append(_plan_move(lane, flipped, move))
        arrival = arrivals[parent]
    return backwards[::-1]
