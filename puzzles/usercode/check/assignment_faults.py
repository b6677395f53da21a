"""Showing a fault of a student's problem class or heuristic, in a picture and in words."""

from typing import Any

from core.words import format_cell, join_words, plural
from puzzles.shared.display.directions import straight_runs
from puzzles.shared.display.scene import Scene
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.check.assignment_report import Counterexample, Finding
from puzzles.usercode.check.own_problem import Fault, Flaw, Survey
from puzzles.usercode.course import told_apart
from puzzles.usercode.sandbox.process import NotWrittenError
from puzzles.usercode.world import World

MOST_GOALS_NAMED = 8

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
    truth = "the truth is 0"
    if actions:
        truth = f"the walk that is drawn costs {cost}: {_listed(rest, actions)}"
    scene = rest.draw(rest.follow(actions))
    where = assignment.describe(board, node.state)
    reason = f"At {where}, your estimate is {h}, but {truth}."
    if actions:
        hint = assignment.why_too_high(first_seen.world.board, first_seen.estimates)
    else:
        hint = _NOT_ZERO
    return Finding(
        flaw.fault,
        f"{reason}\n{_in_picture(scene, rest)}\n{_how_reached(flaw, survey, assignment)}",
        hint,
        board,
        scene,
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
    scene = rest.draw(rest.follow([flaw.move.action]))
    reason = f"{step}. It {change}."
    return Finding(
        flaw.fault,
        f"{reason}\n{_in_picture(scene, rest)}\n{_how_reached(flaw, survey, assignment)}",
        assignment.why_inconsistent(before.state, after.state),
        board,
        scene,
    )


def _listed(world: World, actions: list[str]) -> str:
    """Return a walk from the world's start in the words of `solve`, such as "left 3, up 1"."""
    return straight_runs(world.solved(world.follow(actions), optimal=False).solution)


def _in_picture(scene: Scene, rest: World) -> str:
    """Say where a picture shows a state and the goals that it has left. `rest` starts there."""
    (row, column), *ends = rest.draw(rest.follow([])).key_cells()
    where = (
        f"In the picture that is row {row}, column {column}: "
        "rows count from the top, and y from the bottom."
    )
    goals = [end for end in ends if end != (row, column)]
    if not goals:
        return where
    names = [f"{scene.look(goal).label} at {format_cell(goal)}" for goal in goals]
    if len(names) > MOST_GOALS_NAMED:
        names[MOST_GOALS_NAMED:] = [plural(len(names) - MOST_GOALS_NAMED, "other")]
    return f"{where} Left to visit: {join_words(names)}."


def _how_reached(flaw: Flaw, survey: Survey, assignment: Assignment[Any]) -> str:
    actions = survey.actions_to(flaw.node)
    if not actions:
        return "That is the start state."
    start = assignment.describe(survey.world.board, survey.world.start)
    return f"To get there, start at {start}, and go {_listed(survey.world, actions)}."


def _wrong_rule(flaw: Flaw, survey: Survey, assignment: Assignment[Any]) -> Finding:
    world = survey.world
    actions = survey.actions_to(flaw.node)
    what, hint = _what_went_wrong(flaw, survey)
    when = f"After going {_listed(world, actions)}" if actions else "In the start state"
    reason = f"{when}, at {assignment.describe(world.board, flaw.node.state)}, {what}."
    if flaw.fault is Fault.CHANGES_STATE:
        reason += " That happens only if the heuristic is called."
        hint = _SIDE_EFFECT
    elif not actions and hint != _WRONG_COST:
        hint = f"{hint} Or else {_WRONG_START}"
    if flaw.move and flaw.move.child is None:
        actions.append(flaw.move.action)
    scene = world.draw(world.follow(actions))
    rest = assignment.world(assignment.starting_at(world.board, flaw.node.state))
    return Finding(flaw.fault, f"{reason}\n{_in_picture(scene, rest)}", hint, world.board, scene)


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
