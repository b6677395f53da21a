"""A strategy answers questions about itself from the facts that it declares."""

from dataclasses import replace

import pytest

from core.maze.strategies import EVEN_GROUND, EXACT, SHORTEST
from core.search.events import SearchStep
from core.search.facts import Setting
from core.search.strategy import Pseudocode, best_to_tune


@pytest.mark.parametrize(
    ("word", "meant"),
    [("dijkstra", ["ucs"]), ("A*", ["astar"]), ("ida*", ["idastar"]), ("BFS", ["bfs"]), ("a", [])],
)
def test_a_strategy_is_known_by_its_textbook_names(word, meant):
    strategies = SHORTEST.strategies.values()
    assert [strategy.name for strategy in strategies if strategy.is_known_as(word)] == meant


def test_the_strategy_to_tune_is_chosen_by_its_facts():
    strategies = EVEN_GROUND.strategies.values()
    renamed = [replace(strategy, name=strategy.name[::-1]) for strategy in strategies]
    assert best_to_tune(renamed, Setting.HEURISTIC).name == "ratsa"
    assert best_to_tune(renamed, Setting.WEIGHT).name == "dethgiew"
    assert best_to_tune(EXACT.strategies.values(), Setting.WEIGHT) is None


def test_a_line_added_to_pseudocode_moves_the_later_lines_down():
    code = Pseudocode(("expand", SearchStep.EXPAND), ("add", SearchStep.OPEN))
    longer = code.with_line(("skip", SearchStep.SEEN), after=SearchStep.EXPAND)
    assert longer.lines == ["expand", "skip", "add"]
    assert longer.line_of == {SearchStep.EXPAND: 0, SearchStep.SEEN: 1, SearchStep.OPEN: 2}
