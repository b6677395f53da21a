"""One best-first search. BFS, A*, weighted A* and greedy search differ only in their priority."""

from collections.abc import Callable

from core.board import counted
from core.events import Pseudocode
from core.frontier import BucketQueue, priority
from core.search import Impossible, Search
from core.traffic.heuristics import Heuristic
from core.traffic.lot import Lot
from core.traffic.rules import Traffic
from core.traffic.static import check_blocked
from core.traffic.steps import Step

A_STAR, WEIGHTED, GREEDY = (1, 1), (1, 3), (0, 1)


def exhausted(states: int) -> Impossible:
    return Impossible(
        f"the search ran out after {counted(states, 'state')}, and none has the target at the exit"
    )


def best_first(lot: Lot, estimate: Heuristic, weights: tuple[int, int] = A_STAR) -> Search:
    """Expand states in order of f. As A*, with an estimate that is never too high, this is optimal.

    A* queues a state again when it finds a shorter way there, so the estimate need not be
    consistent. The other orders promise nothing about length, and save themselves that work.
    """
    open_, expand, seen = Step.OPEN, Step.EXPAND, Step.SEEN
    optimal, start = weights == A_STAR, lot.start
    cost, parents = {start: 0}, {start: start}
    frontier: BucketQueue[tuple[int, int, int]] = BucketQueue()
    h = estimate(start)
    frontier.push(priority(weights, 0, h), (0, start, 0))
    opened = 1
    yield open_, 0, h
    while frontier:
        node, state, g = frontier.pop()
        if g > cost[state]:
            yield Step.STALE, node, g
            continue
        yield expand, node, g
        if state & lot.goal:
            solved = lot.solved_by(lot.moves_to(state, parents), optimal=optimal)
            yield Step.GOAL, solved.length, 0
            return solved
        g += 1
        for flipped, move in lot.moves(state):
            child = state ^ flipped
            known = cost.get(child)
            if known is None or (optimal and g < known):
                cost[child], parents[child], h = g, state, estimate(child)
                frontier.push(priority(weights, g, h), (opened, child, g))
                opened += 1
                yield open_, move, h
            else:
                yield seen, move, known
    return exhausted(len(cost))


def search(
    board: Traffic,
    heuristic: Callable[[Lot], Heuristic],
    weights: tuple[int, int] = A_STAR,
    check_first: bool = True,
) -> Search:
    lot = Lot(board)
    if check_first and (refusal := (yield from check_blocked(lot))):
        return refusal
    return (yield from best_first(lot, heuristic(lot), weights))


def best_first_code(order: str, h: str = "", *, reopens: bool = False) -> Pseudocode:
    return Pseudocode(
        *([f"h = {h}"] if h else []),
        "while the queue has states:",
        (f"  take the {order}", Step.EXPAND),
        *([("  drop it if since bettered", Step.STALE)] if reopens else []),
        ("  if it is solved: done", Step.GOAL),
        "  for each move:",
        (f"    skip if reached {'as soon' if reopens else 'before'}", Step.SEEN),
        ("    queue the new state", Step.OPEN),
    )
