"""With several goals, the panels name and count states, not cells."""

from puzzles import load
from puzzles.registry import PUZZLES
from tui.panels.frontier import frontier_rows
from tui.panels.stats import counts_in_words
from tui.panels.tree import tree_rows

WIDTH = 37


def four_corners():
    [maze] = load("maze:20")
    timeline = PUZZLES["maze"].timeline(maze, PUZZLES["maze"].opening(maze))
    timeline.record()
    return timeline


def test_the_frontier_has_room_for_a_whole_state_and_its_numbers():
    heading, first = frontier_rows(four_corners(), 1, WIDTH, 5)
    assert first.text.split() == ["next", "▶", "(4,5)", "{A,B,C,D}", "0", "29", "29"]
    assert len(heading.text) == len(first.text) <= WIDTH


def test_the_tree_names_each_node_by_its_own_goals_left():
    timeline = four_corners()
    rows = tree_rows(timeline, len(timeline), 60, 30)
    path = [row.text.split("●")[1].split()[:2] for row in rows if "●" in row.text]
    assert path[-2:] == [["(6,1)", "{C}"], ["(7,1)", "{}"]]


def test_the_counts_are_of_states():
    assert counts_in_words(four_corners(), 2) == ["1 state expanded"]
