"""IDA*: depth first, within a bound on f that rises until a solution fits."""

import math

from core.search.events import BaseStep, SearchStep, Work
from core.search.outcomes import Search, Solved
from core.search.problem import NO_MOVE, Heuristic, Problem, S
from core.search.strategy import Pseudocode


def ida_star(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    """Dive again and again, each time as far as the lowest f that the last dive cut off.

    The textbook IDA* remembers no states, but on a board where moves can be made in many orders
    it would never finish. So this one keeps the cheapest known cost of each state, and skips
    any path that is dearer. The table also shows when every state has been seen.
    """
    cost: dict[S, float] = {problem.start: 0}
    bound = heuristic(problem.start)
    while True:
        yield SearchStep.DEEPEN, bound, 0
        ending = yield from _dive(problem, heuristic, bound, cost)
        if isinstance(ending, Solved):
            return ending
        if ending == math.inf:
            return problem.no_solution(len(cost))
        bound = ending


def _dive(
    problem: Problem[S], heuristic: Heuristic[S], bound: float, cost: dict[S, float]
) -> Work[Solved | float]:
    """A solution within the bound, or else the lowest f beyond it.

    Each entry of the stack is one call of `search` in the pseudocode, with the moves it has left.
    """
    start = problem.start
    stack = [(start, NO_MOVE, cost[start], iter(problem.successors(start)))]
    entered, cut = {start}, dict[S, float]()
    yield SearchStep.ENTER, problem.subject(start, NO_MOVE), heuristic(start), 0
    while stack:
        state, last_move, so_far, untried = stack[-1]
        if problem.is_goal(state):
            solved = problem.solved([entry[1] for entry in stack[1:]], optimal=True)
            yield problem.goal_event(solved)
            return solved
        for move, child, move_cost in untried:
            g, subject = so_far + move_cost, problem.subject(child, move)
            known = cost.setdefault(child, g)
            if g > known or (g == known and child in entered):
                yield SearchStep.SEEN, subject, known
                continue
            cost[child], h = g, heuristic(child)
            if g + h > bound:
                cut[child] = g + h
                yield SearchStep.OVER_BOUND, subject, h, g
                continue
            entered.add(child)
            stack.append((child, move, g, iter(problem.successors(child, state))))
            yield SearchStep.ENTER, subject, h, g
            break
        else:
            stack.pop()
            yield SearchStep.LEAVE, problem.subject(state, last_move), 0
    return min((f for state, f in cut.items() if state not in entered), default=math.inf)


def ida_star_code(goal: BaseStep = SearchStep.GOAL) -> Pseudocode:
    return Pseudocode(
        ("for each bound, rising:", SearchStep.DEEPEN),
        "  search(start)",
        ("search(state):", SearchStep.ENTER),
        ("  if it is the goal: done", goal),
        "  for each successor:",
        ("    skip if reached as cheaply", SearchStep.SEEN),
        ("    prune if g + h > bound", SearchStep.OVER_BOUND),
        "    search(successor)",
        ("  backtrack", SearchStep.LEAVE),
    )
