"""The Tree panel, against trees that were drawn by hand."""

from puzzles import load
from tests.boards import question_of, timeline_of
from tui.panels.tree import tree_rows


def rows_of(path, strategy, position):
    [board] = load(str(path))
    timeline = timeline_of(board, question_of(board).strategies[strategy])
    timeline.record()
    return tree_rows(timeline, position, 60, 20)


def test_a_depth_first_tree_folds_what_is_finished_and_lights_the_cut(file):
    rows = rows_of(file("m.txt", "steps: 4\nS...\n.XXX\nD...\n"), "plain", 9)
    assert [row.text for row in rows] == [
        " ● (1,1)",
        " ├─▸ (1,2)  3 nodes",
        " └─● (2,1)",
        "▌  └─× (3,1)  early door",
    ]
    assert [row.target for row in rows] == [1, 2, 8, 9]
    assert [row.parts[-2].tone for row in rows] == ["accent", "", "accent", "current"]
    assert rows[-1].parts[0].tone == "pruned"


def test_a_best_first_tree_keeps_its_waiting_branches_below_the_path(file):
    rows = rows_of(file("m.txt", "..S..\n.X.X.\n....D\n"), "bfs", 9)
    assert [row.text for row in rows] == [
        " ● (1,3)  g 0",
        " ├─▸ (1,4)  led to 1",
        " ├─● (2,3)  g 1",
        "▌│ └─○ (3,3)  g 2",
        " └─○ (1,2)  g 1",
    ]
    assert rows[-1].parts[-2].tone == "queued"


def test_a_long_path_shows_only_the_levels_that_fit(file):
    rows = rows_of(file("m.txt", "S" + "." * 300 + "D\n"), "dfs", 250)
    assert rows[0].text == " ┆"
    assert rows[-1].text.endswith("● (1,250)")
    assert len(rows) <= 20
