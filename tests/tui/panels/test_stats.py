"""The Stats panel gives the peak frontier that the commands give."""

import pytest

from puzzles import load, solve
from tests.boards import question_of, timeline_of
from tui.panels.stats import stats_rows


@pytest.mark.parametrize(
    ("source", "name"),
    [("maze:13", "astar"), ("link:1", "backtrack"), ("traffic:3", "bfs"), ("traffic:3", "auto")],
)
def test_the_peak_is_that_of_solve_and_is_left_out_where_it_is_not_tracked(source, name):
    [board] = load(source)
    timeline = timeline_of(board, question_of(board).strategies[name])
    timeline.record()
    rows = stats_rows(timeline, len(timeline), 40, 30)
    peaks = [int(row.text.split()[-1]) for row in rows if "at most" in row.text]
    assert peaks == ([] if name == "auto" else [solve(board, name).peak_frontier])
