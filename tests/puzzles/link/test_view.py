"""The pictures and the sentences of a link search."""

from dataclasses import replace
from functools import partial

import pytest

from puzzles.link.puzzle import LINK
from tests.core.boards import link_from


def everything_shown(link, strategy):
    timeline = LINK.timeline(link, strategy)
    timeline.record()
    for position in range(1, len(timeline) + 1):
        view = timeline.view_at(position)
        scene = view.scene()
        looks = scene.looks_in(scene.rows, scene.columns)
        yield looks, scene.legend, scene.status, view.explain(view.event), view.label(view.event)


@pytest.mark.parametrize("connect", [None, ((1, 1), (2, 3))])
def test_renaming_and_wrapping_a_strategy_changes_nothing_that_is_shown(connect):
    link = link_from("1 2 0/2 0 1", open_border=False, connect=connect)
    for strategy in LINK.question(link).strategies.values():
        disguised = replace(strategy, name="renamed", search=partial(strategy.search))
        shown = list(everything_shown(link, strategy))
        assert shown
        assert list(everything_shown(link, disguised)) == shown
