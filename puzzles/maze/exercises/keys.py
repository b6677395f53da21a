"""An exercise's key is read from the events of the very search that the app shows."""

from collections.abc import Iterator

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search import SearchStep
from core.search.events import EXPANSIONS
from core.search.facts import Method
from core.search.strategy import Strategy
from puzzles.shared.exercises import Expansion, Node


def expansions_of(maze: Maze, strategy: Strategy[Maze]) -> Iterator[Expansion]:
    """Yield each expansion with the frontier after it. The door counts as the last."""
    if strategy.method is Method.BEST_FIRST:
        return _from_queue(maze, strategy)
    return _from_stack(maze, strategy)


def _from_queue(maze: Maze, strategy: Strategy[Maze]) -> Iterator[Expansion]:
    waiting: dict[int, Node] = {}
    current = None

    def expansion(node: Node) -> Expansion:
        # The sort is stable, so nodes of one priority stay in the order in which they came.
        return Expansion(node, tuple(sorted(waiting.values(), key=lambda node: node.priority)))

    for step, *numbers in strategy.search(maze):
        if step is SearchStep.OPEN:
            cell, h, g, priority = numbers
            waiting[cell] = Node(maze.place(cell), current, int(g), int(h), int(priority))
        elif step is SearchStep.EXPAND:
            if current:
                yield expansion(current)
            _number, cell, _g = numbers
            current = waiting.pop(cell)
    assert current
    yield expansion(current)


def _from_stack(maze: Maze, strategy: Strategy[Maze]) -> Iterator[Expansion]:
    stack: list[Node] = []
    for step, cell, depth, *_ in strategy.search(maze):
        if step is Step.RETREAT:
            stack.pop()
        elif step.kind in EXPANSIONS or step is Step.FOUND:
            parent = stack[-1] if stack else None
            stack.append(Node(maze.place(cell), parent, g=depth, h=0, priority=0))
            yield Expansion(stack[-1], tuple(stack))
