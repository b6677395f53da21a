"""What a maze offers to users' code."""

from dataclasses import replace
from functools import partial

from core.maze.rules import ALL, Maze, with_ends
from core.maze.searches.problem import MazeProblem
from core.maze.strategies import SHORTEST
from core.search.events import Work
from core.search.outcomes import Search
from core.words import format_cell
from puzzles.maze.course.assignments import assignment_for
from puzzles.maze.course.distances import cheapest_walk, cost_table, costs_to_door, reachable_cells
from puzzles.maze.course.goal_worlds import AllGoalsWorld
from puzzles.maze.course.search_boards import SearchMazes
from puzzles.maze.course.world import MazeWorld
from puzzles.maze.display.scenes import walk_scene
from puzzles.shared.display.scene import Ink, Mark, Scene
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.course import (
    ESTIMATE_ROUNDING,
    HIGHEST_ESTIMATE,
    Course,
    Example,
    Overestimate,
    StateSpace,
    told_apart,
)

RIVALS = "ucs", "astar"


class MazeCourse(Course[Maze]):
    """On a maze, a numbered state is a cell, and a move is numbered after the cell it enters."""

    world = MazeWorld
    search_boards = SearchMazes
    most_states = 2_000_000
    move_cost = "its cost"
    slack = ESTIMATE_ROUNDING

    def fits(self, board: Maze) -> bool:
        return board.steps is None

    def world_of(self, board: Maze) -> MazeWorld:
        return AllGoalsWorld(board) if board.goals == ALL else MazeWorld(board)

    def assignment(self, function: str) -> Assignment[Maze] | None:
        return assignment_for(function)

    def why_no_heuristic(self, board: Maze) -> str | None:
        if not board.goals:
            return None
        cause = f"this heuristic is for one goal, and the board has {len(board.doors)}."
        return f"{cause} For several, name FILE.py:cornersHeuristic or FILE.py:foodHeuristic."

    def problem(self, board: Maze) -> MazeProblem:
        return MazeProblem(board)

    def state_space(
        self, board: Maze, most_states: int | None = None, *, needs_all: bool = False
    ) -> Work[StateSpace[Maze]]:
        most_states = most_states or self.most_states
        cells = yield from reachable_cells(board)
        costs = yield from costs_to_door(board)
        return StateSpace(
            self,
            board,
            self.problem(board),
            states=cells[:most_states],
            is_complete=len(cells) <= most_states,
            distances=costs,
            new_table=partial(cost_table, board),
        )

    def usable(self, estimate: float) -> float:
        return min(max(estimate, 0), HIGHEST_ESTIMATE)

    def rivals(self, board: Maze) -> dict[str, Search]:
        return {name: SHORTEST.strategies[name].search(board) for name in RIVALS}

    def overestimate(
        self, space: StateSpace[Maze], state: int, estimate: float
    ) -> Work[Overestimate]:
        board = space.board
        walk = list(cheapest_walk(space, state))
        solved = yield from board.solved_by(walk)
        h, cost = told_apart(estimate, solved.cost)
        truth = f"the walk that is drawn costs {cost}" if solved.length else "that is the door: 0"
        sentence = f"The simplest is {_name(board, state)}. Your estimate is {h}, but {truth}."
        example = Example(_draw(board, walk, Ink.FOUND), sentence)
        return Overestimate(example, _starting_at(board, state), solved.cost)

    def inconsistency(
        self, board: Maze, state: int, move: int, before: float, after: float
    ) -> Example:
        walk = [state, move]
        fall, cost = told_apart(before - after, board.cost_of(walk))
        step = f"The move from {_name(board, state)}, to {_name(board, move)}, costs {cost}"
        change = f"takes your estimate from {before:g} to {after:g}, a fall of {fall}"
        return Example(_draw(board, walk, Ink.TRAIL), f"{step}. It {change}.")


def _starting_at(maze: Maze, cell: int) -> Maze:
    rows, ends = with_ends(maze.terrain.rows, maze.place(cell), maze.place(maze.door))
    return replace(maze, rows=rows, ends=ends)


def _name(maze: Maze, cell: int) -> str:
    """Name a cell both as the screen does and as the user's code does."""
    return f"{format_cell(maze.place(cell))}, your state {MazeWorld(maze).state_at(cell)}"


def _draw(maze: Maze, walk: list[int], ink: Ink) -> Scene:
    places = [maze.place(cell) for cell in walk]
    scene = walk_scene(maze, places, ink)
    scene.mark(places[:1], Mark.PICKED)
    return scene


COURSE = MazeCourse()
