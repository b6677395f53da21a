"""The maze's searches take these steps, beside those of `SearchStep`."""

from core.search.events import BaseStep, Kind

CELLS_PER_EVENT = 2048
"""A survey of the board must yield after visiting this many cells."""

# `Step.INADMISSIBLE` carries one of these causes.
USERS_ESTIMATE = 0
DIAGONAL_COUNTED_TWICE = 1
KING_MOVE_OVERPRICED = 2
GIVEN_TOO_HIGH = 3
CHAINED_GOALS = 4


class Step(BaseStep):
    """In the fields, "walked" counts the moves made, and "left" the moves still to make."""

    # Walking depth first.
    ENTER = Kind.DESCEND, "cell", "walked"
    RETREAT = Kind.BACKTRACK, "cell", "walked"
    FOUND = Kind.GOAL, "cell", "walked"
    EARLY_DOOR = Kind.PRUNE, "cell", "left"
    OUT_OF_STEPS = Kind.PRUNE, "cell"
    # Prunes.
    PARITY_FITS = Kind.NOTE, "cell", "steps"
    WRONG_PARITY = Kind.PRUNE, "cell", "steps"
    TOO_FAR = Kind.PRUNE, "cell", "distance"
    CUT_OFF = Kind.PRUNE, "cell"
    FEW_DARK = Kind.PRUNE, "cell", "reachable"
    FEW_LIGHT = Kind.PRUNE, "cell", "reachable"
    SMALL_ROOMS = Kind.PRUNE, "cell", "longest"
    FEW_EDGES = Kind.PRUNE, "cell", "longest"
    WRONG_RHYTHM = Kind.PRUNE, "cell", "period"
    FAILED_BEFORE = Kind.DUPLICATE, "cell", "left"
    MEASURED = Kind.NOTE, "cell", "distance"
    SURVEY = Kind.NOTE, "cell"
    # Reshaping a whole walk.
    RESHAPE = Kind.RESTART, "round"
    LAY = Kind.NOTE, "cell", "to"
    LIFT = Kind.NOTE, "cell", "to"
    DETOUR = Kind.NOTE, "cell", "length"
    NO_DETOUR = Kind.NOTE, "cell", "length"
    # The other engines of `auto`.
    SEARCH = Kind.RESTART, "round"
    SWEEP = Kind.NOTE, "cell", "profiles"
    # The parity argument, spelt out. Colours are numbered so that the start's is 0.
    COLOUR_BOARD = Kind.NOTE, "cell", "colour"
    ALTERNATE = Kind.NOTE, "cell"
    LAST_COLOUR = Kind.NOTE, "cell", "colour"
    # An estimate that may be too high.
    INADMISSIBLE = Kind.NOTE, "cell", "cause"
    # Bidirectional search. The half that starts from S uses the steps of `SearchStep`.
    OPEN_BACK = Kind.OPEN, "cell", "h", "g", "f"
    EXPAND_BACK = Kind.EXPAND, "node", "cell", "g"
    STALE_BACK = Kind.DISCARD, "node", "cell", "g"
    SEEN_BACK = Kind.DUPLICATE, "cell", "g"
    MEET = Kind.MILESTONE, "cell", "cost"
    SETTLED = Kind.NOTE, "cell", "cost"
    # Jump point search: a straight scan to a wall, one to a jump point, and a diagonal step.
    SCAN = Kind.NOTE, "cell", "to"
    SCAN_HIT = Kind.NOTE, "cell", "to"
    SLANT = Kind.NOTE, "cell", "to"
    # `auto` on a large map.
    BATCH = Kind.BATCH, "states", "cell"
    # What is known before the search: a weight makes h too high, or walls leave no way.
    INFLATED = Kind.NOTE, "cell", "weight"
    NO_WAY = Kind.PRUNE, "cell"
    # Along this move, h falls by more than the move costs.
    INCONSISTENT = Kind.NOTE, "cell", "to"
    # `nearest` settles on a goal, and drops each other walk in its frontier.
    NEAREST = Kind.MILESTONE, "cell", "goals"
    ABANDON = Kind.DISCARD, "node", "cell", "g"
    # `auto` with several goals: a better order, each of its legs, and the proof.
    BETTER = Kind.MILESTONE, "cell", "cost"
    LEG = Kind.NOTE, "cell", "to"
    BOUNDED = Kind.BATCH, "states", "cell"
    PROVED = Kind.NOTE, "cell", "cost"
