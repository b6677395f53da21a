"""Saying what a program did on the likeliest call, when no call of it solved the probes."""

import reprlib

from puzzles.usercode.loading.source import read_source
from puzzles.usercode.shapes.plain import probes
from puzzles.usercode.shapes.plain.caller import PRINTED, RETURNED, Caller
from puzzles.usercode.shapes.plain.trial import LINES_PER_PROBE, Prober, Trial


def what_happened(prober: Prober, path: str) -> str:
    """Return a clause about the first way of calling that a prober tried."""
    assert prober.first_run
    caller, first = prober.first_run
    trial = first if first.mishap else _most_telling(caller, first, prober)
    wall = trial.written.notation.wall
    where = f" where {wall!r} is a wall" if _sees_walls(caller, trial) else ""
    return f"{_how_called(caller)} on a small maze{where}, {_outcome(trial, path)}"


def _sees_walls(caller: Caller, trial: Trial) -> bool:
    has_walls = trial.written.notation.wall is not None
    return has_walls and caller.sees_symbols and not caller.takes_graph


def _most_telling(caller: Caller, first: Trial, prober: Prober) -> Trial:
    """Return a run that crashed or hung, if a few more find one, and otherwise the first."""
    notation = first.written.notation
    mazes = probes.CORNER_DETOURS if first.probe in probes.CORNER_DETOURS else probes.DETOURS
    trials = []
    for probe in mazes[1:]:
        trials.append(prober.trial(caller, notation, probe))
        if trials[-1].mishap:
            return trials[-1]
    answers = {_answer(trial) for trial in (first, *trials)}
    if len(answers) == 1 and _sees_walls(caller, first):
        # If it takes our floor for its wall, it stops at once and never comes to its bug.
        swapped = notation._replace(wall=notation.floor, floor=notation.wall)
        other = prober.trial(caller, swapped, first.probe)
        return other if other.mishap else first
    return first


def _how_called(caller: Caller) -> str:
    return f"{'called' if caller.signature.endswith(')') else 'run'} as {caller.signature}"


def _answer(trial: Trial) -> str:
    results = trial.results or {}
    if results.get(RETURNED) is not None:
        return f"it returned {reprlib.repr(results[RETURNED])}"
    printed = str(results.get(PRINTED, "")).strip().splitlines()
    return f"it last printed {reprlib.repr(printed[-1])}" if printed else "it gave no answer"


def _outcome(trial: Trial, path: str) -> str:
    mishap = trial.mishap
    if mishap is None:
        return _answer(trial)
    place = f" at {read_source(path).place(mishap.line)}" if mishap.line else ""
    if mishap.is_too_deep:
        return f"it kept calling itself{place}, which ends in a RecursionError"
    if mishap.exception is None:
        return f"it was still running{place} after {LINES_PER_PROBE:,} steps"
    kind, colon, message = mishap.exception.partition(":")
    return f"it raised {kind}{place}{colon}{message}"
