"""Finding a board on which a user's search goes wrong, and making it small."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from random import Random
from typing import Any

from core.board import Board
from core.search.events import Work, progress
from core.search.outcomes import UserCodeError
from puzzles.usercode.sandbox.child import clock
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.search.answers import NOT_WRITTEN, score
from puzzles.usercode.search.boards import SearchBoards
from puzzles.usercode.search.causes import usual_cause
from puzzles.usercode.search.process import SearchProcess
from puzzles.usercode.search.promises import ANY, promise_of
from puzzles.usercode.search.trials import Case, Runner, Trial

CALL_SECONDS = 2.0
BATCH = 100
FULL_GROWTH = 1000
"""The number of boards after which they may be of any size."""
MOST_EXCUSED, MOST_RELOADS = 300, 300
LEAST_SECONDS, SECONDS_PER_CASE = 30, 0.006
HANG_SECONDS, MOST_HANGS = 0.2, 8
"""While shrinking, a call gets less time, and only so many may use it all."""

KEEPS_STATE = (
    "It keeps state between calls: it got a board wrong after other calls, but right alone. "
    "Look for a global variable, or a default argument such as visited=set(). "
    "From then on, the file was loaded again for each board."
)
UNSTEADY = "It does not go wrong here every time, so it may be right when you watch it."


@dataclass
class Finding:
    file: UserFile
    function: str | None
    promise: str | None = None
    cases: int = 0
    """The boards that it was judged on, up to its first fault."""
    excused: int = 0
    failure: Trial | None = None
    hint: str | None = None
    note: str | None = None
    error: str | None = None
    """Why it could not be checked."""

    @property
    def got(self) -> float | None:
        """The score of its path, if that is a legal one to the goal."""
        if not (self.failure and (route := self.failure.verdict.route)):
            return None
        is_legal = self.failure.case.world.reaches_goal(route)
        return score(route, self.promise or ANY) if is_legal else None


class Exam:
    """The same boards for every function. Each is made and solved once, when first needed."""

    def __init__(
        self, boards: SearchBoards[Any], count: int, seed: int, seconds: float = CALL_SECONDS
    ) -> None:
        self.boards, self.count, self.seconds = boards, count, seconds
        self._coming, self._made = self._all_boards(Random(seed)), list[Board]()
        self._cases: dict[tuple[int, str], Case] = {}

    def _all_boards(self, random: Random) -> Iterator[Board]:
        yield from self.boards.corners[: max(1, self.count - 1)]
        for number in range(self.count - len(self.boards.corners) - 1):
            yield self.boards.make(random, min(1, number / min(FULL_GROWTH, self.count / 2)))
        yield self.boards.arrived  # last, so that it hides no fault that matters more

    def case(self, number: int, promise: str) -> Case:
        while len(self._made) <= number:
            self._made.append(next(self._coming))
        if (key := (number, promise)) not in self._cases:
            self._cases[key] = Case.of(self.boards.world(self._made[number]), promise)
        return self._cases[key]

    def searches_in(self, file: UserFile) -> Work[list[str]]:
        with closing(SearchProcess(file, self.boards.world)) as process:
            if names := (yield from process.searches()):
                return names
        cause = "it has no function with a name such as aStarSearch or bfs that takes a problem."
        raise UserCodeError(f"{file.path}: {cause} Name yours, as in {file.path}:FUNCTION.")

    def check(self, file: UserFile, function: str, promise: str | None = None) -> Work[Finding]:
        promise = promise or promise_of(function) or ANY
        finding = Finding(file, function, promise)
        with closing(Runner(file, function, promise, self.boards.world, self.seconds)) as runner:
            try:
                yield from _Sitting(self, runner, finding).run()
            except UserCodeError as error:
                return Finding(file, function, promise, error=str(error))
        return finding


class _Sitting:
    """The check of one function."""

    def __init__(self, exam: Exam, runner: Runner, finding: Finding) -> None:
        self._exam, self._runner, self._finding = exam, runner, finding
        self._is_fresh = False

    def run(self) -> Work[None]:
        if not (failure := (yield from self._first_failure())):
            return
        if failure.fault != NOT_WRITTEN and self._finding.note != UNSTEADY:
            failure = yield from self._smallest(failure)
        self._finding.failure = failure
        self._finding.hint = yield from usual_cause(failure, self._runner, self._exam.boards)

    def _first_failure(self) -> Work[Trial | None]:
        exam, runner, finding = self._exam, self._runner, self._finding
        number, end = 0, exam.count
        allowed = max(LEAST_SECONDS, SECONDS_PER_CASE * exam.count)
        deadline = clock() + allowed
        while number < end:
            numbers = range(number, min(end, number + min(BATCH, number + 1)))
            cases = [exam.case(each, runner.promise) for each in numbers]
            runner.begin(cases, is_fresh=self._is_fresh)
            for case in cases:
                trial = yield from runner.trial(case)
                number += 1
                yield progress(number, end)
                finding.excused += trial.is_excused
                finding.cases += not trial.is_excused
                if trial.fault:
                    if failure := (yield from self._confirmed(trial, is_first=number == 1)):
                        return failure
                    end = min(end, number + MOST_RELOADS) if self._is_fresh else end
                    break  # the rest of the batch went with its process
                runner.is_written = True
                if finding.excused >= MOST_EXCUSED:
                    return None
                if clock() > deadline:
                    finding.note = finding.note or f"It is slow, so it got only {allowed:g} s."
                    return None
        return None

    def _confirmed(self, trial: Trial, *, is_first: bool) -> Work[Trial | None]:
        """A fault counts only if it owes nothing to earlier calls, or to a busy computer."""
        if is_first and trial.is_out_of_time:
            return trial
        if (again := (yield from self._runner.alone(trial.board))).fault:
            return again
        if trial.is_out_of_time and not (yield from self._runner.run(trial.board)).fault:
            return None
        if self._is_fresh:
            self._finding.note = UNSTEADY
            return trial
        self._is_fresh, self._finding.note = True, KEEPS_STATE
        return None

    def _smallest(self, failure: Trial) -> Work[Trial]:
        """Reloading is slow, so it is tried only if what was found without it does not hold."""
        for is_fresh in (True,) if self._is_fresh else (False, True):
            if (board := (yield from self._shrink(failure, is_fresh=is_fresh))) == failure.board:
                if is_fresh or failure.is_out_of_time:
                    break
            elif (again := (yield from self._runner.alone(board))).fault == failure.fault:
                return again
        return failure

    def _shrink(self, failure: Trial, *, is_fresh: bool) -> Work[Board]:
        """Take any simpler board that shows the same fault, until there is none."""
        board, hangs, tried = failure.board, 0, set[Board]()
        seconds = min(HANG_SECONDS, self._runner.seconds) if failure.is_out_of_time else None
        candidates = self._exam.boards.simpler(board)
        while hangs < MOST_HANGS and (candidate := next(candidates, None)):
            if candidate not in tried:
                tried.add(candidate)
                trial = yield from self._runner.run(candidate, seconds, is_fresh=is_fresh)
                hangs += trial.is_out_of_time
                if _symptom(trial) == _symptom(failure):
                    board, candidates = candidate, self._exam.boards.simpler(candidate)
        return board


def _symptom(trial: Trial) -> tuple[str | None, bool]:
    """A fault on a board with no path has other causes than the same fault on one with a path."""
    return trial.fault, trial.case.right is None
