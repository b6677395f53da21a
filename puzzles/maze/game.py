"""Walking a maze by hand, and playing back a walk."""

from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from core.board import Cell, RuleError
from core.maze.rules import OPEN, START, WALL, Maze
from core.search import Solved
from core.words import format_cell, plural
from puzzles.maze.display.display import with_new_ends
from puzzles.maze.display.playback import MOVE_NAMES, direction_of
from puzzles.maze.display.scenes import walk_scene
from puzzles.shared.display.scene import Ink, Mark, Scene
from puzzles.shared.display.trail import Trail
from puzzles.shared.game import Game

Walk: TypeAlias = tuple[Cell, ...]


class MazeGame(Game[Maze, Walk]):
    instructions = "Walk with the arrows, or click a cell in line with you."

    def __init__(self, board: Maze) -> None:
        super().__init__(board, (board.place(board.start),))

    @property
    def has_diagonals(self) -> bool:
        return self.board.diagonal

    def guidance(self) -> str:
        if not self.has_diagonals:
            return self.instructions
        return "Click in line, or use the arrows. With Shift, ↑ → ↓ ← go diagonally: ↗ ↘ ↙ ↖."

    def cost(self) -> float | None:
        return self._cost_of(self.history.now) if self.board.has_costs else None

    def _cost_of(self, walk: Walk) -> float:
        return self.board.cost_of(list(map(self.board.cell_at, walk)))

    def press(self, direction: Cell) -> None:
        walk = self.history.now
        cell = walk[-1][0] + direction[0], walk[-1][1] + direction[1]
        if walk[-2:-1] == (cell,):
            self.history.undo()
        else:
            self.history.push(self.after(walk, cell))

    def play(self, move: Cell) -> None:
        """A hint may lead back on to the walk, which undoes the moves since."""
        if move in self.history.now:
            self.pick(move)
        else:
            super().play(move)

    def moves(self, state: Walk) -> list[Cell]:
        maze, legal = self.board, []
        for near, _ in maze.moves(maze.cell_at(state[-1])):
            with suppress(RuleError):
                legal.append(self.after(state, maze.place(near))[-1])
        return legal

    def after(self, state: Walk, move: Cell) -> Walk:
        maze, walk, (row, column) = self.board, state, move
        cell, here = (row, column), walk[-1]
        way = row - here[0], column - here[1]
        if way not in MOVE_NAMES or (all(way) and not maze.diagonal):
            raise RuleError(f"{format_cell(cell)} is not one move from {format_cell(here)}.")
        left = None if maze.steps is None else maze.steps - len(walk)
        if not maze.floor[maze.cell_at(cell)]:
            raise RuleError("A wall is in the way.")
        if maze.cell_at(cell) not in dict(maze.moves(maze.cell_at(walk[-1]))):
            raise RuleError("A diagonal move cannot cut the corner of a wall.")
        if cell in walk:
            at = format_cell(cell)
            raise RuleError(f"You have visited {at}, and no cell is entered twice.")
        if left is not None and left < 0:
            raise RuleError("You have no moves left.")
        if left and maze.cell_at(cell) == maze.door:
            raise RuleError(f"Too early for the door: {plural(left, 'move')} would be left.")
        return *walk, cell

    def record_of(self, state: Walk) -> Cell:
        return state[-1]

    def first_move(self, solved: Solved) -> Cell:
        cell: Cell = solved.solution[1]
        return cell

    def piece_of(self, move: Cell) -> Cell:
        return self.history.now[-1]

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        self.drag(origin, cell)

    def pick(self, cell: Cell) -> None:
        if cell in self.history.now:
            while self.history.now[-1] != cell:
                self.history.undo()
            return
        row, column = self.history.now[-1]
        down, across = cell[0] - row, cell[1] - column
        if down and across and not (self.has_diagonals and abs(down) == abs(across)):
            lines = "row, column or diagonal" if self.has_diagonals else "row or column"
            raise RuleError(f"Pick a cell in your own {lines}.")
        for _ in range(distance := max(abs(down), abs(across))):
            if not self.is_won(self.history.now):
                self.press((down // distance, across // distance))

    def remaining(self, state: Walk) -> Maze:
        maze = self.board
        if maze.steps is None:  # then the best way on may well be to step back
            return replace(with_new_ends(maze, state[-1], maze.place(maze.door)), note=maze.note)
        rows = list(maze.rows)
        for row, column in state:
            symbol, line = START if (row, column) == state[-1] else WALL, rows[row - 1]
            rows[row - 1] = line[: column - 1] + symbol + line[column:]
        if self.is_won(state):  # no moves are left to count, and both ends are in one cell
            ground = tuple(row.replace(START, OPEN) for row in rows)
            return replace(maze, rows=ground, steps=None, ends=(state[-1], state[-1]))
        return replace(maze, rows=tuple(rows), steps=maze.steps + 1 - len(state))

    def is_won(self, state: Walk) -> bool:
        return self.board.cell_at(state[-1]) == self.board.door

    def scene(self) -> Scene:
        walk = self.history.now
        self.cursor = walk[-1]
        return walk_scene(self.board, walk, Ink.FOUND if self.is_won(walk) else Ink.TRAIL)

    def victory(self, share: float) -> Scene:
        """The walk lights up from S to D."""
        walk = self.history.now
        scene = walk_scene(self.board, walk, Ink.FOUND)
        Trail(len(walk), walk.__getitem__).draw(
            scene, lambda moves: Ink.FOUND if moves <= share * len(walk) else Ink.TRAIL
        )
        return scene

    def show_hint(self, scene: Scene, solved: Solved) -> str:
        here, there = solved.solution[:2]
        scene.point_at(there)
        if there in self.history.now:
            return f"go back to {format_cell(there)}"
        scene.mark([there], Mark.HINT)
        arrow = "↖↑↗←·→↙↓↘"[4 + 3 * (there[0] - here[0]) + there[1] - here[1]]
        scene.recast(there, scene.look(there).role, scene.look(there).label or arrow)
        return f"move {direction_of(here, there)}, to {format_cell(there)}"

    def follow(self, solved: Solved) -> tuple[Walk, Solved]:
        cells = solved.solution[1:]
        rest = Solved(cells, solved.length - 1, solved.optimal, self._cost_of(cells))
        return (*self.history.now, rest.solution[0]), rest
