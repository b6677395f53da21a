"""The commands make a maze with several goals clear in plain text."""

import pytest


def test_a_walk_shows_between_marked_cells_that_are_neighbours(cli, file):
    ran = cli("solve", file("a.txt", "goals: all\nSD\nXD\n"))
    upper, between, lower = ran.out.splitlines()[2:5]
    assert "S━✓A" in upper
    assert "┃" in between
    assert "✓B" in lower


def test_auto_says_that_it_does_not_count_states(cli):
    note = "auto counts orders, and not states."
    assert note in cli("solve", "maze:19").out
    assert note not in cli("solve", "maze:19", "--strategy", "astar").out


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("solve maze:19 --door 2,2 2,6 3,6", '--door "2,2 2,6 3,6"'),
        ("--door=2,2 2,6 maze:19", '--door "2,2 2,6"'),
        ("compare maze:19 --tolls 1,1 1,2 8", '--tolls "1,1 1,2 8"'),
    ],
)
def test_a_list_in_several_words_is_told_to_be_quoted(cli, words, advice):
    ran = cli(*words.split())
    assert ran.code == 2
    assert advice in ran.err
