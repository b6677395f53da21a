"""IDA*: depth first, within a bound on f that rises until a solution fits."""

from core.events import Pseudocode
from core.search import Search
from core.traffic.best_first import exhausted
from core.traffic.heuristics import blockers
from core.traffic.lot import Lot
from core.traffic.rules import Traffic
from core.traffic.static import CHECK_BLOCKED_CODE, check_blocked
from core.traffic.steps import Step


def idastar(board: Traffic) -> Search:
    """Skip a state that is known to have a shorter way to it, as no shortest solution goes so.

    The textbook IDA* keeps no such table, but cars slide to and fro in so many orders that
    it would never finish. The table also shows when every state has been seen.
    """
    lot = Lot(board)
    if refusal := (yield from check_blocked(lot)):
        return refusal
    estimate, cost = blockers(lot), {lot.start: 0}
    bound = estimate(lot.start)
    while True:
        yield Step.DEEPEN, bound, 0
        yield Step.ENTER, 0, estimate(lot.start)
        stack, entered = [(lot.start, 0, lot.moves(lot.start))], {lot.start}
        cut: dict[int, int] = {}
        while stack:
            state, _, untried = stack[-1]
            if state & lot.goal:
                yield Step.GOAL, len(stack) - 1, 0
                return lot.solved_by([move for _, move, _ in stack[1:]], optimal=True)
            g = len(stack)
            for flipped, move in untried:
                child = state ^ flipped
                known = cost.setdefault(child, g)
                if g > known or (g == known and child in entered):
                    yield Step.SEEN, move, known
                    continue
                cost[child], h = g, estimate(child)
                if g + h > bound:
                    cut[child] = g + h
                    yield Step.OVER_BOUND, move, h
                    continue
                entered.add(child)
                stack.append((child, move, lot.moves(child)))
                yield Step.ENTER, move, h
                break
            else:
                yield Step.LEAVE, stack.pop()[1], 0
        beyond = [f for state, f in cut.items() if state not in entered]
        if not beyond:
            return exhausted(len(entered))
        bound = min(beyond)


IDASTAR_CODE = CHECK_BLOCKED_CODE + Pseudocode(
    ("for each bound, rising:", Step.DEEPEN),
    "  dive(start)",
    ("dive(state):", Step.ENTER),
    ("  if it is solved: done", Step.GOAL),
    "  for each move:",
    ("    skip if reached as soon", Step.SEEN),
    ("    skip if g + h > bound", Step.OVER_BOUND),
    "    dive(new state)",
    ("  go back", Step.LEAVE),
)
