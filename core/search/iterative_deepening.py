"""IDA* searches depth first, within a bound on f = g + h that rises until a solution fits.

Plain iterative deepening is the same search, with an h of 0 and a g that counts moves.
"""

import math
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from core.search.best_first import no_estimate
from core.search.events import BaseStep, Event, SearchStep, Work
from core.search.outcomes import Impossible, Search, Solved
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


def iterative_deepening(problem: Problem[S]) -> Search:
    """Dive one move deeper each time, and so find the path of the fewest moves."""
    return ida_star(_CountingMoves(problem), no_estimate)


class _CountingMoves(Problem[S]):
    """Another problem, as a search sees it that takes every move to cost 1."""

    def __init__(self, problem: Problem[S]) -> None:
        self.problem = problem
        self.start = problem.start

    def is_goal(self, state: S) -> bool:
        return self.problem.is_goal(state)

    def successors(self, state: S, parent: S | None = None) -> Iterable[tuple[int, S, float]]:
        return [(move, child, 1) for move, child, _ in self.problem.successors(state, parent)]

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        return self.problem.solved(moves, optimal=False)  # The fewest moves may cost more.

    def subject(self, state: S, move: int) -> int:
        return self.problem.subject(state, move)

    def goal_event(self, solved: Solved) -> Event:
        return self.problem.goal_event(solved)

    def no_solution(self, states: int) -> Impossible:
        return self.problem.no_solution(states)


def ida_star_code(goal_step: BaseStep = SearchStep.GOAL) -> Pseudocode:
    """Return the pseudocode of IDA*, for a puzzle that announces its goal with this step."""
    return _deepening_code(goal_step, skipped="reached as cheaply", pruned="g + h > bound")


def iterative_deepening_code(goal_step: BaseStep = SearchStep.GOAL) -> Pseudocode:
    """Return the pseudocode of plain iterative deepening."""
    return _deepening_code(goal_step, skipped="reached as soon", pruned="moves > bound")


def _deepening_code(goal_step: BaseStep, skipped: str, pruned: str) -> Pseudocode:
    return Pseudocode(
        ("for each bound, rising:", SearchStep.DEEPEN),
        "  search(start)",
        ("search(state):", SearchStep.ENTER),
        ("  if it is the goal: done", goal_step),
        "  for each successor:",
        (f"    skip if {skipped}", SearchStep.SEEN),
        (f"    prune if {pruned}", SearchStep.OVER_BOUND),
        "    search(successor)",
        ("  backtrack", SearchStep.LEAVE),
    )
