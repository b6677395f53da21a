"""Walking a maze by hand.

Stepping back on to the walk undoes the moves since, unless the walk has to visit several goals.
There it is a move like any other.
"""

from itertools import product
from math import dist

from core.board import Cell, RuleError, manhattan_distance
from core.maze.rules import Maze
from core.search import Solved
from puzzles.maze.display.game_scenes import draw_hint, game_scene, victory_scene
from puzzles.maze.game_rules import MazeRules, Walk, cost_of
from puzzles.shared.display.scene import Scene
from puzzles.shared.game import Game

MANY_GOALS = 64
SMALL_MAZE = 2500
PATIENCE_WITH_MANY_GOALS = 2
"""In a small maze a good walk to many goals is found at once, and a proof seldom ends at all."""


class MazeGame(Game[Maze, Walk]):
    instructions = "Walk with the arrows, or drag with the mouse."
    dead_end = "You cannot go on from here."
    is_walked = True
    follows_drags = True
    rules: MazeRules

    def __init__(self, board: Maze) -> None:
        super().__init__(MazeRules(board))
        if len(board.doors) > MANY_GOALS and board.height * board.width <= SMALL_MAZE:
            self.patience = PATIENCE_WITH_MANY_GOALS

    @property
    def has_diagonals(self) -> bool:
        return bool(self.board.diagonal)

    @property
    def _here(self) -> Cell:
        return self.history.now[-1]

    @property
    def _way_back(self) -> Walk:
        """The end of the walk, for as far as going back along it undoes moves."""
        return (self._here,) if self.rules.may_revisit else self.history.now

    def guidance(self) -> str:
        if self.has_diagonals:
            return "Walk with the arrows, or drag. To go diagonally, press d and then two arrows."
        if self.rules.may_revisit:
            return "Walk with the arrows, or drag. A step back counts as a move, and u undoes one."
        return self.instructions

    def press(self, direction: Cell) -> None:
        walk = self._way_back
        there = self._here[0] + direction[0], self._here[1] + direction[1]
        is_step_back = len(walk) > 1 and there == walk[-2]
        if is_step_back:
            self.history.undo()
        elif there in walk:
            raise RuleError("You have been there, and no cell is entered twice.")
        else:
            super().play(there)

    def pick(self, cell: Cell) -> None:
        if cell in self._way_back:
            self._go_back_to(cell)
        else:
            self._walk_straight_to(cell)

    def drag(self, origin: Cell, cell: Cell) -> None:
        """A drag that begins on the walk takes it up from there."""
        if origin in self._way_back:
            self._go_back_to(origin)
        else:
            self.follow(origin)
        self.follow(cell)

    def follow(self, cell: Cell) -> None:
        """Walk towards the mouse for as long as a step leads closer, or go back to it."""
        if self._is_dragged_back_to(cell):
            self._go_back_to(cell)
        while self._here != cell and not self.rules.is_won(self.history.now):
            steps = self._steps_towards(cell)
            legal_steps = self.rules.moves(self.history.now)
            step = next((step for step in steps if step in legal_steps), None)
            if step:
                super().play(step)
            elif steps[0] in self._way_back:  # the mouse has only brushed the walk
                return
            else:
                super().play(steps[0])  # this raises the reason why it is not legal

    def _is_dragged_back_to(self, cell: Cell) -> bool:
        """Return whether the mouse has gone back along the walk, and not just on to a part nearby.

        A quick mouse skips cells, so it may have gone back by any stretch that takes no detour.
        """
        walk = self._way_back
        if cell not in walk:
            return False
        moves_back = len(walk) - 1 - walk.index(cell)
        return moves_back <= manhattan_distance(cell, self._here)

    def _steps_towards(self, cell: Cell) -> list[Cell]:
        """Return the neighbours that are closer to a cell, the closest first."""
        row, column = self._here
        rows = row, row + _sign(cell[0] - row)
        columns = column, column + _sign(cell[1] - column)
        steps = set(product(rows, columns)) - {self._here}
        if not self.has_diagonals:
            steps = {step for step in steps if step[0] == row or step[1] == column}
        return sorted(steps, key=lambda step: (dist(step, cell), step))

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        self.drag(origin, cell)

    def play(self, move: Cell) -> None:
        """A hint may lead back on to the walk."""
        if move in self._way_back:
            self._go_back_to(move)
        else:
            super().play(move)

    def piece_of(self, move: Cell) -> Cell:
        return self._here

    def _go_back_to(self, cell: Cell) -> None:
        while self._here != cell:
            self.history.undo()

    def _walk_straight_to(self, cell: Cell) -> None:
        """Step towards a cell until it is reached, the game is won, or a step is refused."""
        down = cell[0] - self._here[0]
        across = cell[1] - self._here[1]
        is_on_diagonal = self.has_diagonals and abs(down) == abs(across)
        if down and across and not is_on_diagonal:
            lines = "row, column or diagonal" if self.has_diagonals else "row or column"
            raise RuleError(f"Drag to walk, or click a cell in your own {lines}.")
        distance = max(abs(down), abs(across))
        for _ in range(distance):
            if self.rules.is_won(self.history.now):
                break
            self.press((down // distance, across // distance))

    def cost(self) -> float | None:
        return cost_of(self.board, self.history.now) if self.board.has_costs else None

    def scene(self) -> Scene:
        self.cursor = self._here  # Undo and redo move the player too.
        walk = self.history.now
        return game_scene(self.board, walk, is_won=self.rules.is_won(walk))

    def victory(self, share: float) -> Scene:
        return victory_scene(self.board, self.history.now, share)

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        return draw_hint(scene, self._way_back, self.rules.first_move(solved))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
