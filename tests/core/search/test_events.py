"""Events can be read by name, and the steps that share a log have different numbers."""

from core import describe
from core.maze.searches.backtrack import backtrack
from core.search.events import BaseStep, Kind, SearchStep
from tests.core.boards import maze_from


def test_events_can_be_read_by_name():
    maze = maze_from("S.D", steps=2)
    assert describe(next(backtrack(maze)), maze) == {"step": "enter", "cell": (1, 1), "walked": 0}


def test_any_other_set_of_steps_is_numbered_above_the_shared_ones():
    class OwnStep(BaseStep):
        __module__ = SearchStep.__module__  # Where a set is declared makes no difference.
        HOP = Kind.DESCEND, "stone"
        SLIP = Kind.PRUNE, "stone"

    assert list(OwnStep) == [32, 33]
    assert 0 < min(SearchStep) <= max(SearchStep) < min(OwnStep)
