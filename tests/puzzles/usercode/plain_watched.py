"""Plain programs that keep their frontiers in different ways. Each is a whole file."""

HEAD = """\
import heapq, queue
from collections import deque

def near(grid, cell):
    r, c = cell
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != 1:
            yield y, x

def back(parents, cell):
    return back(parents, parents[cell]) + [cell] if cell else []

class Node:
    def __init__(self, row, col, f=0):
        self.f, self.row, self.col = f, row, col
    def __lt__(self, other):
        return self.f < other.f

class Line:
    def __init__(self):
        self.items = []
    def join(self, item):
        self.items.append(item)
    def serve(self):
        first = self.items[0]
        self.items = self.items[1:]
        return first

def walk(cell, moves):
    down = moves.count("D") - moves.count("U")
    return cell[0] + down, cell[1] + moves.count("R") - moves.count("L")

LETTERS = {(0, 1): "R", (1, 0): "D", (0, -1): "L", (-1, 0): "U"}
"""


def breadth_first(make, take, put, *, more="todo", finish="pass"):
    """Return a search that prints each cell that it expands, counting from 1 as the screen does."""
    return f"""{HEAD}
def bfs(grid, start, goal):
    parents, cost, width = {{start: None}}, {{start: 0}}, len(grid[0])
    {make}
    while {more}:
        {take}
        print(f"({{cell[0] + 1}},{{cell[1] + 1}})")
        if cell == goal:
            return back(parents, cell)
        for step in near(grid, cell):
            if step not in parents:
                parents[step], cost[step] = cell, cost[cell] + 1
                {put}
        {finish}
"""


QUEUES = {
    "cells": breadth_first("todo = deque([start])", "cell = todo.popleft()", "todo.append(step)"),
    "x and y, from 1": breadth_first(
        "todo = [[start[1] + 1, start[0] + 1, 0]]",
        "x, y, _ = todo.pop(0); cell = y - 1, x - 1",
        "todo.append([step[1] + 1, step[0] + 1, cost[step]])",
    ),
    "heap": breadth_first(
        "todo = [(0, *start)]",
        "cell = heapq.heappop(todo)[1:]",
        "heapq.heappush(todo, (cost[step], *step))",
    ),
    "paths": breadth_first(
        "todo = queue.Queue(); todo.put([start])",
        "path = todo.get(); cell = path[-1]",
        "todo.put(path + [step])",
        more="not todo.empty()",
    ),
    "nodes": breadth_first(
        "todo = [Node(*start)]",
        "node = heapq.heappop(todo); cell = node.row, node.col",
        "heapq.heappush(todo, Node(*step, cost[step]))",
    ),
    "numbers": breadth_first(
        "todo = deque([start[0] * width + start[1]])",
        "cell = divmod(todo.pop(), width)",
        "todo.appendleft(step[0] * width + step[1])",
    ),
    "moves": breadth_first(
        "todo = ['']",
        "moves = todo.pop(0); cell = walk(start, moves)",
        "todo.append(moves + LETTERS[step[0] - cell[0], step[1] - cell[1]])",
    ),
    "own class": breadth_first(
        "todo = Line(); todo.join(start)",
        "cell = todo.serve()",
        "todo.join(step)",
        more="todo.items",
    ),
    "remove min": breadth_first(
        "todo = [start]", "cell = min(todo, key=cost.get); todo.remove(cell)", "todo.append(step)"
    ),
    "sorted": breadth_first(
        "todo = [start]",
        "todo.sort(key=lambda c: len(back(parents, c))); cell = todo.pop(0)",
        "todo.append(step)",
    ),
    "dictionary": breadth_first(
        "todo = {start: 0}",
        "cell = min(todo, key=todo.get); del todo[cell]",
        "todo[step] = cost[step]",
    ),
    "removed last": breadth_first(
        "todo = {start}",
        "cell = min(todo, key=cost.get)",
        "todo.add(step)",
        finish="todo.remove(cell)",
    ),
}

RECURSIVE = f"""{HEAD}
def dfs(grid, start, goal):
    seen, path = set(), []
    def visit(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 1 or (r, c) in seen:
            return False
        print(f"({{r + 1}},{{c + 1}})")
        seen.add((r, c))
        path.append((r, c))
        if (r, c) == goal or any(visit(r + y, c + x) for y, x in LETTERS):
            return True
        path.pop()
    return path if visit(*start) else None
"""

PATH_AS_STACK = f"""{HEAD}
def dfs(grid, start, goal):
    seen, path = {{start}}, [start]
    print(f"({{start[0] + 1}},{{start[1] + 1}})")
    while path and path[-1] != goal:
        step = next((cell for cell in near(grid, path[-1]) if cell not in seen), None)
        if step:
            print(f"({{step[0] + 1}},{{step[1] + 1}})")
            seen.add(step)
            path.append(step)
        else:
            path.pop()
    return path or None
"""

CHECKS_ON_POPPING = f"""{HEAD}
def bfs(grid, start, goal):
    todo, seen = deque([[start]]), set()
    while todo:
        path = todo.popleft()
        if path[-1] == goal:
            return path
        if path[-1] not in seen:
            seen.add(path[-1])
            todo.extend(path + [cell] for cell in near(grid, path[-1]))
"""

BY_LEVELS = f"""{HEAD}
def bfs(grid, start, goal):
    level, parents = [start], {{start: None}}
    while level and goal not in parents:
        print(len(level))
        found = {{step: cell for cell in level for step in near(grid, cell) if step not in parents}}
        parents.update(found)
        level = list(found)
    if goal in parents:
        backwards, path = back(parents, goal)[::-1], []
        while backwards:
            path.append(backwards.pop())
        return path
"""

FROM_THE_GOAL = (
    QUEUES["cells"]
    .replace("    parents, cost", "    start, goal = goal, start\n    parents, cost")
    .replace("return back(parents, cell)", "return back(parents, cell)[::-1]")
)

COSTS_BY_X_AND_Y = """\
from heapq import heappop, heappush

def dijkstra(grid):
    todo, seen = [(0, 0, 0)], set()
    while todo:
        cost, x, y = heappop(todo)
        if (x, y) in seen:
            continue
        print(f"({y + 1},{x + 1})")
        seen.add((x, y))
        if (x, y) == (len(grid[0]) - 1, len(grid) - 1):
            return cost
        for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= a < len(grid[0]) and 0 <= b < len(grid) and (a, b) not in seen:
                heappush(todo, (cost + grid[b][a], a, b))
"""
