"""The files of this release, and inputs that several tests share."""

from tests.release import recorded

DATA = recorded.DATA / "b972dc4"

SWAMP = "puzzle: maze\nname: Swamp\nS5D\n...\n"
DIAGONALS = "puzzle: maze\ndiagonal: on\nS..\n..D\n"

BFS = """
from collections import deque

def bfs(problem):
    start = problem.getStartState()
    frontier, reached = deque([(start, [])]), {start}
    while frontier:
        state, path = frontier.popleft()
        if problem.isGoalState(state):
            return path
        for child, action, _cost in problem.getSuccessors(state):
            if child not in reached:
                reached.add(child)
                frontier.append((child, [*path, action]))
"""
MANHATTAN = """
def heuristic(state, problem):
    return abs(state[0] - problem.goal[0]) + abs(state[1] - problem.goal[1])
"""


def rows_of(board):
    return ["".join(row) for row in board.grid]
