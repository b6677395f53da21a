"""Running one of a user's searches on boards whose answers are known."""

from collections.abc import Iterable
from typing import NamedTuple

from core.board import Board
from core.running.task import drain
from core.search.events import Work
from core.search.facts import Promise
from puzzles.usercode.check.grading import Grade, SearchFault, grade
from puzzles.usercode.check.truth import Truth, score
from puzzles.usercode.contract import Description
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.process import SearchProcess
from puzzles.usercode.sandbox.protocol import Ended, Ending, SearchCall
from puzzles.usercode.shapes.names import is_depth_limited, is_tree_search
from puzzles.usercode.world import Route, World

SPARE_EXPANSIONS = 50
EXPANSIONS_PER_STATE = 10
EXPANSIONS_PER_STATE_WITH_COSTS = 40
"""Costs give an honest reason to expand a state again: a cheaper path to it."""
TREE_SEARCH_EXPANSIONS = 400
SHALLOW_GOAL = 3
"""Even a tree search finds a goal that is so near, within its expansions."""


class SolvedBoard(NamedTuple):
    """This is a board with its right answer, for one promise."""

    world: World
    best_route: Route | None
    best_score: float | None
    """This is None, like the route, if the board has no solution."""


def solve(world: World, promise: Promise) -> SolvedBoard:
    route = drain(Truth(world, promise).best_route())
    return SolvedBoard(world, route, score(route, promise) if route else None)


class GradedCall(NamedTuple):
    """This is one call of a search on one board, with how it ended and its grade."""

    solved: SolvedBoard
    ending: Ending
    grade: Grade
    ran_out_of_time: bool
    may_give_up: bool
    """It gave no answer, which a search of its kind need not on this board."""

    @property
    def fault(self) -> SearchFault | None:
        return None if self.may_give_up else self.grade.fault

    @property
    def world(self) -> World:
        return self.solved.world

    @property
    def board(self) -> Board:
        return self.solved.world.board

    @property
    def is_solvable(self) -> bool:
        return self.solved.best_route is not None


class Conditions(NamedTuple):
    """These say how calls are made. `SearchCall` explains them."""

    seconds: float | None = None
    """None means the runner's usual time."""
    is_fresh: bool = False
    is_blind: bool = False
    keeps_trail: bool = False


class Runner:
    """A runner calls one function. It keeps its process from board to board, until it is closed."""

    def __init__(
        self, file: UserFile, function: str, promise: Promise, world: type[World], seconds: float
    ) -> None:
        self._file = file
        self._function = function
        self._world = world
        self._is_tree_search = is_tree_search(function)
        self._process: SearchProcess | None = None
        self.promise = promise
        self.seconds = seconds
        self.is_written = False
        """Once that is known, reaching the stub's last line is only a way to report no path."""

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def describe(self) -> Work[Description]:
        """Work out how the function is called. Raise `UserFileError` if no shape fits it."""
        return (yield from self._running().describe(self._function))

    def literal(self, board: Board) -> Work[str]:
        """Return a board as a plain program's own source or input. No call may be waiting."""
        return (yield from self._running().literal(self._function, self._world(board)))

    def _running(self) -> SearchProcess:
        if self._process is None:
            self._process = SearchProcess(self._file, self._world)
        return self._process

    def begin(self, boards: Iterable[SolvedBoard], conditions: Conditions) -> None:
        """Start a call on each board. Take them from `next_call` in order, or else close."""
        self._running().begin([self._call_on(solved.world, conditions) for solved in boards])

    def next_call(self, solved: SolvedBoard) -> Work[GradedCall]:
        """Wait for the call on this board, which must be the next that was begun, and grade it."""
        assert self._process
        ending = yield from self._process.next_ending()
        if self._process.is_lost:
            self.close()
        if ending.how is Ended.CRASHED and ending.needs_other_environment:
            raise UserFileError(self._file, ending.line, ending.cause)
        if ending.how is Ended.AT_STUB and self.is_written:
            ending = ending._replace(how=Ended.RETURNED)
        its_grade = grade(solved.world, ending, self.promise, solved.best_score)
        has_expansions_left = ending.expanded < self._most_expansions(solved.world)
        ran_out_of_time = ending.how is Ended.OUT_OF_BUDGET and has_expansions_left
        may_give_up = not ran_out_of_time and self._may_give_up(its_grade.fault, solved)
        return GradedCall(solved, ending, its_grade, ran_out_of_time, may_give_up)

    def run(self, board: Board, conditions: Conditions) -> Work[GradedCall]:
        """Make and grade one call."""
        solved = solve(self._world(board), self.promise)
        self.begin([solved], conditions)
        return (yield from self.next_call(solved))

    def run_alone(self, board: Board) -> Work[GradedCall]:
        """Make the first call of a new process, which is how the user will watch it."""
        self.close()
        return (yield from self.run(board, Conditions(keeps_trail=True)))

    def _call_on(self, world: World, conditions: Conditions) -> SearchCall:
        return SearchCall(
            self._function,
            self._world,
            world.board,
            self._most_expansions(world),
            conditions.seconds or self.seconds,
            is_interrupted=True,
            is_fresh=conditions.is_fresh,
            is_blind=conditions.is_blind,
            keeps_trail=conditions.keeps_trail,
        )

    def _most_expansions(self, world: World) -> int:
        if self._is_tree_search:
            return TREE_SEARCH_EXPANSIONS
        per_state = EXPANSIONS_PER_STATE_WITH_COSTS if world.has_costs else EXPANSIONS_PER_STATE
        return SPARE_EXPANSIONS + per_state * (world.size or 0)

    def _may_give_up(self, fault: SearchFault | None, solved: SolvedBoard) -> bool:
        """Tell whether this fault is, on this board, only the nature of this kind of search."""
        if fault is SearchFault.MISSED_PATH:
            # Any limit on depth allows one move.
            return is_depth_limited(self._function) and solved.best_score != 1
        if fault is not SearchFault.TOO_MUCH_WORK or not self._is_tree_search:
            return False
        if solved.best_score is None:
            return True
        if self.promise is Promise.ANY:
            # A depth-first tree search can go round two states for ever, unless one is the goal.
            return solved.world.size != 2
        return solved.best_score > SHALLOW_GOAL
