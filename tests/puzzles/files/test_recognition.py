"""Many formats look at one grid, but the work that they share is done once."""

import cProfile
import pstats

import pytest

from tests.boards import board


def calls_while_reading(text, function_name):
    profile = cProfile.Profile()
    profile.runcall(board, text)
    functions = pstats.Stats(profile).stats.items()
    return sum(counts[0] for (_, _, name), counts in functions if name == function_name)


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("S.X/..D", "split_cells"),
        ("#####/#S  #/# #E#/#####", "_match_drawing"),
        ("#####/#S  #/# #E#/#####", "drawn_rows"),
        ("S 0 1/0 0 E", "match_binary"),
    ],
)
def test_a_fact_about_a_grid_is_worked_out_once(text, fact):
    assert calls_while_reading(text, fact) == 1


def test_a_plain_maze_that_shows_its_puzzle_is_never_split_or_taken_for_a_drawing():
    assert calls_while_reading("steps: 3/S../..D", "split_cells") == 0
    assert calls_while_reading("steps: 3/S../..D", "drawn_rows") == 0


def test_a_long_row_of_dashes_is_not_taken_for_posts():
    rows = ["-" * 40 + "#", "S" + "-" * 39 + "D", "#" * 41]
    assert board("/".join(rows), puzzle="maze").rows[1] == "S" + "." * 39 + "D"
