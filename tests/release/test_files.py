"""Files that the release wrote, and the formats that it read."""

import shutil

import pytest

from puzzles import BoardError, dumps, load, loads, solve
from tests.release.internals import load_settings
from tests.release.recorded import DATA, board_of

BOARDS = DATA / "boards.txt"

MAZE = "puzzle: maze\nXXXXX\nXS..X\nX.XDX\nXXXXX\n"
JAM = "puzzle: traffic\ntarget: {0}\n...Z\n{0}{0}.Z\n....\n....\n"
FORMATS = {
    "gridlight": (MAZE, MAZE),
    "maze": ("XXXXX\nXS..X\nX.XDX\nXXXXX\n", MAZE),
    "walls": ("#####\n#S  #\n# #E#\n#####\n", MAZE),
    "spaced-walls": ("# # # # #\n# S     #\n#   # E #\n# # # # #\n", MAZE),
    "lay": ("%%%%%\n%P  %\n% %.%\n%%%%%\n", MAZE),
    "hdu1010": ("2 3 3\nS..\nX.D\n0 0 0\n", "puzzle: maze\nsteps: 3\nS..\nX.D\n"),
    "matrix": ("1,2,,3\n3,,2,1\n", "puzzle: link\n1 2 0 3\n3 0 2 1\n"),
    "tiles": ("cat dog .\ndog . cat\n", "format: 1\npuzzle: link\ncat dog 0\ndog 0 cat\n"),
    "hdu1175": (
        "2 3\n1 2 1\n0 0 0\n1\n1 1 1 3\n0 0\n",
        "puzzle: link\nborder: closed\nconnect: 1,1 1,3\n1 2 1\n0 0 0\n",
    ),
    "letters": ("...Z\nAA.Z\n....\n....\n", JAM.format("A")),
    "fogleman": ("2 oooZAAoZoooooooo 7\n", JAM.format("A")),
    "jams": ("Jam-1\n4\n0 1 h 2\n3 0 v 2\n.\n", JAM.format("A").replace("Z", "B")),
    "amsterdam": (
        "car,orientation,col,row,length\nX,H,1,2,2\nZ,V,4,1,2\n",
        JAM.format("X"),
    ),
    "exit-marker": ("4 4\n1\n...Z\nPP.ZK\n....\n....\n", JAM.format("P")),
}


def rules_and_grid(text):
    return [line for line in text.splitlines() if not line.startswith(("name:", "note:"))]


def test_a_saved_board_file_loads_to_the_same_boards():
    boards = list(load(BOARDS))
    lengths = [getattr(solve(board).outcome, "length", None) for board in boards]
    assert [
        (b.puzzle, b.name, b.height, b.width, n) for b, n in zip(boards, lengths, strict=True)
    ] == [
        ("maze", "Round the wall", 3, 4, 5),
        ("maze", "", 3, 3, 6),
        ("link", "One pair", 3, 4, 1),
        ("link", "Falling", 3, 3, 4),
        ("link", "Awkward tiles", 8, 4, 16),
        ("link", "Letter for letter", 2, 5, 5),
        ("link", "One column", 4, 1, 2),
        ("link", "Like a maze", 2, 3, 3),
        ("traffic", "Right", 4, 4, 2),
        ("traffic", "Left", 4, 4, 4),
        ("traffic", "Top", 4, 4, 2),
        ("traffic", "Bottom", 4, 4, None),
        ("traffic", "Words", 4, 4, 2),
    ]
    assert boards[0].note == 'A note: with "quotes", commas; and 中文.'


def test_a_saved_board_file_dumps_to_the_same_text():
    assert dumps(*load(BOARDS)) == BOARDS.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\r\n"), ("utf-8-sig", "\r"), ("utf-16", "\r\n")]
)
def test_line_ends_and_byte_order_marks_make_no_difference(tmp_path, encoding, newline):
    text = BOARDS.read_text(encoding="utf-8")
    (path := tmp_path / "copy.txt").write_text(text, encoding=encoding, newline=newline)
    assert list(load(path)) == list(loads(text))


def test_a_later_format_is_refused():
    with pytest.raises(BoardError):
        list(loads(f"format: 999\n{MAZE}"))


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_is_read_under_its_name(cli, file, tmp_path, name):
    text, native = FORMATS[name]
    ran = cli("export", file("board4x4.in", text), "--format", name, "-o", tmp_path / "out.txt")
    assert ran.code == 0
    written = (tmp_path / "out.txt").read_text(encoding="utf-8")
    assert rules_and_grid(written) == rules_and_grid(dumps(board_of(native)))


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "spaced-walls"])
def test_each_format_is_recognised_by_its_content(name):
    text, native = FORMATS[name]
    assert rules_and_grid(dumps(*loads(text))) == rules_and_grid(dumps(board_of(native)))


def test_the_poj1101_format_name_is_accepted(cli):
    ran = cli("judge", "poj1101", "--format", "poj1101", stdin=b"3 1\nX X\n1 1 3 1\n0 0 0 0\n0 0\n")
    assert (ran.code, ran.out) == (0, "Board #1:\nPair 1: 1 segments.\n\n")


def test_saved_settings_open_whole(tmp_path):
    path = tmp_path / "settings.json"
    shutil.copyfile(DATA / "settings.json", path)
    settings = load_settings(path)
    assert (settings.theme, settings.notice) == ("textual-light", None)
    assert {
        puzzle: (mark.source, mark.number, mark.puzzle, mark.format)
        for puzzle, mark in settings.boards.items()
    } == {
        "maze": ("maze", 3, None, None),
        "link": ("C:\\Users\\Zoë\\连连看.csv", 1, "link", "tiles"),
        "traffic": ("/boards/jams.txt", 12, None, "jams"),
    }
