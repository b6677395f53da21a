"""What a maze offers to users' code."""

from dataclasses import replace
from functools import partial

from core.maze.rules import Maze, with_ends
from core.maze.searches.problem import MazeProblem
from core.maze.strategies import SHORTEST
from core.search.events import Work
from core.search.outcomes import Search
from core.words import format_cell
from puzzles.maze.course.distances import cheapest_walk, cost_table, costs_to_door, reachable_cells
from puzzles.maze.course.search_boards import SearchMazes
from puzzles.maze.course.world import MazeWorld
from puzzles.maze.display.scenes import walk_scene
from puzzles.shared.display.scene import Ink, Mark, Scene
from puzzles.usercode.course import ESTIMATE_ROUNDING, Course, Example, Overestimate, StateSpace

HIGHEST_ESTIMATE = 10**9
RIVALS = "ucs", "astar"
USUAL_DIGITS = 6
FLOAT_DIGITS = 17


class MazeCourse(Course[Maze]):
    """On a maze, a numbered state is a cell, and a move is numbered after the cell it enters."""

    world = MazeWorld
    search_boards = SearchMazes
    most_states = 2_000_000
    move_cost = "its cost"
    slack = ESTIMATE_ROUNDING

    def fits(self, board: Maze) -> bool:
        return board.steps is None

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
        h, cost = _told_apart(estimate, solved.cost)
        truth = f"the walk that is drawn costs {cost}" if solved.length else "that is the door: 0"
        sentence = f"The simplest is {_name(board, state)}. Your estimate is {h}, but {truth}."
        example = Example(_draw(board, walk, Ink.FOUND), sentence)
        return Overestimate(example, _starting_at(board, state), solved.cost)

    def inconsistency(
        self, board: Maze, state: int, move: int, before: float, after: float
    ) -> Example:
        walk = [state, move]
        fall, cost = _told_apart(before - after, board.cost_of(walk))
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


def _told_apart(first: float, second: float) -> tuple[str, str]:
    """Write two numbers with enough digits to show that they differ."""
    digits = USUAL_DIGITS
    while digits < FLOAT_DIGITS and f"{first:.{digits}g}" == f"{second:.{digits}g}":
        digits += 1
    return f"{first:.{digits}g}", f"{second:.{digits}g}"


COURSE = MazeCourse()
