"""The traffic searches take these steps, beside those of `SearchStep`."""

from core.search.events import BaseStep, Kind

STATES_PER_EVENT = 512
"""A table or a local search must yield after handling this many states."""


class Step(BaseStep):
    """In the fields, "car" is an index into the board's cars, and "cars" is a count."""

    # Before a search.
    BOXED_IN = Kind.PRUNE, "car", "short"
    TABULATE = Kind.NOTE, "cars", "states"
    PATTERN = Kind.MILESTONE, "cars", "h"
    HOPELESS = Kind.PRUNE, "cars"
    # In `auto`: breadth-first search, and a local search for solutions without proof.
    BATCH = Kind.BATCH, "states", "g"
    WANDER = Kind.NOTE, "moves"
    SHORTEN = Kind.NOTE, "length"
    BETTER = Kind.MILESTONE, "length"
    SLIDE = Kind.NOTE, "move", "number"
    PROVED = Kind.GOAL, "length"
    # A user's heuristic.
    OVERESTIMATE = Kind.MILESTONE, "h", "true"
