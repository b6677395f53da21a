"""The cells of a maze, with the true cost from each to the door."""

import math
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush

from core.maze.rules import Maze, with_ends
from core.maze.searches.problem import MazeProblem
from core.maze.steps import CELLS_PER_EVENT
from core.maze.strategies import SHORTEST
from core.search.events import Work, progress
from core.search.outcomes import Search
from core.words import format_cell
from puzzles.maze.course.adapter import MazeAdapter
from puzzles.maze.course.world import MazeWorld
from puzzles.maze.display.scenes import walk_scene
from puzzles.shared.display.scene import Ink, Mark, Scene
from puzzles.usercode.heuristic.space import ROUNDING, Example, Overestimate, StateSpace

MOST_CELLS = 2_000_000
HIGHEST_ESTIMATE = 10**9
RIVALS = "ucs", "astar"


def state_space(maze: Maze, most_states: int = MOST_CELLS) -> Work["MazeSpace"]:
    cells, costs = (yield from reachable(maze)), (yield from costs_to_door(maze))
    states = cells[:most_states]
    distances = {cell: costs[cell] for cell in states if costs[cell] < math.inf}
    return MazeSpace(maze, MazeProblem(maze), states, len(cells) <= most_states, distances, costs)


def reachable(maze: Maze) -> Work["array[int]"]:
    """Breadth first from the start. A diagonal move cuts no corner, so it reaches nothing more."""
    cells, unseen = array("i", [maze.start]), bytearray(maze.floor)
    unseen[maze.start] = False
    for number, cell in enumerate(cells, 1):
        for offset in maze.offsets:
            if unseen[near := cell + offset]:
                unseen[near] = False
                cells.append(near)
        if number % CELLS_PER_EVENT == 0:
            yield progress()
    return cells


def costs_to_door(maze: Maze) -> Work["array[float]"]:
    """Dijkstra's algorithm, backwards. A move and its reverse can differ in cost."""
    problem, best = MazeProblem(maze), array("d", [math.inf]) * len(maze.floor)
    best[maze.door], frontier, taken = 0, [(0.0, maze.door)], 0
    while frontier:
        so_far, cell = heappop(frontier)
        for near, _ in maze.moves(cell) if so_far <= best[cell] else ():
            if (cost := so_far + problem.cost(near, cell)) < best[near]:
                best[near] = cost
                heappush(frontier, (cost, near))
        if (taken := taken + 1) % CELLS_PER_EVENT == 0:
            yield progress()
    return best


def usable(estimate: float) -> float:
    return min(max(estimate, 0), HIGHEST_ESTIMATE)


@dataclass
class MazeSpace(StateSpace):
    adapter, move_cost, slack = MazeAdapter, "its cost", ROUNDING
    board: Maze
    problem: MazeProblem
    costs: "array[float]"
    """To the door from every cell, even those that `states` leaves out."""

    def usable(self, estimate: float) -> float:
        return usable(estimate)

    def rivals(self) -> dict[str, Search]:
        return {name: SHORTEST.strategies[name].search(self.board) for name in RIVALS}

    def overestimate(self, state: int, estimate: float) -> Work[Overestimate]:
        maze, walk = self.board, list(self._cheapest_walk(state))
        solved = yield from maze.solved_by(walk)
        rows, ends = with_ends(maze.terrain.rows, maze.place(state), maze.place(maze.door))
        h, true = _told_apart(estimate, solved.cost)
        truth = f"the walk that is drawn costs {true}" if solved.length else "that is the door: 0"
        sentence = f"The simplest is {self._name(state)}. Your estimate is {h}, but {truth}."
        example = Example(self._draw(walk, Ink.FOUND), sentence)
        return Overestimate(example, replace(maze, rows=rows, ends=ends), solved.cost)

    def inconsistency(self, state: int, move: int, before: float, after: float) -> Example:
        fall, cost = _told_apart(before - after, self.board.cost_of([state, move]))
        step = f"The move from {self._name(state)}, to {self._name(move)}, costs {cost}"
        change = f"takes your estimate from {before:g} to {after:g}, a fall of {fall}"
        return Example(self._draw([state, move], Ink.TRAIL), f"{step}. It {change}.")

    def _cheapest_walk(self, cell: int) -> Iterator[int]:
        yield cell
        while cell != self.board.door:
            moves = self.problem.successors(cell)
            _, cell = min((cost + self.costs[near], near) for _, near, cost in moves)
            yield cell

    def _name(self, cell: int) -> str:
        state = MazeWorld(self.board).state_at(cell)
        return f"{format_cell(self.board.place(cell))}, your state {state}"

    def _draw(self, walk: list[int], ink: Ink) -> Scene:
        places = list(map(self.board.place, walk))
        scene = walk_scene(self.board, places, ink)
        scene.mark(places[:1], Mark.PICKED)
        return scene


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """Two numbers, with enough digits to show that they differ."""
    digits = next((n for n in range(6, 17) if f"{one:.{n}g}" != f"{other:.{n}g}"), 17)
    return f"{one:.{digits}g}", f"{other:.{digits}g}"
