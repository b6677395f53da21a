"""Testing a user's heuristic against the true distance of every state."""

from contextlib import closing
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from core.events import finish
from core.search import Result, Solved, run
from core.traffic.lot import Lot
from core.traffic.rules import Slide, Traffic
from core.traffic.space import distances_to_exit, reachable
from core.traffic.strategies import TRAFFIC
from puzzles.checks.user_heuristic import BATCH, Estimates, HeuristicFile, a_star
from puzzles.progress import Job, Progress

MOST_STATES = 200_000
RIVALS = "bfs", "astar", "astar-deep", "astar-pdb"
SEARCH_LIMIT = 3.0


class Overestimate(NamedTuple):
    board: Traffic
    estimate: float
    solved: Solved
    """A shortest solution, which is shorter than the estimate."""


class Inconsistency(NamedTuple):
    """A single move that lowers the estimate by more than one."""

    board: Traffic
    slide: Slide
    before: float
    after: float


@dataclass
class Report:
    states: int
    is_whole: bool
    """Whether those are all the states that can be reached."""
    overestimates: int = 0
    overestimate: Overestimate | None = None
    inconsistency: Inconsistency | None = None
    means: tuple[float, float] | None = None
    """The mean estimate and the mean true distance, if the board can be solved."""
    searches: dict[str, Result] = field(default_factory=dict)

    @property
    def admissible(self) -> bool | None:
        return False if self.overestimate else self.is_whole or None

    @property
    def consistent(self) -> bool | None:
        """A consistent heuristic is 0 when solved, so one that overestimates cannot be."""
        return False if self.overestimate or self.inconsistency else self.is_whole or None


def check_heuristic(
    file: HeuristicFile, board: Traffic, *, race: bool = True, most_states: int = MOST_STATES
) -> Job[Report]:
    """With `race`, also run A* with it, beside the built-in heuristics."""
    lot = Lot(board)
    with closing(Estimates(file, lot)) as estimates:
        finish(estimates.fetch([lot.start]))
        found = finish(reachable(lot, most_states))
        states = list(found)[:most_states]
        report = Report(len(states), is_whole=len(found) <= most_states)
        for start in range(0, len(states), BATCH):
            finish(estimates.fetch(states[start : start + BATCH]))
            yield Progress(start, len(states))
        # In part of a state space, these are the lengths of real solutions, if not the shortest.
        distances = finish(distances_to_exit(lot, found))
        _find_overestimate(report, estimates, distances)
        report.inconsistency = _inconsistency(lot, estimates.values)
        truth = distances if report.is_whole else {}
        if truth:
            report.means = fmean(estimates.values.values()), fmean(truth.values())
        if not race:
            return report
        limit = None if report.is_whole else SEARCH_LIMIT
        report.searches[file.strategy.name] = run(a_star(estimates, truth), limit)
    for name in RIVALS:
        report.searches[name] = run(TRAFFIC.strategies[name].search(board), limit)
    return report


def _find_overestimate(report: Report, estimates: Estimates, distances: dict[int, int]) -> None:
    """The simplest is the one nearest to the exit."""
    values = estimates.values
    too_high = [state for state, value in values.items() if value > distances.get(state, value)]
    report.overestimates = len(too_high)
    if too_high:
        state = min(too_high, key=distances.__getitem__)
        board = estimates.lot.board_at(state)
        solved = finish(TRAFFIC.best.search(board))
        assert isinstance(solved, Solved)
        report.overestimate = Overestimate(board, values[state], solved)


def _inconsistency(lot: Lot, values: dict[int, float]) -> Inconsistency | None:
    for state, before in values.items():
        for flipped, move in lot.moves(state):
            after = values.get(state ^ flipped, before)
            if before > after + 1 + 1e-9:  # thirds and tenths are not exact in binary
                return Inconsistency(lot.board_at(state), lot.board.slide_of(move), before, after)
    return None
