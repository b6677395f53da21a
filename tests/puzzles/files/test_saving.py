"""Saving a board changes nothing else in its file, or else writes nothing."""

import pytest

from core.running.task import finish
from puzzles import BoardError, load
from puzzles.files import saving
from puzzles.files.saving import Original, replacing, save_board
from puzzles.files.splicing import EncodedText
from puzzles.shared.overrides import Overrides
from tests.boards import board

THREE = "name: one\nS.D\n---\nname: two\nS..\n---\nname: three\nS..D\n"
WRITTEN = "format: 1\npuzzle: maze\nname: {}\nSD\n"
CHINESE, JAPANESE = "连连看的第一个迷宫，从起点走到终点", "これは最初の迷路です。出口まで歩きます"


def save(board, path, number=None, encoding=None):
    original = None
    if number:
        boards = finish(saving.BoardFile.read(path, encoding).boards(Overrides()))
        original = Original(number, boards[number - 1])
    return finish(save_board(board, path, original, encoding))


def named(name):
    return board(WRITTEN.format(name))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec", "name"),
    [
        ("", "gbk", CHINESE),
        ("", "cp932", JAPANESE),
        ("", "cp1252", "Le café de Zoë, très près"),
        ("", "utf-8", CHINESE),
        ("\ufeff", "utf-8", CHINESE),
        ("\ufeff", "utf-16-le", "\u0a15\u4e00\u0d15\u4e00"),  # holds the bytes of line ends
        ("\ufeff", "utf-16-be", "\u4e00\u0a15"),
        ("\ufeff", "utf-32-le", CHINESE),
    ],
    ids=lambda value: value if value.isascii() else "x",
)
def test_a_file_keeps_its_encoding_mark_and_line_ends(tmp_path, mark, codec, name, newline):
    def encoded(*boards):
        return (mark + "---\n".join(boards)).replace("\n", newline).encode(codec)

    old, new = f"name: {name}\nS.D\n", WRITTEN.format(name)
    (path := tmp_path / "mine.txt").write_bytes(encoded(old, old, old))
    assert [save(named(name), path, number) for number in (1, 3, None)] == [1, 3, 4]
    assert path.read_bytes() == encoded(new, old, new, new)


def test_bytes_that_would_not_survive_decoding_and_mixed_line_ends_are_kept(tmp_path):
    first = b"name: \x87\x90 \xee\xf9\r\nS.D\n---\r"  # each has a twin in Shift-JIS
    (path := tmp_path / "mine.txt").write_bytes(first + b"name: two\nS..D")
    save(named("new"), path, 2, "cp932")
    assert path.read_bytes() == first + WRITTEN.format("new").encode()


@pytest.mark.parametrize(("codec", "name"), [("gbk", CHINESE), ("cp932", JAPANESE)], ids="ab")
def test_a_board_that_the_encoding_cannot_hold_is_refused(tmp_path, codec, name):
    (path := tmp_path / "mine.txt").write_bytes(data := f"name: {name}\nS.D\n".encode(codec))
    with pytest.raises(BoardError, match=f"{codec.upper()}, which has no '🐉'. Save under"):
        save(named("🐉"), path)
    assert path.read_bytes() == data


@pytest.mark.parametrize("text", ["name: two\nS.D\n", "name: new\nSD\n---\n" + THREE, ""])
def test_a_board_that_has_moved_or_gone_is_not_overwritten(file, text):
    path, original = file("mine.txt", text), Original(3, board("name: three\nS..D"))
    with pytest.raises(BoardError, match="has changed"):
        finish(save_board(board("SD"), path, original))
    assert path.read_text() == text


def test_a_change_made_while_the_checks_run_is_not_lost(file):
    work = save_board(board("SD"), path := file("mine.txt", THREE))
    next(work)
    path.write_text("name: newer\nS.D\n")
    with pytest.raises(BoardError, match="has changed"):
        finish(work)
    assert [maze.name for maze in load(path)] == ["newer"]


@pytest.mark.parametrize("span", [(7, 7), (5, 8)], ids=["the new board", "a neighbour"])
def test_nothing_is_written_unless_every_board_reads_back(file, monkeypatch, span):
    def misplaced(self, _span, _text):
        return splice(self, span, "S.D\n---\nSD\n" if span == (5, 8) else "SD\n")

    splice, path = EncodedText.with_lines, file("mine.txt", THREE)
    monkeypatch.setattr(EncodedText, "with_lines", misplaced)
    with pytest.raises(BoardError, match="would not all read back"):
        save(board("SD"), path, 3)
    assert path.read_text() == THREE


def test_saving_one_board_keeps_the_text_of_the_others_even_a_broken_one(tmp_path):
    (path := tmp_path / "mine.txt").write_text(THREE)
    save(board("SD"), path, 3)
    assert path.read_text() == THREE.partition("name: three")[0] + "format: 1\npuzzle: maze\nSD\n"


def test_a_board_can_be_added_at_the_end(tmp_path):
    (path := tmp_path / "mine.txt").write_text("name: one\nS.D")
    assert save(board("SD"), path) == 2
    assert [maze.rows for maze in load(path)] == [("S.D",), ("SD",)]


@pytest.mark.parametrize("text", ["1 3 2\nS.D\n0 0 0\n", "#S E#\n", "Dear diary\n"])
def test_another_programs_file_is_never_rewritten(tmp_path, text):
    (path := tmp_path / "theirs.txt").write_text(text)
    with pytest.raises(BoardError, match="not in Gridlight's format"):
        save(board("SD"), path)
    assert path.read_text() == text


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "mine.txt").write_text("old")
    with pytest.raises(OSError, match="full"), replacing(path) as out:
        out.write(b"half")
        raise OSError("the disk is full")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("mine.txt", "old")]
