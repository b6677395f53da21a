"""Showing a fault of a student's problem class or heuristic, in a picture and in words."""

from typing import Any

from core.words import plural
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.check.assignment_report import Counterexample, Finding
from puzzles.usercode.check.own_problem import Fault, Flaw, Survey
from puzzles.usercode.course import told_apart
from puzzles.usercode.sandbox.process import NotWrittenError

MOST_LISTED = 30

_WRONG_START = "the start state does not hold the starting position and all that is left to do."
_WRONG_MOVE = "a successor has the wrong position or action, or the test for a wall is wrong."
_MISSING_MOVE = "a direction is left out, or a cell is refused because it has been visited."
_WRONG_COST = "the cost is that of the whole path so far, and not of the one move."
_EARLY_GOAL = (
    "the goal test misses one of the goals, or a visit is counted twice, or states share one "
    "record of their visits. Each successor needs its own copy."
)
_LATE_GOAL = "a goal is not noted in the successor that arrives on it, or is forgotten later."
_SIDE_EFFECT = "the heuristic removes things from a list or a grid in the state. Copy it first."
_NOT_ZERO = "the heuristic does not return 0 when nothing is left to do."


def not_written(error: NotWrittenError) -> Finding:
    return Finding(Fault.NOT_WRITTEN, str(error))


def explain(flaw: Flaw, survey: Survey, assignment: Assignment[Any], first_seen: Survey) -> Finding:
    """Explain a flaw. The larger board on which it was `first_seen` tells more of its cause."""
    if flaw.fault is Fault.NOT_ADMISSIBLE:
        return _overestimate(flaw, survey, assignment, first_seen)
    if flaw.fault is Fault.NOT_CONSISTENT:
        return _inconsistency(flaw, survey, assignment)
    return _wrong_rule(flaw, survey, assignment)


def _overestimate(
    flaw: Flaw, survey: Survey, assignment: Assignment[Any], first_seen: Survey
) -> Finding:
    node = flaw.node
    board = survey.world.board
    rest = assignment.world(assignment.starting_at(board, node.state))
    actions = survey.cheapest_actions_from(node.state)
    h, cost = told_apart(node.estimate, len(actions))
    truth = (
        f"the walk that is drawn costs {cost}: {_listed(actions)}" if actions else "the truth is 0"
    )
    where = assignment.describe(board, node.state)
    reason = f"At {where}, your estimate is {h}, but {truth}."
    if actions:
        hint = assignment.why_too_high(first_seen.world.board, first_seen.estimates)
    else:
        hint = _NOT_ZERO
    return Finding(
        flaw.fault,
        f"{reason}\n{_how_reached(flaw, survey, assignment)}",
        hint,
        board,
        rest.draw(rest.follow(actions)),
        Counterexample(rest.board, node.estimate, len(actions)),
    )


def _inconsistency(flaw: Flaw, survey: Survey, assignment: Assignment[Any]) -> Finding:
    assert flaw.move
    before = flaw.node
    after = survey.after(flaw.move)
    board = survey.world.board
    rest = assignment.world(assignment.starting_at(board, before.state))
    fall, cost = told_apart(before.estimate - after.estimate, flaw.move.cost)
    step = f"At {assignment.describe(board, before.state)}, moving {flaw.move.action} costs {cost}"
    change = f"takes your estimate from {before.estimate:g} to {after.estimate:g}, a fall of {fall}"
    return Finding(
        flaw.fault,
        f"{step}. It {change}.\n{_how_reached(flaw, survey, assignment)}",
        assignment.why_inconsistent(before.state, after.state),
        board,
        rest.draw(rest.follow([flaw.move.action])),
    )


def _listed(actions: list[str]) -> str:
    unlisted = len(actions) - MOST_LISTED
    rest = f" and {plural(unlisted, 'more move')}" if unlisted > 0 else ""
    return ", ".join(actions[:MOST_LISTED]) + rest


def _how_reached(flaw: Flaw, survey: Survey, assignment: Assignment[Any]) -> str:
    actions = survey.actions_to(flaw.node)
    if not actions:
        return "That is the start state."
    start = assignment.describe(survey.world.board, survey.world.start)
    return f"To get there, start at {start}, and go {_listed(actions)}."


def _wrong_rule(flaw: Flaw, survey: Survey, assignment: Assignment[Any]) -> Finding:
    world = survey.world
    actions = survey.actions_to(flaw.node)
    what, hint = _what_went_wrong(flaw, survey)
    when = f"After {_listed(actions)}" if actions else "In the start state"
    reason = f"{when}, at {assignment.describe(world.board, flaw.node.state)}, {what}."
    if flaw.fault is Fault.CHANGES_STATE:
        reason += " That happens only if the heuristic is called."
        hint = _SIDE_EFFECT
    elif not actions and hint != _WRONG_COST:
        hint = f"{hint} Or else {_WRONG_START}"
    if flaw.move and flaw.move.child is None:
        actions.append(flaw.move.action)
    return Finding(flaw.fault, reason, hint, world.board, world.draw(world.follow(actions)))


def _what_went_wrong(flaw: Flaw, survey: Survey) -> tuple[str, str]:
    """Return a clause about a rule that is broken, and its usual cause."""
    move = flaw.move
    if flaw.missing_action:
        lacks = f"your successors lack {flaw.missing_action}"
        return f"{lacks}, and so the cheapest walk is lost", _MISSING_MOVE
    if move and move.child is None:
        why = survey.world.why_illegal(flaw.node.state, move.action)
        return f"your successors include {move.action}, which {why}", _WRONG_MOVE
    if move:
        return f"your successor for {move.action} costs {move.cost:g}, and not 1", _WRONG_COST
    if flaw.node.is_goal:
        return "your goal test already says yes", _EARLY_GOAL
    return "your goal test still says no", _LATE_GOAL
