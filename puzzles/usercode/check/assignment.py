"""Checking a student's problem class and its heuristic, on one board or on generated ones."""

from collections.abc import Callable
from contextlib import closing
from statistics import fmean
from typing import Any

from core.board import Board
from core.running.task import Task, result_of
from core.search.best_first import a_star
from core.search.distances import SparseCosts
from core.search.events import Work, progress
from core.search.outcomes import Result
from puzzles.shared.shrinking import Retest, shrink
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.check.assignment_faults import explain, not_written
from puzzles.usercode.check.assignment_report import AssignmentReport
from puzzles.usercode.check.own_problem import (
    MOST_STATES,
    Fault,
    Flaw,
    Survey,
    SurveyedProblem,
    true_costs,
)
from puzzles.usercode.course import HIGHEST_ESTIMATE
from puzzles.usercode.sandbox.child import clock
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.process import NotWrittenError, ProblemProcess
from puzzles.usercode.sandbox.protocol import ExploreProblem, HostLostError
from puzzles.usercode.world import State

CHECK_SECONDS = 60.0
"""After so long, no more boards or states are begun."""
SHRINK_SECONDS = 10.0
SAMPLED_STATES = 5000
"""So many are checked on a board that has too many for the true costs to be worked out."""
CLASS_BOARDS = 10
"""The class is tried by itself on so many boards, before its heuristic is called at all."""


def check_assignment(
    file: UserFile, assignment: Assignment[Any], board: Board | None = None
) -> Work[AssignmentReport]:
    """Check a file on a board, or else on generated ones. A crash raises `UserFileError`."""
    with closing(ProblemProcess(file, assignment.world)) as process:
        check = AssignmentCheck(file, assignment, process, board)
        try:
            yield from check.run()
        except NotWrittenError as error:
            check.report.finding = not_written(error)
    return check.report


class AssignmentCheck:
    """This looks for the most basic fault first, as an estimate means nothing in a wrong class."""

    def __init__(
        self,
        file: UserFile,
        assignment: Assignment[Any],
        process: ProblemProcess,
        board: Board | None,
    ) -> None:
        self._file = file
        self._assignment = assignment
        self._process = process
        self._is_generated = board is None
        self._boards = [board] if board else list(assignment.boards())
        self._kept_costs: dict[Board, SparseCosts[State] | None] = {}
        """The true costs on the first boards, each of which is surveyed twice."""
        self.report = AssignmentReport(assignment.class_name, self._is_generated)

    def run(self) -> Work[None]:
        for board in self._boards[:CLASS_BOARDS]:
            yield from self._check_class(board)
            if self.report.finding:
                return
        yield from self._check_heuristic()

    def _check_class(self, board: Board) -> Work[None]:
        survey = yield from self._survey(board, function="")
        if survey.problem_flaw():
            self.report.boards = self._boards.index(board) + 1
            yield from self._blame(survey, Survey.problem_flaw, function="")

    def _check_heuristic(self) -> Work[None]:
        function = self._file.function
        inconsistent = None
        deadline = clock() + CHECK_SECONDS
        for number, board in enumerate(self._boards):
            if clock() > deadline:
                self.report.is_cut_short = True
                break
            yield progress(number, len(self._boards))
            survey = yield from self._survey(board, function)
            if survey.problem_flaw():
                yield from self._check_class(board)
                if self.report.finding is None:
                    yield from self._blame(survey, _side_effect, function)
                return
            self._count(survey)
            if not self._is_generated:
                yield from self._measure(survey)
            if survey.overestimate():
                yield from self._blame(survey, Survey.overestimate, function)
                return
            # A later board may yet show an overestimate, which matters more.
            if inconsistent is None and survey.inconsistency():
                inconsistent = survey
        if inconsistent:
            yield from self._blame(inconsistent, Survey.inconsistency, function)

    def _survey(self, board: Board, function: str) -> Work[Survey]:
        try:
            return (yield from self._take_survey(board, function))
        except UserFileError as error:
            is_about_board = error.line and self._process.has_explored
            if self._is_generated and is_about_board and not isinstance(error, NotWrittenError):
                message = f"{error.message} The board was {self._assignment.in_one_line(board)}"
                raise UserFileError(self._file, error.line, message) from None
            raise

    def _take_survey(self, board: Board, function: str) -> Work[Survey]:
        """Visit the user's states on a board. With no function, no heuristic is called."""
        assignment = self._assignment
        world = assignment.world(board)
        if board in self._kept_costs:
            costs = self._kept_costs[board]
        else:
            costs = yield from true_costs(world)
        if board in self._boards[:CLASS_BOARDS]:
            self._kept_costs[board] = costs
        most_states = SAMPLED_STATES if costs is None else MOST_STATES
        request = ExploreProblem(
            assignment.world, board, assignment.class_name, function, most_states, CHECK_SECONDS
        )
        return Survey(world, (yield from self._process.explore(request)), costs)

    def _count(self, survey: Survey) -> None:
        report = self.report
        estimates = survey.estimates
        report.boards += 1
        report.states += len(estimates)
        report.negative += len([h for h in estimates.values() if h < 0])
        report.is_complete = report.is_complete and survey.is_complete
        report.is_trivial = report.is_trivial and not any(estimates.values())

    def _measure(self, survey: Survey) -> Work[None]:
        estimates = survey.estimates
        self.report.mean_estimate = sum(estimates.values()) / len(estimates)
        if survey.is_complete:
            self.report.mean_cost = fmean(survey.costs[state] for state in estimates)
            self.report.a_star = yield from _a_star_on(survey)

    def _blame(
        self, survey: Survey, find: Callable[[Survey], Flaw | None], function: str
    ) -> Work[None]:
        """Report the flaw that `find` sees in a survey, on the smallest board that shows it."""
        smallest = survey
        if self._is_generated:
            smallest = yield from self._shrunk(survey, find, function)
        flaw = find(smallest)
        assert flaw
        self.report.finding = explain(flaw, smallest, self._assignment, first_seen=survey)

    def _shrunk(
        self, survey: Survey, find: Callable[[Survey], Flaw | None], function: str
    ) -> Work[Survey]:
        smallest = survey
        kind = _kind_of(find(survey), survey)

        def retest(board: Board) -> Work[Retest]:
            nonlocal smallest
            try:
                retested = yield from self._take_survey(board, function)
            except UserFileError as error:
                return Retest(has_same_fault=False, hit_a_limit=isinstance(error, HostLostError))
            is_same = _kind_of(find(retested), retested) == kind
            if is_same:
                smallest = retested
            return Retest(has_same_fault=is_same, hit_a_limit=False)

        deadline = clock() + SHRINK_SECONDS
        board: Any = survey.world.board  # `Board` does not declare that it can be hashed.
        simpler = self._assignment.simpler
        yield from shrink(
            board, simpler, retest, most_limits_hit=1, has_time=lambda: clock() < deadline
        )
        return smallest


def _side_effect(survey: Survey) -> Flaw | None:
    """Return any flaw in a class that had none before its heuristic was called."""
    flaw = survey.problem_flaw()
    return flaw._replace(fault=Fault.CHANGES_STATE) if flaw else None


def _kind_of(flaw: Flaw | None, survey: Survey) -> tuple[Fault, bool] | None:
    """Return what shrinking must keep: the fault, and whether it shows at a goal."""
    return (flaw.fault, survey.world.is_goal(flaw.node.state)) if flaw else None


def _a_star_on(survey: Survey) -> Work[Result]:
    def heuristic(number: int) -> float:
        return min(max(survey.nodes[number].estimate, 0), HIGHEST_ESTIMATE)

    task = Task(a_star(SurveyedProblem(survey), heuristic), None)
    for _ in task.slices():
        yield progress()
    return result_of(task)
