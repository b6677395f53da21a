"""The peak frontier, which is read from events, is that of the search's own queue or stack."""

from random import Random

import pytest

from core.maze.rules import Maze
from core.running.task import Task
from tests.core.boards import random_link, random_maze, random_terrain, random_traffic
from tests.core.solving import search, solve

HELD = {
    "best_first": lambda names: names["frontier"].queue,
    "best_first_closed": lambda names: names["frontier"].queue,
    "jump_point_search": lambda names: names["frontier"].queue,
    "bidirectional": lambda names: names["forward"].frontier + names["backward"].frontier,
    "_dive": lambda names: names["stack"],
}
"""This finds the queue or the stack among the variables of the function of each name."""


def sizes_held(events):
    """Look inside a search after each of its events."""
    for _ in events:
        generator = events
        while generator is not None:
            if generator.__name__ in HELD:
                yield len(HELD[generator.__name__](generator.gi_frame.f_locals))
            generator = generator.gi_yieldfrom


def even_ground(random):
    return random_terrain(random, even=True)


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (random_terrain, ("ucs", "astar", "astar-closed", "bidirectional", "idastar", "iddfs")),
        (even_ground, ("jps",)),
        (random_traffic, ("bfs", "astar", "idastar")),
    ],
)
def test_the_peak_is_the_most_that_the_search_held_however_its_work_is_sliced(make, names):
    for seed in range(15):
        board = make(Random(seed))
        for name in names:
            task = Task(search(board, name))
            while not task.is_done:
                task.advance(most_events=1 + seed**2)
            assert task.frontier.peak == max(sizes_held(search(board, name)), default=None)


def test_backtracking_is_as_deep_as_its_longest_walk():
    for maze in (random_maze(Random(seed), most=4) for seed in range(30)):
        walked = [event[2] for event in search(maze, "plain") if event[0].name == "ENTER"]
        assert solve(maze, "plain").peak_frontier == max(walked) + 1


def test_clearing_tiles_is_as_deep_as_there_are_pairs():
    results = [solve(random_link(Random(seed))) for seed in range(40)]
    cleared = [result for result in results if result.outcome.status == "solved"]
    assert len(cleared) > 5
    assert all((result.peak_frontier or 0) == result.outcome.length for result in cleared)


def test_a_search_in_batches_has_no_peak():
    maze = Maze(("S" + "." * 1998 + "D", *["X" * 2000] * 2))
    assert solve(maze, "auto").peak_frontier is None
    assert solve(maze, "bfs").peak_frontier == 1
