"""IDA* searches depth first, within a bound on f = g + h that rises until a solution fits."""

import math
from collections.abc import Iterator
from typing import TypeAlias

from core.search.events import BaseStep, SearchStep, Work
from core.search.outcomes import Search, Solved
from core.search.problem import NO_MOVE, Heuristic, Problem, S
from core.search.strategy import Pseudocode

Call: TypeAlias = tuple[S, int, float, Iterator[tuple[int, S, float]]]
"""One call of `search` in the pseudocode: its state, its last move, g, and its untried moves."""


def ida_star(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    """Dive again and again, each time as far as the lowest f that the last dive pruned.

    The textbook IDA* remembers no states, but on a board where moves can be made in many orders
    it would never finish. So this one keeps the cheapest known cost of each state, and skips
    any path that costs more. The table also shows when every state has been seen.
    """
    cost: dict[S, float] = {problem.start: 0}
    bound = heuristic(problem.start)
    while True:
        yield SearchStep.DEEPEN, bound, 0
        solved_or_bound = yield from _dive(problem, heuristic, bound, cost)
        if isinstance(solved_or_bound, Solved):
            return solved_or_bound
        bound = solved_or_bound
        if bound == math.inf:
            return problem.no_solution(len(cost))


def _dive(
    problem: Problem[S], heuristic: Heuristic[S], bound: float, cost: dict[S, float]
) -> Work[Solved | float]:
    """Return a solution within the bound, or else the lowest f beyond the bound."""
    start = problem.start
    stack: list[Call[S]] = [(start, NO_MOVE, 0, iter(problem.successors(start)))]
    entered = {start}
    pruned: dict[S, float] = {}  # with the f of each
    yield SearchStep.ENTER, problem.subject(start, NO_MOVE), heuristic(start), 0
    while stack:
        state, last_move, cost_so_far, untried = stack[-1]
        if problem.is_goal(state):
            moves = [move for _, move, _, _ in stack[1:]]
            solved = problem.solved(moves, optimal=True)
            yield problem.goal_event(solved)
            return solved
        for move, child, move_cost in untried:
            g = cost_so_far + move_cost
            subject = problem.subject(child, move)
            known_cost = cost.setdefault(child, g)
            # Costs are kept between dives, so an equal cost alone does not make this a repeat.
            entered_in_this_dive = g == known_cost and child in entered
            if g > known_cost or entered_in_this_dive:
                yield SearchStep.SEEN, subject, known_cost
                continue
            cost[child] = g
            h = heuristic(child)
            if g + h > bound:
                pruned[child] = g + h
                yield SearchStep.OVER_BOUND, subject, h, g
                continue
            entered.add(child)
            stack.append((child, move, g, iter(problem.successors(child, state))))
            yield SearchStep.ENTER, subject, h, g
            break
        else:  # Every move has been tried.
            stack.pop()
            yield SearchStep.LEAVE, problem.subject(state, last_move), 0
    # A state that was pruned, but later entered by a cheaper path, sets no bound.
    beyond_bound = (f for state, f in pruned.items() if state not in entered)
    return min(beyond_bound, default=math.inf)


def ida_star_code(goal_step: BaseStep = SearchStep.GOAL) -> Pseudocode:
    """Return the pseudocode of IDA*, for a puzzle that announces its goal with this step."""
    return Pseudocode(
        ("for each bound, rising:", SearchStep.DEEPEN),
        "  search(start)",
        ("search(state):", SearchStep.ENTER),
        ("  if it is the goal: done", goal_step),
        "  for each successor:",
        ("    skip if reached as cheaply", SearchStep.SEEN),
        ("    prune if g + h > bound", SearchStep.OVER_BOUND),
        "    search(successor)",
        ("  backtrack", SearchStep.LEAVE),
    )
