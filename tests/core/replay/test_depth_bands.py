"""The count of nodes by depth copes with deep dives and with batches."""

from core.replay import depths
from core.replay.depths import DepthIndex
from core.replay.log import EventLog
from core.search.events import SearchStep
from core.traffic.steps import Step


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
