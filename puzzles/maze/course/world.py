"""A maze in the terms of Berkeley's search course: a state is (x, y), with y upwards from 1."""

from dataclasses import replace

from core.board import Cell
from core.maze.rules import ROOT_TWO, Maze
from core.search.outcomes import Solved
from core.words import format_cell, format_cost, join_words
from puzzles.maze.display.scenes import maze_scene
from puzzles.shared.display.scene import Ink, Role, Scene
from puzzles.usercode.world import Route, State, Successor, World

STRAIGHT = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}
DIAGONAL = {"Northeast": (1, 1), "Northwest": (-1, 1), "Southeast": (1, -1), "Southwest": (-1, -1)}


class MazeWorld(World):
    about = "Your states are (x, y) from the bottom left, but the screen names (row, column)."
    caution = "Your (x, y) is not (row, column)."
    board: Maze
    goal: State

    def __init__(self, board: Maze) -> None:
        super().__init__(board)
        self.start, self.goal = self.state_at(board.start), self.state_at(board.door)
        self.size, self.has_costs = board.floor.count(1), board.has_costs
        self._height, self._width = board.height, board.width
        self._ways = STRAIGHT | DIAGONAL if board.diagonal else STRAIGHT

    def state_at(self, cell: int) -> State:
        row, column = self.board.place(cell)
        return column, self.board.height + 1 - row

    def place_of(self, state: State) -> Cell:
        return self.board.height + 1 - state[1], state[0]

    def is_goal(self, state: State) -> bool:
        return state == self.goal

    def successors(self, state: State) -> list[Successor]:
        maze, (x, y) = self.board, state
        cell = (self._height + 1 - y) * maze.stride + x
        if not (1 <= x <= self._width and 1 <= y <= self._height and maze.floor[cell]):
            raise ValueError(state)
        costs = dict(maze.moves(cell))
        # Each state is a new tuple, so that its identity tells one path to a cell from another.
        return [
            Successor((x + across, y + up), action, costs[near])
            for action, (across, up) in self._ways.items()
            if (near := cell + across - up * maze.stride) in costs
        ]

    def estimate(self, state: State) -> float:
        across, up = abs(state[0] - self.goal[0]), abs(state[1] - self.goal[1])
        if self.board.diagonal:
            return abs(across - up) + ROOT_TWO * min(across, up)
        return across + up

    def subject(self, state: State, action: str | None) -> int:
        return self.board.cell_at(self.place_of(state))

    def name(self, state: State, action: str | None) -> str:
        return format_cell(self.place_of(state))

    def _aim(self, state: State, action: str) -> Cell:
        across, up = self._ways.get(action, (0, 0))
        return self.place_of((state[0] + across, state[1] + up))

    def why_illegal(self, state: State, action: str) -> str:
        if action not in self._ways:
            return f"is not an action. Those are {join_words(self._ways)}"
        maze, here, there = self.board, self.name(state, None), self._aim(state, action)
        if not maze.holds(there):
            return f"leaves the board from {here}"
        if maze.floor[maze.cell_at(there)]:
            return f"cuts the corner of a wall, from {here}"
        return f"goes from {here} into the wall at {format_cell(there)}"

    def _places(self, route: Route) -> list[Cell]:
        return list(map(self.place_of, (self.start, *(move.state for move in route.moves))))

    def solved(self, route: Route, *, optimal: bool) -> Solved:
        places = self._places(route)
        cost = self.board.cost_of(list(map(self.board.cell_at, places)))
        return Solved(tuple(places), len(route.moves), optimal, cost)

    def draw(self, route: Route, search: Scene | None = None) -> Scene:
        maze, places = self.board, self._places(route)
        scene = replace(search, overlay={}) if search else maze_scene(maze)
        ground, ends = scene.base, (places[0], maze.place(maze.door))
        scene.base, scene.landmarks = lambda *cell: ground(*cell)._replace(line=0), lambda: ends
        has_arrived = self.reaches_goal(route)
        scene.draw(places, Ink.FOUND if has_arrived else Ink.TRAIL)
        scene.focus, scene.facts = places[-1], {"moves": f"{len(route.moves):,}"}
        if maze.has_costs:
            scene.facts["cost"] = format_cost(route.cost)
        if not has_arrived and route.moves:
            scene.point_at(places[-1])
        if route.bad_action is not None:
            aim = self._aim(route.end, route.bad_action)
            if maze.holds(aim) and aim not in ends:
                scene.recast(aim, Role.PRUNED, "×")
        return scene


def world_of(maze: Maze) -> MazeWorld | None:
    return MazeWorld(maze) if maze.steps is None else None
