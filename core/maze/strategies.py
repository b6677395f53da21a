"""The maze's two questions, and the strategies for each."""

from core.maze.rules import Maze
from core.maze.searches import backtrack, parity, reach, shortest
from core.maze.searches.distance import DISTANCE_CODE, distance
from core.maze.solver import auto
from core.search.strategy import Question, Strategy

EXACT: Question[Maze] = Question(
    "maze, exact moves",
    Strategy("plain", "backtracking over every walk", backtrack.backtrack, backtrack.PLAIN_CODE),
    Strategy("parity", "backtracking after a checkerboard test", parity.parity, parity.PARITY_CODE),
    Strategy("distance", "also prunes when D is too far", distance, DISTANCE_CODE),
    Strategy("reach", "also counts the cells still in reach", reach.reach, reach.REACH_CODE),
    Strategy("auto", "detours, every prune, and a sweep", auto.auto, auto.AUTO_CODE),
    opening="parity",
    rivals=("reach", "parity"),
    is_asked_by=lambda maze: maze.steps is not None,
)
SHORTEST: Question[Maze] = Question(
    "maze, shortest",
    Strategy("dfs", "depth first: any walk", shortest.depth_first, shortest.DFS_CODE),
    Strategy("bfs", "spreads evenly in all directions", shortest.breadth_first, shortest.BFS_CODE),
    Strategy(
        "astar",
        "adds a guess of the distance left, so it heads for D",
        shortest.a_star,
        shortest.ASTAR_CODE,
    ),
    Strategy("auto", "the same as astar", shortest.a_star, shortest.ASTAR_CODE),
    opening="bfs",
    rivals=("astar", "bfs"),
)


def questions() -> tuple[Question[Maze], ...]:
    return EXACT, SHORTEST
