"""What usually causes a fault, told from what the search did. Its source is never read."""

from itertools import pairwise
from typing import Any

from core.search.events import Work
from puzzles.usercode.search import answers
from puzzles.usercode.search.boards import SearchBoards, Slip
from puzzles.usercode.search.trials import Runner, Trial
from puzzles.usercode.world import State, World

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
_CRASHES = {
    "not supported between": "two entries of the heap tie, so Python compares what comes next in "
    "them. Put a counter after the priority.",
    "unhashable": "a list is put in a set, or used as a key. Store the state alone.",
    "values to unpack": "an entry is taken apart in another shape than it was made in. A "
    "successor is (state, action, cost).",
    "is not a state": "a whole node or successor is passed where its state should be.",
    "RecursionError": "a recursion never ends. Look for a missing base case, or for parents that "
    "form a circle.",
}


def usual_cause(failure: Trial, runner: Runner, boards: SearchBoards[Any]) -> Work[str | None]:
    """A clause that follows "Usually", and its cure."""
    world = failure.case.world
    if world.is_goal(world.start):
        return "it never tests whether the start is itself the goal. The path is then empty."
    if failure.fault == answers.NOT_CHEAPEST:
        return (yield from _too_dear(failure, runner, boards))
    causes = {
        answers.NOT_FEWEST: _too_long,
        answers.ILLEGAL: _illegal,
        answers.FALSE_PATH: _false_path,
        answers.MISSED: _missed,
        answers.CRASH: _crash,
        answers.TOO_MUCH_WORK: _too_much_work,
    }
    return causes[failure.fault](failure) if failure.fault in causes else None


def _too_dear(failure: Trial, runner: Runner, boards: SearchBoards[Any]) -> Work[str]:
    for slip, probe in boards.probes.items():
        trial = yield from runner.run(probe, is_blind=True, is_fresh=True)
        if trial.fault == answers.NOT_CHEAPEST:
            return _SLIPS[slip]
    if (yield from runner.run(failure.board, is_blind=True, is_fresh=True)).fault:
        return (
            "a cheaper way to a queued state is not recorded in full. Its g, its parent and its "
            "priority must all change."
        )
    if _has_update(failure):
        return (
            "it drops h when it updates a queued state, or compares a g with an f: with h = 0 it "
            "gets this board right. The priority is g + h there too."
        )
    return (
        "it uses h wrongly, since it gets this board right when h is 0. A successor's priority "
        "must be its own g + h. Check that you never store an f as a g, or compare the two."
    )


def _has_update(failure: Trial) -> bool:
    """Whether a state on its path had been generated before, from another parent."""
    world, route = failure.case.world, failure.verdict.route
    first_parent: dict[State, State] = {}
    for state in map(tuple, reversed(failure.ending.trail)):
        first_parent |= {move.state: state for move in world.successors(state)}
    path = world.start, *(move.state for move in (route.moves if route else ()))
    return any(first_parent.get(child, parent) != parent for parent, child in pairwise(path))


def _too_long(failure: Trial) -> str:
    if failure.case.world.has_costs:
        return "it orders its frontier by cost. Breadth-first search counts moves alone."
    return (
        "it takes the newest state from its frontier, and not the oldest; or a longer way to a "
        "state replaces the first, or bars it as visited."
    )


def _arrives(world: World, actions: list[str]) -> bool:
    return world.reaches_goal(world.follow(actions))


def _illegal(failure: Trial) -> str:
    world, actions, route = failure.case.world, failure.ending.actions or [], failure.verdict.route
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


def _false_path(_failure: Trial) -> str:
    return "when the frontier runs out, it returns the last path that it tried. Return None there."


def _missed(failure: Trial) -> str:
    if not failure.ending.expanded:
        return "it returns before it expands anything, or skips the start as already visited."
    return (
        "it gives up too soon: a return inside the loop, a recursive call whose result is "
        "dropped, or a state that is marked when pushed and then skipped when popped."
    )


def _crash(failure: Trial) -> str | None:
    cause = failure.ending.cause
    if known := next((hint for sign, hint in _CRASHES.items() if sign in cause), None):
        return known
    if failure.case.right:
        return None
    if "IndexError" in cause or "empty" in cause.lower():
        return (
            "there is no check for an empty frontier. Loop while it has entries, then return None."
        )
    return "the code after the loop assumes that the goal was found. Return None if it was not."


def _too_much_work(failure: Trial) -> str:
    if failure.is_out_of_time and not failure.case.right:
        return "it waits or loops when the frontier is empty. Return None there."
    if failure.is_out_of_time:
        return "a loop makes no progress, as when parents form a circle and are followed back."
    trail = list(map(tuple, failure.ending.trail))
    if trail.count(failure.case.world.start) > 2 or (failure.case.world.size or 0) < 5:
        return (
            "there is no visited set, or it holds whole nodes and not states, so the search "
            "goes back and forth."
        )
    return (
        "a state is expanded once for each path to it. Skip a popped state that has been expanded "
        "already, and never take one out of the visited set."
    )
