"""Breadth-first search stripped for speed, which is what proves most boards soonest."""

import math
from dataclasses import dataclass
from typing import TypeAlias

from core.events import Work
from core.traffic.heuristics import Heuristic
from core.traffic.lot import Lane, Lot, Move, Table
from core.traffic.rules import unpack_move
from core.traffic.steps import Step

Lookups: TypeAlias = list[tuple[int, Table[tuple[Move, ...]]]]


def _lanes_after(lot: Lot, flipped: int, move: int) -> list[Lane]:
    """The lanes worth trying after a move.

    Two moves that share no cell can be made in either order, so only the order that goes down
    the list of lanes is tried. That loses nothing: of all shortest ways to a state, breadth-first
    search finds the one that comes first by that list, and that way never breaks the rule.
    """
    lane = lot.lane_of[unpack_move(move)[0]]
    order, swept = lot.lanes.index(lane), lane.swept(flipped)
    crossed = [
        other
        for other in lot.lanes[:order]
        if other.horizontal != lane.horizontal and other.number - 1 in swept
    ]
    slid_just_now = len(lane.cars) == 1 and lot.board.metric == "slides"
    return crossed + lot.lanes[order + slid_just_now :]


@dataclass
class Horizon:
    """What a caller learns while the sweep runs, which lets it skip states."""

    estimate: Heuristic | None = None
    bound: float = math.inf
    """Only solutions of at most this length are of interest."""
    reached: int = 0
    """Set by the sweep: how many states it holds."""


def sweep(lot: Lot, horizon: Horizon) -> Work[list[int] | None]:
    """The moves of a shortest solution, or None if there is none within the horizon."""
    open_, expand, goal = Step.OPEN, Step.EXPAND, lot.goal
    follow_ups: dict[int, Lookups] = {}
    parents = {lot.start: lot.start}
    layer, lookups_for = [lot.start], [[(lane.mask, lane.moves) for lane in lot.lanes]]
    node = g = 0
    yield open_, 0, 0
    if lot.start & goal:
        return []
    while layer and g < horizon.bound:
        states, layer, lookups_now, lookups_for = layer, [], lookups_for, []
        for state, lookups in zip(states, lookups_now, strict=True):
            yield expand, node, g
            node, estimate = node + 1, horizon.estimate
            for mask, moves in lookups:
                for flipped, move in moves[state & mask]:
                    child = state ^ flipped
                    if child in parents or (estimate and g + estimate(child) >= horizon.bound):
                        continue
                    parents[child] = state
                    yield open_, move, 0
                    if child & goal:
                        return lot.moves_to(child, parents)
                    if (lookups_after := follow_ups.get(flipped)) is None:
                        lanes = _lanes_after(lot, flipped, move)
                        lookups_after = follow_ups[flipped] = [(it.mask, it.moves) for it in lanes]
                    layer.append(child)
                    lookups_for.append(lookups_after)
            horizon.reached = len(parents)
        g += 1
    return None
