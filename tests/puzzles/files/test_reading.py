"""A file says what it is, or one reading is likeliest and is stated, or the user is asked."""

import re

import pytest

from puzzles import BoardError, dumps, load, loads
from puzzles.registry import puzzle_of
from puzzles.shared.text.encoding import CHUNK_BYTES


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
    ("S.#/..E/Path length: 3", WALK, "line 3 is a remark"),
    ("...B/AA.B/..../....//Moves: 2", JAM, "line 6 is a remark"),
    ("#####/#S#E#/#>>^#/#####", "maze: XXXXX/XSXDX/X...X/XXXXX", "only marks a path"),
    ("   0    1  2/0  1    2  NaN/1  NaN  2  1", DEAL, "only number the cells"),
    ("S.#/..E//Solved in three moves/S = start, E = end", WALK, "line 4 is a remark"),
    ('maze = """/S.#/..E/"""', WALK, ""),
    ("0,1/5,5/6,6", "link: 0 1/5 5/6 6", "not the columns' numbers"),
    ("  A B C/1 1 2 0/2 0 2 1/3 0 0 0", f"{DEAL}/0 0 0", "only number the cells"),
    ("A B/-- --/A B", "link: A B/0 0/A B", "-- is an empty cell"),
    ("#####/#..B#/#AAB/#...#/#####", "traffic A: xxxxx/x..Bx/xAAB./x...x/xxxxx", ""),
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
    ("[[1,2,0],[0,2,1]]//[[1,2,0],[0,2,1]]", f"{DEAL} & {DEAL}", ""),
    ("1 2 0/0 2 1//1 2 0/0 2 1//3 0 3", f"{DEAL} & {DEAL} & link: 3 0 3", ""),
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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear class,/the homework is due on Monday.", "no format that Gridlight recognises"),
        ("Usage: solve FILE/It prints the answer.", "no format that Gridlight recognises"),
        ("def solve(grid):/    return None  # later", "no format that Gridlight recognises"),
        ('{"width": 6,/"cars": []}', "no format that Gridlight recognises"),
        ("__import__('os').getcwd()", "no format that Gridlight recognises"),
        ("[[1, 2], [2, 1]", "never closed"),
        ('{"maze": [[0, 1], [0, 0]], "start": [0, 0]}', "more here than one list"),
        ("maze = [[0, 1], [0, 0]]/start = (0, 0)/end = (1, 1)", "more here than one list"),
        ("finish: 2,3/S.X/..D", "The keys are"),
        ("dog dog/cat cat 0/0 fox fox", "row 1 has 2 cells"),
        ("[[1 2 ... 2 1]/ [1 2 ... 2 1]]", "NumPy has left cells out"),
        ("3 3/S.X/..D", "gives a size of 3 × 3"),
        ("#####/#S ~#/#~ E#/#####", "'~' at (2,4) is not a symbol"),
        ("#####/#   #/#####", "give --start R,C and --door R,C"),
        ("%%%%%/%.P?.%/%%%%%", "'?' at (2,4) is not a symbol"),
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
        ("xxxB/AAxB", {"empty": "x"}, "traffic A: ...B/AA.B"),
        ("@..B/AA.B", {"wall": "@"}, "traffic A: x..B/AA.B"),
        ("AAB/CCB/---", {"empty": "-"}, "traffic A: AAB/CCB/..."),
    ],
)
def test_options_say_what_a_file_does_not(text, options, expected):
    assert read(text, **options)[0] == expected


def test_a_file_that_states_its_format_is_read_to_the_letter():
    text = "format: 1/puzzle: link/# -1/- #//_ _/-1 -"
    assert read(text) == ("link: # -1/- #/_ _/-1 -", "")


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
        ("cp1252", "S.D\n---\n" * (CHUNK_BYTES // 4) + "name: Café\nS.D\n"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_one_encoding_is_chosen_for_the_whole_file(tmp_path, encoding, text):
    (path := tmp_path / "mine.txt").write_bytes(text.encode(encoding))
    assert list(load(path))[-1] == list(loads(text[-100:].rpartition("---")[2]))[-1]
