"""A board as a user's search sees it: states, named actions and costs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from core.search.outcomes import Solved
from puzzles.shared.display.scene import Scene

State: TypeAlias = tuple[int, ...]


class Successor(NamedTuple):
    state: State
    action: str
    cost: float


class Route(NamedTuple):
    """A list of actions, followed from the start for as long as they are legal."""

    moves: Sequence[Successor]
    end: State
    bad_action: str | None = None

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)


class World(ABC):
    """The user's process and ours each make one from the same board, and so agree on the rules."""

    about: str
    """What a state is, for someone who prints one."""
    caution: str = ""
    """The same in a few words, where a printed state could be misread."""
    start: State
    goal: State | None = None
    """None where many states are goals."""
    has_costs = False
    size: int | None = None
    """The number of states, if that is known without a search."""

    def __init__(self, board: Any) -> None:
        self.board = board

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    @abstractmethod
    def successors(self, state: State) -> Sequence[Successor]:
        """Raises `ValueError` for something that is not a state."""

    @abstractmethod
    def estimate(self, state: State) -> float:
        """A consistent heuristic."""

    @abstractmethod
    def subject(self, state: State, action: str | None) -> int:
        """The number by which events name the state that an action has led to."""

    @abstractmethod
    def name(self, state: State, action: str | None) -> str:
        """That state, in a sentence."""

    @abstractmethod
    def why_illegal(self, state: State, action: str) -> str:
        """A clause that follows the action's name."""

    @abstractmethod
    def solved(self, route: Route, *, optimal: bool) -> Solved: ...

    @abstractmethod
    def draw(self, route: Route, search: Scene | None = None) -> Scene:
        """The route up to any bad action, over a picture of the search if that suits."""

    def reaches_goal(self, route: Route) -> bool:
        return route.bad_action is None and self.is_goal(route.end)

    def follow(self, actions: Sequence[str]) -> Route:
        state, moves = self.start, list[Successor]()
        for action in actions:
            move = next((each for each in self.successors(state) if each.action == action), None)
            if not move:
                return Route(moves, state, action)
            moves.append(move)
            state = move.state
        return Route(moves, state)
