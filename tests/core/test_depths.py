"""The count of nodes by depth, against one made by walking the tree."""

from collections import Counter
from random import Random

import pytest

from core.replay import depths
from core.replay.depths import DepthIndex
from core.replay.log import EventLog
from core.search.events import Kind, SearchStep
from core.traffic.steps import Step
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


def indexed(events):
    log = EventLog(Step)
    log.extend(events)
    index = DepthIndex(log)
    index.catch_up()
    return index


def test_a_deep_dive_is_counted_in_bands_and_rewinds():
    index = indexed([(SearchStep.ENTER, 0, 0, g) for g in range(20_000)])
    for position in 20_000, 9000, 300:
        census = index.at(position)
        assert len(census.expanded) == depths.MOST_BANDS
        assert (sum(census.expanded), census.depth) == (position, position - 1)
        assert census.between(128, 256) == (128, 0, 0)
    assert index.first_position_at(12_345) == 12_346


def test_a_batch_counts_at_its_own_depth():
    index = indexed([(Step.BATCH, 1, 0), (Step.BATCH, 500, 3), (Step.BATCH, 20, 3)])
    assert index.at(3).between(3, 4) == (520, 0, 0)
    assert index.first_position_at(3) == 2
