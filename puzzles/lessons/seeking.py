"""Running a lesson's search just far enough to find an event, or its end.

A position counts the events that have happened, so the event at index i leads to position i + 1.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any

from core.board import RuleError
from core.search.events import BaseStep, Work
from core.search.strategy import Strategy
from puzzles.lessons.mistakes import not_one_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline

MOST_EVENTS = 2_000_000
MOST_SECONDS = 30
LEAST_EVENTS_AT_ONCE = 1000
_COUNTED_EVENT = re.compile(r"(?:(?:the )?(?P<count>[1-9][0-9]{0,5})(?:st|nd|rd|th) )?(?P<name>.*)")
_COUNTED_OTHERWISE = re.compile(r"^(the )?(first|second|third|\w+th) |[0-9]")


def seek_end(timelines: Sequence[Timeline[Any]]) -> Work[int]:
    """Return the last position of one search, or of a race between two."""
    for timeline in timelines:
        yield from timeline.recording(MOST_EVENTS, MOST_SECONDS)
        if not timeline.finished:
            cause = f"{timeline.strategy.name} takes too long to end on this board."
            raise RuleError(cause, "Use a smaller one.")
    if len(timelines) > 1:
        return len(Race(list(timelines)))
    return len(timelines[0])


def seek_event(timeline: Timeline[Any], start: int, wanted: str) -> Work[int]:
    """Return the position just after an event that is written as "prune" or "3rd expand"."""
    match = _COUNTED_EVENT.fullmatch(wanted)
    assert match
    steps = [step for step in timeline.strategy.steps if match["name"] in _names_of(step)]
    if not steps:
        raise _unknown_event(match["name"], wanted, timeline.strategy)
    count = int(match["count"] or 1)
    return (yield from seek_steps(timeline, start, steps, wanted, count))


def seek_steps(
    timeline: Timeline[Any], start: int, steps: Collection[BaseStep], wanted: str, count: int = 1
) -> Work[int]:
    """Return the position after `count` more events that take one of these steps.

    `wanted` names that event, for the error if there is none.
    """
    position = start
    found = 0
    while found < count:
        index = timeline.log.first(steps, position, len(timeline))
        if index is not None:
            position = index + 1
            found += 1
        elif _can_go_on(timeline):
            yield from timeline.recording(2 * len(timeline) + LEAST_EVENTS_AT_ONCE, MOST_SECONDS)
        else:
            raise _missing_event(wanted, found, is_from_the_start=start == 0)
    return position


def _can_go_on(timeline: Timeline[Any]) -> bool:
    is_within_limits = len(timeline) < MOST_EVENTS and timeline.task.seconds <= MOST_SECONDS
    return is_within_limits and not timeline.finished


def _names_of(step: BaseStep) -> tuple[str, str]:
    """Return the two names by which an author may ask for a step."""
    return step.title, step.kind.name.lower()


def _unknown_event(name: str, wanted: str, strategy: Strategy[Any]) -> RuleError:
    titles, kinds = zip(*map(_names_of, strategy.steps), strict=True)
    known = [*dict.fromkeys(titles + kinds), "start", "end"]
    error = not_one_of(name, f"a kind of event of {strategy.name}", known)
    if _COUNTED_OTHERWISE.search(wanted):
        return RuleError(error.cause, f"{error.cure} To count events, write as in: 3rd expand")
    return error


def _missing_event(wanted: str, found: int, *, is_from_the_start: bool) -> RuleError:
    only = f", only {found:,}" if found else ""
    if is_from_the_start:
        cure = "Choose another event, or another board."
        return RuleError(f"the search has no {wanted}{only}.", cure)
    cure = "Each page goes on from the one before. Set the strategy again to start afresh."
    return RuleError(f"the search has no {wanted} from here on{only}.", cure)
