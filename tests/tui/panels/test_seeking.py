from random import Random

import pytest

from puzzles import load
from tests.boards import question_of, timeline_of
from tui.modes.watch import PANELS


@pytest.mark.parametrize("source", ["maze:5", "maze:9", "link:2", "link:9", "traffic:3"])
def test_each_panel_after_a_seek_equals_a_straight_replay(source):
    def panels(timeline, position):
        return {name: rows(timeline, position, 40, 15) for name, rows in PANELS.items()}

    [board] = load(source)
    for strategy in question_of(board).strategies.values():
        whole, straight = (timeline_of(board, strategy) for _ in range(2))
        whole.record(10_000)
        for position in sorted(Random(0).choices(range(len(whole)), k=15)):
            straight.record(position)
            assert panels(whole, position) == panels(straight, position)
