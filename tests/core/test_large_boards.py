"""On a large board no search works long between two events, and clearing is linear."""

import gc
import json
import sys
import tracemalloc
import weakref
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest

from core.link.rules import Tiles
from core.link.searches.position import Position
from core.link.solver import auto, pairs
from core.link.solver.pairs import all_paths, find_partners, first_pairs
from core.maze.solver import bounds
from core.replay import frontier
from core.running import gc_guard as reclaim
from core.running import task
from core.running.task import Task, drain
from core.search import batches
from core.search.events import progress
from puzzles import search, solve
from puzzles.link.display.pairs import as_json, report
from puzzles.link.display.playback import LinkPlayback
from puzzles.maze.display.scenes import grid_scene, walk_scene
from puzzles.shared.display.scene import Ink
from tests.boards import (
    assert_legal_paths,
    oracle_can_clear,
    oracle_tiles,
    question_of,
    random_link,
    timeline_of,
)
from tests.large_boards import LINKS, MAZES, dominoes, facing_rows, link_of, rubble, scattered
from tests.oracles import link as oracle


class Calls:
    """Counts the calls of functions, built-in ones included, as a measure of work."""

    def __enter__(self):
        self.count, self._before = 0, sys.getprofile()
        sys.setprofile(self._note)
        return self

    def _note(self, _frame, event, _argument):
        self.count += event in ("call", "c_call")

    def __exit__(self, *_error):
        sys.setprofile(self._before)


def calls_of(function, *arguments):
    with Calls() as calls:
        function(*arguments)
    return calls.count


def peak_bytes(function):
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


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


@pytest.mark.parametrize("gravity", [False, True])
def test_a_picture_of_the_next_move_costs_the_same_early_and_late(gravity):
    board = dominoes(60, 9, gravity=gravity)
    playback, costs = LinkPlayback(board, solve(board).outcome), []
    for made in 10, 1700:
        playback.scene(made)
        costs.append(calls_of(playback.scene, made + 1))
    assert costs[1] < 2 * costs[0]
    for made in 900, 901, 5:
        assert playback.scene(made).board == board.after(playback.moves[:made])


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


def test_pairs_are_streamed_in_bounded_memory():
    board = facing_rows(200)  # 79,800 pairs
    for pieces in as_json(board), report(board, "title"):
        assert peak_bytes(lambda pieces=pieces: list(islice(pieces, 6))) < 1_000_000
    small = facing_rows(30)
    whole = {"count": 60 * 59 // 2, "dead": False, "pairs": list(all_paths(small))}
    assert "".join(as_json(small)) == json.dumps(whole)


def test_a_long_walk_is_drawn_only_where_it_is_looked_at():
    maze = rubble(200)
    walk = solve(maze, "dfs").outcome.solution
    scene, whole = walk_scene(maze, walk, Ink.FOUND), grid_scene(maze.rows)
    assert calls_of(walk_scene, maze, walk, Ink.FOUND) < len(walk) / 2
    whole.draw(walk, Ink.FOUND)
    cells = [(row, column) for row in scene.rows for column in scene.columns]
    assert [scene.look(cell) for cell in cells] == [whole.look(cell) for cell in cells]


def test_the_frontier_and_the_path_are_right_without_going_over_the_whole_past(monkeypatch):
    monkeypatch.setattr(frontier, "NODES_PER_CENSUS", 8)
    for maze in MAZES["corridor"](60), rubble(30):
        timeline = timeline_of(maze, question_of(maze).strategies["bfs"])
        timeline.record()
        tree = timeline.tree
        for position in Random(0).sample(range(1, len(timeline)), 100):
            assert sum(tree.frontier.sizes(position).values()) == tree.frontier_size(position)
            assert calls_of(tree.frontier.sizes, position) < 100
            node = tree.node_at(position)
            assert list(tree.path_to(node)) == list(tree.lineage(node))[::-1]


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_tables_of_long_work_are_not_scanned_or_freed_in_one_go(monkeypatch, is_cancelled):
    handed_over, freed, shared = [], [], list(range(500))

    class Entry:
        def __del__(self):
            freed.append(True)

    def inner(_borrowed):
        table = {n: Entry() for n in range(1000)}
        yield progress()
        yield progress()
        return len(table)

    def outer():
        return (yield from inner(shared))

    monkeypatch.setattr(task, "LONG_WORK", 0)
    monkeypatch.setattr(reclaim, "_in_use", {0})
    monkeypatch.setattr(reclaim, "_free_in_background", handed_over.append)
    work = Task(outer())
    work.advance(most_events=1)
    assert not any(isinstance(thing, Entry) for thing in gc.get_objects())
    work.cancel() if is_cancelled else work.finish()
    gc.unfreeze()
    assert not freed
    reclaim.take_apart(*handed_over)
    assert (len(freed), len(shared)) == (1000, 500)


def test_a_dead_weak_reference_does_not_stop_the_freeing():
    things = [list(range(500)), weakref.proxy(set())]
    reclaim.take_apart(things)
    assert things == []
