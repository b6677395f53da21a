"""Testing a user's heuristic against the true distance of every state."""

from contextlib import closing
from statistics import fmean

from core.search.events import Event, Work, progress
from core.search.outcomes import Result, Search, Solved
from core.search.task import Task, result_of
from core.traffic.rules import Traffic
from core.traffic.solver.auto import auto
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import distances_to_exit, reachable
from core.traffic.strategies import questions
from puzzles.traffic.heuristic.estimates import BATCH, Estimates
from puzzles.traffic.heuristic.report import Findings, Inconsistency, Overestimate
from puzzles.traffic.heuristic.strategy import MOST_STATES, a_star_with
from puzzles.usercode.file import UserFile

RIVALS = "bfs", "astar", "astar-deep", "astar-pdb"
SEARCH_LIMIT = 3.0


def check_heuristic(
    file: UserFile, board: Traffic, *, race: bool = True, most_states: int = MOST_STATES
) -> Work[Findings]:
    """With `race`, also run A* with it, beside the built-in heuristics."""
    packed = PackedBoard(board)
    with closing(Estimates(file, packed)) as estimates:
        yield from estimates.fetch([packed.start])
        reached = yield from reachable(packed, most_states)
        states, values = list(reached)[:most_states], estimates.values
        found = Findings(len(states), is_complete=len(reached) <= most_states)
        for start in range(0, len(states), BATCH):
            yield (so_far := progress(start, len(states)))
            yield from estimates.fetch(states[start : start + BATCH], so_far)
        yield (so_far := progress(len(states), len(states)))
        # In part of a state space, these are the lengths of real solutions, if not the shortest.
        distances = yield from distances_to_exit(packed, reached)
        too_high = [state for state, h in values.items() if h > distances.get(state, h)]
        if too_high:
            simplest = min(too_high, key=distances.__getitem__)
            solved = yield from auto(example := packed.board_at(simplest))
            assert isinstance(solved, Solved)
            found.overestimate = Overestimate(example, values[simplest], solved, len(too_high))
        found.inconsistency = _inconsistency(packed, values)
        truth = distances if found.is_complete else {}
        if truth:
            found.means = fmean(values.values()), fmean(truth.values())
        if race:
            searches = {file.name: a_star_with(estimates, truth)}
            searches |= {name: questions()[0].strategies[name].search(board) for name in RIVALS}
            limit = None if found.is_complete else SEARCH_LIMIT
            for name, search in searches.items():
                found.searches[name] = yield from _measure(search, limit, so_far)
    return found


def _measure(search: Search, limit: float | None, meanwhile: Event) -> Work[Result]:
    task = Task(search, limit)
    for _ in task.slices():
        yield meanwhile
    return result_of(task)


def _inconsistency(packed: PackedBoard, values: dict[int, float]) -> Inconsistency | None:
    for state, before in values.items():
        for move, child, cost in packed.successors(state):
            after = values.get(child, before)
            if before > after + cost + 1e-9:  # thirds and tenths are not exact in binary
                board = packed.board_at(state)
                return Inconsistency(board, board.slide_of(move), before, after)
    return None
