"""The count of nodes by depth, against one made by walking the tree."""

from collections import Counter
from random import Random

import pytest

from core.replay import depths
from core.search.events import Kind
from puzzles import load
from tests.boards import question_of, timeline_of


def walked(timeline, position):
    tree, counts = timeline.tree, Counter()
    for index in range(position):
        kind, above = tree.kind(index), len(list(tree.lineage(tree.owners[index])))
        if kind is Kind.DESCEND:
            counts[above, 0] += 1
        elif kind is Kind.EXPAND:
            counts[above - 1, 0] += 1
        elif kind is Kind.OPEN and tree.closed_at(index) >= position:
            counts[above, 1] += 1
        elif kind is Kind.PRUNE:
            counts[above, 2] += 1
        elif kind is Kind.BATCH:
            counts[timeline.log[index][2], 0] += timeline.log[index][1]
    return counts


@pytest.mark.parametrize("source", ["maze:5", "maze:9", "link:2", "traffic:3"])
def test_any_position_has_the_counts_of_the_tree(source, monkeypatch):
    monkeypatch.setattr(depths, "INTERVAL", 64)
    [board] = load(source)
    for strategy in question_of(board).strategies.values():
        timeline = timeline_of(board, strategy)
        timeline.record(800)
        for position in Random(0).choices(range(len(timeline) + 1), k=5):
            census, found = timeline.depths.at(position), Counter()
            for depth in range(census.deepest + 1):
                for part, count in enumerate(census.between(depth, depth + 1)):
                    found[depth, part] = count
            assert +found == +walked(timeline, position)
