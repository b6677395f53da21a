"""Naming the cause of a plain program's fault, or else the few that fit.

Each cause is a clause to follow "Usually", and then its cure.
"""

from collections import Counter
from random import Random
from typing import Any

from core.search.events import Work
from puzzles.usercode.boards import SearchBoards
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.plain_causes import indexes
from puzzles.usercode.check.plain_causes.priorities import Ordering, orderings_that_fit
from puzzles.usercode.check.plain_causes.source_signs import Signs, signs_in
from puzzles.usercode.check.runner import Conditions, GradedCall, Runner

BOARDS_MADE = 200
BOARDS_OF_EACH_SHAPE = 16
TRACED = Conditions(seconds=0.25, keeps_trail=True)
MOST_FAIR_VISITS = 10
"""A recursion that expands one cell more often than this, and then overflows, is going round."""
_FAULTS_OF_A_LOST_EDGE = SearchFault.MISSED_PATH, SearchFault.NOT_FEWEST, SearchFault.NOT_CHEAPEST

_WRAPS = (
    "a negative index wraps round: grid[-1] is the last row, and no error. Test that the row and "
    "the column are at least 0."
)
_SWAPS_SIZES = (
    "rows and columns are swapped, as it fails only on grids that are not square. A row is below "
    "len(grid), a column is below len(grid[0]), and a cell is grid[row][column]."
)
_NO_PARENT = (
    "it follows the parents back from a goal that was never reached. Test that the goal is among "
    "them first, and return None if it is not."
)
_NO_PATH = (
    "it does not expect a board with no path, as this one is. Test for an empty frontier before "
    "you take from it, and return None if the goal was not reached."
)
_NO_MARK = (
    "a cell is never marked as visited, or the test of the mark never holds, so the recursion goes "
    "back and forth. Mark each cell before you try its neighbours."
)
_NO_PROGRESS = (
    "a loop makes no progress: it never takes its cell off the queue, or never steps on to the "
    "parent, or follows parents that form a circle."
)
_NO_CHECK_ON_POPPING = (
    "there is no check on popping, so a cell that was queued twice is expanded twice, and so are "
    "all the cells after it. Skip a popped cell that is visited, or mark cells as you queue them."
)
_ORDERINGS = {
    Ordering.SQUARED: "the heuristic is a squared distance, which is too high. Use abs(dx) + "
    "abs(dy) for four moves, or max(abs(dx), abs(dy)) for eight.",
    Ordering.MANHATTAN: "the heuristic is the Manhattan distance, which is too high with diagonal "
    "moves. Use max(abs(dx), abs(dy)).",
    Ordering.WEIGHTED: "the heuristic is multiplied by a weight, and so is too high. Take the "
    "weight away.",
    Ordering.NO_G: "the priority has no g. It is the distance to the goal alone, so add the "
    "cost of the path so far.",
    Ordering.MOVES: "it ignores costs. Order the frontier by the cost of the whole path so far.",
    Ordering.CELL: "the queue is ordered by the cells themselves. Put the priority first in each "
    "entry, as in (priority, cell).",
    Ordering.NEWEST: "it takes the newest cell from its frontier, and not the oldest. Use "
    "popleft() or pop(0).",
}
_BOOKKEEPING = [
    "a worse way to a cell replaces its parent or its cost",
    "a better way to a queued cell is not recorded",
    "the search ends when the goal is queued, and not when it is taken",
]
_WRONG_PRIORITY = [
    "the heuristic is too high, as a squared distance is",
    "the priority is not g + h",
    "cells are taken in the wrong order",
]
_MISCOUNTED = ["a negative index wraps round", "the length is counted wrongly"]
_GIVES_UP = [
    "a test of the bounds is off by one",
    "a direction is missing",
    "there is a return inside the loop",
    "the result of a recursive call is dropped",
    "a cell is marked when it is queued, and then skipped when it is taken",
]
_BAD_INDEX = ["a test of the bounds is missing or off by one", "rows and columns are swapped"]


def plain_cause(failure: GradedCall, runner: Runner, boards: SearchBoards[Any]) -> Work[str | None]:
    """Return the cause, or None if it is one that a course's search could have too."""
    signs = signs_in(runner.file.path, runner.function)
    exception = failure.ending.exception
    if failure.fault is SearchFault.TOO_MUCH_WORK:
        return (yield from _why_too_much_work(failure, runner, signs))
    if exception.startswith("KeyError") and not failure.is_solvable:
        return _NO_PARENT
    if exception.startswith("RecursionError"):
        return _NO_MARK if _goes_back_and_forth(failure) else None
    if "not supported between" in exception and signs.ignored_priority:
        return _ignored_priority(signs)
    if failure.fault is SearchFault.CRASH and "index" not in exception.partition(":")[2]:
        return None

    others = yield from _more_calls(runner, boards)
    if indexes.wraps_round(failure, others):
        return _WRAPS
    if indexes.swaps_sizes(failure, others):
        return _SWAPS_SIZES
    if failure.fault in _FAULTS_OF_A_LOST_EDGE:
        edges = indexes.edges_never_entered(failure, others)
        if edges:
            return _never_enters(edges)
    return _why_by_fault(failure, others, signs)


def _more_calls(runner: Runner, boards: SearchBoards[Any]) -> Work[list[GradedCall]]:
    """Trace it on large boards, both square and oblong, as the failing one is too small to tell."""
    random = Random(0)
    made = [boards.make(random, 1) for _ in range(BOARDS_MADE)]
    made.sort(key=lambda board: board.height * board.width, reverse=True)
    chosen = {True: 0, False: 0}
    calls = []
    for board in made:
        is_square = board.height == board.width
        if chosen[is_square] < BOARDS_OF_EACH_SHAPE:
            chosen[is_square] += 1
            call = yield from runner.run(board, TRACED)
            if call.ran_out_of_time:
                break
            calls.append(call)
    return calls


def _one_of(causes: list[str]) -> str:
    return f"it is one of these: {'; '.join(causes[:-1])}; or {causes[-1]}."


def _ignored_priority(signs: Signs) -> str:
    return (
        f"the priority is lost at {signs.ignored_priority}: the second argument of "
        "PriorityQueue.put says only whether to block. Write put((priority, item))."
    )


def _goes_back_and_forth(call: GradedCall) -> bool:
    visits = Counter(call.trail)
    return max(visits.values(), default=0) > MOST_FAIR_VISITS


def _never_enters(edges: list[indexes.Edge]) -> str:
    names = " or the ".join(edge.name.lower().replace("_", " ") for edge in edges)
    return (
        f"a test of the bounds is off by one, as it never enters the {names}. The test is "
        "0 <= row < len(grid) and 0 <= column < len(grid[0])."
    )


def _why_crashed_with_no_path(failure: GradedCall, others: list[GradedCall], signs: Signs) -> str:
    crashes = [call for call in others if call.fault is SearchFault.CRASH and call.is_solvable]
    if any(call.ending.line == failure.ending.line for call in crashes):
        return _one_of(_BAD_INDEX)
    if signs.is_new_list:
        return f"{_NO_PATH} At {signs.is_new_list}, `is` matches no list, so compare with `==`."
    return _NO_PATH


def _why_by_fault(failure: GradedCall, others: list[GradedCall], signs: Signs) -> str | None:
    length = failure.ending.length
    best = failure.solved.best_score
    if length is not None and best is not None and length < best:
        return _one_of([*_MISCOUNTED, "it passes through a wall"])
    match failure.fault:
        case SearchFault.NOT_CHEAPEST | SearchFault.NOT_FEWEST:
            return _why_not_best(failure, others, signs)
        case SearchFault.MISSED_PATH:
            return _one_of(_GIVES_UP) if failure.ending.expanded else None
        case SearchFault.CRASH if failure.is_solvable:
            return _one_of(_BAD_INDEX)
        case SearchFault.CRASH:
            return _why_crashed_with_no_path(failure, others, signs)
        case SearchFault.ILLEGAL_PATH:
            return _one_of(
                [
                    "dead ends stay in the path, as all branches share one list",
                    "a wall or an edge is not tested",
                    "rows and columns are swapped",
                ]
            )
        case SearchFault.FALSE_PATH:
            return _one_of(
                [
                    "it gives an answer though the frontier ran out before the goal",
                    "a wall or an edge is not tested",
                ]
            )
    return None


def _why_not_best(failure: GradedCall, others: list[GradedCall], signs: Signs) -> str:
    orderings = orderings_that_fit([failure, *others])
    if signs.ignored_priority and Ordering.CELL in orderings:
        return _ignored_priority(signs)
    miscounted = _MISCOUNTED[1:] if failure.ending.length is not None else []
    if Ordering.SOUND in orderings or (
        failure.fault is SearchFault.NOT_FEWEST and Ordering.MOVES in orderings
    ):
        return _one_of(_BOOKKEEPING + miscounted)
    if len(orderings) == 1:
        return _ORDERINGS[orderings[0]]
    if orderings:
        return _one_of([_ORDERINGS[ordering].partition(". ")[0] for ordering in orderings])
    lost = [f"put at {signs.ignored_priority} drops the priority"] if signs.ignored_priority else []
    return _one_of([*lost, *_WRONG_PRIORITY, _BOOKKEEPING[1], *miscounted])


def _why_too_much_work(failure: GradedCall, runner: Runner, signs: Signs) -> Work[str | None]:
    traced = failure
    if not failure.ending.trail:
        traced = yield from runner.run(failure.board, TRACED)
    trail = traced.trail
    if len(trail) == len(set(trail)):
        return _NO_PROGRESS if failure.ran_out_of_time and failure.is_solvable else None
    if signs.idle_continue:
        return (
            f"the `continue` in the inner loop at {signs.idle_continue} goes on with that loop, so "
            "the cell is queued after all. Write `if any(...): continue` in its place."
        )
    if indexes.wraps_round(traced, []):
        return _WRAPS
    if trail.count(trail[0]) > 2:
        return "there is no visited set, or its test never holds, so it goes back and forth."
    if traced.ran_out_of_expansions:
        return _NO_CHECK_ON_POPPING
    return "it tries every path, as a cell that it backs out of is no longer visited."
