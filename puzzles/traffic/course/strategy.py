"""A* with a user's heuristic."""

from contextlib import closing
from functools import partial

from core.search.best_first import best_first_code
from core.search.outcomes import Search
from core.search.strategy import Pseudocode, Strategy
from core.traffic.rules import Traffic
from core.traffic.solver.packed import PackedBoard
from core.traffic.steps import Step
from puzzles.traffic.course.adapter import TrafficAdapter
from puzzles.traffic.course.space import state_space
from puzzles.usercode.heuristic.process import HeuristicProcess
from puzzles.usercode.sandbox.file import UserFile

CODE = (
    Pseudocode(("work out the true distances", Step.TABULATE))
    + best_first_code("lowest f = g + h", "your heuristic, rounded up", reopens=True)
    + Pseudocode(("    mark it if h is too high", Step.OVERESTIMATE))
)


def own_strategy(file: UserFile) -> Strategy[Traffic]:
    return Strategy(file.name, "A*, with your heuristic", partial(_search, file), CODE)


def _search(file: UserFile, board: Traffic) -> Search:
    with closing(HeuristicProcess(file, TrafficAdapter, board)) as process:
        yield from process.fetch([PackedBoard(board).start])  # a broken file fails at once
        space = yield from state_space(board, needs_all=True)
        return (yield from space.a_star(process))
