"""Testing a user's judge solution, and shrinking the first input that it gets wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from core.search.events import Work, progress
from puzzles.judging.answers import answers
from puzzles.judging.output import fault_in
from puzzles.judging.running import Fault, Run, run
from puzzles.registry import all_judges
from puzzles.shared.cases import Case, CaseMaker, Trial, runs_to_drop
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.lines import text_stream
from puzzles.usercode.sandbox import child

CASES = 500
MOST_CASES_PER_RUN = 16
SHRINK_SECONDS = 60
SHRINK_TIMEOUTS = 4
"""A try that times out costs the whole time limit, so shrinking can afford only a few."""
TOO_MUCH_WORK = Fault.TIMEOUT, Fault.MEMORY


class Attempt(NamedTuple):
    """One input, and what the program made of it."""

    fault: Fault | None
    cases: Sequence[Case]
    input: str
    expected: str
    run: Run


class Timing(NamedTuple):
    trial: Trial
    attempt: Attempt


class Verdict(NamedTuple):
    cases: int
    failure: Attempt | None
    timings: Sequence[Timing] = ()

    @property
    def slowest(self) -> Timing | None:
        """Or the one that was stopped for doing too much."""

        def slowness(timing: Timing) -> tuple[bool, float]:
            return timing.attempt.fault in TOO_MUCH_WORK, timing.attempt.run.seconds

        return max(self.timings, key=slowness, default=None)


@dataclass(frozen=True)
class Program:
    judge: str
    command: Sequence[str]
    timeout: float

    @property
    def maker(self) -> CaseMaker:
        return all_judges()[self.judge].cases()

    def check(self, count: int = CASES, seed: int = 0) -> Work[Verdict]:
        """Runs hold several cases, as the judge's do, to catch state left over between them."""
        maker, random, done = self.maker, Random(seed), 0
        while done < count:
            stop = min(count, done + min(done + 1, MOST_CASES_PER_RUN))
            cases = [maker.make(random, (number + 1) / count) for number in range(done, stop)]
            if (attempt := self._try(cases)).fault:
                return Verdict(stop, self._shrink(attempt))
            yield progress(done := stop, count)
        return Verdict(count, None)

    def check_speed(self, seed: int = 0) -> Work[Verdict]:
        """A slow input is not shrunk: it would only become one that is barely too slow."""
        trials, timings, count = self.maker.trials(Random(seed)), [], 0
        for number, trial in enumerate(trials, 1):
            yield progress(number, len(trials))
            attempt = self._try(trial.cases)
            timings.append(Timing(trial, attempt))
            count += len(trial.cases)
            if attempt.fault:
                is_slow = attempt.fault in TOO_MUCH_WORK
                return Verdict(count, attempt if is_slow else self._shrink(attempt), timings)
        return Verdict(count, None, timings)

    def check_cases(self, cases: Sequence[Case]) -> Verdict:
        attempt = self._try(cases)
        return Verdict(len(cases), self._shrink(attempt) if attempt.fault else None)

    def _shrink(self, failure: Attempt) -> Attempt:
        deadline, timeouts, tried = child.clock() + SHRINK_SECONDS, 0, {hash(tuple(failure.cases))}
        candidates = self._smaller(failure.cases)
        while (cases := next(candidates, None)) and child.clock() < deadline:
            if (key := hash(tuple(cases))) in tried:  # the cases themselves may be megabytes
                continue
            tried.add(key)
            found = self._try(cases)
            if found.fault is failure.fault:
                failure, candidates = found, self._smaller(cases)
            if found.fault in TOO_MUCH_WORK and (timeouts := timeouts + 1) >= SHRINK_TIMEOUTS:
                break
        return failure

    def _smaller(self, cases: Sequence[Case]) -> Iterator[list[Case]]:
        if len(cases) <= MOST_CASES_PER_RUN:  # among more, halving is quicker
            yield from ([case] for case in cases)
        for dropped in runs_to_drop(len(cases)):
            yield [*cases[: dropped.start], *cases[dropped.stop :]]
        for index, case in enumerate(cases):
            for smaller in self.maker.smaller(case):
                yield [*cases[:index], smaller, *cases[index + 1 :]]

    def _try(self, cases: Sequence[Case]) -> Attempt:
        text = self.maker.text(cases)
        lines = answers(self.judge, text_stream(text), "a case", Overrides())
        expected = "".join(f"{line}\n" for line in lines)
        ran = run(self.command, text, self.timeout, len(expected))
        return Attempt(ran.fault or fault_in(expected, ran.output), cases, text, expected, ran)
