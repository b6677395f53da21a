"""Replay does not depend on the order in which `Kind` lists its members."""

from enum import IntEnum
from importlib.util import find_spec, module_from_spec
from random import Random

import pytest

from core.maze.steps import Step
from core.replay.log import EventLog
from core.search import events
from core.search.events import Kind, SearchStep
from tests.core.boards import maze_from
from tests.core.solving import search

SEARCHES = [
    *search(maze_from("S../.X./..D", steps=6), "plain"),
    (SearchStep.DEEPEN, 1, 0),
    (SearchStep.OPEN, 5, 0, 0, 0),
    (SearchStep.EXPAND, 0, 5, 0),
    (SearchStep.OPEN, 6, 0, 1, 1),
    (SearchStep.SEEN, 5, 0),
    (SearchStep.OPEN, 7, 0, 2, 2),
    (SearchStep.EXPAND, 1, 6, 1),
    (SearchStep.STALE, 2, 7, 2),
    (SearchStep.REVISIT, 0, 5, 0),
    (Step.SURVEY, 5, 0),
    (Step.BATCH, 9, 5),
    (Step.MEET, 5, 1),
    (Step.FOUND, 5, 1),
]


def imported_afresh(name):
    spec = find_spec(name)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def replayed(monkeypatch, names):
    """Return what the tree and the depth index say at each position, with kinds in this order."""
    reordered = IntEnum("Kind", names)
    with monkeypatch.context() as patch:
        patch.setattr(events, "Kind", reordered)
        growth = {reordered[kind.name]: by for kind, by in events.FRONTIER_GROWTH.items()}
        patch.setattr(events, "FRONTIER_GROWTH", growth)
        tree_module = imported_afresh("core.replay.tree")
        depths_module = imported_afresh("core.replay.depths")
    log = EventLog(Step)
    for number, step in log.step_numbered.items():
        log.kinds[number] = reordered[step.kind.name]
    tree = tree_module.SearchTree(log)
    tree.extend(SEARCHES)
    depths = depths_module.DepthIndex(log)
    depths.catch_up()
    moments = [
        (tree.node_at(position), tree.peak_frontier(position), repr(depths.at(position)))
        for position in range(len(log) + 1)
    ]
    return tree.owners, tree.markers, moments


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_is_the_same_with_the_kinds_in_another_order(monkeypatch, seed):
    names = [kind.name for kind in Kind]
    shuffled = Random(seed).sample(names, len(names))
    assert replayed(monkeypatch, shuffled) == replayed(monkeypatch, names)
