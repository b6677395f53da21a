"""A maze in the terms of Berkeley's search course: a state is (x, y), with y upwards.

The outer wall is at x = 0 and y = 0. A Pacman layout draws that wall itself. On any other maze it
is imagined, just off the board.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from core.board import Cell
from core.maze.rules import ROOT_TWO, Maze
from core.search.outcomes import Solved
from core.words import format_cell, format_cost, join_words, plural
from puzzles.maze.course.position_problem import PositionProblem
from puzzles.maze.course.walls import Walls
from puzzles.maze.pacman import GOAL_IS_COUNTED, is_pacman_layout
from puzzles.shared.display.scene import Ink, Role, Scene
from puzzles.usercode.grid import Grid
from puzzles.usercode.world import Route, State, Successor, World

STRAIGHT = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}
DIAGONAL = {"Northeast": (1, 1), "Northwest": (-1, 1), "Southeast": (1, -1), "Southwest": (-1, -1)}
_ACTION_BY_STEP = {step: action for action, step in (STRAIGHT | DIAGONAL).items()}
_JUMP = "to "
"""This starts the name of a step of a plain program's path that is not a move at all."""


class MazeWorld(World):
    """A position has three forms here: the user's state, the screen's place, and a cell number."""

    about = "Your states are (x, y) from the bottom left, but the screen names (row, column)."
    caution = "Your (x, y) is not (row, column)."
    about_counts = GOAL_IS_COUNTED
    heuristic_signature = "heuristic(state, problem)"
    board: Maze

    def __init__(self, board: Maze) -> None:
        super().__init__(board)
        self._margin = 0 if self.has_outer_wall(board) else 1
        """The thickness of the wall that is imagined round the board."""
        self._origin = board.height + self._margin, 1 - self._margin
        """The place of the state (0, 0)."""
        self._directions = STRAIGHT | DIAGONAL if board.diagonal else STRAIGHT
        self.start = self.state_at(board.start)
        self.goals = [self.state_at(door) for door in board.doors]
        self.goal = None if board.goals else self.goals[0]
        self.size = board.floor.count(1)
        self.has_costs = board.has_costs

    @staticmethod
    def has_outer_wall(board: Maze) -> bool:
        """Tell whether the board's own edge is the wall at x = 0 and y = 0."""
        return is_pacman_layout(board)

    def state_at(self, cell: int) -> State:
        row, column = self.board.place(cell)
        origin_row, origin_column = self._origin
        return column - origin_column, origin_row - row

    def place_of(self, state: State) -> Cell:
        x, y = state[:2]
        origin_row, origin_column = self._origin
        return origin_row - y, origin_column + x

    @cached_property
    def walls(self) -> Walls:
        return Walls(self.board, self._margin)

    def is_goal(self, state: State) -> bool:
        return state in self.goals

    def successors(self, state: State) -> list[Successor]:
        maze = self.board
        x, y = state
        place = self.place_of(state)
        cell = maze.cell_at(place)
        if not (maze.holds(place) and maze.floor[cell]):
            raise ValueError(state)
        costs = dict(maze.moves(cell))
        stride = maze.stride
        successors = []
        for action, (across, up) in self._directions.items():
            neighbour = cell + across - up * stride
            if neighbour in costs:
                # Each state is a new tuple, so that its identity tells one path from another.
                successors.append(Successor((x + across, y + up), action, costs[neighbour]))
        return successors

    def estimate(self, state: State) -> float:
        if self.goal:
            return self.open_distance(state, self.goal)
        return min(self.open_distance(state, goal) for goal in self.goals)

    def open_distance(self, state: State, goal: State) -> float:
        """Return the Manhattan, octile or Chebyshev distance, whichever suits the moves."""
        across = abs(state[0] - goal[0])
        up = abs(state[1] - goal[1])
        if not self.board.diagonal:
            return across + up
        if self.board.is_king:
            return max(across, up)
        return abs(across - up) + ROOT_TWO * min(across, up)

    def heuristic_arguments(self, number: int) -> tuple[State, PositionProblem]:
        return self.state_at(number), self._position_problem

    @cached_property
    def _position_problem(self) -> PositionProblem:
        return PositionProblem(self, self.board, self.place_of)

    @cached_property
    def grid(self) -> Grid | None:
        maze = self.board
        if maze.goals:
            return None
        firsts = (maze.cell_at((row, 1)) for row in range(1, maze.height + 1))
        costs = tuple(tuple(maze.terrain.costs[first : first + maze.width]) for first in firsts)
        tolls = tuple((_from_0(first), _from_0(second), cost) for first, second, cost in maze.tolls)
        return Grid(costs, _from_0(maze.place(maze.start)), _from_0(maze.place(maze.door)), tolls)

    def state_in_grid(self, cell: Cell) -> State:
        origin_row, origin_column = self._origin
        return cell[1] + 1 - origin_column, origin_row - cell[0] - 1

    def actions_along(self, cells: Sequence[Cell]) -> list[str]:
        states = [self.state_in_grid(cell) for cell in cells]
        if states[:1] != [self.start]:
            states.insert(0, self.start)
        actions = []
        for here, there in pairwise(states):
            action = _ACTION_BY_STEP.get((there[0] - here[0], there[1] - here[1]))
            if action not in self._directions:
                action = _JUMP + format_cell(self.place_of(there))
            actions.append(action)
        return actions

    def subject(self, state: State, action: str | None) -> int:
        return self.board.cell_at(self.place_of(state))

    def name(self, state: State, action: str | None) -> str:
        return format_cell(self.place_of(state))

    def why_illegal(self, state: State, action: str) -> str:
        here = format_cell(self.place_of(state))
        if action.startswith(_JUMP):
            return f"is not one step from {here}"
        if action not in self._directions:
            return f"is not an action. Those are {join_words(self._directions)}"
        target = self._target_of(state, action)
        if not self.board.holds(target):
            return f"leaves the board from {here}"
        if self.board.floor[self.board.cell_at(target)]:
            return f"cuts the corner of a wall, from {here}"
        return f"goes from {here} into the wall at {format_cell(target)}"

    def solved(self, route: Route, *, optimal: bool) -> Solved:
        places = self._places_on(route)
        cost = self.board.cost_of([self.board.cell_at(place) for place in places])
        return Solved(tuple(places), len(route.moves), optimal, cost)

    def draw(self, route: Route, search: Scene | None = None) -> Scene:
        # This is slow to import, and the user's process never draws.
        from puzzles.maze.display.scenes import maze_scene

        maze = self.board
        places = self._places_on(route)
        ends = tuple(map(maze.place, (maze.start, *maze.doors)))
        has_arrived = self.reaches_goal(route)

        scene = _without_lines(search or maze_scene(maze))
        scene.key_cells = lambda: ends
        scene.draw(places, Ink.FOUND if has_arrived else Ink.TRAIL)
        scene.focus = places[-1]
        scene.status = [f"{plural(len(route.moves), 'move')} made"]
        if maze.has_costs:
            scene.status = [*scene.status, f"cost {format_cost(route.cost)}"]
        if route.moves and not has_arrived:
            scene.point_at(places[-1])
        if route.bad_action is not None:
            target = self._target_of(route.end, route.bad_action)
            if maze.holds(target) and target not in ends:
                scene.recast(target, Role.PRUNED, "×")
        return scene

    def _target_of(self, state: State, action: str) -> Cell:
        """Return the place that an action aims at. One that is unknown goes nowhere."""
        across, up = self._directions.get(action, (0, 0))
        return self.place_of((state[0] + across, state[1] + up))

    def _places_on(self, route: Route) -> list[Cell]:
        states = [self.start, *(move.state for move in route.moves)]
        return [self.place_of(state) for state in states]


def _from_0(place: Cell) -> Cell:
    return place[0] - 1, place[1] - 1


def _without_lines(scene: Scene) -> Scene:
    """Return a copy of a scene that keeps its cells' colours, but has nothing drawn over them."""
    return replace(
        scene, overlay={}, base=lambda row, column: scene.base(row, column)._replace(line=0)
    )
