"""Walking a maze by hand, and playing back a walk."""

from dataclasses import replace
from itertools import groupby, pairwise, starmap
from typing import TypeAlias

from core.board import Cell, RuleError
from core.game import Game, Playback
from core.maze.display.scenes import walk_scene
from core.maze.rules import OPEN, START, WALL, Maze
from core.scene import Ink, Mark, Scene
from core.search import Solved
from core.words import format_cell, plural

Walk: TypeAlias = tuple[Cell, ...]

_DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def _direction(here: Cell, there: Cell) -> str:
    return _DIRECTIONS[there[0] - here[0], there[1] - here[1]]


class MazeGame(Game[Maze, Walk]):
    instructions = "Walk with the arrows, or click a cell in line with you."

    def __init__(self, board: Maze) -> None:
        super().__init__(board, (board.place(board.start),))

    def press(self, direction: Cell) -> None:
        maze, walk = self.board, self.history.now
        cell = walk[-1][0] + direction[0], walk[-1][1] + direction[1]
        if walk[-2:-1] == (cell,):
            self.history.undo()
            return
        left = None if maze.steps is None else maze.steps - len(walk)
        if not maze.floor[maze.cell_at(cell)]:
            raise RuleError("A wall is in the way.")
        if cell in walk:
            at = format_cell(cell)
            raise RuleError(f"You have visited {at}, and no cell is entered twice.")
        if left is not None and left < 0:
            raise RuleError("You have no moves left.")
        if left and maze.cell_at(cell) == maze.door:
            raise RuleError(f"Too early for the door: {plural(left, 'move')} would be left.")
        self.history.push((*walk, cell))

    def pick(self, cell: Cell) -> None:
        if cell in self.history.now:
            while self.history.now[-1] != cell:
                self.history.undo()
            return
        row, column = self.history.now[-1]
        down, across = cell[0] - row, cell[1] - column
        if down and across:
            raise RuleError("Pick a cell in your own row or column.")
        for _ in range(distance := abs(down + across)):
            if not self.is_won(self.history.now):
                self.press((down // distance, across // distance))

    def remaining(self, state: Walk) -> Maze:
        rows = list(self.board.rows)
        # With no step count, the shortest way on may well be to step back.
        used = OPEN if self.board.steps is None else WALL
        for row, column in state:
            symbol, line = START if (row, column) == state[-1] else used, rows[row - 1]
            rows[row - 1] = line[: column - 1] + symbol + line[column:]
        steps = None if self.board.steps is None else self.board.steps + 1 - len(state)
        return replace(self.board, rows=tuple(rows), steps=steps)

    def is_won(self, state: Walk) -> bool:
        return self.board.cell_at(state[-1]) == self.board.door

    def scene(self) -> Scene:
        walk = self.history.now
        self.cursor = walk[-1]
        return walk_scene(self.board, walk, Ink.FOUND if self.is_won(walk) else Ink.TRAIL)

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        here, there = solved.solution[:2]
        if there in self.history.now:
            return f"go back to {format_cell(there)}"
        scene.mark([there], Mark.HINT)
        return f"move {_direction(here, there)}, to {format_cell(there)}"

    def follow(self, solved: Solved) -> tuple[Walk, Solved]:
        rest = Solved(solved.solution[1:], solved.length - 1, solved.optimal)
        return (*self.history.now, rest.solution[0]), rest


class MazePlayback(Playback[Maze]):
    moves_a_second = 8

    def __init__(self, board: Maze, solved: Solved) -> None:
        super().__init__(board, solved)
        self.moves = solved.solution[1:]
        self.could_be_longer = board.steps is None

    def listing(self) -> str:
        runs = groupby(starmap(_direction, pairwise(self.solved.solution)))
        return ", ".join(f"{direction} {len(list(run))}" for direction, run in runs)

    def name(self, index: int) -> str:
        here, there = self.solved.solution[index : index + 2]
        return f"{_direction(here, there)} to {format_cell(there)}"

    def scene(self, made: int) -> Scene:
        return walk_scene(self.board, self.solved.solution[: made + 1], Ink.FOUND)

    def measure(self) -> str:
        return plural(self.solved.length, "move")
