"""A file of searches to watch, whose line numbers the tests rely on, and a maze for them."""

TOLL = "puzzle: maze\ntolls: 1,1 1,2 8\nSD\n..\n"
SEARCHES = '''\
import heapq

def ucs(problem):
    queue, seen = [(0, problem.getStartState(), [])], {problem.getStartState()}
    while queue:
        g, state, path = heapq.heappop(queue)
        print("[b]took[/b]", g)
        if problem.isGoalState(state):
            return path
        for child, action, cost in problem.getSuccessors(state):
            if child not in seen:
                seen.add(child)
                heapq.heappush(queue, (g + cost, child, path + [action]))

def dijkstra(problem):
    """Right, with costs in a table, so that it goes on using a state's first object."""
    start = problem.getStartState()
    cost, paths, waiting = {start: 0}, {start: []}, {start}
    while waiting:
        waiting.remove(state := min(waiting, key=cost.get))
        if problem.isGoalState(state):
            return paths[state]
        for child, action, step in problem.getSuccessors(state):
            if cost[state] + step < cost.get(child, 1e9):
                cost[child], paths[child] = cost[state] + step, paths[state] + [action]
                waiting.add(child)

class Node:
    def __init__(self, state, parent=None, action=None):
        self.state, self.parent, self.action = state, parent, action

def breadth_first_tree_search(problem):
    frontier = [Node(problem.initial)]
    for node in iter(lambda: frontier.pop(0), None):
        if problem.goal_test(s := node.state):
            return node
        frontier += [Node(problem.result(s, a), node, a) for a in problem.actions(s)]

def recursive(problem, state=None, seen=()):
    state = state or problem.getStartState()
    if problem.isGoalState(state):
        return []
    for child, action, _ in problem.getSuccessors(state):
        if child not in seen and (rest := recursive(problem, child, (*seen, state))) is not None:
            return [action, *rest]

def illegal(problem):
    return ["South", "South"]

def nothing(problem):
    return []

def slip(problem):
    problem.getSuccessors(problem.getStartState())
    return 1 / 0

def hang(problem):
    problem.getSuccessors(problem.getStartState())
    while True: pass

def forever(problem):
    while True:
        problem.getSuccessors(problem.getStartState())
'''
