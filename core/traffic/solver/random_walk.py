"""Finding some solution, however long, on a board too big to search in order."""

from collections import Counter
from random import Random

from core.search.events import Work
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.shorten import Planned, plan_move
from core.traffic.steps import STATES_PER_EVENT, Step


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
            while link := came_by[state]:
                index, flipped, move = link
                plan.append(plan_move(packed.lanes[index], flipped, move))
                state ^= flipped
                if len(plan) % STATES_PER_EVENT == 0:
                    yield Step.WANDER, step + 1, 0
            return plan[::-1]
        if (effort := effort - len(choices)) < 0:
            effort = 8 * STATES_PER_EVENT
            yield Step.WANDER, step + 1, 0
    return None
