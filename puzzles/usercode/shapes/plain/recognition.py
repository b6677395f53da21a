"""Working out how a search is called and read.

Each candidate is run on probes that have one path. Every reading of what it leaves behind is held
against those paths, and the one that explains the most probes wins. A search with a bug gets some
wrong, so a few are enough, unless another meaning of its answer could explain them too.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from puzzles.usercode.contract import Answers
from puzzles.usercode.grid import Grid
from puzzles.usercode.shapes.plain import probes
from puzzles.usercode.shapes.plain.caller import Caller
from puzzles.usercode.shapes.plain.candidates import Candidate, candidates
from puzzles.usercode.shapes.plain.evidence import Evidence
from puzzles.usercode.shapes.plain.reading import Reading, Source, readings_of
from puzzles.usercode.shapes.plain.trial import Prober, Trial, Verdict

LEAST_RIGHT = 2
SECOND_CHANCES = 60
"""So many candidates are tried on further probes, if none solves the first."""
MOST_RIVALS = 40
"""After a fit that is not conclusive, so many more candidates are tried."""


class Fit(NamedTuple):
    """A fit is a candidate and a reading that together explain the probes."""

    candidate: Candidate
    reading: Reading
    is_king: bool
    share_right: float
    reports_no_path: bool
    """It is right on every probe that has no path."""
    is_conclusive: bool
    """It gave every path, and no wrong answer, so no other candidate could do better."""

    @property
    def rank(self) -> tuple[object, ...]:
        """This is lowest for the best. What a function returns is its answer, even if wrong."""
        source = self.reading.source
        answers = self.reading.reader.answers
        is_boolean = answers is Answers.BOOLEAN
        is_returned = source is Source.RETURN and not is_boolean
        is_variable = source is Source.VARIABLE
        return (
            not is_returned,
            -self.share_right,
            is_boolean,
            is_variable and answers is Answers.LENGTH,
            self.reading.reader.is_loose,
            is_variable,
            answers is Answers.LENGTH,
            source,
        )


def recognise(
    callers: Sequence[tuple[Caller, Evidence]],
    prober: Prober,
    probe_set: probes.ProbeSet = probes.USUAL,
) -> Fit | None:
    """Return the best fit, or None if the probes leave doubt."""
    every = candidates(callers)
    attempts = [(candidate, 0) for candidate in every]
    attempts[SECOND_CHANCES:SECOND_CHANCES] = [
        (candidate, first) for first in (1, 2, 3) for candidate in every[:SECOND_CHANCES]
    ]
    fits: list[Fit] = []
    rivals_left = MOST_RIVALS
    for candidate, first in attempts:
        if prober.is_out_of_budget or not rivals_left:
            break
        if first and any(fit.candidate is candidate for fit in fits):
            continue
        mazes = probe_set.corners if candidate.is_corner_to_corner else probe_set.any_ends
        fit = _best_fit(candidate, mazes, first, prober)
        if fit and fit.is_conclusive:
            return fit
        if fit:
            fits.append(fit)
        rivals_left -= bool(fits)
    return min(fits, key=lambda fit: fit.rank, default=None)


def _best_fit(candidate: Candidate, mazes: probes.Probes, first: int, prober: Prober) -> Fit | None:
    """Try a candidate on one probe, and on the others only if some reading explains that one."""

    def trial(probe: Grid) -> Trial:
        return prober.trial(candidate.caller, candidate.notation, probe)

    screening = trial(mazes.solvable[first])
    readings = [
        reading
        for reading in readings_of(screening.results or {}, screening.written)
        if any(_is_right(screening, reading, is_king) for is_king in (False, True))
    ]
    if not readings:
        return None
    solvable = [trial(probe) for probe in mazes.solvable]
    blocked = [trial(probe) for probe in mazes.blocked]
    fits = [
        _fit(candidate, reading, is_king, solvable, blocked)
        for reading in readings
        for is_king in (False, True)
    ]
    return min(filter(None, fits), key=lambda fit: fit.rank, default=None)


def _verdict(trial: Trial, reading: Reading, is_king: bool) -> Verdict:
    # With no walls any path is legal, so only the cheapest shows that the costs were understood.
    needs_best = trial.written.notation.wall is None
    return trial.verdict(reading, is_king=is_king, needs_best=needs_best)


def _is_right(trial: Trial, reading: Reading, is_king: bool) -> bool:
    return _verdict(trial, reading, is_king) in (Verdict.RIGHT, Verdict.SHORT)


def _fit(
    candidate: Candidate,
    reading: Reading,
    is_king: bool,
    solvable: Sequence[Trial],
    blocked: Sequence[Trial],
) -> Fit | None:
    """Return the fit of one reading, or None if the probes leave room for another meaning."""
    with_path = Counter(_verdict(trial, reading, is_king) for trial in solvable)
    without = Counter(_verdict(trial, reading, is_king) for trial in blocked)
    solved = [trial for trial in solvable if _is_right(trial, reading, is_king)]
    answers = reading.reader.answers
    if len(solved) < LEAST_RIGHT or Verdict.THROUGH_WALL in with_path + without:
        return None
    # Two sizes, with two lengths of path, rule out a constant and a size that is written in.
    lengths = {probes.least_cost(trial.probe, is_king=False) for trial in solved}
    if len(lengths) < 2:
        return None

    # Among a program's many variables, some number will be right by chance now and then.
    is_any_number = answers is Answers.LENGTH and reading.source > Source.PRINT
    if is_any_number and len(solved) < len(solvable):
        return None
    # Only a probe that is blocked gives a "yes" any weight, or shows that a 9 is not a wall.
    has_walls = candidate.notation.wall is not None
    if answers is Answers.BOOLEAN and (not has_walls or without[Verdict.RIGHT] < len(blocked)):
        return None
    if not has_walls and without[Verdict.RIGHT] < LEAST_RIGHT:
        return None
    is_plainly_the_answer = reading.source is Source.RETURN and not reading.reader.is_loose
    if is_plainly_the_answer and answers is Answers.PATH:
        may_be_wrong = not candidate.caller.returns_visits
    else:
        # Among walls a search that goes astray finds nothing, but among costs it pays more.
        most_wrong = (len(solved) - 1) // 2 if has_walls else len(solved)
        may_be_wrong = is_plainly_the_answer and with_path[Verdict.WRONG] <= most_wrong
    if with_path[Verdict.WRONG] and not may_be_wrong:
        return None
    is_excused = reading.source is Source.RETURN or candidate.caller.promises_path
    if without[Verdict.WRONG] and not is_excused:
        return None

    right = with_path[Verdict.RIGHT] + with_path[Verdict.SHORT] / 2 + without[Verdict.RIGHT]
    share_right = right / (len(solvable) + len(blocked))
    reports_no_path = without[Verdict.RIGHT] == len(blocked)
    is_conclusive = len(solved) == len(solvable) and not without[Verdict.WRONG]
    is_conclusive &= answers is not Answers.BOOLEAN and (has_walls or reports_no_path)
    return Fit(candidate, reading, is_king, share_right, reports_no_path, is_conclusive)
