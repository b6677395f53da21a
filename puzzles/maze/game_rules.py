"""The rules of walking a maze by hand."""

from dataclasses import replace
from itertools import product
from typing import TypeAlias

from core.board import HEADINGS, Cell, RuleError
from core.maze.rules import ALL, OPEN, START, WALL, Maze, with_ends
from core.search import Solved
from core.words import format_cell, plural
from puzzles.maze.pacman import note_after_change
from puzzles.shared.game_rules import GameRules

Walk: TypeAlias = tuple[Cell, ...]
"""The state of a maze game: the cells from the start to where the player stands."""

_DIAGONALS = tuple(product((-1, 1), repeat=2))


class MazeRules(GameRules[Maze, Walk]):
    """A move is the cell that the player steps to."""

    def __init__(self, board: Maze) -> None:
        super().__init__(board, (board.place(board.start),))
        self._doors = tuple(map(board.place, board.doors))

    @property
    def may_revisit(self) -> bool:
        """Whether a cell may be entered again, as the way from one goal to the next may need."""
        return self.board.goals == ALL

    def moves(self, state: Walk) -> list[Cell]:
        maze = self.board
        neighbours = [maze.place(cell) for cell, _ in maze.moves(maze.cell_at(state[-1]))]
        return [place for place in neighbours if self._objection(state, place) is None]

    def after(self, state: Walk, move: Cell) -> Walk:
        row, column = move
        objection = self._objection(state, (row, column))
        if objection:
            raise RuleError(objection)
        return *state, (row, column)

    def _objection(self, walk: Walk, there: Cell) -> str | None:
        """Return why a walk cannot go on to a place, or None if it can."""
        maze = self.board
        here = walk[-1]
        heading = there[0] - here[0], there[1] - here[1]
        is_one_move = heading in HEADINGS or (maze.diagonal and heading in _DIAGONALS)
        if not is_one_move:
            return f"{format_cell(there)} is not one move from {format_cell(here)}."
        cell = maze.cell_at(there)
        if not maze.floor[cell]:
            return "A wall is in the way."
        if cell not in dict(maze.moves(maze.cell_at(here))):
            return "A diagonal move cannot cut the corner of a wall."
        if not self.may_revisit and there in walk:
            return f"You have visited {format_cell(there)}, and no cell is entered twice."
        if maze.steps is None:
            return None
        left_afterwards = maze.steps - len(walk)
        if left_afterwards < 0:
            return "You have no moves left."
        if left_afterwards > 0 and cell == maze.door:
            return f"Too early for the door: {plural(left_afterwards, 'move')} would be left."
        return None

    def is_won(self, state: Walk) -> bool:
        if self.board.goals == ALL:
            return not self._goals_left(state)
        return state[-1] in self._doors

    def _goals_left(self, walk: Walk) -> tuple[Cell, ...]:
        visited = set(walk)
        return tuple(goal for goal in self._doors if goal not in visited)

    def lasting_note(self) -> str:
        return note_after_change(self.board.note)

    def remaining(self, state: Walk) -> Maze:
        maze = self.board
        here = state[-1]
        if maze.steps is None:
            return self._from_end_of(state)
        rows = _with_walk_as_walls(maze, state)
        if self.is_won(state):
            # No moves are left to count, and both ends are in one cell.
            rows = tuple(row.replace(START, OPEN) for row in rows)
            return replace(maze, rows=rows, steps=None, ends=(here, here))
        moves_made = len(state) - 1
        return replace(maze, rows=rows, steps=maze.steps - moves_made)

    def _from_end_of(self, walk: Walk) -> Maze:
        """Return the maze with its start where a walk ends, and without the goals that are done."""
        maze = self.board
        here = walk[-1]
        doors = self._doors
        if maze.goals == ALL:
            doors = self._goals_left(walk) or (here,)
        # The best way on may well be to step back, so the walk leaves no walls behind.
        rows, ends = with_ends(maze.terrain.rows, here, *doors)
        return replace(maze, rows=rows, ends=ends)

    def first_move(self, solved: Solved) -> Cell:
        """A solution begins with the cell where the player already stands."""
        cell: Cell = solved.solution[1]
        return cell

    def follow(self, state: Walk, solved: Solved) -> tuple[Walk, Solved]:
        cells = solved.solution[1:]
        rest = Solved(cells, solved.length - 1, solved.optimal, cost_of(self.board, cells))
        return (*state, cells[0]), rest

    def record_of(self, state: Walk) -> Cell:
        return state[-1]


def cost_of(maze: Maze, walk: Walk) -> float:
    return maze.cost_of([maze.cell_at(place) for place in walk])


def _with_walk_as_walls(maze: Maze, walk: Walk) -> tuple[str, ...]:
    """Return the maze's rows with the start at the end of a walk, and walls along the rest."""
    rows = list(maze.rows)
    for row, column in walk:
        symbol = START if (row, column) == walk[-1] else WALL
        line = rows[row - 1]
        rows[row - 1] = line[: column - 1] + symbol + line[column:]
    return tuple(rows)
