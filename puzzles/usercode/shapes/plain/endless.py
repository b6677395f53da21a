"""Recognising a search that never ends on the usual probes, and so cannot be read from them.

A crash may come of a wrong call, and a missed path of other rules, so neither is enough. A run
that never ends is, where the smallest mazes vouch for the call. The names of the parameters cannot:
sound code also runs for ever if its grid holds distances, say, or its cells are in pixels.
"""

from collections.abc import Sequence

from puzzles.usercode.shapes.plain import probes
from puzzles.usercode.shapes.plain.caller import Caller
from puzzles.usercode.shapes.plain.candidates import Candidate
from puzzles.usercode.shapes.plain.evidence import Evidence
from puzzles.usercode.shapes.plain.recognition import Fit, recognise
from puzzles.usercode.shapes.plain.trial import Prober

USUAL_PROBES_TRIED = 4


def fit_on_smallest(callers: Sequence[tuple[Caller, Evidence]], prober: Prober) -> Fit | None:
    """Return a fit that solves the smallest mazes and respects a wall, but is endless on others."""
    fit = recognise(callers, prober, probes.SMALLEST)
    if fit is None or not fit.reports_no_path or fit.candidate.notation.wall is None:
        return None
    if _count_endless(fit.candidate, prober) < USUAL_PROBES_TRIED / 2:
        return None
    # Stopping where it cannot move does not show that it is written for boards with no path.
    return fit._replace(reports_no_path=False)


def _count_endless(candidate: Candidate, prober: Prober) -> int:
    mazes = probes.USUAL.corners if candidate.is_corner_to_corner else probes.USUAL.any_ends
    return sum(
        prober.trial(candidate.caller, candidate.notation, probe).is_endless
        for probe in mazes.solvable[:USUAL_PROBES_TRIED]
    )
