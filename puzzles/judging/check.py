"""Testing a user's judge solution, and shrinking the first input that it gets wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from core.running.task import drain
from core.search.events import Work, progress
from puzzles.judging.answers import answers
from puzzles.judging.output import fault_in
from puzzles.judging.running import Fault, Run, run_program
from puzzles.registry import all_judges
from puzzles.shared.cases import Case, CaseMaker, SpeedTest, runs_to_drop
from puzzles.shared.overrides import Overrides
from puzzles.shared.shrinking import Retest, shrink
from puzzles.shared.text.lines import text_stream
from puzzles.usercode.sandbox import child

USUAL_CASE_COUNT = 500
MOST_CASES_PER_RUN = 16
SHRINK_SECONDS = 60
SHRINK_TIMEOUTS = 4
"""A run that times out costs the whole time limit, so shrinking can afford only a few."""

Cases: TypeAlias = tuple[Case, ...]


class Attempt(NamedTuple):
    """An attempt is one input, and what the program made of it."""

    fault: Fault | None
    cases: Cases
    input: str
    expected: str
    run: Run

    @property
    def did_too_much_work(self) -> bool:
        """Whether the program was stopped for taking too much time or memory."""
        return self.fault in (Fault.TIMEOUT, Fault.MEMORY)


class Timing(NamedTuple):
    """A timing is the program's attempt at one speed test."""

    test: SpeedTest
    attempt: Attempt


class CheckResult(NamedTuple):
    """A check of a program ends at its first failure, if it has one."""

    case_count: int
    failure: Attempt | None
    timings: Sequence[Timing] = ()

    @property
    def slowest(self) -> Timing | None:
        """The speed test that was stopped for doing too much, or else the one that took longest."""

        def slowness(timing: Timing) -> tuple[bool, float]:
            return timing.attempt.did_too_much_work, timing.attempt.run.seconds

        return max(self.timings, key=slowness, default=None)


@dataclass(frozen=True)
class Program:
    """A program is a user's solution to a judge's problem, with the command that runs it."""

    judge: str
    command: Sequence[str]
    timeout: float

    @property
    def maker(self) -> CaseMaker:
        return all_judges()[self.judge].cases()

    def check_random_cases(self, count: int = USUAL_CASE_COUNT, seed: int = 0) -> Work[CheckResult]:
        """Try the program on random cases that grow in size.

        A run holds several cases, as the judge's do, to catch state left over between them.
        """
        maker = self.maker
        random = Random(seed)
        done = 0
        while done < count:
            run_size = min(done + 1, MOST_CASES_PER_RUN, count - done)
            numbers = range(done + 1, done + run_size + 1)
            cases = [maker.make(random, growth=number / count) for number in numbers]
            attempt = self._attempt(cases)
            done += run_size
            if attempt.fault:
                return CheckResult(done, self._shrunk(attempt))
            yield progress(done, count)
        return CheckResult(count, None)

    def check_speed(self, seed: int = 0) -> Work[CheckResult]:
        """Try the program on the judge's speed tests."""
        tests = self.maker.speed_tests(Random(seed))
        timings = []
        case_count = 0
        for number, test in enumerate(tests, 1):
            yield progress(number, len(tests))
            attempt = self._attempt(test.cases)
            timings.append(Timing(test, attempt))
            case_count += len(test.cases)
            if attempt.did_too_much_work:
                # Shrinking would only find an input that is barely too slow.
                return CheckResult(case_count, attempt, timings)
            if attempt.fault:
                return CheckResult(case_count, self._shrunk(attempt), timings)
        return CheckResult(case_count, None, timings)

    def check_cases(self, cases: Sequence[Case]) -> CheckResult:
        """Try the program on these cases, all in one run."""
        attempt = self._attempt(cases)
        failure = self._shrunk(attempt) if attempt.fault else None
        return CheckResult(len(cases), failure)

    def _attempt(self, cases: Sequence[Case]) -> Attempt:
        text = self.maker.text(cases)
        right_lines = answers(self.judge, text_stream(text), "a case", Overrides())
        expected = "".join(f"{line}\n" for line in right_lines)
        run = run_program(self.command, text, self.timeout, len(expected))
        fault = run.fault or fault_in(expected, run.output)
        return Attempt(fault, tuple(cases), text, expected, run)

    def _shrunk(self, failure: Attempt) -> Attempt:
        """Return the attempt at the simplest input that is found to show the same fault."""
        deadline = child.clock() + SHRINK_SECONDS
        simplest = failure

        def retest(cases: Cases) -> Work[Retest]:
            nonlocal simplest
            yield progress()
            attempt = self._attempt(cases)
            has_same_fault = attempt.fault is failure.fault
            if has_same_fault:
                simplest = attempt
            return Retest(has_same_fault, hit_a_limit=attempt.did_too_much_work)

        shrinking = shrink(
            failure.cases,
            self._simpler_inputs,
            retest,
            most_limits_hit=SHRINK_TIMEOUTS,
            has_time=lambda: child.clock() < deadline,
        )
        drain(shrinking)
        return simplest

    def _simpler_inputs(self, cases: Cases) -> Iterator[Cases]:
        """Yield each case alone, then inputs with fewer cases, then those with a simpler case."""
        if len(cases) <= MOST_CASES_PER_RUN:  # Among more cases, halving is quicker.
            for case in cases:
                yield (case,)
        for dropped in runs_to_drop(len(cases)):
            yield cases[: dropped.start] + cases[dropped.stop :]
        for index, case in enumerate(cases):
            for simpler in self.maker.simpler(case):
                yield (*cases[:index], simpler, *cases[index + 1 :])
