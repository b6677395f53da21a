"""Berkeley's two assignments with several goals: visit the four corners, and eat all the food."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from core.board import Cell
from core.maze.rules import ALL, ANY, DOOR, OPEN, START, WALL, Maze, with_ends
from core.maze.searches.goals.problems import TourState
from core.search.distances import flood_fill
from core.words import format_cell, plural
from puzzles.maze.course import goal_causes
from puzzles.maze.course.goal_worlds import PacmanWorld
from puzzles.shared.grid import EditableGrid, plain_rows, rows_of
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.world import State

SMALLEST_SIDE = 3
LONGEST_SIDE = 7
MOST_CELLS = 30
WALL_SHARES = 0, 0.15, 0.3, 0.4
MOST_FOOD = 6


class GoalsAssignment(Assignment[Maze]):
    """This holds what the two assignments share. They differ in where the goals are."""

    world = PacmanWorld
    first_boards: ClassVar[tuple[str, ...]]
    """Each is written as its rows, with spaces between them."""
    random_boards: ClassVar[int]

    @abstractmethod
    def _random_goals(self, random: Random, grid: EditableGrid, growth: float) -> list[Cell]:
        """Choose the goals of a new board. `growth` goes from 0, for the first board, to 1."""

    def why_unfit(self, board: Maze) -> str | None:
        if board.steps is not None or board.goals == ANY:
            return "needs a maze that asks for the cheapest walk to all its goals."
        if board.has_costs:
            return "knows no costs, tolls or diagonal moves. Choose a maze without them."
        reached = _reachable(board)
        for door in board.doors:
            if door not in reached:
                return f"needs a way to every goal, and {format_cell(board.place(door))} has none."
        return None

    def boards(self) -> Iterator[Maze]:
        for rows in self.first_boards:
            yield Maze(tuple(rows.split()), goals=ALL)
        random = Random(0)
        made: set[Maze] = set()
        while len(made) < self.random_boards:
            maze = self._maze_of(self._random_grid(random, len(made) / self.random_boards))
            if maze and maze not in made:
                made.add(maze)
                yield maze

    def _random_grid(self, random: Random, growth: float) -> EditableGrid:
        longest = round(SMALLEST_SIDE + 1 + growth * (LONGEST_SIDE - SMALLEST_SIDE - 1))
        length = random.randint(SMALLEST_SIDE, longest)
        breadth = random.randint(2, min(length, MOST_CELLS // length))
        size = random.choice([(length, breadth), (breadth, length)])
        grid = EditableGrid(plain_rows(size, OPEN))
        wall_share = random.choice(WALL_SHARES)
        grid = grid.put([cell for cell in grid.cells() if random.random() < wall_share], WALL)
        grid = grid.put(self._random_goals(random, grid, growth), DOOR)
        return grid.put([random.choice(grid.cells())], START)

    def _maze_of(self, grid: EditableGrid) -> Maze | None:
        """Return a grid as a maze, if it fits and is all in one piece, as the course's are."""
        if not (grid.find(START) and grid.find(DOOR)):
            return None
        maze = Maze(grid.row_texts(), goals=ALL)
        is_connected = len(_reachable(maze)) == maze.floor.count(1)
        return maze if is_connected and not self.why_unfit(maze) else None

    def simpler(self, board: Maze) -> Iterator[Maze]:
        grid = EditableGrid(rows_of(board.rows))
        grids = [grid.without_rows(range(row, row + 1)) for row in range(1, grid.height + 1)]
        grids += [grid.without_columns(range(n, n + 1)) for n in range(1, grid.width + 1)]
        grids += [grid.put([cell], OPEN) for cell in grid.find(DOOR) + grid.find(WALL)]
        # Moving the start towards the top left can free its row or its column.
        cleared = grid.put(grid.find(START), OPEN)
        start = board.place(board.start)
        grids += [cleared.put([cell], START) for cell in grid.find(OPEN) if cell < start]
        return filter(None, map(self._maze_of, grids))

    def starting_at(self, board: Maze, state: State) -> Maze:
        world = PacmanWorld(board)
        here = world.place_of(state)
        goals = [world.place_of(goal) for goal in world.goals_left(state)]
        rows, ends = with_ends(board.terrain.rows, here, *(goals or [here]))
        return replace(board, rows=rows, ends=ends)

    def searched_states(self, board: Maze, states: Iterable[State]) -> Iterator[Hashable]:
        world = PacmanWorld(board)
        for state in states:
            cell = board.cell_at(world.place_of(state))
            yield TourState(cell, goals_left=state[2]) if board.goals else cell

    def in_one_line(self, board: Maze) -> str:
        return " / ".join(board.rows)

    def describe(self, board: Maze, state: State) -> str:
        x, y, left = state
        goals = plural(left.bit_count(), "goal") if left else "no goals"
        return f"x = {x}, y = {y} with {goals} left"

    def why_too_high(self, board: Maze, estimates: Mapping[State, float]) -> str:
        return goal_causes.why_too_high(PacmanWorld(board), estimates)

    def why_inconsistent(self, before: State, after: State) -> str:
        return goal_causes.why_inconsistent(reaches_a_goal=before[2] != after[2])


def _reachable(maze: Maze) -> set[int]:
    return {cell for cell, _ in flood_fill(maze.start, maze.floor, maze.offsets)}


class Corners(GoalsAssignment):
    """No board starts on a corner. None of the course's does, so sound code need not allow it."""

    class_name = "CornersProblem"
    first_boards = (
        "D.D .S. D.D",
        "D..D .S.. D..D",
        "D.D ... .S. D.D",
        "D.D SXX D.D",
        "DSD .X. DXD",
        "D.....D ...S... D.....D",
        "D....D ...... ..S... ...... D....D",
    )
    random_boards = 53

    def _random_goals(self, random: Random, grid: EditableGrid, growth: float) -> list[Cell]:
        return [(row, column) for row in (1, grid.height) for column in (1, grid.width)]

    def why_unfit(self, board: Maze) -> str | None:
        world = PacmanWorld(board)
        right = world.walls.width - 2
        top = world.walls.height - 2
        corners = [(1, 1), (1, top), (right, 1), (right, top)]
        if sorted(world.goals_left(world.start)) != corners:
            return "needs a goal in each corner, no other goal, and a start elsewhere."
        return super().why_unfit(board)


class Food(GoalsAssignment):
    """The boards have little food, as each dot doubles the number of states."""

    class_name = "FoodSearchProblem"
    first_boards = (
        "S.D",
        "DSD",
        "S.. ... ..D",
        "SXD ...",
        "D..S.D...D",
        "DDD DSD",
        ".D. DSD .D.",
        "D.D .S. D.D",
        "DDD DSD DDD",
        "SDDDD",
    )
    random_boards = 140

    def _random_goals(self, random: Random, grid: EditableGrid, growth: float) -> list[Cell]:
        most = round(MOST_FOOD / 2 * (1 + growth))
        return random.sample(grid.cells(), random.randint(2, most))


def assignment_for(function: str) -> Assignment[Maze] | None:
    """Return the assignment that a heuristic of this name is for, if any."""
    name = function.lower()
    if "corner" in name:
        return Corners()
    return Food() if "food" in name else None
