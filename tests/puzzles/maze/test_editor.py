"""Editing a maze's goals and estimates."""

import pytest

from core.board import RuleError
from puzzles.maze.puzzle import editor as editor_of
from tests.boards import board


def use(editor, title, origin, cell=None):
    editor.take_tool([tool.title for tool in editor.tools()].index(title))
    editor.drag(origin, cell or origin)


def rules_of(editor):
    return {rule.title: rule for rule in editor.rules()}


def test_goals_are_added_moved_and_removed():
    editor = editor_of(maze := board("S.XD."))
    assert "Goals" not in rules_of(editor)
    use(editor, "Goal", (1, 3))
    assert editor.board() == board("goals: all/S.DD.")
    rules_of(editor)["Goals"].apply("any")
    use(editor, "Wall", (1, 4), (1, 5))
    use(editor, "Goal", (1, 2))
    assert editor.board() == board("goals: any/SDD.D")
    with pytest.raises(RuleError, match="a goal there already"):
        use(editor, "Wall", (1, 2), (1, 3))
    use(editor, "Goal", (1, 2))
    editor.erase((1, 3), (1, 3))
    assert (editor.board().rows, editor.draft.header) == (("S...D",), editor_of(maze).draft.header)


def test_the_door_tool_goes_back_to_one_door():
    editor = editor_of(board("goals: all/SD.D"))
    use(editor, "Door", (1, 3))
    assert editor.board() == board("S.D.")


def test_goals_keep_the_cost_under_them_and_are_never_walled_over():
    editor = editor_of(board("goals: all/S.D3D"))
    use(editor, "Goal", (1, 4))
    use(editor, "Wall", (1, 2), (1, 5))
    maze = editor.board()
    assert (maze.rows, maze.ends) == ((".X.3.",), ((1, 1), (1, 3), (1, 4), (1, 5)))
    assert editor.scene().look((1, 5)).label == "D"


def test_there_is_a_limit_to_the_goals():
    editor = editor_of(board("goals: all/S." + "D" * 256))
    with pytest.raises(RuleError, match="at most 256 goals"):
        use(editor, "Goal", (1, 2))


def test_an_estimate_is_set_and_cleared_and_goes_with_its_cell():
    editor = editor_of(board("SD....."))
    use(editor, "Estimate", (1, 3))
    editor.tool.setting.apply("2.5")
    for column in 4, 5, 6, 7, 4:
        use(editor, "Estimate", (1, column))
    assert editor.draft.header["estimates"] == "1,3 0; 1,5 2.5; 1,6 2.5; 1,7 2.5"
    use(editor, "Wall", (1, 5))
    editor.erase((1, 6), (1, 6))
    rules_of(editor)["Size"].apply("1x6")
    assert editor.board() == board("estimates: 1,3 0/SD..X.")
    with pytest.raises(RuleError, match="A wall cannot"):
        use(editor, "Estimate", (1, 5))
    with pytest.raises(RuleError, match="a number from 0"):
        editor.tool.setting.apply("-1")


@pytest.mark.parametrize(("tool", "words"), [("Goal", "several goals"), ("Estimate", "estimates")])
def test_a_step_count_gives_way_in_one_edit_and_cannot_be_set_again(tool, words):
    editor = editor_of(maze := board("steps: 2/S.D"))
    use(editor, tool, (1, 2))
    assert editor.board().steps is None
    assert f"with {words} cannot ask for exact moves" in editor.guidance()
    with pytest.raises(RuleError, match="cannot go with"):
        rules_of(editor)["Exact moves"].apply("2")
    editor.history.undo()
    assert editor.board() == maze


def test_estimates_give_way_to_a_walk_to_all_the_goals():
    editor = editor_of(maze := board("goals: any/estimates: 1,2 3/S.DD"))
    rules_of(editor)["Goals"].apply("all")
    assert editor.board() == board("goals: all/S.DD")
    assert "so they are gone" in editor.guidance()
    with pytest.raises(RuleError, match="depends on more than the cell"):
        use(editor, "Estimate", (1, 2))
    editor.history.undo()
    assert editor.board() == maze


def test_clearing_drops_the_goals_and_the_estimates():
    editor = editor_of(board("goals: any/diagonal: king/estimates: 1,2 3/S.DD"))
    editor.clear()
    assert editor.draft.header == {"diagonal": "king"}
