"""The engines for large maps give the costs that Moving AI publishes."""

from itertools import islice

import pytest

from core.maze.solver.large_maps.engines import by_tables
from core.running.task import drain
from puzzles import load
from tests.oracles import terrain as oracle


@pytest.mark.parametrize(
    ("name", "step"),
    [("arena", 1), ("8room_000", 99), ("AR0500SR", 9), ("maze512-2-5", 19), ("random512-20-0", 19)],
)
def test_published_costs(public, name, step):
    path = public / f"maze/movingai/{name}.map.scen"
    terrain = oracle.read_map(path.with_suffix(""))
    cases = zip(load(path), oracle.read_queries(path), strict=True)
    for maze, (start, door, cost) in islice(cases, 0, None, step):
        solved = drain(by_tables(maze))
        assert (solved.solution[0], solved.solution[-1]) == (start, door)
        assert solved.cost == pytest.approx(cost, abs=1e-4)
        assert oracle.cost_of(terrain, solved.solution, True) == pytest.approx(solved.cost)
