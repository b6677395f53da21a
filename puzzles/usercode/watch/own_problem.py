"""A heuristic that needs the user's own problem class, as one that our searches can call."""

from collections.abc import Hashable
from contextlib import closing
from typing import Any

from core.board import Board
from core.search.events import Work
from core.search.problem import Heuristic
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.check.own_problem import MOST_STATES, Survey, true_costs
from puzzles.usercode.course import HIGHEST_ESTIMATE
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.process import ProblemProcess
from puzzles.usercode.sandbox.protocol import ExploreProblem

MOST_TABULATED = 12_000
"""On a board with more states, only the estimates that A* needs are fetched."""
FETCHING_SECONDS = 120.0


def tabulate(
    assignment: Assignment[Any], file: UserFile, board: Board
) -> Work[tuple[Heuristic[Any], bool]]:
    """Fetch the estimates before the search starts. Return h, and whether none is too high.

    If none that A* needs is too high, its path is the cheapest, whatever the others are.
    """
    survey = yield from _survey(assignment, file, board)
    estimates = survey.estimates
    states = assignment.searched_states(board, estimates)
    table = dict(zip(states, estimates.values(), strict=True))

    def heuristic(state: Hashable) -> float:
        if state not in table and not survey.is_complete:
            cause = f"this board has too many states to ask {file.function} about each."
            raise UserFileError(file, None, f"{cause} Run only astar, or choose fewer goals.")
        # The user's class may leave out states that no cheapest path needs.
        return min(max(table.get(state, 0), 0), HIGHEST_ESTIMATE)

    return heuristic, survey.overestimate() is None


def _survey(assignment: Assignment[Any], file: UserFile, board: Board) -> Work[Survey]:
    world = assignment.world(board)
    costs = yield from true_costs(world)
    if costs is None:
        cause = f"this board has over {MOST_STATES:,} states, too many for {file.function}."
        raise UserFileError(file, None, f"{cause} Choose one with fewer goals.")
    request = ExploreProblem(
        assignment.world,
        board,
        assignment.class_name,
        file.function,
        MOST_STATES,
        FETCHING_SECONDS,
        only_for_a_star=len(costs) > MOST_TABULATED,
    )
    with closing(ProblemProcess(file, assignment.world)) as process:
        survey = Survey(world, (yield from process.explore(request)), costs)
    if survey.problem_flaw():
        cause = f"the states of {assignment.class_name} do not follow the rules on this board."
        raise UserFileError(file, None, f"{cause} To see why, use check heuristic.")
    return survey
