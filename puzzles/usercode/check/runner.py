"""Running one of a user's searches on boards whose answers are known."""

from collections.abc import Iterable
from typing import NamedTuple

from core.board import Board
from core.search.events import Work, progress
from core.search.facts import Promise
from puzzles.usercode.check.grading import Grade, SearchFault
from puzzles.usercode.check.solved_boards import SolvedBoard, solve
from puzzles.usercode.contract import Description
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.process import SearchProcess
from puzzles.usercode.sandbox.protocol import Ended, Ending, SearchCall
from puzzles.usercode.shapes.names import is_depth_limited, is_tree_search
from puzzles.usercode.world import State, World

SPARE_EXPANSIONS = 50
EXPANSIONS_PER_STATE = 10
EXPANSIONS_PER_STATE_WITH_COSTS = 40
"""Costs give an honest reason to expand a state again: a cheaper path to it."""
TREE_SEARCH_EXPANSIONS = 400
TRACING_SLOWNESS = 8
"""A plain program gets so many times as long when it is traced for its expansions."""
SHALLOW_GOAL = 3
"""Even a tree search finds a goal that is so near, within its expansions."""


class GradedCall(NamedTuple):
    """This is one call of a search on one board, with how it ended and its grade."""

    solved: SolvedBoard
    ending: Ending
    grade: Grade
    ran_out_of_time: bool
    may_give_up: bool
    """It gave no answer, which a search of its kind need not on this board."""
    lost_its_process: bool = False

    @property
    def fault(self) -> SearchFault | None:
        return None if self.may_give_up else self.grade.fault

    @property
    def ran_out_of_expansions(self) -> bool:
        return self.ending.how is Ended.OUT_OF_BUDGET and not self.ran_out_of_time

    @property
    def trail(self) -> list[State]:
        """The states that it expanded, which reach us from its process as lists."""
        return [tuple(state) for state in self.ending.trail]

    @property
    def world(self) -> World:
        return self.solved.world

    @property
    def board(self) -> Board:
        return self.solved.world.board

    @property
    def is_solvable(self) -> bool:
        return self.solved.is_solvable


class Conditions(NamedTuple):
    """These say how calls are made. `SearchCall` explains them."""

    seconds: float | None = None
    """None means the runner's usual time."""
    is_fresh: bool = False
    is_blind: bool = False
    keeps_trail: bool = False


class FileProcess:
    """This is the process that a file's searches share. It starts again whenever it is needed."""

    def __init__(self, file: UserFile, world: type[World]) -> None:
        self.file = file
        self.world = world
        self.boards_kept: set[int] = set()
        """The numbers of the boards that need not be sent again."""
        self.last_function: str | None = None
        self._process: SearchProcess | None = None

    def running(self) -> SearchProcess:
        if self._process is None:
            self._process = SearchProcess(self.file, self.world)
        return self._process

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None
        self.boards_kept.clear()
        self.last_function = None


class Runner:
    """A runner calls one function, and grades its answers."""

    def __init__(
        self,
        process: FileProcess,
        function: str,
        description: Description,
        promise: Promise,
        seconds: float,
    ) -> None:
        self._process = process
        self._is_tree_search = is_tree_search(function)
        self._calls_waiting = 0
        self.file = process.file
        self.function = function
        self.description = description
        self.promise = promise
        self.seconds = seconds
        self.meanwhile = progress()
        """The event that it yields while it waits for a call."""
        self.has_hung = False
        self.is_written = False
        """Once that is known, reaching the stub's last line is only a way to report no path."""

    def close(self) -> None:
        self._process.close()
        self._calls_waiting = 0

    @property
    def has_calls_waiting(self) -> bool:
        return self._calls_waiting > 0

    def abandon_calls(self) -> None:
        """Drop any calls that were begun and not taken, which costs the process."""
        if self.has_calls_waiting:
            self.close()

    def solve(self, board: Board) -> SolvedBoard:
        return solve(self._process.world(board), self.promise)

    def literal(self, board: Board) -> Work[str]:
        """Return a board as a plain program's own source or input. No call may be waiting."""
        world = self._process.world(board)
        return (yield from self._process.running().literal(self.function, world))

    def begin(self, boards: Iterable[SolvedBoard], conditions: Conditions) -> None:
        """Start a call on each board. Take them from `next_call` in order, or abandon them."""
        calls = [self._call_on(solved, conditions) for solved in boards]
        if calls and self._process.last_function not in (None, self.function):
            # Another search may have left something in a module that both import.
            calls[0] = calls[0]._replace(is_fresh=True)
        self._process.last_function = self.function
        self._process.running().begin(calls)
        self._calls_waiting = len(calls)

    def next_call(self, solved: SolvedBoard) -> Work[GradedCall]:
        """Wait for the call on this board, which must be the next that was begun, and grade it."""
        process = self._process.running()
        self._calls_waiting -= 1
        ending = yield from process.next_ending(meanwhile=self.meanwhile)
        if process.is_lost:
            self.close()
        if ending.how is Ended.CRASHED and ending.needs_other_environment:
            raise UserFileError(self.file, ending.line, ending.cause)
        if ending.how is Ended.AT_STUB and self.is_written:
            ending = ending._replace(how=Ended.RETURNED)
        its_grade = solved.grade(ending, self.promise)
        ran_out_of_time = ending.how is Ended.OUT_OF_BUDGET and (
            ending.expanded < self._most_expansions(solved.world)
        )
        self.has_hung |= ran_out_of_time
        may_give_up = not ran_out_of_time and self._may_give_up(its_grade.fault, solved)
        return GradedCall(solved, ending, its_grade, ran_out_of_time, may_give_up, process.is_lost)

    def run(self, board: Board, conditions: Conditions) -> Work[GradedCall]:
        """Make and grade one call."""
        solved = self.solve(board)
        self.begin([solved], conditions)
        return (yield from self.next_call(solved))

    def run_alone(self, board: Board, like: GradedCall) -> Work[GradedCall]:
        """Try for an earlier call's fault with nothing left from before, as the user will watch."""
        if not self.description.is_plain:
            self.close()
            return (yield from self.run(board, Conditions(keeps_trail=True)))
        # A plain program is loaded afresh for every call. Tracing it for its trail makes it
        # slower and counts its expansions, which must not give it another fault.
        self.abandon_calls()
        if not like.ran_out_of_time:
            traced = yield from self.run(board, Conditions(is_fresh=True, keeps_trail=True))
            if traced.fault is like.fault and not traced.ran_out_of_time:
                return traced
        return (yield from self.run(board, Conditions(is_fresh=True)))

    def _call_on(self, solved: SolvedBoard, conditions: Conditions) -> SearchCall:
        number = None if self.description.is_plain else solved.number
        is_kept = number in self._process.boards_kept
        if number is not None:
            self._process.boards_kept.add(number)
        seconds = conditions.seconds or self.seconds
        if self.description.is_plain and conditions.keeps_trail:
            seconds *= TRACING_SLOWNESS
        return SearchCall(
            self.function,
            self._process.world,
            None if is_kept else solved.world.board,
            self._most_expansions(solved.world),
            seconds,
            is_interrupted=True,
            is_fresh=conditions.is_fresh,
            is_blind=conditions.is_blind,
            keeps_trail=conditions.keeps_trail,
            board_number=number,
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
            return is_depth_limited(self.function) and solved.best_score != 1
        if fault is not SearchFault.TOO_MUCH_WORK or not self._is_tree_search:
            return False
        if solved.best_score is None:
            return True
        if self.promise is Promise.ANY:
            # A depth-first tree search can go round two states for ever, unless one is the goal.
            return solved.world.size != 2
        return solved.best_score > SHALLOW_GOAL
