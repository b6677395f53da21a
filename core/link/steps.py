"""The events of the link searches."""

from core.search.events import BaseStep, Kind


class Step(BaseStep):
    """Each step is declared as its kind, and the names of the numbers that its event carries."""

    # Probing for a path between two tiles.
    MISMATCH = Kind.PRUNE, "cell", "to"
    AIM = Kind.DESCEND, "cell", "to"
    PROBE = Kind.DESCEND, "cell", "corners"
    WITHDRAW = Kind.BACKTRACK, "cell"
    BLOCKED = Kind.PRUNE, "cell"
    CROSSED = Kind.DUPLICATE, "cell"
    TOO_BENT = Kind.PRUNE, "cell", "corners"
    THIRD_CORNER = Kind.PRUNE, "cell"
    OFF_LINE = Kind.PRUNE, "cell", "corners"
    JOINED = Kind.NOTE, "cell", "corners"
    LINKED = Kind.GOAL, "cell", "to"
    # Rays.
    CAST = Kind.NOTE, "cell", "to"
    NO_BRIDGE = Kind.PRUNE, "vertical", "shared"
    # Clearing a board.
    ODD_KIND = Kind.PRUNE, "cell", "count"
    SCAN = Kind.NOTE, "cell"
    SAFE = Kind.NOTE, "cell", "to"
    GUESS = Kind.NOTE, "cell", "to"
    REMOVE = Kind.DESCEND, "cell", "to"
    RESTORE = Kind.BACKTRACK, "cell", "to"
    STUCK = Kind.PRUNE, "tiles", "tried"
    DOOMED = Kind.PRUNE, "cell", "trapped"
    NOT_TO_BLAME = Kind.PRUNE, "cell", "to"
    LOST_BEFORE = Kind.DUPLICATE, "tiles"
    RESTART = Kind.RESTART, "round"
    CLEARED = Kind.GOAL, "pairs"
