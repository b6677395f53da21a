"""The exercises of depth-first search, whose frontier is a stack."""

from core.board import DIRECTIONS, Cell
from core.words import format_cell, join_words
from puzzles.maze.exercises.layouts import HEIGHT, WIDTH, beside
from puzzles.maze.exercises.making import Recipe
from puzzles.maze.exercises.topic import (
    CELLS,
    NEIGHBOUR_ORDER,
    NEIGHBOURS,
    MazeTopic,
    is_wall,
    number_expanded,
)
from puzzles.shared.display.directions import direction_of
from puzzles.shared.display.scene import Ink, Scene
from puzzles.shared.exercises import Exercise, Node, Rule, Working


class DepthFirst(MazeTopic):
    name = "dfs"
    name_in_sentence = "depth-first search"
    recipe = Recipe("...X")
    reminder = (
        f"Enter the first new neighbour: {NEIGHBOUR_ORDER}. With none, go back a cell. "
        "Costs do not matter."
    )
    notation = "the stack, from S up"

    @property
    def rules(self) -> list[Rule]:
        return [
            CELLS,
            Rule("Costs", "Every move costs 1. Costs do not matter to this search."),
            NEIGHBOURS,
            Rule(
                "Expanding",
                "To expand a cell, enter it: mark it, and put it on top of a stack. That stack is "
                "the frontier. A cell is marked only as it is entered, and stays marked. "
                "Expand S first.",
            ),
            Rule(
                "Next cell",
                "Expand the first unmarked neighbour of the cell on top of the stack. If it has "
                "none, take it off, and try the new top of the stack. Going back is no expansion.",
            ),
            Rule("Goal", "Stop when D is expanded. D waits its turn, like any other neighbour."),
            Rule("Path", "The path is the stack at the end."),
        ]

    def format_node(self, node: Node) -> str:
        return format_cell(node.cell)

    def _draw_search(
        self, scene: Scene, exercise: Exercise, done: int, *, is_answered: bool
    ) -> None:
        number_expanded(scene, exercise, done)
        scene.draw(exercise.expansions[done - 1].node.path, Ink.TRAIL)

    def working(self, exercise: Exercise, done: int) -> Working:
        fork = exercise.expansions[done].node.path[-2]
        lines = {}
        for direction, cell in zip(DIRECTIONS, beside(fork), strict=True):
            lines[cell] = f"{direction:<7}{_standing(exercise, done, cell)}"
        return Working(f"The neighbours of {format_cell(fork)}, in order", lines)

    def why(self, exercise: Exercise, done: int) -> str:
        *stack, cell = exercise.expansions[done].node.path
        fork = format_cell(stack[-1])
        way = direction_of(stack[-1], cell)
        choice = f"The first new neighbour of {fork} is {format_cell(cell)}, going {way}."
        dead_ends = exercise.expansions[done - 1].node.path[len(stack) :]
        if not dead_ends:
            return choice
        names = join_words(map(format_cell, reversed(dead_ends)))
        return f"Nothing new is beside {names}, so the search goes back. {choice}"

    def _why_not_yet(self, exercise: Exercise, done: int, cell: Cell) -> str:
        fork, taken = exercise.expansions[done].node.path[-2:]
        if cell not in beside(fork):
            return f"{format_cell(cell)} is not beside {format_cell(fork)}."
        later = direction_of(fork, cell)
        earlier = direction_of(fork, taken)
        return f"{format_cell(cell)} must wait, as {earlier} comes before {later}."


def _standing(exercise: Exercise, done: int, cell: Cell) -> str:
    row, column = cell
    if not (1 <= row <= HEIGHT and 1 <= column <= WIDTH):
        return "off the board"
    if is_wall(exercise, cell):
        return f"{format_cell(cell)} is a wall"
    if cell in exercise.order[:done]:
        return f"{format_cell(cell)} is expanded"
    return f"{format_cell(cell)} is new"
