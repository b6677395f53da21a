"""A heuristic is consistent if no move lowers it by more than that move costs."""

from collections import deque

from core.search.costs import is_cheaper
from core.search.events import Work, progress
from core.search.problem import Heuristic, Problem, S

STATES_PER_EVENT = 256


def inconsistent_move(problem: Problem[S], heuristic: Heuristic[S]) -> Work[tuple[S, S] | None]:
    """Return the two ends of the nearest move that breaks the rule, if a search can make one."""
    waiting = deque([problem.start])
    h = {problem.start: heuristic(problem.start)}
    checked = 0
    while waiting:
        state = waiting.popleft()
        if problem.is_goal(state):
            continue
        for _move, child, move_cost in problem.successors(state):
            if child not in h:
                h[child] = heuristic(child)
                waiting.append(child)
            if is_cheaper(move_cost + h[child], h[state]):
                return state, child
        checked += 1
        if checked % STATES_PER_EVENT == 0:
            yield progress()
    return None
