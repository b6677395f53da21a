"""A search yields the same events each time that it runs."""

from itertools import islice

import pytest

from puzzles import load, search, strategies


@pytest.mark.parametrize("source", ["maze:1", "maze:10", "link:9", "link:11", "traffic:4"])
def test_a_board_and_a_strategy_fix_the_events(source):
    [chosen] = load(source)
    for name in strategies(chosen):
        first, second = (list(islice(search(chosen, name), 2000)) for _ in range(2))
        assert first == second
