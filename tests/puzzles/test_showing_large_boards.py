"""Showing a large board never goes over all of it, or over the whole of its search."""

import json
from itertools import islice
from random import Random

import pytest

from core.link.solver.pairs import all_paths
from core.replay import frontier
from puzzles import solve
from puzzles.link.display.pairs import as_json, report
from puzzles.link.display.playback import LinkPlayback
from puzzles.maze.display.scenes import grid_scene, walk_scene
from puzzles.shared.display.scene import Ink
from tests.boards import question_of, timeline_of
from tests.core.effort import calls_of, peak_bytes
from tests.large_boards import MAZES, dominoes, facing_rows, rubble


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
    monkeypatch.setattr(frontier, "NODES_PER_CHECKPOINT", 8)
    for maze in MAZES["corridor"](60), rubble(30):
        timeline = timeline_of(maze, question_of(maze).strategies["bfs"])
        timeline.record()
        tree = timeline.tree
        for position in Random(0).sample(range(1, len(timeline)), 100):
            assert sum(tree.frontier.sizes(position).values()) == tree.frontier_size(position)
            assert calls_of(tree.frontier.sizes, position) < 100
            node = tree.node_at(position)
            assert list(tree.path_to(node)) == list(tree.lineage(node))[::-1]
