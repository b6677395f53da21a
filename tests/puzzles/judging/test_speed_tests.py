"""The speed inputs are legal, and each prune saves the work that its test stands for."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from puzzles.judging.own_input import read_cases
from puzzles.link.judges.speed_tests import nearly_empty
from puzzles.maze.judges.speed_tests import SOON_FOUND
from puzzles.registry import all_judges
from puzzles.shared.overrides import Overrides

WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)
CAP = 40_000


class CappedError(Exception):
    pass


class Nodes:
    count = 0

    def visit(self):
        self.count += 1
        if self.count == CAP:
            raise CappedError


def work(search, *arguments, **options):
    nodes = Nodes()
    try:
        search(nodes, *arguments, **options)
    except CappedError:
        return CAP
    return nodes.count


def maker_of(judge):
    return all_judges()[judge].cases()


@cache
def speed_tests(judge):
    return {test.name: test.cases for test in maker_of(judge).speed_tests(Random(0))}


def symbols_of(case):
    return {cell: case.at(cell) for cell in case.cells()}


def walk(nodes, case, without=None, ways=WAYS):
    free = {cell for cell, symbol in symbols_of(case).items() if symbol != "X"}
    ends = {symbol: cell for cell, symbol in symbols_of(case).items()}

    def distance(cell):
        return abs(cell[0] - ends["D"][0]) + abs(cell[1] - ends["D"][1])

    def step(cell, left):
        nodes.visit()
        if cell == ends["D"]:
            return left == 0 and without != "stop once found"
        if without != "distance" and distance(cell) > left:
            return False
        free.remove(cell)
        ahead = [(cell[0] + down, cell[1] + across) for down, across in ways]
        found = any(step(near, left - 1) for near in ahead if near in free)
        free.add(cell)
        return found

    if without != "parity" and (case.steps + distance(ends["S"])) % 2:
        return False
    return (without == "open cells" or case.steps < len(free)) and step(ends["S"], case.steps)


def probe(nodes, case, corners=2, last_leg=False, table=False):
    """Depth first over the first query, which has no path."""
    (start, end), seen = case.queries[0], set()
    free = {cell for cell, symbol in symbols_of(case).items() if symbol in "0 "}
    stack = [(start, None, 0, frozenset())]
    while stack:
        cell, heading, turned, path = stack.pop()
        nodes.visit()
        for way in WAYS:
            near = cell[0] + way[0], cell[1] + way[1]
            turns = turned + (heading not in (None, way))
            assert near != end
            is_astray = last_leg and turns == 2 and near[0] != end[0] and near[1] != end[1]
            key = near, way, turns if corners == 2 else 0
            if near in free and near not in path and turns <= corners and not is_astray:
                if table and key in seen:
                    continue
                seen.add(key)
                stack.append((near, way, turns, path if table else frozenset([cell])))


@pytest.mark.parametrize("judge", ["hdu1010", "hdu1175", "poj1101"])
def test_every_speed_input_is_legal(judge, tmp_path):
    maker, path = maker_of(judge), tmp_path / "in.txt"
    for cases in speed_tests(judge).values():
        path.write_text(maker.text(cases))
        assert read_cases(maker, str(path), Overrides()) == list(cases)


@pytest.mark.parametrize("prune", ["parity", "distance", "stop once found", "open cells"])
def test_each_maze_test_is_slow_only_without_its_prune(prune):
    cases = speed_tests("hdu1010")[prune]
    assert min(work(walk, case, without=prune) for case in cases[:3]) > CAP / 2
    assert sum(work(walk, case) for case in cases[:3]) < CAP / 2


def test_a_walk_is_soon_found_in_any_order_of_directions():
    cases = set(speed_tests("hdu1010")["stop once found"][:-10])
    upright = [case for case in cases if "S" in case.rows[0][:2]]
    assert len(upright) == len(SOON_FOUND)
    for case in upright:
        assert max(work(walk, case, ways=ways) for ways in permutations(WAYS)) < 14_000


def test_the_corner_test_is_slow_only_without_the_limit():
    [case] = speed_tests("hdu1175")["corner limit"]
    assert work(probe, case, corners=99) == CAP > work(probe, case)


def test_the_last_leg_or_a_table_saves_a_factor_that_grows_with_the_side():
    def saving(side, **prune):
        case = nearly_empty(Random(0), (side, side), searches=1)
        return work(probe, case) / work(probe, case, **prune)

    for prune in "last_leg", "table":
        assert saving(36, **{prune: True}) > 1.4 * saving(18, **{prune: True}) > 2


def test_the_poj_test_is_slow_only_without_a_table():
    [case] = speed_tests("poj1101")["visited table"]
    assert work(probe, case, corners=10**6) == CAP > work(probe, case, corners=10**6, table=True)


def plain_cases(judge):
    maker, random = maker_of(judge), Random(0)
    return [maker.make(random, number / 100) for number in range(1, 101)]


def test_plain_cases_reach_long_tile_numbers_and_full_size_boards():
    assert any(
        int(tile) > 99 for case in plain_cases("hdu1175") for tile in symbols_of(case).values()
    )
    assert plain_cases("poj1101")[-1].size == (75, 75)
