"""Boards with stones, and with tiles that fall in any direction, against the oracle."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from core.link.searches.position import Position
from core.link.solver import auto, pairs
from core.link.strategies import CLEAR, ONE_PAIR
from core.running.task import drain
from tests.core.boards import link_from
from tests.core.link.solving import solve
from tests.oracles import link_variants as oracle

each_gravity = pytest.mark.parametrize("gravity", oracle.WAYS)


def random_board(seed, gravity, most=4):
    random = Random(f"{gravity}{seed}")
    height, width = random.randint(2, most), random.randint(3, most)
    area = height * width
    stones = random.randint(0, area // 3)
    count = random.randint(area // 4, min(6, (area - stones) // 2))
    kinds = random.randint(1 + count // 3, max(1, count))
    cells = [str(n % kinds + 1) for n in range(count)] * 2 + ["X"] * stones
    cells += ["0"] * (area - len(cells))
    random.shuffle(cells)
    rows = "/".join(" ".join(cells[at : at + width]) for at in range(0, area, width))
    border = random.choice(("open", "closed", "closed"))
    falls = {"off": False, "on": True}.get(gravity, gravity)
    return link_from(rows, gravity=falls, open_border=border == "open")


@each_gravity
def test_clearing_agrees_with_an_exhaustive_search(gravity, monkeypatch):
    answers = Counter()
    for seed in range(90):
        if seed == 60:  # the rest go the way of a large board
            monkeypatch.setattr(auto, "SMALL_BOARD", 0)
            monkeypatch.setattr(pairs, "SMALL_BOARD", 0)
        link = random_board(seed, gravity)
        possible = oracle.can_clear(link.grid, link.open_border, gravity)
        answers[possible] += 1
        for name in CLEAR.strategies:
            outcome = solve(link, name).outcome
            if name != "greedy" or outcome.status != "unknown":
                assert outcome.status == ("solved" if possible else "impossible"), (seed, name)
            if outcome.status == "solved":
                assert oracle.clears(link.grid, outcome.solution, link.open_border, gravity)
    assert min(answers[True], answers[False]) >= 10


@each_gravity
def test_each_position_and_its_pairs_are_the_oracles(gravity):
    for seed in range(40):
        link, random = random_board(seed, gravity, most=5), Random(seed)
        position, grid, moves = Position(link), link.grid, []
        while True:
            joining = drain(pairs.first_pairs(position, link.open_border, 999))
            ends = [tuple(map(link.tiles.place, pair)) for pair in joining]
            assert ends == oracle.pairs(grid, link.open_border)
            if not ends:
                break
            moves.append(random.choice(ends))
            drain(position.remove(tuple(map(link.cell_at, moves[-1]))))
            grid, after = oracle.after(grid, moves[-1], gravity), link.after(moves)
            assert after.grid == grid
            anew = Position(replace(after, tiles=replace(after.tiles)))
            assert (position.cells, position.occupied) == (anew.cells, anew.occupied)
            assert vars(position.rays) == vars(anew.rays) and after.tiles.occupied == anew.occupied
        for _ in moves:
            drain(position.restore())
        assert (position.cells, position.key) == (list(link.tiles.cells), Position(link).key)


def test_equal_tiles_on_the_two_sides_of_a_stone_are_two_positions():
    link = link_from("1 1 1 X 1 1 1", gravity="right")
    keys = set()
    for first, second in (((1, 1), (1, 2)), ((1, 5), (1, 6))), (((1, 1), (1, 7)), ((1, 2), (1, 3))):
        position = Position(link)
        for pair in first, second:
            drain(position.remove(tuple(map(link.cell_at, pair))))
            keys.add(position.key)
    assert len(keys) == 4


@pytest.mark.parametrize("name", ONE_PAIR.strategies)
def test_no_probe_passes_through_a_stone_or_joins_one(name):
    for seed in range(25):
        link = random_board(seed, "off", most=3)
        joining, blocks = oracle.pairs(link.grid, link.open_border), oracle.blocks_of(link.grid)
        for a, b in combinations(blocks, 2):
            if blocks[a] == blocks[b]:
                outcome = solve(replace(link, connect=(a, b)), name).outcome
                assert outcome.status == ("solved" if (a, b) in joining else "impossible")
