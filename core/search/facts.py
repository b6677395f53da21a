"""The facts that a strategy declares about itself, so that nothing has to guess them."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol


class Method(Enum):
    """The family that a search belongs to, which decides how it is drawn."""

    BEST_FIRST = auto()
    """It keeps a frontier, and expands the state there that its `Order` puts first."""
    BIDIRECTIONAL = auto()
    """It keeps two frontiers: one grows from the start, and one from the goal."""
    JUMP_POINTS = auto()
    """It is best first, but scans over the states that it need not queue."""
    DEEPENING = auto()
    """It searches depth first again and again, within a bound that rises."""
    OTHER = auto()
    """It has neither a frontier nor a bound, like plain backtracking."""


class Order(NamedTuple):
    """The rule by which a search chooses the next state to expand: the lowest priority first."""

    name: str
    """The priority as a sentence names it, such as "g + 3h". Only g + h is called f."""
    formula: str
    """How a sentence works the priority out, with places for g, h and the priority itself."""
    numbers: tuple[str, ...]
    """Which of g, h and f mean something to a search with this order."""
    counts_moves: bool = False
    """Whether g counts a walk's moves, whatever they cost."""
    weight: float | None = None
    """How many times the estimate counts, in weighted A*."""

    @property
    def label(self) -> str:
        """The name without its spaces, to head a narrow column."""
        return self.name.replace(" ", "")

    @property
    def is_known(self) -> bool:
        return bool(self.name)

    @property
    def uses_h(self) -> bool:
        return "h" in self.numbers

    def working(self, g: object, h: object, priority: object) -> str:
        """Return the sum behind a priority, such as "2 so far + 3 estimated = 5"."""
        return self.formula.format(g=g, h=h, priority=priority)


OLDEST_FIRST = Order("g", "{g} so far", ("g",), counts_moves=True)
LOWEST_G = Order("g", "{g} so far", ("g",))
LOWEST_H = Order("h", "{h} estimated", ("g", "h"))
LOWEST_F = Order("f", "{g} so far + {h} estimated = {priority}", ("g", "h", "f"))
UNKNOWN_ORDER = Order("", "", ())


def lowest_weighted_f(weight: float) -> Order:
    """Return the order of weighted A*, which counts the estimate `weight` times."""
    formula = f"{{g}} so far + {weight:g} × {{h}} estimated = {{priority}}"
    return Order(f"g + {weight:g}h", formula, ("g", "h"), weight=weight)


class HasMoveCosts(Protocol):
    """A board that can tell whether all its moves cost the same."""

    @property
    def moves_cost_the_same(self) -> bool: ...


class Promise(StrEnum):
    """What is sure to be true of a search's solution, if its heuristic is never too high."""

    ANY = "any"
    FEWEST_MOVES = "fewest"
    CHEAPEST = "cheapest"

    def is_cheapest_on(self, board: HasMoveCosts) -> bool:
        """Tell whether a solution that keeps this promise is the board's cheapest."""
        if self is Promise.FEWEST_MOVES:
            return board.moves_cost_the_same
        return self is Promise.CHEAPEST


class Setting(StrEnum):
    """Something about a strategy that a user may change."""

    HEURISTIC = "heuristic"
    WEIGHT = "weight"
