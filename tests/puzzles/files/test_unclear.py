"""A table is a link board only if it looks like one, and all advice can be followed."""

import re
from random import Random

import pytest

from puzzles import BoardError, dumps, load, loads
from puzzles.files.sources import read_stream
from puzzles.registry import PUZZLES, all_options
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.lines import byte_stream
from tests.boards import board
from tests.core.boards import CASES

FILES = sorted(path for path in (CASES / "files").iterdir() if path.name != "expected.json")
TWO_SYMBOLS = "0 1 0/1 1 0/0 0 1"
ODD_KINDS = "1 2 3/4 5 6"


def refusal(text, **options):
    with pytest.raises(BoardError) as caught:
        board(text, **options)
    return caught.value


def notices_about(text):
    notices = []
    board(text, notify=notices.append)
    return " ".join(notices)


@pytest.mark.parametrize("text", [TWO_SYMBOLS, ODD_KINDS, "7 7 7/7 8 8/8 8 7", "#../.#./##."])
def test_an_unlikely_table_is_link_only_with_a_sign(text):
    assert "--puzzle link" in refusal(text).cure
    for sign in {"puzzle": "link"}, {"border": "closed"}, {"gravity": "on"}:
        assert board(text, **sign).puzzle == "link"
    assert board(f"border: open/{text}").puzzle == "link"


@pytest.mark.parametrize("text", ["1 2 3/0 0 3", "1 0 1/0 0 0", "1 2 0/0 0 0/2 1 0"])
def test_a_likely_table_is_link_and_the_notice_names_the_maze(text):
    assert board(text).puzzle == "link"
    assert "--puzzle maze" in notices_about(text)


@pytest.mark.parametrize(
    ("text", "walled"),
    [("0000/0S10/01D0/0000", "XXXX/XS.X/X.DX/XXXX"), ("0100/0110/0010", "XSXX/X..X/XXDX")],
)
def test_a_border_of_zeros_may_be_the_wall_and_the_notice_says_how(text, walled):
    assert "--wall 0" in notices_about(f"puzzle: maze/{text}")
    assert "/".join(board(text, puzzle="maze", wall=0).rows) == walled


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("1 1 1 1/1 r 0 1/1 e 1 1", "e is the door; r is the start"),
        ("start: 1,1/door: 2,3/1 4 X/1 1 7", "each digit is a cost"),
        ("start: 1,1/door: 2,3/1 4 2/1 1 7", "each digit is a cost"),
    ],
)
def test_a_notice_says_what_the_files_own_symbols_mean(text, notice):
    assert notice in notices_about(text)


def test_a_table_that_can_be_no_maze_is_not_said_to_be_one():
    assert "--puzzle" not in notices_about("10 20 0/0 20 10")


@pytest.mark.parametrize(
    ("text", "options", "rows"),
    [
        (ODD_KINDS, {"diagonal": "on"}, "123/456"),
        ("1 0 2/2 1 1", {"wall": 0}, "1X2/211"),
        ("1 -1 2/2 1 1", {"wall": -1}, "1X2/211"),
        ("1 9 2/2 1 3", {"wall": 9, "start": "1,1"}, "1X2/213"),
        ("S 0 2/2 3 D", {"wall": 0}, "SX2/23D"),
        ("8 888/8   8/8 8 8/888 8", {}, "XSXXX/X...X/X.X.X/XXXDX"),
        ("4 5/0 000/0   0/0 0 0/000 0", {}, "XSXXX/X...X/X.X.X/XXXDX"),
        ("S . 1/# . D/1 1", {}, "S.1/X.D"),
        ("1 0 1/1 0 1/1 0 1", {"puzzle": "maze"}, "XSX/X.X/XDX"),
        ("1111/1001/1111", {"start": "2,2", "door": "2,3"}, "XXXX/XSDX/XXXX"),
        ("1,1,1,1/1,201,0,1/1,0,200,1/1,1,1,1", {"puzzle": "maze"}, "XXXX/XD.X/X.SX/XXXX"),
        (
            "1,1,1,1/1,20,0,1/1,0,30,1/1,1,1,1",
            {"start": "2,3", "door": "3,2"},
            "XXXX/X.SX/XD.X/XXXX",
        ),
        ("@**/**@", {"start": "2,1", "door": "1,3", "wall": "@"}, "X.D/S.X"),
        ("3/2/S.#/..E", {}, "S.X/..D"),
        ("4 5/# ###/#   #/#   #/### #", {}, "XSXXX/X...X/X...X/XXXDX"),
        ("1/2 3/S.#/..E/0 0", {}, "S.X/..D"),
        ("2,3,/0,0,1/0,0,0", {"puzzle": "maze"}, "S.X/..D"),
        ("2 3/1 1/2 3/..#/...", {"start": "1,1", "door": "2,3"}, "S.X/..D"),
    ],
)
def test_a_maze_among_numbers(text, options, rows):
    assert "/".join(board(text, **options).rows) == rows


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("1111/1001/1111", {"puzzle": "maze"}, "no start"),
        ("1111/1001/1111", {"start": "1,1", "door": "3,4"}, "on a wall"),
        ("4/4/S.#/..E", {}, "a size of 4 × 4"),
        ("4 4/0 0 1/0 0 0", {"puzzle": "maze"}, "nor the size"),
        ("0 0 1 0 0/0 0 0 0 0/1 1 2 5", {"puzzle": "maze"}, "neither a whole row"),
        ("about 1,2,3/1,2,3/4,0,4", {}, "'about 1' is not a whole number"),
        ("@**/**@", {"start": "2,1", "door": "1,3"}, "is on *, which was taken for a wall"),
        ("#####/#s e#/#q###", {}, "'q' at (3,2)"),
        ("4 4 4 4/4 2 0 4/4 1 1 3/4 4 4 4", {"wall": 0}, "4 makes a frame"),
        ("1 1 1 1 1/1 20 0 0 1/1 0 0 21 1/1 1 1 1 1", {}, "a maze or"),
        ("20 0 1 1 1/0 0 0 0 1/1 0 0 0 0/1 0 0 0 21", {}, "a maze's ends"),
        ("S 12/12 D", {}, "'12' is not a cost"),
        (" - - /|S|F|/     /|. .|/ - - ", {}, "no posts"),
        ("*..B/AA.B/*...", {}, "car * is split"),
    ],
)
def test_what_cannot_be_settled_is_refused(text, options, cause):
    assert cause in refusal(text, **options).cause


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("***B/AA*B", "...B/AA.B"),
        ("1 * 2/2 * 1", "1 0 2/2 0 1"),
        ("1,,/,2,2/1,,", "1 0 0/0 2 2/1 0 0"),
        ("2x3/1 1/2 2/3 3", "1 1/2 2/3 3"),
        ("2 2/S3/3D", "S3/3D"),
        ("Level three, second try/5,6/6,5", "5,6/6,5"),
        ('"Cats, dogs and more",,/cat,dog,/dog,cat,', "cat,dog/dog,cat"),
    ],
)
def test_stars_blanks_sizes_and_titles(text, same):
    assert board(text) == board(same)


@pytest.mark.parametrize(
    "data", [b"GIF89a\1\0", b"\xff\xd8\xff\xe0", b"P1\n# a maze\n2 2\n0 1\n1 0\n", b"<svg/>"]
)
def test_an_image_is_refused_as_an_image(data):
    [result] = read_stream(byte_stream(data), "picture", Overrides())
    assert "an image" in result.content.cause


def test_an_error_about_a_symbol_names_the_encoding_only_if_that_was_guessed():
    for encoding, is_guessed in ("cp437", True), ("utf-8", False):
        data = "S.é\nX.ü\n.SD\n".encode(encoding)
        [result] = read_stream(byte_stream(data), "maze", Overrides())
        assert ("--encoding" in result.content.cure) is is_guessed


def check_advice_leads_on(path, options, earlier_causes=()):
    """Follow each option that a refusal names, to a board or to the ends that only a user knows."""
    try:
        list(load(path, **options))
    except BoardError as error:
        assert error.cause not in earlier_causes, options
        advice = re.findall(r"--(puzzle|format|wall|empty|target)[ =](\S+?)\.?(?= |$)", error.cure)
        assert not earlier_causes or advice or "--door R,C" in error.cure, options
        for name, value in advice:
            if name != "puzzle" and "--puzzle" in error.cure:
                continue  # It goes with a puzzle, whose own refusal names it again.
            assert name not in options
            check_advice_leads_on(path, {**options, name: value}, (*earlier_causes, error.cause))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_each_option_that_a_refusal_names_leads_somewhere(path):
    check_advice_leads_on(path, {})


JUNK = b"", b"\n", b"\n\n", b" ", b",", b"0", b"5 6\n", b"#", b"*", b"---\n", b"[", "²".encode()
VALUES = "x", "1", "1,", "0,0", "2,2", "", "-", "ab", "1,1 2,2"


@pytest.mark.parametrize("puzzle", [None, *PUZZLES])
def test_a_mutated_case_gives_boards_or_located_errors(puzzle):
    random = Random(1)
    keys = list(all_options())
    for path in FILES:
        for changes in range(4):
            data = bytearray(path.read_bytes())
            for _ in range(changes):
                at = random.randrange(len(data) + 1)
                data[at : at + random.choice((0, 1, 99))] = random.choice(JUNK)
            if changes % 2:
                data[:0] = f"{random.choice(keys)}: {random.choice(VALUES)}\n".encode()
            for result in read_stream(byte_stream(bytes(data)), path.name, Overrides(puzzle)):
                if isinstance(result.content, BoardError):
                    assert result.content.line
                else:
                    assert list(loads(dumps(result.content))) == [result.content]
