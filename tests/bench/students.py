"""A class for `check search` to mark: ten files of four functions, with faults in two of them."""

from string import Template

SEARCH = Template("""
import heapq
from collections import deque
from itertools import count


def nullHeuristic(state, problem=None):
    return 0


def graph_search(problem, take):
    frontier = deque([(problem.getStartState(), [])])
    visited = $visited
    while $has_entries:
        state, path = take(frontier)
        if problem.isGoalState(state):
            return path
        if state not in visited:
            visited.$add(state)
            for child, action, _ in problem.getSuccessors(state):
                frontier.append((child, path + [action]))
    return []


def depthFirstSearch(problem):
    return graph_search(problem, deque.pop)


def breadthFirstSearch(problem):
    return graph_search(problem, deque.popleft)


def uniformCostSearch(problem):
    return aStarSearch(problem)


def aStarSearch(problem, heuristic=nullHeuristic):
    order = count()
    frontier = [(0, next(order), problem.getStartState(), [], 0)]
    visited = $visited
    while frontier:
        _, _, state, path, g = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return path
        if state not in visited:
            visited.$add(state)
            for child, action, cost in problem.getSuccessors(state):
                child_g = $child_g
                f = child_g + heuristic(child, problem)
                heapq.heappush(frontier, (f, next(order), child, path + [action], child_g))
    return []


bfs, dfs, ucs, astar = breadthFirstSearch, depthFirstSearch, uniformCostSearch, aStarSearch
""")
USUAL = {"visited": "set()", "add": "add", "has_entries": "frontier", "child_g": "g + cost"}
WITH_A_LIST = {"visited": "[]", "add": "append"}
ASKS_FOR_COSTS = {"child_g": "problem.getCostOfActions(path + [action])"}
SOUND = [{}] * 4 + [WITH_A_LIST] * 3 + [ASKS_FOR_COSTS]
FAULTY = [{"has_entries": "True"}, {"child_g": "cost"}]


def write_class(folder):
    """Write each student's file, the sound ones first, and return their paths."""
    paths = []
    for number, habits in enumerate(SOUND + FAULTY):
        path = folder / f"student-{number}" / "search.py"
        path.parent.mkdir()
        path.write_text(SEARCH.substitute(USUAL | habits))
        paths.append(path)
    return paths
