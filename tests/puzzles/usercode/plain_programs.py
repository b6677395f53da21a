"""A sound program in each plain shape, and the edit that gives it a bug."""

from typing import NamedTuple


class Sample(NamedTuple):
    source: str
    name: str
    shape: str
    sound_text: str
    faulty_text: str
    fault: str
    boards_needed: int = 150

    @property
    def faulty(self):
        assert self.sound_text in self.source
        return self.source.replace(self.sound_text, self.faulty_text)


BFS = """
from collections import deque

def bfs(maze, start, end):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == end:
            return path
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            inside = 0 <= nr < len(maze) and 0 <= nc < len(maze[0])
            if inside and maze[nr][nc] != 1 and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append(path + [(nr, nc)])
    return None
"""

XY_NODES = """
import heapq

class Node:
    def __init__(self, position, parent=None, g=0):
        self.position, self.parent, self.g = position, parent, g

def a_star(level, origin, target):
    heap, closed, count = [(0, 0, Node(origin))], set(), 0
    while heap:
        node = heapq.heappop(heap)[2]
        if node.position == target:
            return node, len(closed)
        if node.position in closed:
            continue
        closed.add(node.position)
        x, y = node.position
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= ny < len(level) and 0 <= nx < len(level[0]) and level[ny][nx] != "@":
                h = abs(nx - target[0]) + abs(ny - target[1])
                count += 1
                heapq.heappush(heap, (node.g + 1 + h, count, Node((nx, ny), node, node.g + 1)))
    return None, len(closed)
"""

MARKED_ENDS = """
def locate(rows, symbol):
    return next((r, row.index(symbol)) for r, row in enumerate(rows) if symbol in row)

def shortest_route(maze):
    queue = [(locate(maze, "S"), "")]
    seen = {queue[0][0]}
    while queue:
        (r, c), moves = queue.pop(0)
        if maze[r][c] == "E":
            return moves
        for move, dr, dc in ("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1):
            cell = r + dr, c + dc
            if maze[cell[0]][cell[1]] != "#" and cell not in seen:
                seen.add(cell)
                queue.append((cell, moves + move))
    return "no way"
"""

GLOBAL_GRID = """
MAZE = [[1, 1, 0, 1], [0, 1, 1, 1], [0, 0, 0, 1]]
ROWS, COLS = 3, 4
visited = [[False] * COLS for _ in range(ROWS)]

def can_reach(x, y, goal_x, goal_y):
    if not (0 <= x < ROWS and 0 <= y < COLS) or visited[x][y] or not MAZE[x][y]:
        return False
    visited[x][y] = True
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    arrived = (x, y) == (goal_x, goal_y)
    return arrived or any(can_reach(x + i, y + j, goal_x, goal_y) for i, j in steps)

print(can_reach(0, 0, 2, 3))
"""

LEETCODE = """
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        queue = collections.deque([(0, 0, 1)])
        while queue:
            i, j, cells = queue.popleft()
            if not (0 <= i < n and 0 <= j < n) or grid[i][j]:
                continue
            if i == j == n - 1:
                return cells
            grid[i][j] = 1
            queue.extend((i + a, j + b, cells + 1) for a in (-1, 0, 1) for b in (-1, 0, 1))
        return -1
"""

COSTS = """
from heapq import heappop, heappush

def dijkstra(grid):
    rows, cols = len(grid), len(grid[0])
    heap, done = [(grid[0][0], 0, 0)], set()
    while heap:
        cost, r, c = heappop(heap)
        if (r, c) == (rows - 1, cols - 1):
            return cost
        if (r, c) not in done:
            done.add((r, c))
            for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= nr < rows and 0 <= nc < cols:
                    heappush(heap, (cost + grid[nr][nc], nr, nc))
"""

MAZE_FROM_FILE = """
import sys

class Maze:
    def __init__(self, filename):
        with open(filename) as file:
            lines = file.read().splitlines()
        cells = {(r, c): s for r, line in enumerate(lines) for c, s in enumerate(line)}
        self.start = next(cell for cell in cells if cells[cell] == "A")
        self.goal = next(cell for cell in cells if cells[cell] == "B")
        self.floor = {cell for cell in cells if cells[cell] != "#"}
        self.solution = None

    def solve(self):
        stack, explored = [(self.start, [])], set()
        while stack:
            (r, c), cells = stack.pop()
            if (r, c) == self.goal:
                self.solution = cells
                return
            explored.add((r, c))
            for cell in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if cell in self.floor and cell not in explored:
                    stack.append((cell, cells + [cell]))
        raise Exception("no solution")

if len(sys.argv) != 2:
    sys.exit("Usage: maze.py maze.txt")
Maze(sys.argv[1]).solve()
"""

GRAPH = """
import heapq

def dijkstra_search(graph, start, goal):
    frontier, came_from, cost = [(0, start)], {start: None}, {start: 0}
    while frontier:
        _, current = heapq.heappop(frontier)
        if current == goal:
            break
        for near in graph.neighbors(current):
            new_cost = cost[current] + graph.cost(current, near)
            if near not in cost or new_cost < cost[near]:
                cost[near], came_from[near] = new_cost, current
                heapq.heappush(frontier, (new_cost, near))
    return came_from, cost
"""

ADJACENCY = """
import heapq

def ucs(graph, source, target):
    frontier, best = [(0, [source])], {source: 0}
    while frontier:
        cost, path = heapq.heappop(frontier)
        if path[-1] == target:
            return cost, path[::-1]
        for near, weight in graph[path[-1]].items():
            if near not in best or cost + weight < best[near]:
                best[near] = cost + weight
                heapq.heappush(frontier, (cost + weight, path + [near]))
    return float("inf"), []
"""

BOARD_OBJECT = """
class Board:
    def __init__(self, width, height):
        self.width, self.height, self.walls = width, height, []

    def around(self, x, y):
        cells = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        inside = [(a, b) for a, b in cells if 0 <= a < self.width and 0 <= b < self.height]
        return [cell for cell in inside if cell not in self.walls]

def breadth_first(board, start, goal):
    paths, queue = {start: [start]}, [start]
    while queue:
        cell = queue.pop(0)
        for near in board.around(*cell):
            if near not in paths:
                paths[near] = paths[cell] + [near]
                queue.append(near)
    print("Path:", paths[goal]) if goal in paths else print("No path")
"""

MARKED_GRID = """
def walk(maze, row, col):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])) or maze[row][col] in "#*-":
        return False
    if maze[row][col] == "G":
        return True
    maze[row][col] = "*"
    if any(walk(maze, row + a, col + b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))):
        return True
    maze[row][col] = "-"
    return False
"""

SAMPLES = {
    "grid, start and goal": Sample(
        BFS,
        "bfs",
        "bfs(maze, start, end): 1 is a wall, cells are (row, column), it returns the path",
        *("popleft", "pop", "not fewest"),
    ),
    "x and y, and nodes": Sample(
        XY_NODES,
        "a_star",
        "a_star(level, origin, target): '@' is a wall, cells are (x, y), "
        "it returns a node with its parents, among other things",
        *("node.g + 1 + h,", "h,", "not cheapest"),
    ),
    "marked ends": Sample(
        MARKED_ENDS,
        "shortest_route",
        "shortest_route(maze): '#' is a wall, 'S' is the start, 'E' is the goal, "
        "cells are (row, column), it returns the directions",
        *("pop(0)", "pop()", "not cheapest"),
    ),
    "a global grid": Sample(
        GLOBAL_GRID,
        "can_reach",
        "can_reach(x, y, goal_x, goal_y): 0 is a wall, cells are (row, column), "
        "it returns whether there is a path",
        *(", (-1, 0)", "", "missed path"),
    ),
    "LeetCode": Sample(
        LEETCODE,
        "Solution.shortestPathBinaryMatrix",
        "Solution().shortestPathBinaryMatrix(grid): 1 is a wall, it goes from corner to corner, "
        "cells are (row, column), it moves eight ways, "
        "it returns the length of the path, counting the start",
        *("        return -1", "        return cells", "false path"),
    ),
    "costs": Sample(
        COSTS,
        "dijkstra",
        "dijkstra(grid): a number is the cost of entering its cell, it goes from corner to corner, "
        "cells are (row, column), it returns the length of the path, counting the start",
        *(", (r - 1, c)", "", "not cheapest"),
        boards_needed=1000,
    ),
    "a maze from a file": Sample(
        MAZE_FROM_FILE,
        "Maze.solve",
        "Maze(filename).solve(): '#' is a wall, 'A' is the start, 'B' is the goal, "
        "cells are (row, column), it leaves the path in self.solution",
        *("while stack:", "while True:", "crash"),
    ),
    "a graph object": Sample(
        GRAPH,
        "dijkstra_search",
        "dijkstra_search(graph, start, goal): it takes a graph with costs, "
        "cells are (row, column), it returns each cell's parent, among other things",
        *("(new_cost, near))", "(len(cost), near))", "not cheapest"),
    ),
    "a dictionary of moves": Sample(
        ADJACENCY,
        "ucs",
        "ucs(graph, source, target): it takes a graph with costs, cells are (row, column), "
        "it returns the path backwards, among other things",
        *(" or cost + weight < best[near]", "", "not cheapest"),
    ),
    "a board object, and a print": Sample(
        BOARD_OBJECT,
        "breadth_first",
        "breadth_first(board, start, goal): the walls are a list of cells, "
        "cells are (row, column), it prints the path",
        *(' if goal in paths else print("No path")', "", "crash"),
    ),
    "a marked grid": Sample(
        MARKED_GRID,
        "walk",
        "walk(maze, row, col): '#' is a wall, 'G' is the goal, cells are (row, column), "
        "it leaves a grid with the path marked * in maze",
        *("0 <= row", "0 < row", "missed path"),
    ),
}
