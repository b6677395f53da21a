"""A walk through a maze is played back a move at a time."""

from core.maze.rules import ALL, Maze
from core.search import Solved
from core.words import format_cell, format_cost, join_sentences, plural
from puzzles.maze.display.costs import is_counted_in_moves
from puzzles.maze.display.goals import goals_left_after, in_words, which_goal
from puzzles.maze.display.scenes import walk_scene
from puzzles.shared.display.directions import direction_of, straight_runs
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import Ink, Scene


class MazePlayback(Playback[Maze]):
    """Each picture shows the walk as far as it has come."""

    moves_a_second = 8
    has_one_picture = True

    def __init__(self, board: Maze, solved: Solved) -> None:
        super().__init__(board, solved)
        self.moves = solved.solution[1:]
        self.could_be_longer = board.steps is None
        self.counts_cost = not is_counted_in_moves(board)

    def listing(self) -> str:
        """Return the walk as its straight runs, such as "right 3, down 1"."""
        return straight_runs(self.solved.solution)

    def name(self, index: int) -> str:
        here, there = self.solved.solution[index : index + 2]
        return f"{direction_of(here, there)} to {format_cell(there)}"

    def caption(self, made: int) -> str:
        return join_sentences(super().caption(made), self._price(made), self._visit(made))

    def _price(self, made: int) -> str:
        if not self.counts_cost:
            return ""
        walk = list(map(self.board.cell_at, self.solved.solution[: made + 1]))
        move = format_cost(self.board.cost_of(walk[-2:]))
        total = format_cost(self.board.cost_of(walk))
        return f"It costs {move}, which makes {total}."

    def _visit(self, made: int) -> str:
        """Say so if a move visits one of the goals that the walk must."""
        maze = self.board
        walk = self.solved.solution
        cell = maze.cell_at(walk[made])
        if maze.goals != ALL or cell not in maze.doors or walk[made] in walk[:made]:
            return ""
        goals_left = in_words(maze, goals_left_after(maze, set(walk[: made + 1])))
        return f"It visits {which_goal(maze, cell)}, with {goals_left}."

    def scene(self, made: int) -> Scene:
        return walk_scene(self.board, self.solved.solution[: made + 1], Ink.FOUND)

    def measure(self) -> str:
        moves = plural(self.solved.length, "move")
        if self.counts_cost:
            return f"{moves} costing {format_cost(self.solved.cost)}"
        return moves
