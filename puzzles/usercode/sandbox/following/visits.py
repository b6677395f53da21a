"""The moments at which a source handed an item to the search, whatever the item stands for."""

from itertools import pairwise
from typing import NamedTuple

from puzzles.usercode.sandbox.following.tracer import Change, Entry, Lines, Source

_TAKING_BY_VALUE = "remove", "discard"


class Visit(NamedTuple):
    """A visit is an item that the search turned to."""

    moment: float
    lines: Lines
    entry: Entry
    is_fruitful: bool
    """The search then queued something, or went deeper."""


class Visits(NamedTuple):
    """These are all the visits that one source gives."""

    source: Source
    visits: list[Visit]
    is_descent: bool = False
    """The source holds the path so far, as the calls of a recursion do, and is not a queue."""


def visits_from(source: Source) -> Visits:
    """Return a source's visits. There are none if it was not used as a search would use it."""
    changes = source.changes
    first = next((index for index, change in enumerate(changes) if change.removed), len(changes))
    added_first = [entry for change in changes[:first] for entry in change.added]
    is_one_by_one = len(added_first) == first > 1
    is_taken_from_top = first == len(changes) or changes[first].removed == added_first[-1:]
    if not source.method or (source.method == "pop" and is_one_by_one and is_taken_from_top):
        return Visits(source, _descents(source), is_descent=True)
    if first == len(changes):
        return Visits(source, [])

    is_refilled = any(change.added for change in changes[first:])
    is_searched = source.method in _TAKING_BY_VALUE or not source.is_sequence
    visits = _takes(changes, first)
    if not is_refilled and not is_searched and len(visits) > 1:
        return Visits(source, [])  # It is a finished path that is being read out.
    if is_refilled and len(added_first) > 1 and changes[first].removed == added_first[:1]:
        visits = _taken_late(changes, visits)
    return Visits(source, visits)


def _descents(source: Source) -> list[Visit]:
    visits = []
    for change, following in pairwise([*source.changes, None]):
        assert change
        goes_deeper = following is not None and bool(following.added)
        visits += [Visit(change.moment, change.lines, entry, goes_deeper) for entry in change.added]
    return visits


def _takes(changes: list[Change], first: int) -> list[Visit]:
    """Return the removals by the line that made the first. Other lines only replace entries."""
    taking_line = changes[first].lines[-1:]
    visits: list[Visit] = []
    for change in changes[first:]:
        if len(change.removed) == 1 and change.lines[-1:] == taking_line:
            visits.append(Visit(change.moment, change.lines, change.removed[0], False))
        if change.added and visits and not visits[-1].is_fruitful:
            visits[-1] = visits[-1]._replace(is_fruitful=True)
    return visits


def _taken_late(changes: list[Change], removals: list[Visit]) -> list[Visit]:
    """Date the visits of code that removes an item only after it has queued its neighbours."""
    index_at = {float(change.moment): index for index, change in enumerate(changes)}
    visits = []
    first = 1  # The change before this one queued the start.
    for removal in removals:
        last = index_at[removal.moment]
        is_fruitful = any(change.added for change in changes[first:last])
        visits.append(removal._replace(moment=changes[first].moment - 0.5, is_fruitful=is_fruitful))
        first = last + 1
    return visits
