"""A maze with several goals, in the terms of Berkeley's search course."""

from functools import cache

from core.maze.rules import WALL, Maze
from puzzles.maze.course.pacman_state import GameState, Grid
from puzzles.maze.course.world import MazeWorld
from puzzles.maze.display.goals import as_set
from puzzles.usercode.world import State, Successor


class AllGoalsWorld(MazeWorld):
    """A state is (x, y, left), where `left` has a bit set for each goal yet to be visited."""

    about = (
        "Your states are (x, y, left): a position from the bottom left, and a bit for each goal "
        "that is left. The screen names (row, column)."
    )

    def __init__(self, board: Maze) -> None:
        super().__init__(board)
        self._bit_at = {goal: 1 << index for index, goal in enumerate(self.goals)}
        self._moves_from = cache(super().successors)
        """Many states share a position, and so its moves."""
        self.start = self._arriving(self.start, left=(1 << len(self.goals)) - 1)
        self.goal = None
        self.size = None

    def _arriving(self, position: State, left: int) -> State:
        return *position, left & ~self._bit_at.get(position, 0)

    def goals_left(self, state: State) -> list[State]:
        return [goal for goal, bit in self._bit_at.items() if state[2] & bit]

    def is_goal(self, state: State) -> bool:
        return state[2] == 0

    def successors(self, state: State) -> list[Successor]:
        x, y, left = state
        moves = self._moves_from((x, y))
        return [Successor(self._arriving(to, left), action, cost) for to, action, cost in moves]

    def estimate(self, state: State) -> float:
        """Return the distance to the farthest goal that is left, were there no walls."""
        return max((self.open_distance(state, goal) for goal in self.goals_left(state)), default=0)

    def name(self, state: State, action: str | None) -> str:
        return f"{super().name(state, action)} {self.beyond_subject(state)}"

    def beyond_subject(self, state: State) -> str:
        return as_set(self.board, [self.subject(goal, None) for goal in self.goals_left(state)])


class PacmanWorld(AllGoalsWorld):
    """This is a maze as a game of Pacman, with food on each goal."""

    @staticmethod
    def has_outer_wall(board: Maze) -> bool:
        rows = board.terrain.rows
        edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        return set(edge) == {WALL}

    def game_state(self) -> GameState:
        return GameState(Grid(self.walls), self.goals_left(self.start), self.start[:2])
