"""The exercises of the searches whose frontier is a queue, with or without priorities."""

from abc import abstractmethod

from core.board import Cell
from core.words import format_cell
from puzzles.maze.exercises.layouts import walled_against_ties
from puzzles.maze.exercises.making import Recipe
from puzzles.maze.exercises.topic import (
    CELLS,
    COSTS,
    NEIGHBOUR_ORDER,
    NEIGHBOURS,
    MazeTopic,
    number_expanded,
    paint,
)
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.exercises import Exercise, Node, Rule, Working

_IDLE_COSTS = Rule("Costs", f"{COSTS} Costs do not matter to this search, but its path has one.")
_G = Rule("Costs, g", f"{COSTS} S has g = 0. A cell's g is its parent's g plus that move's cost.")
_H = Rule(
    "Estimate, h",
    "A cell's h is its Manhattan distance to D: the rows plus the columns that they are apart. "
    "It ignores walls and digits.",
)
_EXPANDING = (
    "The frontier holds the cells that wait, at first only S. To expand a cell, take it out, and "
    "add each new neighbour, with this cell as its parent. A cell is new until it first joins the "
    "frontier."
)
_LOWER_G = "A neighbour that now has a lower g would join again, but in these mazes none ever has."
_GOAL = Rule("Goal", "Stop when D leaves the frontier, not when it joins. Add no neighbours of D.")
_PATH = Rule("Path", "The parents lead back along the path, from D to S.")


class _QueueTopic(MazeTopic):
    """The learner must say which cell of the frontier leaves it next."""

    _frontier_entry = Look(Role.FRONTIER, label="?"), "in the frontier"

    def _draw_search(
        self, scene: Scene, exercise: Exercise, done: int, *, is_answered: bool
    ) -> None:
        self._draw_expanded(scene, exercise, done)
        for node in exercise.expansions[done - 1].frontier:
            label = self._answered_label(node) if is_answered else ""
            paint(scene, node.cell, Role.FRONTIER, label or self._waiting_label(node))
            if node.cell == exercise.order[-1]:
                scene.status = ["D is in the frontier"]  # its own colour hides that
        scene.legend = *scene.legend, self._frontier_entry

    def _draw_expanded(self, scene: Scene, exercise: Exercise, done: int) -> None:
        number_expanded(scene, exercise, done)

    def _waiting_label(self, node: Node) -> str:
        return "?"

    def _answered_label(self, node: Node) -> str:
        return ""

    def _why_not_yet(self, exercise: Exercise, done: int, cell: Cell) -> str:
        for node in exercise.expansions[done - 1].frontier:
            if node.cell == cell:
                return self._why_it_waits(node, exercise.expansions[done].node)
        return f"{format_cell(cell)} is not in the frontier: no expanded cell is beside it."

    @abstractmethod
    def _why_it_waits(self, node: Node, taken: Node) -> str:
        """Say why a node of the frontier comes after the one that is taken."""


class BreadthFirst(_QueueTopic):
    name = "bfs"
    name_in_sentence = "breadth-first search"
    recipe = Recipe("......XXX2345")
    reminder = (
        f"Expand the cell that has waited longest. Neighbours join: {NEIGHBOUR_ORDER}. "
        "Costs do not matter."
    )
    notation = "the queue, from its front"

    @property
    def rules(self) -> list[Rule]:
        next_cell = "The frontier is a queue: cells join at the back, and the front one is next."
        return [
            CELLS,
            _IDLE_COSTS,
            NEIGHBOURS,
            Rule("Expanding", _EXPANDING),
            Rule("Next cell", next_cell),
            _GOAL,
            _PATH,
        ]

    def format_node(self, node: Node) -> str:
        return format_cell(node.cell)

    def working(self, exercise: Exercise, done: int) -> Working:
        lines = {}
        for node in exercise.expansions[done - 1].frontier:
            lines[node.cell] = f"{format_cell(node.cell)}  joined from {_parent_of(node)}"
        return Working("The queue, from its front", lines)

    def why(self, exercise: Exercise, done: int) -> str:
        return f"{format_cell(exercise.order[done])} is at the front of the queue."

    def _why_it_waits(self, node: Node, taken: Node) -> str:
        name = format_cell(node.cell)
        if node.parent is taken.parent:
            both = f"Both joined from {_parent_of(node)}, in the order {NEIGHBOUR_ORDER}."
            return f"{name} is behind {format_cell(taken.cell)}. {both}"
        return f"{name} joined later: {_parent_of(node)} was expanded after {_parent_of(taken)}."


def _parent_of(node: Node) -> str:
    assert node.parent
    return format_cell(node.parent.cell)


class _PriorityTopic(_QueueTopic):
    """The node with the lowest priority leaves first."""

    letter: str
    """The name of the priority: g, h or f."""
    formula: str
    """How the priority is worked out, in words."""

    @abstractmethod
    def _sum(self, exercise: Exercise, node: Node) -> str:
        """Return the formula with a node's own numbers in it."""

    def _next_cell_rule(self, priority: str) -> Rule:
        no_tie = "No tie ever decides it, so the order of neighbours does not matter."
        return Rule("Next cell", f"Expand the frontier's cell with the lowest {priority}. {no_tie}")

    def _answered_label(self, node: Node) -> str:
        return f"{self.letter}={node.priority}"

    def format_node(self, node: Node) -> str:
        return f"{format_cell(node.cell)} {node.priority}"

    def working(self, exercise: Exercise, done: int) -> Working:
        lines = {}
        for node in exercise.expansions[done - 1].frontier:
            worked = f"{self._sum(exercise, node)} = {node.priority}"
            lines[node.cell] = f"{format_cell(node.cell)}  {worked}"
        return Working(f"{self.letter} = {self.formula}", lines)

    def why(self, exercise: Exercise, done: int) -> str:
        node = exercise.expansions[done].node
        lowest = f"{self._sum(exercise, node)} = {node.priority}"
        return f"{format_cell(node.cell)} has the lowest {self.letter}: {lowest}."

    def _why_it_waits(self, node: Node, taken: Node) -> str:
        return f"{format_cell(node.cell)} has {self.letter} = {node.priority}."


class Greedy(_PriorityTopic):
    name = "greedy"
    name_in_sentence = "greedy search"
    recipe = Recipe("...XX2345", forbids_ties=True, propose=walled_against_ties)
    reminder = "Expand the frontier's lowest h: the rows plus the columns to D. Ignore the costs."
    notation = "each cell with its h"
    letter = "h"
    formula = "rows + columns to D"

    @property
    def rules(self) -> list[Rule]:
        expanding = Rule("Expanding", _EXPANDING)
        return [CELLS, _IDLE_COSTS, _H, expanding, self._next_cell_rule("h"), _GOAL, _PATH]

    def _sum(self, exercise: Exercise, node: Node) -> str:
        row, column = node.cell
        door_row, door_column = exercise.order[-1]
        return f"{abs(row - door_row)} + {abs(column - door_column)}"


class _CostTopic(_PriorityTopic):
    """The priority needs g, so the board shows the two numbers that add up to it."""

    _frontier_entry = Look(Role.FRONTIER, label="+3"), "in the frontier; costs 3"
    _expanding_rule = Rule("Expanding", f"{_EXPANDING} {_LOWER_G}")

    def _draw_expanded(self, scene: Scene, exercise: Exercise, done: int) -> None:
        for node, _frontier in exercise.expansions[:done]:
            paint(scene, node.cell, Role.CLOSED, f"g={node.g}")
        scene.legend = *scene.legend, (Look(Role.CLOSED, label="g"), "expanded, with its g")

    def _waiting_label(self, node: Node) -> str:
        assert node.parent
        return f"+{node.g - node.parent.g}"

    def _sum(self, exercise: Exercise, node: Node) -> str:
        assert node.parent
        return f"{node.parent.g} + {node.g - node.parent.g}"


class UniformCost(_CostTopic):
    name = "ucs"
    name_in_sentence = "uniform-cost search"
    recipe = Recipe("...XX23456", forbids_ties=True)
    reminder = "Expand the frontier's lowest g: its parent's g, plus its own cost. D costs 1."
    notation = "each cell with its g"
    letter = "g"
    formula = "parent's g + cost"

    @property
    def rules(self) -> list[Rule]:
        return [CELLS, _G, self._expanding_rule, self._next_cell_rule("g"), _GOAL, _PATH]


class AStar(_CostTopic):
    name = "astar"
    name_in_sentence = "A*"
    recipe = Recipe("....XX23456", forbids_ties=True)
    reminder = (
        "Expand the frontier's lowest g + h. g is the parent's g plus the cell's cost. "
        "h is the rows plus the columns to D."
    )
    notation = "each cell with g+h=f"
    letter = "f"
    formula = "(parent's g + cost) + h"

    @property
    def rules(self) -> list[Rule]:
        next_cell = self._next_cell_rule("f = g + h")
        return [CELLS, _G, _H, self._expanding_rule, next_cell, _GOAL, _PATH]

    def _sum(self, exercise: Exercise, node: Node) -> str:
        return f"({super()._sum(exercise, node)}) + {node.h}"

    def format_node(self, node: Node) -> str:
        return f"{format_cell(node.cell)} {node.g}+{node.h}={node.priority}"
