import re
from pathlib import Path

import pytest

from core.search.outcomes import Solved, Unknown
from tests.tui.export.pages import NASTY_BOARD, SHOWN_WORDS, Markup
from tui.export import sheet


def export(cli, *arguments):
    """Return the command's result, the cards and the answers."""
    result = cli("export", *arguments, "--sheet", "-o", "a.html")
    _head, cards, answers = Path("a.html").read_text(encoding="utf-8").split("<section")
    return result, Markup(f"<section{cards}"), Markup(f"<section{answers}")


def answering(monkeypatch, outcome):
    def search(_board):
        yield from ()
        return outcome

    monkeypatch.setattr(sheet, "best_search", search)


def test_the_answers_come_last_under_the_cards_numbers(cli, file):
    boards = file("two.txt", "name: Open\nnote: Go right.\nS.D\n---\nname: Shut\nS#D\n")
    result, cards, answers = export(cli, boards)
    assert result.code == 0
    assert re.search("1 Open Walk from S to D .* 2 Shut Walk", cards.text)
    assert not re.search("Solved|Impossible|Go right", cards.text)
    assert re.search("1 Open Solved: 2 moves, the fewest.* right 2 2 Shut Impossible", answers.text)


@pytest.mark.parametrize("source", ["maze:14", "maze:15", "maze:20", "link:2", "traffic:2"])
def test_it_has_no_colour_and_speaks_of_none(cli, source):
    _result, cards, answers = export(cli, source)
    attributes = cards.attributes + answers.attributes
    colours = {value for name, value in attributes if name in ("fill", "stroke")} - {"none"}
    assert {len(set(bytes.fromhex(colour[1:]))) for colour in colours} == {1}
    assert "red " not in cards.text


def test_a_bad_board_is_reported_and_keeps_its_number(cli, file):
    boards = file(
        "three.txt", "name: One\nS.D\n---\nname: Two\nsteps: x\nS.D\n---\nname: Three\nS..D\n"
    )
    result, cards, answers = export(cli, boards)
    assert result.code == 2
    assert "three.txt:5" in result.err
    assert "leaves out 1 board" in result.err
    assert "3 Three" in cards.text
    assert "2 This board cannot be read" in answers.text


def test_an_unknown_answer_is_said_to_be_so(cli, monkeypatch):
    answering(monkeypatch, Unknown("the time ran out"))
    result, _cards, answers = export(cli, "traffic:1")
    assert result.code == 3
    assert "Unknown: the time ran out." in answers.text


def test_an_unproved_answer_is_said_to_be_so(cli, file, monkeypatch):
    answering(monkeypatch, Solved(((1, 1), (1, 2), (1, 3)), 2, optimal=False))
    _result, _cards, answers = export(cli, file("a.txt", "S.D\n"))
    assert "2 moves, not proved to be the fewest" in answers.text


def test_users_text_stays_text(cli, file):
    _result, cards, answers = export(cli, file("nasty.txt", NASTY_BOARD))
    assert {SHOWN_WORDS, "<img>", "&lt"} <= set(cards.texts)
    assert SHOWN_WORDS in answers.texts
    assert not {"img", "script"} & {*cards.tags, *answers.tags}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("maze:1 -o a.svg", "End the name in .html"),
        ("maze:1 -o a.html --rival reach", "--rival does not apply to --sheet"),
        ("maze:1 -o a.html --step 3", "not allowed with"),
        ("missing.txt -o a.html", "missing.txt"),
    ],
)
def test_a_refusal_leaves_the_old_file(cli, file, arguments, message):
    old = file("a.html", "old")
    result = cli("export", "--sheet", *arguments.split())
    assert result.code == 2
    assert message in result.err
    assert old.read_text() == "old"
