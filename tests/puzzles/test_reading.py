"""A file says what it is, or one reading is likeliest and is stated, or the user is asked."""

import json
import re
import shlex

import pytest

from puzzles import BoardError, dumps, load, loads
from puzzles.registry import puzzle_of
from tests.boards import CASES

FILES = CASES / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


def lengths(ran):
    return [record["length"] for record in ran.records]


@pytest.mark.parametrize("name", EXPECTED)
def test_files_shaped_like_real_ones(cli, name):
    case = EXPECTED[name]
    told = cli("solve", FILES / name, "--json", *case.get("options", ()))
    if case["expect"] == "answer" or told.code != 2:
        assert (told.code, lengths(told)) == (0, case["lengths"])
    bare = cli("solve", FILES / name, "--json")
    if bare.code != 2:
        assert (bare.code, lengths(bare)) == (0, case["lengths"])
    elif case["expect"] == "answer":
        assert any(word.partition("=")[0] in bare.err for word in case["options"][::2])


def read(text, **options):
    """Each board as its puzzle and its rows, and all that was assumed. `/` separates lines."""
    notes = []
    boards = list(
        loads(text.replace("/", "\n").replace("\\\\", "//"), notify=notes.append, **options)
    )
    return " & ".join(map(summary, boards)), " ".join(notes)


def summary(board):
    rows, keys = puzzle_of(board).header_of(board)
    grid = "/".join((" " if board.puzzle == "link" else "").join(row) for row in rows)
    rules = [keys[key] for key in ("target", "steps") if key in keys]
    rules += [keys["exit"]] if keys.get("exit", "right") != "right" else []
    return " ".join([board.puzzle, *rules]) + f": {grid}"


DEAL = "link: 1 2 0/0 2 1"
WALK = "maze: S.X/..D"
RING = "maze: XXXXX/XS..X/X.XDX/XXXXX"
JAM = "traffic A: ...B/AA.B/..../...."
CARD = ".AA.B./....B./.{0}{0}.BC/..D..C/..DEE./......"

# A text, the board that it makes, and a part of what must be said about it.
STATED = [
    # Lists
    ("[[1, 2, 0], [0, 2, 1]]", DEAL, "this is a link board"),
    ("board = [/  [1, 2, 0],  # top/  [0, 2, 1],/]", DEAL, ""),
    ("puzzle = [[1, 2, None], [None, 2, 1]]", DEAL, ""),
    ("grid: list[list[int]] = [[1, 2, 0], [0, 2, 1]]", DEAL, ""),
    ("int a[2][3] = {/{1, 2, 0}, \\\\ top/{0, 2, 1}/};", DEAL, ""),
    ("int[][] a = new int[][]{{1,2,0},{0,2,1}};", DEAL, ""),
    ("((1, 2, 0), (0, 2, 1))", DEAL, ""),
    ("[1, 2, 0]/[0, 2, 1]", DEAL, ""),
    ("[[1 2 0]/ [0 2 1]]", DEAL, ""),
    ("1.00e+00 2.00e+00 0.00e+00/0.00e+00 2.00e+00 1.00e+00", DEAL, ""),
    ("[[1. 2. 0.]/ [0. 2. 1.]]", DEAL, ""),
    ("array([[1, 2, 0],/       [0, 2, 1]], dtype=int8)", DEAL, ""),
    ('{"grid": [[1, 2, 0], [0, 2, 1]]}', DEAL, ""),
    ("[/ [/  1,/  2,/  0/ ],/ [/  0,/  2,/  1/ ]/]", DEAL, ""),
    ("My deal/[[1, 2, 0], [0, 2, 1]]", DEAL, "line 1 is a title"),
    ('["S.X", "..D"]', WALK, ""),
    ("[['S', '.', 'X'], ['.', '.', 'D']]", WALK, ""),
    ("[['S' '.' '#']/ ['.' '.' 'E']]", WALK, "# is a wall"),
    ("[['S', 0, 1], [0, 0, 'E']]", WALK, "1 is a wall"),
    ('maze = [/    "#####",/    "#S  #",/    "# #E#",/    "#####",/]', RING, ""),
    ("[['#','S','#'],[' ',' ','#'],['#','E','#']]", "maze: XSX/..X/XDX", ""),
    (
        '[["\\u732b", "red dragon"], ["red dragon", "\\u732b"]]',
        "link: 猫 red dragon/red dragon 猫",
        "",
    ),
    ('["...B", "AA.B", "....", "...."]', JAM, "the target is A"),
    # Tables and frames
    ("| 1 | 2 | 0 |/|---|---|---|/| 0 | 2 | 1 |", DEAL, ""),
    ("|1|2| |/|:-:|:-:|:-:|/| |2|1|", DEAL, ""),
    ("1 | 2 | 0/--- | --- | ---/0 | 2 | 1", DEAL, ""),
    ("+---+---+---+/| 1 | 2 |   |/+---+---+---+/|   | 2 | 1 |/+---+---+---+", DEAL, ""),
    ("┌─┬─┬─┐/│1│2│0│/├─┼─┼─┤/│0│2│1│/└─┴─┴─┘", DEAL, ""),
    ("| S | . | X |/|---|---|---|/| . | . | D |", WALK, ""),
    ("|S.X|/|..D|", WALK, ""),
    ("+-----+/|1 2 0|/|0 2 1|/+-----+", DEAL, ""),
    ("------/|...B|/|AA.B>/|....|/|....|/------", JAM, ""),
    ("+----+/|...B|/|AA.B/|....|/|....|/+----+", JAM, ""),
    ("| . . . B |/| A A . B | =>/| . . . . |/| . . . . |", JAM, ""),
    ("+----+/|   B|/|AA B/|    |/|    |/+----+", JAM, ""),
    ("|B...|/<B.AA|/|....|", "traffic A left: B.../B.AA/....", "the gap in the frame"),
    (",0,1,2/0,1,2,0/1,0,2,1", DEAL, "only number the cells"),
    ("   0  1  2/0  1  2  0/1  0  2  1", DEAL, "only number the cells"),
    # Comments, titles, sizes and keys
    ("# easy one/1 2 0/# the second row/0 2 1", DEAL, "are comments"),
    ("\\\\ 7/S.X/..D", WALK, "are comments"),
    ("#/# 1/#/S.X/..D", WALK, "are comments"),
    ("# my first maze/#####/#S  #/# #E#/#####", RING, "are comments"),
    ("#########/# A tiny maze/#########/#####/#S  #/# #E#/#####", RING, "are comments"),
    ("# first/oooBAAoBoooooooo 2/# second/oooBAAoBoooooooo 2", f"{JAM} & {JAM}", "are comments"),
    ("#..B/AA.B", "traffic A: x..B/AA.B", ""),
    ("Level one/1 2 0/0 2 1", DEAL, "line 1 is a title"),
    ("Level one/=========/1 2 0/0 2 1", DEAL, "line 2 is a title"),
    ("My deal,,/1,2,0/0,2,1", DEAL, "line 1 is a title"),
    ("Level 1/#######/#S   E#/#######", "maze: XXXXXXX/XS...DX/XXXXXXX", "line 1 is a title"),
    ("cat dog fox/0 0 0/fox dog cat", "link: cat dog fox/0 0 0/fox dog cat", ""),
    ("cat cat/1 1", "link: cat cat/1 1", ""),
    ("cat,,cat/dog,dog,", "link: cat 0 cat/dog dog 0", ""),
    ("Pets today/cat cat 0/dog 0 dog", "link: cat cat 0/dog 0 dog", "line 1 is a title"),
    ("2 3/1 2 0/0 2 1", DEAL, "gives its size"),
    ("3 2/1 2 0/0 2 1", DEAL, "gives its size"),
    ("2x3/S.X/..D", WALK, "gives its size"),
    ("4 5/XXXXX/XS..X/X.XDX/XXXXX", RING, "gives its size"),
    ("4/...B/AA.B/..../....", JAM, "gives its size"),
    ("2 2/1 1/3 3", "link: 2 2/1 1/3 3", ""),
    ("steps 3/S.X/..D", "maze 3: S.X/..D", ""),
    ("start: 1,1/door: 2,3/..#/...", WALK, ""),
    (
        '"red dragon" "east wind"/"east wind" "red dragon"',
        "link: red dragon east wind/east wind red dragon",
        "",
    ),
    (
        "red dragon,east wind/east wind,red dragon",
        "link: red dragon east wind/east wind red dragon",
        "",
    ),
    # Empty cells
    ("1 2 -1/-1 2 1", DEAL, "-1 is an empty cell"),
    ("1 2 -/- 2 1", DEAL, "- is an empty cell"),
    ("1 2 _/_ 2 1", DEAL, "_ is an empty cell"),
    ("---B/AA-B/----/----", JAM, "- is an empty cell"),
    ("----/----/___B/AA_B".replace("_", "-"), "traffic A: ..../..../...B/AA.B", ""),
    ("___B/AA_B/____/____", JAM, "_ is an empty cell"),
    ("000B/AA0B/0000/0000", JAM, "0 is an empty cell"),
    ("S-#/--E", WALK, "- is an open cell"),
    ("S _ X/_ _ D", WALK, "_ is an open cell"),
    # Several boards
    ("1 2 0/0 2 1//1 2 0/0 2 1", f"{DEAL} & {DEAL}", "empty lines separate boards"),
    ("S.X/..D///S.X/..D//S.X/..D", f"{WALK} & {WALK} & {WALK}", "empty lines separate boards"),
    (
        "Card one/...B/AA.B/..../....//Card two/...B/AA.B/..../....",
        f"{JAM} & {JAM}",
        "line 7 is a title",
    ),
    ("steps: 3/S.X/..D//S.X/..D", "maze 3: S.X/..D & maze 3: S.X/..D", "share the keys"),
    ("steps: 3/S.X/..D//steps: 5/S.X/..D", "maze 3: S.X/..D & maze 5: S.X/..D", ""),
    ("2 3/1 2 0/0 2 1//2 3/1 2 0/0 2 1", f"{DEAL} & {DEAL}", ""),
    ("S.X/..D//1 2 0/0 2 1", f"{WALK} & {DEAL}", ""),
    ("1 2/3 3//1 2/4 4", "link: 1 2/3 3/1 2/4 4", "empty lines inside the grid"),
    ("1 1//2 2//3 3//4 4", "link: 1 1/2 2/3 3/4 4", "empty lines inside the grid"),
    ("S../...//.../..D", "maze: S../.../.../..D", "empty lines inside the grid"),
    # Mazes
    ("S 0 1/0 0 E", WALK, "1 is a wall"),
    ("0 0 1/S 0 G", "maze: ..X/S.D", "G is the door"),
    ("S01/00E", WALK, "1 is a wall"),
    ("steps: 3/1 1 0/1 1 1", "maze 3: S.X/..D", "0 is a wall"),
    ("puzzle: maze/001/000", WALK, "the start is at the top left"),
    ("puzzle: maze/2 0 1/0 0 3", WALK, "2 and 3 are the start and the door"),
    ("# ###/#   #/### #", "maze: XSXXX/X...X/XXXDX", "the gaps in the outer wall"),
    ("X.XXX/X...X/XXX.X", "maze: XSXXX/X...X/XXXDX", "the gaps in the outer wall"),
    ("#####/#S  #/### #", "maze: XXXXX/XS..X/XXXDX", "the gap in the outer wall is the door"),
    ("█ ███/█   █/███ █", "maze: XSXXX/X...X/XXXDX", "█ is a wall"),
    ("*****/*S  */* *E*/*****", RING, "* is a wall"),
    ("WWWWW/WS..W/W.WEW/WWWWW", RING, "W is a wall"),
    ("XXXXX/XS  X/X XDX/XXXXX", RING, "X is a wall"),
    ("%%%%%/%S  %/% %E%/%%%%%", RING, "% is a wall"),
    ("⬛⬛⬛⬛⬛/⬛🐭⬜⬜⬛/⬛⬜⬛🧀⬛/⬛⬛⬛⬛⬛", RING, "🐭 and 🧀 are the start and the door"),
    ("#####/#S**#/# #E#/#####", RING, "* only marks a path"),
    ("#####/#S>v#/# #E#/#####", RING, "only marks a path"),
    ("#*###/#***#/###*#", "maze: XSXXX/X...X/XXXDX", "the gaps in the outer wall"),
    ("#  #  #/S  .  E", "maze: XXX/S.D", ""),
    ("+--+--+/|S    |/+--+  +/|E    |/+--+--+", "maze: XXXXX/XS..X/XXX.X/XD..X/XXXXX", "each room"),
    ("o-o-o/|S  |/o-o o/|E  |/o-o-o", "maze: XXXXX/XS..X/XXX.X/XD..X/XXXXX", "each room"),
    ("+   +---+/|       |/+---+   +", "maze: XSXXX/X...X/XXXDX", "the gaps in the outer wall"),
    ("+---+---+/| S | E |/+---+---+", "maze: XXXXX/XSXDX/XXXXX", "each room"),
    ("+---+---+/| S   E |/+---+---+", "maze: XXXXX/XS.DX/XXXXX", "each room"),
    ("+---+---+---+/| S   *   E |/+---+---+---+", "maze: XXXXXXX/XS...DX/XXXXXXX", "* only marks"),
    # Traffic
    ("aa.o/xx.o/..../....", "traffic x: aa.o/xx.o/..../....", "o is a car; x is a car"),
    ("ooob/aaob/xooo/oooo", "traffic a: ...b/aa.b/x.../....", "x is a wall"),
    ("aa.oxx.o........ 5", "traffic x: aa.o/xx.o/..../....", "the target is x"),
    (CARD.format("X").replace("/", ""), f"traffic X: {CARD.format('X')}", "the target is X"),
    ("...B/RR.B/..../....", "traffic R: ...B/RR.B/..../....", "the target is R"),
    ("...A/RR.A/..../....", "traffic R: ...A/RR.A/..../....", "the target is R"),
    ("puzzle: traffic/0 0 2/1 1 2", "traffic 1: ..2/112", "the target is 1"),
    # Link
    ("ABC/CBA", "link: A B C/C B A", "each character is a tile"),
    ("猫狗/猫狗", "link: 猫 狗/猫 狗", "each character is a tile"),
    ("❤️👍🏽/👍🏽❤️", "link: ❤️ 👍🏽/👍🏽 ❤️", "each character is a tile"),
    ("120/021", DEAL, "each character is a tile"),
    ("cat/mouse/mouse/cat", "link: cat/mouse/mouse/cat", ""),
]


@pytest.mark.parametrize(("text", "expected", "said"), STATED, ids=lambda value: ascii(value)[:30])
def test_the_likeliest_reading_is_used_and_stated(text, expected, said):
    found, notes = read(text)
    assert found == expected
    assert said in notes


@pytest.mark.parametrize("text", [text for text, _, _ in STATED], ids=lambda text: ascii(text)[:30])
def test_what_was_read_is_written_so_that_it_reads_back_with_nothing_assumed(text):
    boards, notes = list(loads(text.replace("/", "\n").replace("\\\\", "//"))), []
    assert list(loads(dumps(*boards), notify=notes.append)) == boards
    assert not notes


ASKED = {
    "0 0 1/1 0 1/1 0 0": ["--puzzle maze", "--puzzle link"],
    "[[1, 1, 0], [0, 1, 0], [0, 1, 1]]": ["--puzzle maze", "--puzzle link"],
    "0 0 0 2/1 1 0 2/0 0 0 0/0 0 0 0": ["--puzzle link", "--puzzle traffic"],
    "A A/B B": ["--puzzle link", "--puzzle traffic"],
    CARD.format("R"): ["--target A", "--target R"],
    CARD.format("R").replace("/", ""): ["--target A", "--target R"],
    CARD.format("x"): ["--target A", "--target x"],
    "1 0 -1/-1 0 1": ["--empty=-1", "--empty 0"],
    "# # # #/# S   #/#   E #/# # # #": ["--format walls", "--format spaced-walls"],
    "cat/dog/dog/cat": ["--format tiles", "--format packed"],
    "AA..": ["--format fogleman", "--format letters"],
}


@pytest.mark.parametrize("text", ASKED)
def test_two_plausible_readings_name_options_that_each_work(cli, file, text):
    path = file("mine.txt", text.replace("/", "\n"))
    ran = cli("solve", path)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err.endswith(f"Choose with {' or '.join(ASKED[text])}.\n")
    for number, flag in enumerate(ASKED[text]):
        assert cli("export", path, "-o", f"{number}.txt", *shlex.split(flag)).code == 0
    assert list(load("0.txt")) != list(load("1.txt"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear class,/the homework is due on Monday.", "no format that Gridlight recognises"),
        ("Usage: solve FILE/It prints the answer.", "no format that Gridlight recognises"),
        ("def solve(grid):/    return None  # later", "no format that Gridlight recognises"),
        ('{"width": 6,/"cars": []}', "no format that Gridlight recognises"),
        ("__import__('os').getcwd()", "no format that Gridlight recognises"),
        ("[[1, 2], [2, 1]", "never closed"),
        ("[[1 2 ... 2 1]/ [1 2 ... 2 1]]", "NumPy has left cells out"),
        ("3 3/S.X/..D", "gives a size of 3 × 3"),
        ("#####/#S ~#/#~ E#/#####", "'~' at (2,4) is not a symbol"),
        ("#####/#   #/#####", "give --start R,C and --door R,C"),
        ("%%%%%/%.P.%/%%%%%", "2 dots"),
        ("puzzle: maze/0 0/0 1", "different digits"),
        ("start: 1,3/S.X/..D", "the start, (1,3), is on a wall"),
        ("door: 0,1/S.X/..D", "the door, (0,1), is off the board"),
        ("cat dog/dog cat cat", "row 2 has 3 cells"),
        ("format: 1/puzzle: maze/|S.D|", "'|' at (1,1)"),
    ],
)
def test_a_refusal_is_true_of_the_file(text, cause):
    with pytest.raises(BoardError, match=re.escape(cause)):
        read(text)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("...#/....", {"start": (2, 1), "door": "1,3"}, "maze: ..DX/S..."),
        ("S.X/..D", {"door": "2,1"}, "maze: S.X/D.."),
        ("S~o/~~E", {"wall": "o", "empty": "~"}, WALK),
        ("S  ./.. E", {"wall": "."}, "maze: S..X/XX.D"),
        ("1 0 1/1 0 1/1 0 1", {"wall": 1}, "maze: XSX/X.X/XDX"),
        ("0 1 1/0 0 1", {"start": "1,2", "door": "2,3"}, "maze: XS./XXD"),
        ("%%%%%/%.P.%/%%%%%", {"door": "2,4"}, "maze: XXXXX/X.SDX/XXXXX"),
        ("1 2 x/x 2 1", {"empty": "x"}, DEAL),
        ("0 0 -1/1 -1 1", {"empty": -1}, "link: 0 0 ./1 . 1"),
        ("aa.b/xx.b", {"wall": "x"}, "traffic a: aa.b/xx.b"),
        ("@..B/AA.B", {"wall": "@"}, "traffic A: x..B/AA.B"),
        ("AAB/CCB/---", {"empty": "-"}, "traffic A: AAB/CCB/..."),
    ],
)
def test_options_say_what_a_file_does_not(text, options, expected):
    assert read(text, **options)[0] == expected


def test_a_file_that_states_its_format_is_read_to_the_letter():
    text = "format: 1/puzzle: link/# -1/- #//_ _/-1 -"
    assert read(text) == ("link: # -1/- #/_ _/-1 -", "")


def test_each_assumption_is_stated_once_for_the_file(cli, file):
    ran = cli("solve", file("many.txt", "#S E#\n---\n" * 3), "--json")
    assert lengths(ran) == [2, 2, 2]
    assert ran.err.endswith("many.txt: assuming that this is a maze; # is a wall; E is the door.\n")
    assert ran.err.count("\n") == 1


@pytest.mark.parametrize("label", [",", ";", '"', "a,", '"b"', "x", "o"])
def test_any_target_reads_back(label):
    text = "format: 1\npuzzle: traffic\ntarget: Q\nQ Q .\n"
    [board] = loads(text)
    cars = (board.cars[0]._replace(label=label),)
    board = type(board)(board.height, board.width, cars, label, frozenset({(1, 3)}))
    assert list(loads(dumps(board))) == [board]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gbk", "猫,,\r\n猫,狗,狗\r\n"),
        ("gb18030", "name: 连连看\n一万 二条\n二条 一万\n"),
        ("cp932", "猫,犬\n猫,犬\n"),
        ("cp1252", "name: Café\nS.D\n"),
        ("utf-32", "猫 猫\n"),
        ("utf-16-le", "猫 狗\n猫 狗\n"),
        ("cp1252", "S.D\n---\n" * 10_000 + "name: Café\nS.D\n"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_one_encoding_is_chosen_for_the_whole_file(tmp_path, encoding, text):
    (path := tmp_path / "mine.txt").write_bytes(text.encode(encoding))
    assert list(load(path))[-1] == list(loads(text[-100:].rpartition("---")[2]))[-1]


def test_an_encoding_can_be_named_and_bytes_that_do_not_fit_it_are_refused(cli, tmp_path):
    (path := tmp_path / "mine.txt").write_bytes("S.D\n---\nname: Кот\nS.D\n".encode("cp1251"))
    assert "assuming that the encoding is" in cli("solve", path).err
    assert cli("solve", path, "--json", "--encoding", "cp1251").records[1]["name"] == "Кот"
    ran = cli("solve", path, "--json", "--encoding", "utf-8")
    assert ran.code == 2
    assert "mine.txt:3:" in ran.err
    assert "is not an encoding" in cli("solve", path, "--encoding", "zip").err


def test_a_number_after_a_file_names_one_of_its_boards(cli, file):
    path = file("three.txt", "SD\n---\nS.D\n---\nS..D\n")
    assert lengths(cli("solve", f"{path}:2", "--json")) == [2]
    ran = cli("solve", f"{path}:4")
    assert ran.code == 2
    assert f"Use {path}:1 to {path}:3." in ran.err


@pytest.mark.parametrize(
    "command", ["solve maze:1", "compare maze:1", "generate maze", "judge hdu1010"]
)
@pytest.mark.parametrize("option", ["--step 3", "--step=3"])
def test_step_is_never_taken_for_steps(cli, command, option):
    ran = cli(*command.split(), *option.split())
    assert (ran.code, ran.out) == (2, "")
    assert "no use for --step" in ran.err


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("solve maze:1 --steps 3 --steps 5", "--steps is given twice"),
        ("solve maze:1 --strategy plain --strategy auto", "--strategy is given twice"),
        ("solve maze:1 --gravity on", "--gravity does not apply to a maze"),
        ("solve link:1 --puzzle maze", "--puzzle does not apply to bundled boards"),
        ("generate maze --target B", "--target does not apply to generate maze"),
        ("generate link --seed 1 --seed 2", "--seed is given twice"),
        ("judge poj1101 --border closed", "--border does not apply to the poj1101 format"),
    ],
)
def test_an_option_that_is_not_honoured_is_warned_of(cli, command, warning):
    ran = cli(*command.split())
    assert ran.code == 0
    assert ran.err.count(warning) == 1
