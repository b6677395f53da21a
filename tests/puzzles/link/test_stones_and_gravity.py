"""How stones and gravity are read, written and edited."""

import pytest

from puzzles import BoardError, loads
from puzzles.files.writing import write_board
from puzzles.link.editor import LinkEditor
from puzzles.link.puzzle import LINK
from tests.boards import board


@pytest.mark.parametrize(
    ("given", "written"), [("Down", "on"), (True, "on"), (False, "off"), ("left", "left")]
)
def test_gravity_is_written_in_one_way(given, written):
    text = write_board(board("1 1", gravity=given))
    assert f"gravity: {written}\n" in text and "stone" not in text


@pytest.mark.parametrize("stone", ["#", "X", "9", "-1", "rock", "🪨"])
def test_any_symbol_can_be_a_stone(stone):
    grid = (stone, "1", "1"), ("2", stone, "0"), (stone, "0", "2")
    rows = "/".join(map(" ".join, grid))
    for link in board(f"stone: {stone}/{rows}"), board(rows, stone=stone):
        assert (link.grid, link.tiles.count) == (grid, 4)
        assert list(loads(write_board(link))) == [link]


def test_zero_is_a_stone_only_if_it_is_not_empty():
    link = board("empty: ./stone: 0/1 0 . 1")
    assert link.grid == (("1", "0", ".", "1"),) and list(loads(write_board(link))) == [link]
    with pytest.raises(BoardError, match="0 is an empty cell"):
        board("stone: 0/1 0 1")


def test_a_stone_that_is_not_on_the_board_is_not_written():
    assert board("stone: #/1 1") == board("1 1")


def test_the_editor_gives_stones_a_symbol_that_no_tile_has():
    editor = LinkEditor(LINK, board("puzzle: link/0 X X"))
    editor.take_tool([tool.title for tool in editor.tools()].index("Stone"))
    editor.choose()
    assert (editor.board().grid, editor.board().tiles.count) == ((("XX", "X", "X"),), 2)
    editor.choose()
    assert editor.board().grid == (("0", "X", "X"),) and "stone" not in editor.draft.header
