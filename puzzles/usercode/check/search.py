"""Finding a board for each way in which a user's search goes wrong, and making it small."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from core.search.events import Work, progress
from core.search.facts import Promise
from core.search.outcomes import UserCodeError
from puzzles.usercode.check.algorithms import wrong_algorithm
from puzzles.usercode.check.causes import usual_cause
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.runner import Conditions, FileProcess, GradedCall, Runner
from puzzles.usercode.check.search_report import Caveat, Finding, SearchReport
from puzzles.usercode.check.smallest import HANG_SECONDS, smallest_failure
from puzzles.usercode.check.solved_boards import SolvedBoard, TestBoards
from puzzles.usercode.contract import Description
from puzzles.usercode.sandbox.child import clock
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.shapes.names import promise_of

CALL_SECONDS = 2.0
LARGEST_BATCH = 250
MOST_GIVEN_UP = 300
MOST_RELOADS = 300
LEAST_SECONDS = 30
SECONDS_PER_BOARD = 0.006

MOST_FAILURES = 500
"""Boards with a path are tried until so many have failed, and so are boards with none."""
LONG_FAILURE = 25
"""A call that uses up its expansions, or Python's stack, counts as so many failures."""
SLOW_FAILURE = 200
"""A call that hangs, or that costs a new process, counts as so many."""

KEEPS_STATE = Caveat(
    "It keeps state between calls",
    "it got a board wrong after other calls, but right alone. "
    "Look for a global variable, or a default argument such as visited=set(). "
    "From then on, the file was loaded again for each board.",
)
UNSTEADY = Caveat("It does not go wrong here every time, so it may be right when you watch it.")

_WORST_FIRST = list(SearchFault)


class FileCheck:
    """This checks the searches of one file, in one process for as long as they go right."""

    def __init__(self, file: UserFile, boards: TestBoards, seconds: float = CALL_SECONDS) -> None:
        self.file = file
        self.lacking: Sequence[str] = ()
        """Each algorithm that a course's file has no function for, once `searches` has run."""
        self._boards = boards
        self._seconds = seconds
        self._process = FileProcess(file, boards.world)

    def close(self) -> None:
        self._process.close()

    def searches(self) -> Work[list[str]]:
        """Return the names of the file's searches. Raise `UserFileError` if it has none."""
        try:
            searches = yield from self._process.running().search_names()
        except UserCodeError:
            self.close()
            raise
        if not searches.names:
            cause = "it has no function with a name such as aStarSearch or bfs that takes a problem"
            cure = f"Name yours, as in {self.file.path}:FUNCTION."
            raise UserFileError(self.file, None, f"{cause}. {cure}")
        self.lacking = searches.lacking
        return searches.names

    def check(self, function: str, promise: Promise | None = None) -> Work[SearchReport]:
        """Check one function. Unless a promise is given, its name or its shape implies one."""
        description = None
        try:
            description = yield from self._process.running().describe(function)
            promise = promise or description.promise
            runner = Runner(self._process, function, description, promise, self._seconds)
            boards = self._boards.suiting(description.contract)
            report = SearchReport(self.file, function, promise, description)
            yield from FunctionCheck(boards, runner, description, report).run()
        except UserCodeError as error:
            self.close()
            promise = promise or promise_of(function)
            return SearchReport(self.file, function, promise, description, error=error)
        return report


class FunctionCheck:
    """This finds each kind of fault in a function, shrinks the boards, and fills in the report."""

    def __init__(
        self, boards: TestBoards, runner: Runner, description: Description, report: SearchReport
    ) -> None:
        self._boards = boards
        self._runner = runner
        self._description = description
        self._report = report
        self._failures: dict[SearchFault, GradedCall] = {}
        self._other_failures: list[GradedCall] = []
        """These are of a kind that later showed on an ordinary board too, but at another line."""
        self._unsteady: set[SearchFault] = set()
        """The faults that did not show again."""
        self._failure_counts: Counter[bool] = Counter()
        """The weight of its failures so far, by whether the board has a path."""
        self._seconds: float | None = None
        """Once it has hung, a call gets less than the usual time."""
        self._reloads = False
        """Whether the file is loaded again for each board, because it keeps state."""
        self._done = 0
        self._total = boards.count

    def run(self) -> Work[None]:
        report = self._report
        report.caveats += map(Caveat, self._description.notes)
        try:
            yield from self._find_failures()
        except UserFileError:
            # A line that needs another environment does not excuse the faults before it.
            if not self._failures:
                raise
            self._runner.close()
        for failure in sorted([*self._failures.values(), *self._other_failures], key=_rank):
            report.findings.append((yield from self._finding(failure)))
        if SearchFault.NOT_WRITTEN not in self._failures:
            yield from self._check_algorithm()

    # Looking for failures.

    def _find_failures(self) -> Work[None]:
        seconds_allowed = max(LEAST_SECONDS, SECONDS_PER_BOARD * self._total)
        deadline = clock() + seconds_allowed
        while self._done < self._total and not self._is_pointless():
            if clock() > deadline:
                self._note(Caveat(f"It is slow, so it got only {seconds_allowed:g} s."))
                return
            yield from self._run_batch(deadline)
        if self._description.is_plain and SearchFault.TOO_MUCH_WORK not in self._failures:
            yield from self._count_expansions()

    def _is_pointless(self) -> bool:
        is_stub = SearchFault.NOT_WRITTEN in self._failures
        return is_stub or self._report.boards_given_up >= MOST_GIVEN_UP

    def _run_batch(self, deadline: float) -> Work[None]:
        """Try the next boards. A batch ends early if its process has gone, or it is too slow."""
        batch = self._next_batch()
        self._runner.begin(batch.values(), Conditions(self._seconds, is_fresh=self._reloads))
        for number, solved in batch.items():
            self._runner.meanwhile = progress(number, self._total)
            call = yield from self._runner.next_call(solved)
            self._done = number + 1
            self._count(call)
            if call.fault:
                yield from self._take_failure(call, is_first=number == 0)
            self._runner.is_written = True
            has_ended = not self._runner.has_calls_waiting or self._has_failed_enough(solved)
            if has_ended or self._is_pointless() or clock() > deadline:
                break
        self._runner.abandon_calls()

    def _next_batch(self) -> dict[int, SolvedBoard]:
        """Return the next boards by their numbers. Batches begin small, as faults show early."""
        last = self._total - 1
        if self._failure_counts[True] >= MOST_FAILURES:
            self._done = last  # That board's start is its goal, which has faults of its own.
        end = min(self._done + min(self._done + 1, LARGEST_BATCH), self._total)
        batch = {}
        for number in range(self._done, end):
            solved = self._boards.solved(number, self._runner.promise)
            if number == last or not self._has_failed_enough(solved):
                batch[number] = solved
        if not batch:
            self._done = end
        return batch

    def _has_failed_enough(self, like: SolvedBoard) -> bool:
        return self._failure_counts[like.is_solvable] >= MOST_FAILURES

    def _count(self, call: GradedCall) -> None:
        if self._failures:
            return
        if call.may_give_up:
            self._report.boards_given_up += 1
        else:
            self._report.boards_graded += 1

    def _count_expansions(self) -> Work[None]:
        """Trace a plain program on one open board. Tracing is too slow for all of them."""
        board = self._boards.maker.open_board
        call = yield from self._runner.run(board, Conditions(self._seconds, keeps_trail=True))
        if call.fault is SearchFault.TOO_MUCH_WORK and not call.ran_out_of_time:
            self._failures[call.fault] = call

    def _check_algorithm(self) -> Work[None]:
        boards = self._boards.maker.crossroads
        with suppress(UserFileError):  # Then its behaviour is not certain.
            finding = yield from wrong_algorithm(
                self._runner, self._description, boards, self._seconds
            )
            if finding:
                literal = yield from self._literal(finding.call)
                self._report.findings.append(finding._replace(literal=literal))

    # Deciding what a failure counts for.

    def _take_failure(self, call: GradedCall, *, is_first: bool) -> Work[None]:
        weight = _weight_of(call)
        if self._is_news(call):
            failure = yield from self._confirmed(call, is_first=is_first)
            if failure and failure.fault and self._is_news(failure):
                known = self._failures.get(failure.fault)
                if known and known.ending.line != failure.ending.line:
                    self._other_failures.append(known)
                self._failures[failure.fault] = failure
            else:
                weight = SLOW_FAILURE
        if self._failures:
            self._failure_counts[call.is_solvable] += weight
            if call.ran_out_of_time and self._seconds is None:
                self._seconds = min(HANG_SECONDS, self._runner.seconds)
                self._runner.abandon_calls()

    def _is_news(self, call: GradedCall) -> bool:
        """Tell whether this is a new kind of fault, or a known one on a more ordinary board."""
        assert call.fault
        known = self._failures.get(call.fault)
        return known is None or (_is_ordinary(call) and not _is_ordinary(known))

    def _confirmed(self, call: GradedCall, *, is_first: bool) -> Work[GradedCall | None]:
        """Return a failure, unless the fault came from earlier calls or from a busy computer."""
        if is_first and call.ran_out_of_time:
            return call
        alone = yield from self._runner.run_alone(call.board, like=call)
        if alone.fault:
            if alone.fault is not call.fault and not call.ran_out_of_time:
                self._start_reloading()
            return alone
        if call.ran_out_of_time:
            second_call = yield from self._runner.run(call.board, Conditions())
            if not second_call.fault:
                return None
        if self._reloads:
            assert call.fault
            self._unsteady.add(call.fault)
            self._report.caveats = [it for it in self._report.caveats if it is not KEEPS_STATE]
            self._note(UNSTEADY)
            return call
        self._start_reloading()
        self._note(KEEPS_STATE)
        return None

    def _start_reloading(self) -> None:
        self._reloads = True
        self._total = min(self._total, self._done + MOST_RELOADS)

    def _note(self, caveat: Caveat) -> None:
        if caveat not in self._report.caveats:
            self._report.caveats.append(caveat)

    # Making a failure ready to show.

    def _finding(self, failure: GradedCall) -> Work[Finding]:
        runner = self._runner
        if failure.fault is not SearchFault.NOT_WRITTEN and failure.fault not in self._unsteady:
            failure = yield from smallest_failure(failure, runner, self._boards, self._reloads)
        cause = yield from usual_cause(failure, runner, self._boards.maker)
        literal = yield from self._literal(failure)
        return Finding(failure, cause, literal)

    def _literal(self, call: GradedCall) -> Work[str]:
        if not self._description.is_plain:
            return ""
        return (yield from self._runner.literal(call.board))


def _is_ordinary(call: GradedCall) -> bool:
    """Tell whether the board has a path, and a start that is not the goal."""
    return call.is_solvable and not call.world.is_goal(call.world.start)


def _rank(failure: GradedCall) -> tuple[bool, bool, int]:
    """Put ordinary boards first and those with no path last, and otherwise the worst fault."""
    assert failure.fault
    return not failure.is_solvable, not _is_ordinary(failure), _WORST_FIRST.index(failure.fault)


def _weight_of(failure: GradedCall) -> int:
    if failure.ran_out_of_time or failure.lost_its_process:
        return SLOW_FAILURE
    has_overflowed = failure.ending.exception.startswith("RecursionError")
    return LONG_FAILURE if failure.fault is SearchFault.TOO_MUCH_WORK or has_overflowed else 1
