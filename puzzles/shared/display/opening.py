"""The opening of a search is all that comes before its first move."""

from typing import NamedTuple

from core.replay.log import EventLog
from core.search.events import EXPANSIONS, Kind

LONGEST_OPENING = 50
STEPS_TO_FIRST_MOVE = 4
"""The first move is looked for among so many steps after the search expands its start."""


class Opening(NamedTuple):
    """A replay lingers on the headline of an opening, and hurries through the rest."""

    headline: int
    """The position whose sentence leads into the search. It must make sense by itself."""
    first_move: int

    def hurries_past(self, position: int) -> bool:
        return position < self.first_move and position != self.headline


def opening_of(log: EventLog, last: float) -> Opening:
    """Find the opening, up to a position. A search that is settled without a move gives zeros."""
    kinds = log.kinds_between(0, int(min(LONGEST_OPENING, last)))
    start = next((index for index, kind in enumerate(kinds) if kind in EXPANSIONS), None)
    if start is None:
        return Opening(0, 0)
    following = range(start + 1, len(kinds))[:STEPS_TO_FIRST_MOVE]
    moves = (index for index in following if kinds[index] in (Kind.DESCEND, Kind.OPEN))
    return Opening(headline=max(1, start), first_move=next(moves, start + 1) + 1)
