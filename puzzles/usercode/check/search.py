"""Finding a board on which a user's search goes wrong, and making it small."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from core.board import Board
from core.search.events import Work, progress
from core.search.facts import Promise
from core.search.outcomes import UserCodeError
from puzzles.shared.shrinking import Retest, shrink
from puzzles.usercode.check.causes import usual_cause
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.runner import Conditions, GradedCall, Runner, SolvedBoard, solve
from puzzles.usercode.check.truth import score
from puzzles.usercode.course import Course
from puzzles.usercode.sandbox.child import clock
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.process import SearchProcess
from puzzles.usercode.shapes.names import promise_of

CALL_SECONDS = 2.0
LARGEST_BATCH = 100
FULL_GROWTH = 1000
"""After so many boards, they may be of any size."""
MOST_GIVEN_UP = 300
MOST_RELOADS = 300
LEAST_SECONDS = 30
SECONDS_PER_BOARD = 0.006
HANG_SECONDS = 0.2
"""While a hang is being shrunk, a call gets only this long."""
MOST_HANGS = 8


class Caveat(NamedTuple):
    """A caveat is something that a user should know about their check, though it is no fault."""

    headline: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.headline}: {self.detail}" if self.detail else self.headline


KEEPS_STATE = Caveat(
    "It keeps state between calls",
    "it got a board wrong after other calls, but right alone. "
    "Look for a global variable, or a default argument such as visited=set(). "
    "From then on, the file was loaded again for each board.",
)
UNSTEADY = Caveat("It does not go wrong here every time, so it may be right when you watch it.")


@dataclass
class SearchReport:
    """A search report holds what the check of one function found."""

    file: UserFile
    function: str | None
    promise: Promise | None = None
    boards_graded: int = 0
    """The boards that it was graded on, up to its first fault."""
    boards_given_up: int = 0
    """The boards on which it gave no answer, and needed none."""
    failure: GradedCall | None = None
    usual_cause: str | None = None
    caveat: Caveat | None = None
    error: UserCodeError | None = None
    """Why it could not be checked."""

    @property
    def failing_score(self) -> float | None:
        """The score of its path on the failing board, if that is a legal path to the goal."""
        if self.failure is None:
            return None
        route = self.failure.grade.route
        if route is None or not self.failure.world.reaches_goal(route):
            return None
        return score(route, self.promise or Promise.ANY)


class TestBoards:
    """Every function is checked on the same boards. Each is made and solved once, when needed."""

    __test__ = False  # Despite its name, pytest should not collect this class.

    def __init__(self, course: Course[Any], count: int, seed: int) -> None:
        assert course.search_boards
        self.world = course.world
        self.maker = course.search_boards()
        self.count = count
        self._unmade = self._all_boards(Random(seed))
        self._made: list[Board] = []
        self._solved: dict[tuple[int, Promise], SolvedBoard] = {}

    def solved(self, number: int, promise: Promise) -> SolvedBoard:
        """Return a board, counted from 0, with the right answer for a promise."""
        while len(self._made) <= number:
            self._made.append(next(self._unmade))
        if (number, promise) not in self._solved:
            self._solved[number, promise] = solve(self.world(self._made[number]), promise)
        return self._solved[number, promise]

    def _all_boards(self, random: Random) -> Iterator[Board]:
        edge_cases = self.maker.edge_cases
        yield from edge_cases[: max(1, self.count - 1)]
        fully_grown_at = min(FULL_GROWTH, self.count / 2)
        for number in range(self.count - len(edge_cases) - 1):
            yield self.maker.make(random, min(1, number / fully_grown_at))
        yield self.maker.arrived  # This is last, so that it hides no fault that matters more.


def find_searches(file: UserFile, boards: TestBoards) -> Work[list[str]]:
    """Return the names of a file's searches. Raise `UserFileError` if it has none."""
    with closing(SearchProcess(file, boards.world)) as process:
        names = (yield from process.search_names()).names
    if not names:
        cause = "it has no function with a name such as aStarSearch or bfs that takes a problem."
        raise UserFileError(file, None, f"{cause} Name yours, as in {file.path}:FUNCTION.")
    return names


def check_search(
    file: UserFile,
    function: str,
    boards: TestBoards,
    promise: Promise | None = None,
    seconds: float = CALL_SECONDS,
) -> Work[SearchReport]:
    """Check one function. Unless a promise is given, the function's name implies it."""
    promise = promise or promise_of(function)
    report = SearchReport(file, function, promise)
    with closing(Runner(file, function, promise, boards.world, seconds)) as runner:
        try:
            yield from FunctionCheck(boards, runner, report).run()
        except UserCodeError as error:
            return SearchReport(file, function, promise, error=error)
    return report


class FunctionCheck:
    """This finds a function's first fault, shrinks the board, and fills in the report."""

    def __init__(self, boards: TestBoards, runner: Runner, report: SearchReport) -> None:
        self._boards = boards
        self._runner = runner
        self._report = report
        self._reloads = False
        """Whether the file is loaded again for each board, because it keeps state."""

    def run(self) -> Work[None]:
        failure = yield from self._first_failure()
        if failure is None:
            return
        if failure.fault is not SearchFault.NOT_WRITTEN and self._report.caveat is not UNSTEADY:
            failure = yield from self._smallest(failure)
        self._report.failure = failure
        self._report.usual_cause = yield from usual_cause(failure, self._runner, self._boards.maker)

    def _first_failure(self) -> Work[GradedCall | None]:
        done = 0
        total = self._boards.count
        seconds_allowed = max(LEAST_SECONDS, SECONDS_PER_BOARD * total)
        deadline = clock() + seconds_allowed
        while done < total:
            for solved in self._begin_batch(done, total):
                call = yield from self._runner.next_call(solved)
                done += 1
                yield progress(done, total)
                self._count(call)
                if call.fault:
                    failure = yield from self._confirmed(call, is_first=done == 1)
                    if failure:
                        return failure
                    if self._reloads:
                        total = min(total, done + MOST_RELOADS)
                    break  # The rest of the batch went with its process.
                self._runner.is_written = True
                if self._report.boards_given_up >= MOST_GIVEN_UP:
                    return None
                if clock() > deadline:
                    slow = Caveat(f"It is slow, so it got only {seconds_allowed:g} s.")
                    self._report.caveat = self._report.caveat or slow
                    return None
        return None

    def _begin_batch(self, done: int, total: int) -> list[SolvedBoard]:
        """Start the next calls. Batches begin small, as most faults show early, and then double."""
        size = min(done + 1, LARGEST_BATCH, total - done)
        numbers = range(done, done + size)
        batch = [self._boards.solved(number, self._runner.promise) for number in numbers]
        self._runner.begin(batch, Conditions(is_fresh=self._reloads))
        return batch

    def _count(self, call: GradedCall) -> None:
        if call.may_give_up:
            self._report.boards_given_up += 1
        else:
            self._report.boards_graded += 1

    def _confirmed(self, call: GradedCall, *, is_first: bool) -> Work[GradedCall | None]:
        """Return a failure, unless the fault came from earlier calls or from a busy computer."""
        if is_first and call.ran_out_of_time:
            return call
        alone = yield from self._runner.run_alone(call.board)
        if alone.fault:
            return alone
        if call.ran_out_of_time:
            second_call = yield from self._runner.run(call.board, Conditions())
            if not second_call.fault:
                return None
        if self._reloads:
            self._report.caveat = UNSTEADY
            return call
        self._reloads = True
        self._report.caveat = KEEPS_STATE
        return None

    def _smallest(self, failure: GradedCall) -> Work[GradedCall]:
        """Return the same fault on the smallest board where it also shows in a new process."""
        if not self._reloads:
            # Reloading is slow, so it is used only if shrinking without it comes to nothing.
            board = yield from self._shrunk_board(failure, is_fresh=False)
            if board == failure.board and failure.ran_out_of_time:
                return failure
            smaller = yield from self._same_fault_on(board, failure)
            if smaller:
                return smaller
        board = yield from self._shrunk_board(failure, is_fresh=True)
        smaller = yield from self._same_fault_on(board, failure)
        return smaller or failure

    def _same_fault_on(self, board: Board, failure: GradedCall) -> Work[GradedCall | None]:
        """Return the call on another board, if it shows the failure's fault in a new process."""
        if board == failure.board:
            return None
        call = yield from self._runner.run_alone(board)
        return call if call.fault is failure.fault else None

    def _shrunk_board(self, failure: GradedCall, *, is_fresh: bool) -> Work[Board]:
        seconds = min(HANG_SECONDS, self._runner.seconds) if failure.ran_out_of_time else None
        conditions = Conditions(seconds, is_fresh=is_fresh)

        def retest(simpler_board: Board) -> Work[Retest]:
            call = yield from self._runner.run(simpler_board, conditions)
            # A fault on a board with no path has other causes than on a board with one.
            is_same = call.fault is failure.fault and call.is_solvable == failure.is_solvable
            return Retest(has_same_fault=is_same, hit_a_limit=call.ran_out_of_time)

        board: Any = failure.board  # `Board` does not declare that it can be hashed.
        simpler = self._boards.maker.simpler
        smallest: Board = yield from shrink(board, simpler, retest, most_limits_hit=MOST_HANGS)
        return smallest
