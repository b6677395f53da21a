"""Searches as students write them, for `check search`. They need nothing of Gridlight's."""

import heapq
import itertools
import queue
import random
import sys
from collections import deque


def raiseNotDefined():  # noqa: N802 - the course's name
    sys.exit(1)


def best_first(problem, h=lambda state, problem: 0, slip=None, no_path=lambda: None):
    start, order = problem.getStartState(), itertools.count()
    frontier, best, done = [(0, 0, start, 0, [])], {start: 0}, set()
    while frontier or slip == "empty frontier":
        _, _, state, g, path = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return path
        if state in done:
            continue
        done.add(state)
        for child, action, cost in problem.getSuccessors(state):
            child_g = {"no costs": g + 1, "step alone": cost}.get(slip, g + cost)
            if slip == "early goal" and problem.isGoalState(child):
                return [*path, action]
            if child in best and (slip == "mark on push" or child_g >= best[child]):
                continue
            f = child_g + (0 if slip == "drop h" and child in best else h(child, problem=problem))
            best[child] = child_g
            heapq.heappush(frontier, (f, next(order), child, child_g, [*path, action]))
    return path if slip == "last path" else no_path()


def slipping(slip):
    return lambda problem, heuristic: best_first(problem, heuristic, slip)


def ending(no_path):
    return lambda problem: best_first(problem, no_path=no_path)


def give_up():
    raise ValueError("no path")


# Right ones. Those whose names promise nothing are checked with --promise.


def aStarSearch(problem, heuristic=lambda state, problem: 0):  # noqa: N802 - the course's name
    return best_first(problem, heuristic)


astar = aStarSearch
ucs_empty, ucs_false, ucs_words = ending(list), ending(bool), ending(lambda: "No solution")
ucs_exit, ucs_raise, ucs_stub_line = ending(sys.exit), ending(give_up), ending(raiseNotDefined)


def ucs_stop(problem):
    return [*(best_first(problem) or []), "Stop"]


def breadth_first_search(problem):
    """Snake case, with an early goal test and random ties."""
    if problem.is_goal_state(start := problem.get_start_state()):
        return []
    frontier, seen = deque([(start, [])]), {start}
    while frontier:
        state, path = frontier.popleft()
        random.shuffle(successors := problem.get_successors(state))
        for child, action, _ in successors:
            if problem.is_goal_state(child):
                return [*path, action]
            if child not in seen:
                seen.add(child)
                frontier.append((child, [*path, action]))
    return None


def dfs(problem):
    """Another edition's names, and mild re-expansion."""
    frontier, seen = [(problem.getStartState(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.goalTest(state):
            return path
        seen.add(state)
        for action in problem.getActions(state):
            if (child := problem.getResult(state, action)) not in seen:
                frontier.append((child, [*path, action]))
    return None


def depth_first_search(problem, state=None, seen=None):
    state, seen = state or problem.getStartState(), set() if seen is None else seen
    if problem.isGoalState(state):
        return []
    seen.add(state)
    for child, action, _ in problem.expand(state):
        if child not in seen and (rest := depth_first_search(problem, child, seen)) is not None:
            return [action, *rest]
    return None


class Node:
    def __init__(self, state, parent=None, action=None, g=0):
        self.state, self.parent, self.action, self.g = state, parent, action, g

    def __len__(self):
        return 0 if self.parent is None else 1 + len(self.parent)


def uniform_cost_search(problem):
    """AIMA's third edition."""
    frontier, explored = [Node(problem.initial)], set()
    while frontier:
        frontier.sort(key=lambda node: -node.g)
        if problem.goal_test((node := frontier.pop()).state):
            return node
        if node.state not in explored:
            explored.add(node.state)
            for action in problem.actions(node.state):
                child = problem.result(node.state, action)
                g = problem.path_cost(node.g, node.state, action, child)
                frontier.append(Node(child, node, action, g))
    return None


def children(problem, node):
    for action in problem.actions(node.state):
        child = problem.result(node.state, action)
        yield Node(child, node, action, node.g + problem.action_cost(node.state, action, child))


def astar_search(problem, h=None):
    """The fourth edition, with a count of nodes."""
    frontier, reached = [Node(problem.initial)], {problem.initial: 0}
    while frontier:
        frontier.sort(key=lambda node: -node.g - (h or problem.h)(node))
        if problem.is_goal((node := frontier.pop()).state):
            return node, len(reached)
        for child in children(problem, node):
            if child.g < reached.get(child.state, float("inf")):
                reached[child.state] = child.g
                frontier.append(child)
    return Node("failure"), len(reached)


def depth_limited_search(problem, limit=3):
    frontier = [Node(problem.initial)]
    while frontier:
        if problem.is_goal((node := frontier.pop()).state):
            return node
        frontier += children(problem, node) if len(node) < limit else []
    return "cutoff"


def iterative_deepening_search(problem):
    found = (depth_limited_search(problem, limit) for limit in itertools.count())
    return next(node for node in found if node != "cutoff")


def dfs_priority(node):
    return -len(node)


# Wrong ones.

no_costs, step_alone, drop_h = slipping("no costs"), slipping("step alone"), slipping("drop h")
mark_on_push, early_goal = slipping("mark on push"), slipping("early goal")
empty_frontier, last_path = slipping("empty frontier"), slipping("last path")


def level_by_level(problem, seen, frontier):
    frontier.put((problem.getStartState(), []))
    while True:
        state, path = frontier.get()
        if problem.isGoalState(state):
            return path
        seen.add(state)
        for child, action, _ in problem.getSuccessors(state):
            if child not in seen:
                frontier.put((child, [*path, action]))


def again_and_again(problem):
    return best_first(problem) and level_by_level(problem, set(), queue.Queue())


def waits(problem):
    return level_by_level(problem, set(), queue.Queue())


def unvisited(problem):
    frontier = [(problem.getStartState(), [])]
    while not problem.isGoalState(frontier[0][0]):
        state, path = frontier.pop(0)
        frontier += [(child, [*path, action]) for child, action, _ in problem.expand(state)]
        if not frontier:
            return None
    return frontier[0][1]


def backwards(problem):
    return (best_first(problem) or [])[::-1]


def one_step(problem):
    moves = problem.getSuccessors(problem.getStartState())
    return [action for child, action, _ in moves if problem.isGoalState(child)]


def unwritten(problem):
    problem.getSuccessors(problem.getStartState())
    raiseNotDefined()


def remembers(problem, seen=set()):  # noqa: B006 - the fault
    return depth_first_search(problem, None, seen)


def remembers_backwards(problem):
    return (remembers(problem) or [])[::-1]
