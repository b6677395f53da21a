"""With several goals, a maze poses one of two problems. The searches themselves do not change.

To reach *any* goal, it is enough to know where the walk stands. To visit them *all*, it is not:
two walks on one cell have different futures if they have different goals left. So a state holds
both, and one cell can be expanded once for each set of goals.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem, WalkProblem
from core.maze.steps import CELLS_PER_EVENT
from core.search import Impossible, Work
from core.search.events import progress
from core.words import format_cell, join_words

GoalSet: TypeAlias = int
"""A set of goals is a number, in which bit n stands for `maze.doors[n]`."""
MOST_NAMED = 8
"""A reason names so many goals, and counts the rest."""


class TourState(NamedTuple):
    """A tour is a walk that visits every goal. This is all that its future depends on."""

    cell: int
    goals_left: GoalSet


class TourProblem(WalkProblem[TourState]):
    """The problem of visiting every goal, in any order."""

    def __init__(self, maze: Maze) -> None:
        self.bit_of = {goal: 1 << number for number, goal in enumerate(maze.doors)}
        every_goal = sum(self.bit_of.values())
        super().__init__(maze, self.entering(maze.start, every_goal))

    def entering(self, cell: int, goals_left: GoalSet) -> TourState:
        """Return the state of a walk that had these goals left, once it has entered a cell."""
        if cell in self.bit_of:
            goals_left &= ~self.bit_of[cell]
        return TourState(cell, goals_left)

    def cell_of(self, state: TourState) -> int:
        return state.cell

    def is_goal(self, state: TourState) -> bool:
        return not state.goals_left

    def successors(
        self, state: TourState, parent: TourState | None = None
    ) -> list[tuple[int, TourState, float]]:
        """Return each move. A step back is a new state if a goal has just been visited."""
        successors = []
        for cell, _ in self.maze.moves(state.cell):
            child = self.entering(cell, state.goals_left)
            if child != parent:
                successors.append((cell, child, self.cost(state.cell, cell)))
        return successors


class AnyGoalProblem(MazeProblem):
    """The problem of reaching one goal, whichever it is. A state is just a cell."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.goals = frozenset(maze.doors)

    def is_goal(self, state: int) -> bool:
        return state in self.goals


def goals_in(maze: Maze, goals: GoalSet) -> list[int]:
    """Return the cells of a set of goals, in reading order."""
    return [goal for number, goal in enumerate(maze.doors) if goals >> number & 1]


def unreachable_goals(maze: Maze) -> Work[list[int]]:
    """Return the goals that walls cut off from the start, if that leaves no solution.

    A flood of the cells shows this at once. A search would first try every set of the other goals.
    """
    unreached = set(maze.doors)
    seen = bytearray(len(maze.floor))
    seen[maze.start] = True
    flood = [maze.start]
    for visited, cell in enumerate(flood, 1):
        if cell in unreached:
            unreached.remove(cell)
            if maze.goals == "any" or not unreached:
                return []
        for neighbour, _ in maze.moves(cell):
            if not seen[neighbour]:
                seen[neighbour] = True
                flood.append(neighbour)
        if visited % CELLS_PER_EVENT == 0:
            yield progress()
    return sorted(unreached)


def walled_off(maze: Maze, goals: Sequence[int]) -> Impossible:
    """Return the outcome for a maze in which these goals cannot be reached."""
    names = [format_cell(maze.place(goal)) for goal in goals[:MOST_NAMED]]
    if len(goals) > MOST_NAMED:
        names.append(f"{len(goals) - MOST_NAMED} more")
    noun = "goal" if len(goals) == 1 else "goals"
    return Impossible(f"walls cut the {noun} at {join_words(names)} off from S")
