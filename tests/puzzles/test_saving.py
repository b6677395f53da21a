import pytest

from puzzles import BoardError, load
from puzzles.files.saving import replacing, save_board
from tests.boards import board

THREE = "name: one\nS.D\n---\nname: two\nS..\n---\nname: three\nS..D\n"


def test_saving_one_board_keeps_the_text_of_the_others_even_a_broken_one(tmp_path):
    (path := tmp_path / "mine.txt").write_text(THREE)
    save_board(board("SD"), path, 3)
    assert path.read_text() == THREE.partition("name: three")[0] + "format: 1\npuzzle: maze\nSD\n"


def test_a_board_can_be_added_at_the_end(tmp_path):
    (path := tmp_path / "mine.txt").write_text("name: one\nS.D")
    assert save_board(board("SD"), path) == 2
    assert [maze.rows for maze in load(path)] == [("S.D",), ("SD",)]


@pytest.mark.parametrize("text", ["1 3 2\nS.D\n0 0 0\n", "#S E#\n", "Dear diary\n"])
def test_another_programs_file_is_never_rewritten(tmp_path, text):
    (path := tmp_path / "theirs.txt").write_text(text)
    with pytest.raises(BoardError, match="not in Gridlight's format"):
        save_board(board("SD"), path, 1)
    assert path.read_text() == text


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "mine.txt").write_text("old")
    with pytest.raises(OSError, match="full"), replacing(path) as out:
        out.write(b"half")
        raise OSError("the disk is full")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("mine.txt", "old")]
