"""On a large board no search works long between two events, and clearing is linear."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest

from core.link.rules import Tiles
from core.link.searches.position import Position
from core.link.solver import auto, pairs
from core.link.solver.pairs import find_partners, first_pairs
from core.maze.solver import bounds, matching
from core.running.task import drain
from core.search import batches
from tests.core.boards import assert_legal_paths, oracle_can_clear, oracle_tiles, random_link
from tests.core.effort import Calls, calls_of, peak_bytes
from tests.core.solving import question_of, search, solve
from tests.large_boards import LINKS, MAZES, dominoes, link_of, scattered
from tests.oracles import link as oracle


@pytest.mark.parametrize("shape", LINKS)
def test_the_work_between_two_events_of_a_link_search_is_bounded(shape):
    board = LINKS[shape](2000 if shape == "facing rows" else 200)
    for name in question_of(board).strategies:
        with Calls() as calls:
            marks = [0, *(calls.count for _ in islice(search(board, name), 60)), calls.count]
        assert max(b - a for a, b in pairwise(marks)) < 50_000, name


@pytest.mark.parametrize("shape", ["corridor", "open, every cell", "corridor, too many steps"])
def test_no_event_of_a_maze_search_waits_for_a_pass_over_the_board(monkeypatch, shape):
    monkeypatch.setattr(batches, "BATCH", 256)
    monkeypatch.setattr(bounds, "CELLS_PER_EVENT", 256)
    monkeypatch.setattr(matching, "CELLS_PER_EVENT", 256)
    monkeypatch.setattr(matching, "_SOURCES_PER_EVENT", 16 * 256)
    maze = MAZES[shape](120)
    with Calls() as calls:
        marks = [0, *(calls.count for _ in search(maze)), calls.count]
    assert max(b - a for a, b in pairwise(marks)) < 15_000


@pytest.mark.parametrize("gravity", [False, True])
@pytest.mark.parametrize("kinds", [0, 200, 5, 1])
def test_clearing_adjacent_pairs_is_linear(kinds, gravity):
    small, large = (dominoes(side, kinds, gravity=gravity) for side in (32, 64))
    assert calls_of(drain, search(large)) < 5 * calls_of(drain, search(small))
    assert assert_legal_paths(small, solve(small).outcome.solution) == {}


@pytest.mark.parametrize("name", ["backtrack", "auto"])
def test_clearing_keeps_no_board_for_each_move(name):
    board = link_of(60, 60, lambda row, column: 1 + row * 30 + column // 2)
    assert peak_bytes(lambda: drain(search(board, name))) < 2000 * board.tiles.count


def test_a_knot_in_a_large_board_is_proved_by_going_straight_back():
    def kind_at(row, column):
        return 1 + (row + column) % 2 if row < 2 and column < 2 else 3 + column // 2 % 7

    result = solve(link_of(40, 40, kind_at))
    assert (result.outcome.status, result.expanded) == ("impossible", 40 * 40 // 2 - 2)


def test_the_methods_for_large_boards_agree_with_an_exhaustive_search(monkeypatch):
    monkeypatch.setattr(auto, "SMALL_BOARD", 0)
    monkeypatch.setattr(pairs, "SMALL_BOARD", 0)
    monkeypatch.setattr(auto, "MOST_WEIGHED", 2)
    for seed in range(300):
        link = random_link(Random(seed))
        outcome = solve(link, limit=None).outcome
        assert outcome.status == ("solved" if oracle_can_clear(link) else "impossible"), seed
        assert outcome.status != "solved" or assert_legal_paths(link, outcome.solution) == {}


def test_moves_made_in_place_match_the_oracle_and_can_be_taken_back():
    for seed in range(100):
        link = random_link(random := Random(seed), most=6)
        position, (tiles, size), moves = Position(link), oracle_tiles(link), []
        while joining := drain(first_pairs(position, link.open_border, 999)):
            moves.append(random.choice(joining))
            drain(position.remove(moves[-1]))
            tiles = oracle.without(tiles, size, *map(link.tiles.place, moves[-1]), link.gravity)
            after = link.tiles.without(moves, link.gravity)
            assert oracle.tiles_of(after.rows) == tiles and after.count == len(tiles)
            anew = Position(replace(link, tiles=Tiles(after.cells, after.stride)))
            assert (position.cells, position.occupied) == (anew.cells, anew.occupied)
            assert vars(position.rays) == vars(anew.rays) and after.occupied == anew.occupied
        for _ in moves:
            drain(position.restore())
        assert (position.cells, position.key) == (list(link.tiles.cells), Position(link).key)


@pytest.mark.parametrize("tiles", [60, 900, 1500])
def test_pairs_are_found_across_the_seams_between_batches(monkeypatch, tiles):
    monkeypatch.setattr(pairs, "CELLS_PER_EVENT", 7)
    link = scattered(40, tiles, 3)
    expected = oracle.pairs(*oracle_tiles(link), link.open_border)
    partners, place = drain(find_partners(link.tiles, True)), link.tiles.place
    assert [(place(a), place(b)) for a, b in partners] == expected
    assert drain(partners.count()) == len(expected)
    marked = {place(cell) for cell in range(len(link.tiles.cells)) if partners.has_any(cell)}
    assert marked == {end for pair in expected for end in pair}
