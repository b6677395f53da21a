"""A board as a user's code sees it: states, named actions and costs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeAlias

from core.board import Board, Cell
from core.search.outcomes import Solved
from puzzles.shared.display.scene import Scene
from puzzles.usercode.grid import Grid

State: TypeAlias = tuple[int, ...]


class Successor(NamedTuple):
    """A successor is one move: the state that it leads to, its name and its cost."""

    state: State
    action: str
    cost: float


class Route(NamedTuple):
    """A route is a list of actions, followed from the start for as long as they are legal."""

    moves: Sequence[Successor]
    end: State
    bad_action: str | None = None
    """The first action that could not be made, if there is one."""

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)


class World(ABC):
    """A world holds the rules of one board, in the terms that a user's code is written in.

    The user's process and ours each make one from the same board, and so agree on the rules.
    """

    about: ClassVar[str]
    """A sentence that says what a state is, for someone who prints one."""
    caution: ClassVar[str] = ""
    """The same in a few words, if a printed state could be misread."""
    about_counts: ClassVar[str] = ""
    """A sentence that says how our count of expansions differs from a course's, if it does."""
    heuristic_signature: ClassVar[str]
    """How a heuristic must be defined, such as "heuristic(board)"."""

    start: State
    goal: State | None = None
    """The goal, or None if many states are goals."""
    has_costs = False
    size: int | None = None
    """The number of states, if that is known without a search."""

    def __init__(self, board: Any) -> None:
        self.board: Board = board

    def remember_moves(self) -> None:
        """Work out each state's successors only once, for a small board that is searched often.

        A state is then no longer a new tuple each time, so such a world cannot be recorded.
        """
        self.successors = cache(self.successors)  # type: ignore[method-assign]

    # The rules.

    @property
    def walls(self) -> object:
        """Berkeley's grid of walls, or None if states are not positions."""
        return None

    def game_state(self) -> object:
        """Return what the problem class of an `Assignment` is made from."""
        return None

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    @abstractmethod
    def successors(self, state: State) -> Sequence[Successor]:
        """Return the moves from a state. Raise `ValueError` for something that is not a state."""

    @abstractmethod
    def estimate(self, state: State) -> float:
        """Return the value of a consistent heuristic."""

    @abstractmethod
    def heuristic_arguments(self, number: int) -> tuple[object, ...]:
        """Return what a user's heuristic is given for a state of `Course.problem`."""

    def follow(self, actions: Sequence[str]) -> Route:
        """Make these actions from the start, and stop at the first that is illegal."""
        state = self.start
        moves: list[Successor] = []
        for action in actions:
            move = self._move_named(action, state)
            if move is None:
                return Route(moves, state, action)
            moves.append(move)
            state = move.state
        return Route(moves, state)

    def _move_named(self, action: str, state: State) -> Successor | None:
        for move in self.successors(state):
            if move.action == action:
                return move
        return None

    def reaches_goal(self, route: Route) -> bool:
        return route.bad_action is None and self.is_goal(route.end)

    # For a plain program. Only a world that has a grid needs the two methods.

    @property
    def grid(self) -> Grid | None:
        """The board as a table of cells, if it is one with a single goal."""
        return None

    def state_in_grid(self, cell: Cell) -> State:
        raise NotImplementedError

    def actions_along(self, cells: Sequence[Cell]) -> list[str]:
        """Return the actions that visit these cells of the grid, legal or not, from the start."""
        raise NotImplementedError

    # From the user's terms back to ours.

    @abstractmethod
    def subject(self, state: State, action: str | None) -> int:
        """Return the number by which events name the state that an action has led to."""

    @abstractmethod
    def name(self, state: State, action: str | None) -> str:
        """Return the words by which a sentence names the state that an action has led to."""

    def beyond_subject(self, state: State) -> str:
        """Return a short label for what a state holds that its subject does not tell."""
        return ""

    @abstractmethod
    def why_illegal(self, state: State, action: str) -> str:
        """Return a clause to follow the action's name, such as "leaves the board"."""

    @abstractmethod
    def solved(self, route: Route, *, optimal: bool) -> Solved:
        """Return a route that reaches the goal as a solution in the puzzle's own terms."""

    @abstractmethod
    def draw(self, route: Route, search: Scene | None = None) -> Scene:
        """Draw a route up to any bad action, over the picture of a search if that suits."""
