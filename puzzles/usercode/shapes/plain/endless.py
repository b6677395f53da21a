"""Recognising a search that never ends on the usual probes, and so cannot be read from them.

A crash may come of a wrong call, and a missed path of other rules, so neither is enough. A run
that never ends is, where the smallest mazes or the names of the parameters vouch for the call.
"""

from collections.abc import Sequence

from puzzles.usercode.shapes.plain import probes
from puzzles.usercode.shapes.plain.caller import Caller
from puzzles.usercode.shapes.plain.candidates import Candidate, candidates
from puzzles.usercode.shapes.plain.evidence import Evidence
from puzzles.usercode.shapes.plain.notation import Frame, Notation
from puzzles.usercode.shapes.plain.recognition import Fit, recognise
from puzzles.usercode.shapes.plain.trial import Prober

LINES_FOR_ONE_MOVE = 1_500_000
"""A search that takes more than so many lines to make one move is not merely slow."""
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


def notation_by_names(caller: Caller, evidence: Evidence, prober: Prober) -> Notation | None:
    """Return the notation for a function of a grid and two ends that cannot make even one move."""
    # A search that learns or walks at random may take very long, and yet be sound.
    if not caller.is_settled_by_names or "random" in evidence.names:
        return None
    likeliest = candidates([(caller, evidence)])[0]
    notation = likeliest.notation
    # Any other symbol that it looks for may be a mark that it is waiting to find.
    if not set(evidence.symbols) <= {notation.wall, notation.floor}:
        return None
    frame = Frame(int(evidence.may_need_a_wall_round), evidence.may_need_a_square)
    for wall, floor in (notation.wall, notation.floor), (notation.floor, notation.wall):
        guess = notation._replace(wall=wall, floor=floor, frame=frame)
        if (
            _count_endless(likeliest._replace(notation=guess), prober) == USUAL_PROBES_TRIED
            and prober.trial(caller, guess, probes.ONE_MOVE[0], LINES_FOR_ONE_MOVE).is_endless
        ):
            return guess
    return None


def _count_endless(candidate: Candidate, prober: Prober) -> int:
    mazes = probes.USUAL.corners if candidate.is_corner_to_corner else probes.USUAL.any_ends
    return sum(
        prober.trial(candidate.caller, candidate.notation, probe).is_endless
        for probe in mazes.solvable[:USUAL_PROBES_TRIED]
    )
