"""This search walks to the nearest goal again and again. It is quick, but seldom the cheapest."""

from math import inf

from core.maze.searches.problem import WalkProblem
from core.maze.steps import Step
from core.search import Pseudocode, Search, SearchStep
from core.search.best_first import no_estimate
from core.search.frontier import Frontier
from core.search.problem import S


def nearest_first(problem: WalkProblem[S]) -> Search:
    """Search as uniform-cost search does, but on reaching a new goal, give up every other walk."""
    goals_left = set(problem.maze.doors) - {problem.maze.start}
    frontier = Frontier(problem, no_estimate, lambda g, _h: g)
    yield frontier.add(problem.start, 0)
    while frontier.queue:
        node, state, cell, g = frontier.pop()
        if g > frontier.cost[state]:
            yield SearchStep.STALE, node, cell, g
            continue
        yield SearchStep.EXPAND, node, cell, g
        if problem.is_goal(state):
            moves = yield from frontier.moves_to(state)
            solved = yield from problem.build_solution(moves, optimal=False)
            yield problem.goal_event(solved)
            return solved
        abandoned = []
        if cell in goals_left:
            goals_left.remove(cell)
            yield Step.NEAREST, cell, len(goals_left)
            while frontier.queue:
                abandoned.append(frontier.pop())
        for move, child, move_cost in problem.successors(state, frontier.parent_of(state)):
            known_cost = frontier.cost.get(child, inf)
            if g + move_cost < known_cost:
                yield frontier.add(child, g + move_cost, state, move)
            else:
                yield SearchStep.SEEN, problem.cell_of(child), known_cost
        for other_node, _, other_cell, other_g in abandoned:
            yield Step.ABANDON, other_node, other_cell, other_g
    return problem.no_solution(len(frontier.cost))


NEAREST_CODE = Pseudocode(
    "while the frontier is not empty:",
    "  take the lowest cost so far, g",
    ("  skip it if a lower g is known", SearchStep.STALE),
    ("  if it is the goal, D: done", Step.FOUND),
    ("  expand it", SearchStep.EXPAND),
    ("  note if it is on a new goal", Step.NEAREST),
    "  for each neighbour:",
    ("    skip it if reached as cheaply", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
    ("  on a new goal, drop all others", Step.ABANDON),
)
