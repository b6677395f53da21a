"""The events of the traffic searches."""

from core.events import BaseStep, Kind

STATES_PER_EVENT = 512
"""How many states a table or a local search may handle before it must yield."""


class Step(BaseStep):
    # Best first.
    OPEN = Kind.OPEN, "move", "h"
    EXPAND = Kind.EXPAND, "node", "g"
    STALE = Kind.DISCARD, "node", "g"
    SEEN = Kind.DUPLICATE, "move", "g"
    GOAL = Kind.GOAL, "length"
    # Iterative deepening.
    DEEPEN = Kind.RESTART, "bound"
    ENTER = Kind.DESCEND, "move", "h"
    LEAVE = Kind.BACKTRACK, "move"
    OVER_BOUND = Kind.PRUNE, "move", "h"
    # Before a search.
    BOXED_IN = Kind.PRUNE, "car", "short"
    TABULATE = Kind.NOTE, "cars", "states"
    PATTERN = Kind.MILESTONE, "cars", "h"
    HOPELESS = Kind.PRUNE, "cars"
    # Finding a solution without proof, and shortening it.
    WANDER = Kind.NOTE, "moves"
    SHORTEN = Kind.NOTE, "length"
    BETTER = Kind.MILESTONE, "length"
    SLIDE = Kind.NOTE, "move", "number"
    PROVED = Kind.GOAL, "length"
    # A user's heuristic.
    OVERESTIMATE = Kind.MILESTONE, "h", "true"
