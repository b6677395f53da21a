"""Best-first search, and the textbook searches that are made from it.

Throughout, g is the cost of the path to a state, and h estimates the cost from there to a goal.
The searches differ in their priority, and in what they do on finding a second path to a state:

    best_first              queues the state again whenever the new path is cheaper
    best_first_closed       does so only until the state has been expanded
    best_first_once         never does
"""

from math import inf
from typing import NamedTuple

from core.search.events import BaseStep, SearchStep
from core.search.frontier import Frontier, Priority
from core.search.outcomes import Search, Solved
from core.search.problem import Heuristic, Problem, S
from core.search.strategy import CodeLine, Pseudocode

EXPAND = SearchStep.EXPAND
STALE = SearchStep.STALE
SEEN = SearchStep.SEEN


def best_first(problem: Problem[S], heuristic: Heuristic[S], priority: Priority) -> Search:
    """Expand the queued state with the lowest priority, until that state is a goal."""
    frontier = Frontier(problem, heuristic, priority)
    yield frontier.add(problem.start, 0)
    while frontier.queue:
        node, state, subject, g = frontier.pop()
        if g > frontier.cost[state]:  # A cheaper path has been found since this node was queued.
            yield STALE, node, subject, g
            continue
        yield EXPAND, node, subject, g
        if problem.is_goal(state):
            return (yield from _finish(problem, frontier, state))
        for move, child, move_cost in problem.successors(state, frontier.parent_of(state)):
            known_cost = frontier.cost.get(child, inf)
            if g + move_cost < known_cost:
                yield frontier.add(child, g + move_cost, state, move)
            else:
                yield SEEN, problem.subject(child, move), known_cost
    return problem.no_solution(len(frontier.cost))


def best_first_closed(problem: Problem[S], heuristic: Heuristic[S], priority: Priority) -> Search:
    """Search best first, but close each state as it is expanded, and never expand it again."""
    frontier = Frontier(problem, heuristic, priority)
    closed: set[S] = set()
    yield frontier.add(problem.start, 0)
    while frontier.queue:
        node, state, subject, g = frontier.pop()
        if g > frontier.cost[state]:
            yield STALE, node, subject, g
            continue
        yield EXPAND, node, subject, g
        closed.add(state)
        if problem.is_goal(state):
            return (yield from _finish(problem, frontier, state))
        for move, child, move_cost in problem.successors(state, frontier.parent_of(state)):
            known_cost = frontier.cost.get(child, inf)
            if g + move_cost < known_cost and child not in closed:
                yield frontier.add(child, g + move_cost, state, move)
            else:
                yield SEEN, problem.subject(child, move), known_cost
    return problem.no_solution(len(frontier.cost))


def best_first_once(problem: Problem[S], heuristic: Heuristic[S], priority: Priority) -> Search:
    """Search best first, but keep the first path to each state, even if a later one is cheaper."""
    frontier = Frontier(problem, heuristic, priority)
    yield frontier.add(problem.start, 0)
    while frontier.queue:
        node, state, subject, g = frontier.pop()
        yield EXPAND, node, subject, g
        if problem.is_goal(state):
            return (yield from _finish(problem, frontier, state))
        for move, child, move_cost in problem.successors(state, frontier.parent_of(state)):
            if child not in frontier.cost:
                yield frontier.add(child, g + move_cost, state, move)
            else:
                yield SEEN, problem.subject(child, move), frontier.cost[child]
    return problem.no_solution(len(frontier.cost))


def _finish(problem: Problem[S], frontier: Frontier[S], goal: S) -> Search:
    """Announce the path to a goal and return it. Only the caller can know that it is optimal."""
    moves = yield from frontier.moves_to(goal)
    solved = yield from problem.build_solution(moves, optimal=False)
    yield problem.goal_event(solved)
    return solved


def proved_optimal(search: Search) -> Search:
    """Run a search that is known to find the cheapest path, and say so in its outcome."""
    outcome = yield from search
    if isinstance(outcome, Solved):
        return Solved(outcome.solution, outcome.length, optimal=True, cost=outcome.cost)
    return outcome


def no_estimate(_state: object) -> float:
    """Estimate 0 for every state, as a search with no heuristic does."""
    return 0


def uniform_cost(problem: Problem[S]) -> Search:
    """Expand the cheapest path first, as Dijkstra's algorithm does."""
    return proved_optimal(best_first(problem, no_estimate, lambda g, _h: g))


def breadth_first(problem: Problem[S]) -> Search:
    """Expand the oldest state first.

    Every move must cost 1, which makes this a uniform-cost search. The maze has a breadth-first
    search with a plain queue, in `core.maze.searches.breadth_first`.
    """
    return uniform_cost(problem)


def a_star(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    """Expand the lowest g + h first. The heuristic must be admissible: never too high."""
    return proved_optimal(best_first(problem, heuristic, lambda g, h: g + h))


def a_star_closed(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    """Run A*, but never expand a state twice. Only a consistent heuristic makes that safe."""
    return best_first_closed(problem, heuristic, lambda g, h: g + h)


def weighted_a_star(problem: Problem[S], heuristic: Heuristic[S], weight: float) -> Search:
    """Trust the estimate `weight` times as much as A* does, to find some path sooner."""
    return best_first_once(problem, heuristic, lambda g, h: g + weight * h)


def greedy(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    """Expand the state that looks nearest to a goal, whatever it cost to reach."""
    return best_first_once(problem, heuristic, lambda _g, h: h)


class CodeWords(NamedTuple):
    """The wording of the pseudocode, which a puzzle may change to speak of its own states."""

    expand: str = "expand the"
    drop_stale: str = "(skip it if it is out of date)"
    goal_test: str = "if it is the goal: done"
    goal_step: BaseStep = SearchStep.GOAL
    find_successors: tuple[CodeLine, ...] = ("  for each successor:",)
    skip: str = "skip if"


STATE_WORDS = CodeWords()


def best_first_code(
    order: str,
    h: str = "",
    *,
    requeues: bool = False,
    skipped: str = "",
    words: CodeWords = STATE_WORDS,
) -> Pseudocode:
    """Return the pseudocode of a search that expands in this `order`, such as "lowest h".

    `h` describes its heuristic, and `requeues` says whether it can queue a state twice. `skipped`
    says which successors it passes over, where those are not the usual ones.
    """
    usually_skipped = "reached as cheaply" if requeues else "already reached"
    lines: list[CodeLine] = []
    if h:
        lines.append(f"h = {h}")
    lines.append("while the frontier is not empty:")
    lines.append((f"  {words.expand} {order}", EXPAND))
    if requeues:
        lines.append((f"  {words.drop_stale}", STALE))
    lines.append((f"  {words.goal_test}", words.goal_step))
    lines.extend(words.find_successors)
    lines.append((f"    {words.skip} {skipped or usually_skipped}", SEEN))
    lines.append(("    add it to the frontier", SearchStep.OPEN))
    return Pseudocode(*lines)
