"""What the exercises of every strategy share: the rules of the maze, and the picture."""

from abc import abstractmethod
from collections.abc import Iterator

from core.board import DIRECTIONS, Cell
from core.maze.rules import WALL, Maze
from core.words import format_cell
from puzzles.maze.display.scenes import ENDS, WALLS, maze_scene
from puzzles.maze.exercises.making import STRATEGIES, Recipe, make_exercises
from puzzles.shared.display.scene import Ink, Look, Role, Scene
from puzzles.shared.exercises import Exercise, Rule, Topic

NEIGHBOUR_ORDER = ", ".join(DIRECTIONS)
CELLS = Rule(
    "Cells",
    "A cell is written (row,column). Its neighbours are the cells beside it, never diagonal. "
    "Hatched cells are walls, and cannot be entered.",
)
NEIGHBOURS = Rule("Neighbours", f"Always take them in this order: {NEIGHBOUR_ORDER}.")
COSTS = "A move costs the digit in the cell that it enters. With no digit, as at D, it costs 1."


class MazeTopic(Topic):
    """A subclass gives one kind of search its rules, its labels and its explanations."""

    name: str
    recipe: Recipe

    def __init__(self) -> None:
        self.strategy = STRATEGIES[self.name]

    def exercises(self, seed: int) -> Iterator[Exercise]:
        return make_exercises(self.strategy, self.recipe, seed)

    def scene(self, exercise: Exercise, done: int, *, is_answered: bool = False) -> Scene:
        scene = maze_scene(_maze_of(exercise))
        scene.goal = f"Carry out {self.name_in_sentence} by hand, from S to D."
        scene.about = " ".join(rule.text for rule in self.rules)
        scene.status = ()
        scene.legend = *ENDS, WALLS
        if done:
            self._draw_search(scene, exercise, done, is_answered=is_answered)
            scene.focus = exercise.order[done - 1]
        if done == len(exercise.order):
            scene.draw(exercise.solution, Ink.FOUND)
        return scene

    @abstractmethod
    def _draw_search(
        self, scene: Scene, exercise: Exercise, done: int, *, is_answered: bool
    ) -> None:
        """Add the expanded cells and the frontier to the bare maze, and to its legend."""

    def why_not(self, exercise: Exercise, done: int, cell: Cell) -> str:
        if is_wall(exercise, cell):
            return f"{format_cell(cell)} is a wall."
        if cell in exercise.order[:done]:
            return f"{format_cell(cell)} has been expanded already, and no cell is expanded twice."
        return self._why_not_yet(exercise, done, cell)

    @abstractmethod
    def _why_not_yet(self, exercise: Exercise, done: int, cell: Cell) -> str:
        """Say why an open cell that has not been expanded is not the next."""


def paint(scene: Scene, cell: Cell, role: Role, label: str) -> None:
    """Show a cell's part in the search. The start and the door keep their letters."""
    if scene.look(cell).role is Role.FLOOR:
        scene.recast(cell, role, label)


def number_expanded(scene: Scene, exercise: Exercise, done: int) -> None:
    """Label each expanded cell with its place in the order."""
    for number, cell in enumerate(exercise.order[:done], 1):
        paint(scene, cell, Role.CLOSED, f"#{number}")
    scene.legend = *scene.legend, (Look(Role.CLOSED, label="#2"), "expanded, in this order")


def is_wall(exercise: Exercise, cell: Cell) -> bool:
    row, column = cell
    return _maze_of(exercise).rows[row - 1][column - 1] == WALL


def _maze_of(exercise: Exercise) -> Maze:
    assert isinstance(exercise.board, Maze)
    return exercise.board
