"""The cases that a seed gives, and the ways in which they are simplified."""

from itertools import islice
from random import Random

import pytest

from puzzles.registry import all_judges
from puzzles.shared.cases import Case, runs_to_drop
from puzzles.shared.grid import rows_of


def test_a_query_follows_its_cells_or_goes_with_them():
    case = Case(rows_of(["a.b", "c.d"]), queries=(((1, 1), (2, 3)), ((1, 2), (2, 1))))
    assert case.without_columns(range(2, 3)) == Case(
        rows_of(["ab", "cd"]), queries=(((1, 1), (2, 2)),)
    )


def test_runs_get_shorter_and_never_hold_everything():
    assert [list(run) for run in runs_to_drop(4, first=1)] == [[1, 2], [3, 4], [1], [2], [3], [4]]
    assert list(runs_to_drop(1)) == []


@pytest.mark.parametrize("judge", all_judges())
def test_each_simpler_case_is_another_that_is_no_larger(judge):
    maker = all_judges()[judge].cases()
    case = maker.make(Random(0), 0.5)
    simpler = list(islice(maker.simpler(case), 200))
    assert simpler and case not in simpler
    assert max(len(maker.text([smaller])) for smaller in simpler) <= len(maker.text([case]))
