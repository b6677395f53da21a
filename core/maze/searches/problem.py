"""A maze with no step count, as the textbook searches see it."""

from collections.abc import Callable
from dataclasses import replace

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.estimates import DIAGONAL, ESTIMATES, suited_to
from core.maze.steps import Step
from core.running.task import drain
from core.search import Event, Impossible, Search, Solved, Work
from core.search.problem import Heuristic, Problem
from core.search.strategy import Estimate


class MazeProblem(Problem[int]):
    """A state is a cell, and a move is numbered after the cell that it enters."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.start = maze, maze.start

    def is_goal(self, state: int) -> bool:
        return state == self.maze.door

    def successors(self, state: int, parent: int | None = None) -> list[tuple[int, int, float]]:
        moves = self.maze.moves(state)
        if self.maze.diagonal:
            return [(near, near, self.cost(state, near)) for near, _ in moves if near != parent]
        return [(near, near, cost) for near, cost in moves if near != parent]

    def cost(self, here: int, there: int) -> float:
        """That of one move, in a form that sums exactly. See `DIAGONAL`."""
        maze = self.maze
        if there - here in maze.offsets:
            return maze.terrain.costs[there] + maze.toll_of.get((here, there), 0)
        return maze.terrain.costs[there] * DIAGONAL

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        return drain(self.build_solution(moves, optimal))

    def build_solution(self, moves: list[int], optimal: bool) -> Work[Solved]:
        return (yield from self.maze.solved_by([self.start, *moves], optimal=optimal))

    def subject(self, state: int, move: int) -> int:
        return state

    def goal_event(self, solved: Solved) -> Event:
        return Step.FOUND, self.maze.door, solved.length

    def no_solution(self, states: int) -> Impossible:
        return WALLED_OFF


Informed = Callable[[MazeProblem, Heuristic[int]], Search]


def informed(algorithm: Informed, estimate: Estimate | None, maze: Maze) -> Search:
    """Run a search that needs an estimate. One that can be too high proves nothing cheapest."""
    estimate = estimate or suited_to(maze)
    heuristic, is_admissible = yield from estimate.prepare(maze)
    if not is_admissible:
        yield Step.INADMISSIBLE, maze.start, int(estimate in ESTIMATES)
    outcome = yield from algorithm(MazeProblem(maze), heuristic)
    if isinstance(outcome, Solved) and not is_admissible:
        return replace(outcome, optimal=False)
    return outcome
