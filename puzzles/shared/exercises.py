"""An exercise is a small search to carry out by hand. See docs/exercises.md."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from core.board import Board, Cell
from core.search.strategy import Strategy
from puzzles.shared.display.scene import Scene

FEWEST_EXPANSIONS = 7
MOST_EXPANSIONS = 10


class Node(NamedTuple):
    """A node is a cell that the search has reached, and how it got there."""

    cell: Cell
    parent: "Node | None"
    g: int
    h: int
    priority: int
    """A search with a priority queue expands the lowest first."""

    @property
    def path(self) -> list[Cell]:
        """The cells from the start to this one."""
        return [*self.parent.path, self.cell] if self.parent else [self.cell]


class Expansion(NamedTuple):
    """An expansion is one line of an exercise's key."""

    node: Node
    frontier: tuple[Node, ...]
    """The frontier afterwards: a queue with its next node first, or a stack from the bottom."""


@dataclass(frozen=True)
class Exercise:
    """An exercise is a board, and what one strategy does on it."""

    board: Board
    expansions: tuple[Expansion, ...]
    solution: Sequence[Cell]
    cost: int

    @property
    def order(self) -> tuple[Cell, ...]:
        """The cells that are expanded, from the start to the goal."""
        return tuple(expansion.node.cell for expansion in self.expansions)


class Rule(NamedTuple):
    """A rule is one thing that a learner must know to get the order of the key."""

    subject: str
    text: str


class Working(NamedTuple):
    """The working has a short line for each cell that could have been next."""

    heading: str
    lines: dict[Cell, str]


class Topic(ABC):
    """A topic is one strategy's exercises, with the words and pictures that go with them.

    Wherever a method takes `done`, that many cells are expanded, and the next is in question.
    """

    strategy: Strategy[Any]
    name_in_sentence: str
    reminder: str
    """The heart of the rules, in a few lines."""
    notation: str
    """How to write the frontier down."""

    @property
    @abstractmethod
    def rules(self) -> list[Rule]:
        """Everything that decides the order, the path and its cost."""

    @abstractmethod
    def exercises(self, seed: int) -> Iterator[Exercise]:
        """Yield distinct exercises for ever. A seed always gives the same ones."""

    @abstractmethod
    def scene(self, exercise: Exercise, done: int, *, is_answered: bool = False) -> Scene:
        """Draw the search so far. The frontier has no priorities until it `is_answered`."""

    @abstractmethod
    def format_node(self, node: Node) -> str:
        """Write a node of the frontier as the key does."""

    @abstractmethod
    def working(self, exercise: Exercise, done: int) -> Working:
        """Show how the next cell is chosen."""

    @abstractmethod
    def why(self, exercise: Exercise, done: int) -> str:
        """Say why the next cell is the next."""

    @abstractmethod
    def why_not(self, exercise: Exercise, done: int, cell: Cell) -> str:
        """Say why some other cell is not."""


@dataclass(frozen=True)
class Drill:
    """A drill is a run of one topic's exercises, on the screen or on paper."""

    topic: Topic
    seed: int
    count: int | None = None
    """With none, the exercises never end."""

    def exercises(self) -> Iterator[Exercise]:
        return islice(self.topic.exercises(self.seed), self.count)
