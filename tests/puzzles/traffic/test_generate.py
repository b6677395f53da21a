"""New traffic boards, one by one and in packs."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from core.running.task import drain, finish
from core.traffic.solver.layouts import CarLayout
from puzzles import generate, load
from puzzles.registry import PUZZLES
from puzzles.shared.generator import Request
from puzzles.traffic.build import LEVEL_MOVES
from puzzles.traffic.generate.pack import spread
from tests.examples import scaled
from tests.oracles.traffic import Lot
from tests.puzzles.generating import make_board


def fewest(jam):
    return Lot(jam.grid).fewest_slides()


def stated(jam):
    return int(jam.note.split()[2])


@cache
def bundled(level):
    return list(load(f"traffic-{level}"))


def least_difference(jams):
    fleets = [
        Counter((c.horizontal, c.row if c.horizontal else c.column, c.length) for c in jam.cars)
        for jam in jams
    ]
    return min(((a - b) + (b - a)).total() for a, b in combinations(fleets, 2))


@pytest.mark.parametrize("seed", range(scaled(3)))
def test_a_jam_needs_the_moves_asked_for_and_has_no_idle_car(seed):
    size = ((6, 6), (5, 5), (5, 7))[seed % 3]
    jam = make_board("traffic", seed, size=size, moves=8, walls=seed % 2)
    slides = fewest(jam)
    assert slides >= 8
    assert (len(jam.walls), jam.note) == (seed % 2, f"It needs {slides} slides.")
    for idle in set(jam.cars) - {jam.target}:
        fewer = replace(jam, cars=tuple(set(jam.cars) - {idle}))
        assert fewest(fewer) < slides


@pytest.mark.parametrize("options", [{}, {"walls": 2}, {"size": (5, 6)}])
def test_a_pack_is_even_sorted_and_varied(options):
    jams = list(generate("traffic", moves=(3, 6), count=8, seed=1, **options))
    assert list(map(fewest, jams)) == list(map(stated, jams)) == [3, 3, 4, 4, 5, 5, 6, 6]
    assert least_difference(jams) >= 3
    assert {len(jam.walls) for jam in jams} == {options.get("walls", 0)}
    for idle in set(jams[-1].cars) - {jams[-1].target}:
        assert fewest(replace(jams[-1], cars=tuple(set(jams[-1].cars) - {idle}))) < 6


@pytest.mark.parametrize("count", range(2, 40))
def test_lengths_are_spread_evenly(count):
    quotas = spread(10, 21, count)
    each = [quotas[length] for length in range(10, 22)]
    assert sum(each) == quotas.total() == count
    assert max(each) - min(each) <= 1 and each[0] and each[-1]


def test_every_layer_of_a_layout_has_its_true_distance():
    jam = next(load("traffic-medium"))
    layout = CarLayout(jam, jam.cars, jam.walls)
    layers = drain(layout.layers(10**6))
    assert len(layers) >= stated(jam)
    for moves, layer in enumerate(layers, 1):
        state = Random(moves).choice(sorted(layer))
        assert fewest(replace(jam, cars=tuple(layout.cars_at(state)))) == moves
    assert drain(layout.layers(10**6, stated(jam) + 1)) == drain(layout.layers(3)) == []


def test_the_apps_generator_takes_a_range():
    jam = finish(PUZZLES["traffic"].generator().make(Request(1, {"moves": "3-5"})))
    assert [jam] == list(generate("traffic", moves="3-5", seed=1))
    assert fewest(jam) == 4


def test_the_bundled_levels_are_many_and_distinct():
    jams = [jam for level in LEVEL_MOVES for jam in bundled(level)]
    assert len({jam.grid for jam in jams}) == len(jams) >= 400
    assert max(map(stated, jams)) >= 35


@pytest.mark.parametrize("level", LEVEL_MOVES)
def test_the_bundled_levels_need_the_moves_that_they_state(level):
    jams = bundled(level)
    assert [jam.name for jam in jams] == [f"{level.title()} {n + 1}" for n in range(len(jams))]
    assert list(map(stated, jams)) == sorted(spread(*LEVEL_MOVES[level], len(jams)).elements())
    assert least_difference(jams) >= 3
    for jam in jams[0], jams[len(jams) // 2], jams[-1]:
        assert fewest(jam) == stated(jam)
