"""Errors and notices give their parts as fields, so that nobody has to parse their words."""

import pickle

import pytest

from puzzles import BoardError, load, loads
from tests.boards import board


def error_in(text):
    with pytest.raises(BoardError) as caught:
        board(text)
    return caught.value


@pytest.mark.parametrize(
    ("text", "cause", "cure"),
    [
        ("name: a/name: b/S.D", "name is given twice.", "Remove one, or put --- between boards."),
        ("diagonal: up/S.D", "diagonal cannot be 'up'.", "Use on, off or king."),
        ("connect: 1/1 1", "'1' is not two cells.", "Write row,column twice, as in 1,1 3,4."),
        ("[[1, 2], [2, 1]", "this list is never closed.", "Add the closing bracket."),
    ],
)
def test_an_error_has_its_cause_and_its_cure_apart(text, cause, cure):
    error = error_in(text)
    assert (error.cause, error.cure) == (cause, cure)
    assert str(error) == f"text:{error.line}: {cause} {cure}"


@pytest.mark.parametrize(
    ("text", "is_unclear"),
    [
        ("Dear class,/the homework is due on Monday.", True),
        ("0 0 1/1 0 1/1 0 0", True),
        ("X./X.", True),
        ("1 0 -1/-1 0 1", False),
        ("S.S/..D", False),
        ("steps: --puzzle/S.D", False),
    ],
)
def test_an_error_says_whether_naming_the_puzzle_may_help(text, is_unclear):
    error = error_in(text)
    assert error.puzzle_is_unclear is is_unclear
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.cure, copy.puzzle_is_unclear) == (str(error), error.cure, is_unclear)


def test_a_notice_is_a_string_that_knows_its_text(tmp_path):
    path = tmp_path / "week 1: maze.txt"
    path.write_text("S.D\n")
    notices = []
    list(load(path, notify=notices.append))
    assert notices == [f"{path}: assuming that this is a maze."]
    assert notices[0].text == "assuming that this is a maze."
    assert pickle.loads(pickle.dumps(notices)) == notices


def test_a_notice_about_one_line_has_that_line_in_its_place():
    notices = []
    list(loads("2 3\n5\nPP.K\n...\n", notify=notices.append))
    [notice] = notices
    assert notice == f"text:2: {notice.text}"
    assert notice.text.startswith("the count says 5 cars")
