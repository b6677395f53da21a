"""Programs in the form of Berkeley's searchAgents.py, from which faulty ones are made."""

GAME = """
VECTORS = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}
"""
UTIL = """
import sys

def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def raiseNotDefined():
    print("not implemented")
    sys.exit(1)
"""
AGENTS = """
from itertools import permutations

import util
from game import VECTORS
from util import manhattan

def steps(walls, here):
    for action, (dx, dy) in VECTORS.items():
        x, y = here[0] + dx, here[1] + dy
        if not walls[x][y]:
            yield action, (x, y)

def maze_distance(walls, here, there):
    layer, seen, moves = {here}, {here}, 0
    while there not in layer:
        layer = {near for cell in layer for _, near in steps(walls, cell)} - seen
        seen |= layer
        moves += 1
    return moves

def chain(here, goals):
    if not goals:
        return 0
    nearest = min(goals, key=lambda goal: manhattan(here, goal))
    return manhattan(here, nearest) + chain(nearest, [goal for goal in goals if goal != nearest])

def best_order(here, goals):
    return min(sum(map(manhattan, (here, *order), order)) for order in permutations(goals))

class CornersProblem:
    def __init__(self, game):
        self.walls = game.getWalls()
        self.start = game.getPacmanPosition()
        top, right = self.walls.height - 2, self.walls.width - 2
        self.corners = (1, 1), (1, top), (right, 1), (right, top)
        assert all(game.hasFood(*corner) for corner in self.corners)

    def getStartState(self):
        return self.start, []

    def isGoalState(self, state):
        return len(state[1]) == 4

    def getSuccessors(self, state):
        successors = []
        for action, there in steps(self.walls, state[0]):
            visited = list(state[1])
            if there in self.corners and there not in visited:
                visited.append(there)
            successors.append(((there, visited), action, 1))
        return successors

class FoodSearchProblem:
    def __init__(self, game):
        self.walls = game.getWalls()
        self.first = game.getPacmanPosition(), game.getFood()

    def getStartState(self):
        return self.first

    def isGoalState(self, state):
        return state[1].count() == 0

    def getSuccessors(self, state):
        for action, (x, y) in steps(self.walls, state[0]):
            food = state[1].copy()
            food[x][y] = False
            yield ((x, y), food), action, 1

def cornersHeuristic(state, problem):
    here, goals = state[0], [corner for corner in problem.corners if corner not in state[1]]
    return ESTIMATE

def foodHeuristic(state, problem):
    here, goals = state[0], state[1].asList()
    return ESTIMATE
"""
FARTHEST = "max([manhattan(here, goal) for goal in goals], default=0)"
CHAIN = "chain(here, goals)"


def write_agents(file, estimate=FARTHEST, changes=(), name="searchAgents.py"):
    """Write a program beside its modules. Each change is some text and what replaces it."""
    source = AGENTS.replace("ESTIMATE", estimate)
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    file("game.py", GAME)
    file("util.py", UTIL)
    return str(file(name, source))
