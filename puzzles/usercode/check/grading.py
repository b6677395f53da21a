"""Deciding whether what a user's search returned keeps its promise."""

from enum import StrEnum
from typing import NamedTuple

from core.search.costs import is_cheaper
from core.search.facts import Promise
from core.words import capitalised, format_cost, plural
from puzzles.usercode.check.truth import score
from puzzles.usercode.sandbox.protocol import Ended, Ending
from puzzles.usercode.world import Route, World


class SearchFault(StrEnum):
    """The ways in which a search can be wrong, as the reports name them, the worst first."""

    NOT_WRITTEN = "not written"
    ILLEGAL_PATH = "illegal path"
    CRASH = "crash"
    FALSE_PATH = "false path"
    MISSED_PATH = "missed path"
    NOT_FEWEST = "not fewest"
    NOT_CHEAPEST = "not cheapest"
    TOO_MUCH_WORK = "too much work"
    WRONG_ALGORITHM = "wrong algorithm"


_BROKEN_PROMISES = {
    Promise.FEWEST_MOVES: SearchFault.NOT_FEWEST,
    Promise.CHEAPEST: SearchFault.NOT_CHEAPEST,
    Promise.ANY: SearchFault.ILLEGAL_PATH,  # Only a length that no path can have breaks this.
}


class Grade(NamedTuple):
    """A grade says whether one answer is right, and why."""

    fault: SearchFault | None
    route: Route | None
    """What the function returned, if that was a path."""
    why: str
    """A clause about "it", the function."""

    @property
    def sentence(self) -> str:
        return f"{capitalised(self.why).rstrip('.')}."


def grade(world: World, ending: Ending, promise: Promise, best: float | None) -> Grade:
    """Grade a call. `best` is the best route's `score`, or None if the board has no solution."""
    if ending.how is Ended.CRASHED:
        return Grade(SearchFault.CRASH, None, ending.cause)
    if ending.how is Ended.OUT_OF_BUDGET:
        return Grade(SearchFault.TOO_MUCH_WORK, None, ending.cause)
    if ending.actions is None and (ending.length is not None or ending.says_reachable):
        return _grade_claim(ending.length, promise, best)
    # An empty list is a path if the start is the goal. Otherwise it means that there is none.
    if ending.actions is None or (not ending.actions and not world.is_goal(world.start)):
        return _grade_no_path(ending, promise, best)
    return _grade_route(world, world.follow(ending.actions), promise, best)


def _grade_no_path(ending: Ending, promise: Promise, best: float | None) -> Grade:
    if best is None:
        return Grade(None, None, "it reports no path, and there is none")
    # A finished function often keeps the stub's last line, for when its loop runs out.
    if ending.how is Ended.AT_STUB and ending.expanded <= 1:
        return Grade(SearchFault.NOT_WRITTEN, None, "it is still the course's stub")
    why = f"it reports no path, but one {_score_in_words(best, promise)}"
    return Grade(SearchFault.MISSED_PATH, None, why)


def _grade_claim(length: float | None, promise: Promise, best: float | None) -> Grade:
    """Grade an answer that there is a path, which gives at most its length."""
    claim = "there is a path" if length is None else f"a path {_score_in_words(length, promise)}"
    said = f"it answers that {claim}"
    if best is None:
        return Grade(SearchFault.FALSE_PATH, None, f"{said}, but there is none")
    if length is None:
        return Grade(None, None, said)
    is_too_low = is_cheaper(length, best)
    is_too_high = is_cheaper(best, length) and promise is not Promise.ANY
    if not (is_too_low or is_too_high):
        return Grade(None, None, said)
    why = f"{said}, but {_best_in_words(best, promise)}"
    return Grade(_BROKEN_PROMISES[promise], None, why)


def _grade_route(world: World, route: Route, promise: Promise, best: float | None) -> Grade:
    flaw = _flaw_in(route, world)
    if flaw and best is None:
        why = f"it returns a path where there is none: {flaw}"
        return Grade(SearchFault.FALSE_PATH, route, why)
    if flaw:
        return Grade(SearchFault.ILLEGAL_PATH, route, f"its path is illegal: {flaw}")

    own_score = score(route, promise)
    found = f"its path {_score_in_words(own_score, promise)}"
    if best is None or promise is Promise.ANY or not is_cheaper(best, own_score):
        return Grade(None, route, found)
    return Grade(_BROKEN_PROMISES[promise], route, f"{found}, but {_best_in_words(best, promise)}")


def _best_in_words(best: float, promise: Promise) -> str:
    if promise is Promise.FEWEST_MOVES:
        return f"the shortest takes {format_cost(best)}"
    return f"the cheapest costs {format_cost(best)}"


def _score_in_words(amount: float, promise: Promise) -> str:
    if promise is Promise.FEWEST_MOVES:
        return f"takes {plural(amount, 'move')}"
    return f"costs {format_cost(amount)}"


def _flaw_in(route: Route, world: World) -> str | None:
    """Return why a route is not a solution, or None if it is one."""
    if route.bad_action is not None:
        why = world.why_illegal(route.end, route.bad_action)
        return f"move {len(route.moves) + 1:,}, {route.bad_action}, {why}"
    if not world.is_goal(route.end):
        return f"it ends at {world.name(route.end, route.moves[-1].action)}, which is not the goal"
    return None
