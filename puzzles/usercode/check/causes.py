"""Telling the usual cause of a fault from what the search did.

Each cause is a clause to follow "Usually", and then its cure.
"""

from itertools import pairwise
from typing import Any

from core.search.events import Work
from puzzles.usercode.boards import SearchBoards, Slip
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.plain_causes.naming import plain_cause
from puzzles.usercode.check.runner import Conditions, GradedCall, Runner
from puzzles.usercode.shapes.errors import NotAStateError
from puzzles.usercode.world import State, World

FEW_STATES = 5
"""A board with fewer states has too few paths to use up the budget by taking each of them."""

_FAULTS_WITHOUT_A_CAUSE = SearchFault.NOT_WRITTEN, SearchFault.WRONG_ALGORITHM

_SLIPS = {
    Slip.IGNORES_COSTS: "it ignores costs. Order the frontier by g, the cost of the whole path so "
    "far (plus h, in A*), and not by the number of moves or by h alone.",
    Slip.WRONG_G: "it keeps a wrong g. A successor's g is its parent's g plus the cost of the "
    "step, and not that cost alone.",
    Slip.MARKS_ON_PUSH: "it marks a state as visited when it is pushed, or never replaces its "
    "parent, so a cheaper way to it that turns up later is lost. Mark it when it is popped.",
    Slip.TESTS_GOAL_EARLY: "it tests for the goal when a state is generated, while a cheaper way "
    "may still be in the frontier. Test a state when it is popped.",
}
_FALSE_PATH = (
    "when the frontier runs out, it returns the last path that it tried. Return None there."
)
_CRASHES = {
    "not supported between": "two entries of the heap tie, so Python compares what comes next in "
    "them. Put a counter after the priority.",
    "unhashable": "a list is put in a set, or used as a key. Store the state alone.",
    "values to unpack": "an entry is taken apart in another shape than it was made in. A "
    "successor is (state, action, cost).",
    NotAStateError.__name__: "a whole node or successor is passed where its state should be.",
    "RecursionError": "a recursion never ends. Look for a missing base case, or for parents that "
    "form a circle.",
}
"""The cause of a crash, by a part of the exception's class or of Python's message."""


def usual_cause(failure: GradedCall, runner: Runner, boards: SearchBoards[Any]) -> Work[str | None]:
    """Return the likeliest cause of a failure. This may run the function on more boards."""
    if failure.world.is_goal(failure.world.start):
        return "it never tests whether the start is itself the goal. The path is then empty."
    if runner.description.is_plain and failure.fault not in _FAULTS_WITHOUT_A_CAUSE:
        cause = yield from plain_cause(failure, runner, boards)
        if cause:
            return cause
    match failure.fault:
        case SearchFault.NOT_CHEAPEST:
            return (yield from _why_not_cheapest(failure, runner, boards))
        case SearchFault.NOT_FEWEST:
            return _why_not_fewest(failure)
        case SearchFault.ILLEGAL_PATH:
            return _why_illegal(failure)
        case SearchFault.FALSE_PATH:
            return _FALSE_PATH
        case SearchFault.MISSED_PATH:
            return _why_missed(failure)
        case SearchFault.CRASH:
            return _why_crashed(failure)
        case SearchFault.TOO_MUCH_WORK:
            return _why_too_much_work(failure)
    return None


def _why_not_cheapest(failure: GradedCall, runner: Runner, boards: SearchBoards[Any]) -> Work[str]:
    """Take the heuristic away, to tell a slip in the search itself from a wrong use of h."""
    without_h = Conditions(is_blind=True, is_fresh=True)
    for slip, probe in boards.probes.items():
        call = yield from runner.run(probe, without_h)
        if call.fault is SearchFault.NOT_CHEAPEST:
            return _SLIPS[slip]
    call = yield from runner.run(failure.board, without_h)
    if call.fault:
        return (
            "a cheaper way to a queued state is not recorded in full. Its g, its parent and its "
            "priority must all change."
        )
    if _path_needed_an_update(failure):
        return (
            "it drops h when it updates a queued state, or compares a g with an f: with h = 0 it "
            "gets this board right. The priority is g + h there too."
        )
    return (
        "it uses h wrongly, since it gets this board right when h is 0. A successor's priority "
        "must be its own g + h. Check that you never store an f as a g, or compare the two."
    )


def _path_needed_an_update(failure: GradedCall) -> bool:
    """Tell whether a state on its path had been generated before, from another parent."""
    world = failure.world
    route = failure.grade.route
    assert route
    first_parent: dict[State, State] = {}
    for state in failure.trail:
        for move in world.successors(state):
            first_parent.setdefault(move.state, state)
    path = [world.start, *(move.state for move in route.moves)]
    return any(first_parent.get(child, parent) != parent for parent, child in pairwise(path))


def _why_not_fewest(failure: GradedCall) -> str:
    if failure.world.has_costs:
        return "it orders its frontier by cost. Breadth-first search counts moves alone."
    return (
        "it takes the newest state from its frontier, and not the oldest; or a longer way to a "
        "state replaces the first, or bars it as visited."
    )


def _arrives(world: World, actions: list[str]) -> bool:
    return world.reaches_goal(world.follow(actions))


def _why_illegal(failure: GradedCall) -> str:
    world = failure.world
    actions = failure.ending.actions or []
    route = failure.grade.route
    assert route
    if _arrives(world, actions[::-1]):
        return "the path is built from the goal back to the start, and never reversed."
    if actions[0] in ("None", "") and _arrives(world, actions[1:]):
        return "the start's placeholder for an action is left in the path."
    if route.bad_action is None:
        return "the first or the last action is left out, or it returns before it is at the goal."
    if not route.bad_action.isalpha():
        return "it returns states, or something else. Return a list of actions, or a node."
    return (
        "all branches share one list of actions, so the moves into dead ends stay in it. Give "
        "each successor its own, as in path + [action]."
    )


def _why_missed(failure: GradedCall) -> str:
    if failure.ending.is_followed and not failure.ending.expanded:
        return "it returns before it expands anything, or skips the start as already visited."
    return (
        "it gives up too soon: a return inside the loop, a recursive call whose result is "
        "dropped, or a state that is marked when pushed and then skipped when popped."
    )


def _why_crashed(failure: GradedCall) -> str | None:
    exception = failure.ending.exception
    for sign, cause in _CRASHES.items():
        if sign in exception:
            return cause
    if failure.is_solvable:
        return None
    if "IndexError" in exception or "empty" in exception.lower():
        return (
            "there is no check for an empty frontier. Loop while it has entries, then return None."
        )
    return "the code after the loop assumes that the goal was found. Return None if it was not."


def _why_too_much_work(failure: GradedCall) -> str:
    if failure.ran_out_of_time and not failure.is_solvable:
        return "it waits or loops when the frontier is empty. Return None there."
    if failure.ran_out_of_time:
        return "a loop makes no progress, as when parents form a circle and are followed back."
    keeps_returning_to_start = failure.trail.count(failure.world.start) > 2
    if keeps_returning_to_start or (failure.world.size or 0) < FEW_STATES:
        return (
            "there is no visited set, or it holds whole nodes and not states, so the search "
            "goes back and forth."
        )
    return (
        "a state is expanded once for each path to it. Skip a popped state that has been expanded "
        "already, and never take one out of the visited set."
    )
