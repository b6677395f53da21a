"""What a function's name says about the search that it is meant to be."""

import pytest

from puzzles.usercode.shapes.names import is_a_star, promise_of


@pytest.mark.parametrize(
    ("name", "promise", "a_star"),
    [
        ("aStarSearch", "cheapest", True),
        ("dijkstra_from_start", "cheapest", False),
        ("dijkstra_weighted", "cheapest", False),
        ("weighted_astar_search", "any", False),
        ("weightedAStar", "any", False),
        ("astar_weighted", "any", False),
        ("weighted_search", "any", False),
    ],
)
def test_a_name_is_read_by_its_whole_words(name, promise, a_star):
    assert (promise_of(name), is_a_star(name)) == (promise, a_star)
