"""Every format reads the same however it is saved, and what is written reads back."""

import codecs
import tracemalloc
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.link.rules import Link, Tiles
from puzzles import BoardError, dumps, load, loads, solve
from puzzles.files.sources import read_source
from puzzles.maze.pacman import PACMAN_NOTE
from puzzles.shared.overrides import Overrides
from tests.boards import board
from tests.core.boards import random_link, random_maze, random_traffic, seeded

MAZE = "format: 1\npuzzle: maze\n{}S.X.\n..X.\n...D\n"
LINK = "format: 1\npuzzle: link\nborder: {}\ngravity: off\n{}1 2 0 3\n0 0 0 0\n3 0 2 1\n"
JAM = "format: 1\npuzzle: traffic\n{0}exit: right\ntarget: {1}\n...{2}\n{1}{1}.{2}\n....\n....\n"
DRAWN = "format: 1\npuzzle: maze\nXXXXX\nXS..X\nX.XDX\nXXXXX\n"
SAMPLES = {
    "native maze": ("puzzle: maze\nsteps: 5\nS.X.\n..X.\n...D\n", MAZE.format("steps: 5\n")),
    "native link": ("border: closed\n1 2 0 3\n0 0 0 0\n3 0 2 1\n", LINK.format("closed", "")),
    "hdu1010": ("3 4 5\nS.X.\n..X.\n...D\n0 0 0\n", MAZE.format("steps: 5\n")),
    "bare maze": ("S.X.\n..X.\n...D\n", MAZE.format("")),
    "walls": ("#####\n#S  #\n# #E#\n#####\n", DRAWN),
    "lay": (
        "%%%%%\n%P  %\n% %.%\n%%%%%\n",
        DRAWN.replace("maze\n", f"maze\nnote: {PACMAN_NOTE}\n"),
    ),
    "matrix": ("1 2 0 3\n0 0 0 0\n3 0 2 1\n", LINK.format("open", "")),
    "hdu1175": (
        "3 4\n1 2 0 3\n0 0 0 0\n3 0 2 1\n1\n1 1 3 4\n0 0\n",
        LINK.format("closed", "connect: 1,1 3,4\n"),
    ),
    "letters": ("...Z\nAA.Z\n....\n....\n", JAM.format("", "A", "Z")),
    "fogleman": ("2 oooZAAoZoooooooo 7\n", JAM.format("", "A", "Z")),
    "jams": ("Jam-1\n4\n0 1 h 2\n3 0 v 2\n.\n", JAM.format("name: Jam-1\n", "A", "B")),
    "amsterdam": (
        "car,orientation,col,row,length\nX,H,1,2,2\nZ,V,4,1,2\n",
        JAM.format("", "X", "Z"),
    ),
    "exit-marker": ("4 4\n1\n...Z\nPP.ZK\n....\n....\n", JAM.format("", "P", "Z")),
}


def each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines()).encode()


SAVED_AS = {
    "clean": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "indented": each_line(lambda line: f"    {line}"),
    "indented by a tab": each_line(lambda line: f"\t{line}"),
    "trailing spaces": each_line(lambda line: f"{line}   "),
    "title": lambda text: f"The puzzle that I set for next Monday\n{text}".encode(),
    "fence": lambda text: f"```text\n{text}```\n".encode(),
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, sample, how):
    text, expected = SAMPLES[sample]
    (path := tmp_path / "board.txt").write_bytes(SAVED_AS[how](text))
    assert dumps(*load(path)) == expected


@pytest.mark.parametrize(
    ("sample", "typed"),
    [
        ("bare maze", "s . x ./. . x ./. . . d"),
        ("bare maze", "S,,X,/,,X,/,,,D"),
        ("native maze", "PUZZLE: Maze/Steps : 5/S.X./..X./...D"),
        ("native maze", '"puzzle: maze",,,/steps: 5,,,/"S",".","X","."/.,.,X,./.,.,.,D'),
        ("hdu1010", "3,4,5,/S,.,X,./.,.,X,./.,.,.,D"),
        ("walls", "#####/#A..#/#.#B#/#####"),
        ("walls", "#\t#\t#\t#\t#/#\tS\t\t\t#/#\t\t#\tG\t#/#\t#\t#\t#\t#"),
        ("matrix", "1,2,,3/,,,/3,,2,1"),
        ("matrix", '"1";"2";"0";"3"/0;0;0;0/3;0;2;1'),
        ("matrix", "1\t2\t\t3/\t\t\t/3\t\t2\t1"),
        ("matrix", "sep=;/1;2;0;3/0;0;0;0/3;0;2;1"),
        ("matrix", "１，２，０，３/0，0，0，0/3，0，2，1"),
        ("matrix", "01 2.0 0 3/0 0 0 0/3 . 2 1"),
        ("hdu1175", "3,4,,/1,2,0,3/0,0,0,0/3,0,2,1/1,,,/1,1,3,4/0,0,,"),
        ("letters", ". . . Z/A A . Z/. . . ./. . . ."),
        ("letters", ",,,Z/A,A,,Z/,,,/,,,"),
        ("amsterdam", '"Car";"Orientation";"Col";"Row";"Length"/"X";"h";1;2;2/"Z";"v";4;1;2'),
    ],
)
def test_typed_and_spreadsheet_forms(sample, typed):
    assert dumps(board(typed)) == SAMPLES[sample][1]


@pytest.mark.parametrize("rows", ["cat dog/dog cat", "🍎 🍌/🍌 🍎"])
def test_a_bare_grid_of_words_is_a_link_board(rows):
    assert board(rows).tiles.rows == [tuple(row.split()) for row in rows.split("/")]


def test_short_rows_of_a_drawn_maze_end_in_open_cells():
    assert board("####/S/#  E").rows == ("XXXX", "S...", "X..D")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("X./.D", 1, "no start"),
        ("S.S/..D", 1, "two starts"),
        ("S../../..D", 2, "row 2 has 2 cells"),
        ("..B./AABB/..../....", 2, "car B is bent"),
        ("B..B/AA../..../.CC.", 1, "car B is split"),
        ("Jam/6/0 2 h 2/1 1 v 2/.", 4, "overlaps car A"),
        ("puzzle: traffic/BB./.../...", 2, "no target"),
        ("A../A../...", 1, "cannot face the exit"),
        ("1 2/1 1/1/1 1 1 3/0 0", 4, "off the board"),
        ("puzzle: maze/stpes: 3/S.D", 2, "Did you mean steps?"),
        ("format: 2/puzzle: maze/S.D", 1, "format 2"),
        ("NaN,2,0,3/4,0,0,4/3,0,2,1", 1, "'NaN' is not a whole number"),
        ("1,2,0,3/4,0,oops,4/3,0,2,1", 2, "'oops' is not a whole number"),
        ("3 3 4/S../...", 3, "the file ends"),
        ("999999999 999999999 5/S.D", 1, "past the limit"),
        ("99999 99999/1 1 1", 1, "past the limit"),
        ("Jam/99999/0 2 h 2/.", 2, "past the limit of 32"),
        ("AA" + "." * 2**21, 1, "1 MB"),
        ("\0\1\2\3", 1, "binary"),
        ("", 1, "no board"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_its_line_and_cause(text, line, cause):
    with pytest.raises(BoardError) as caught:
        board(text)
    assert caught.value.line == line
    assert cause in caught.value.message
    assert caught.value.cure
    assert ". " not in caught.value.cause


def test_two_valid_readings_name_the_option_that_settles_it():
    with pytest.raises(BoardError, match="--format fogleman or --format letters"):
        board("AA..")
    assert board("AA..", format="letters").width == 4
    assert board("AA..", format="fogleman").width == 2


def test_the_boards_after_a_bad_one_are_still_read(tmp_path):
    (path := tmp_path / "many.txt").write_text("S.D\n---\nS..\n---\nSD\n")
    found = [result.content for result in read_source(str(path), Overrides())]
    assert [isinstance(each, BoardError) for each in found] == [False, True, False]


def test_memory_stays_flat_as_a_file_is_read(tmp_path):
    (path := tmp_path / "many.txt").write_text("2 oooZAAoZoooooooo 7\n" * 1500)
    next(load(path))  # The reader's imports are not to be counted.
    tracemalloc.start()
    count = sum(1 for _ in load(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 1500
    assert peak < 100 * count  # far less than one board, or even one line, takes


any_board = seeded(random_maze) | seeded(random_link) | seeded(random_traffic)
words = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=4)
titles = st.lists(words, max_size=3).map(" ".join)


@given(st.lists(any_board, min_size=1, max_size=3), titles, titles)
def test_writing_then_reading_is_the_identity(boards, name, note):
    boards = [replace(each, name=name, note=note) for each in boards]
    assert list(loads(dumps(*boards))) == boards


AWKWARD = (
    "---",
    "name:",
    "a,b",
    '"',
    "```",
    "1.0",
    "01",
    "１",
    "🍎",
    "猫",
    "steps",
    ":",
    "=",
    ";",
    "#",
)


@given(st.integers(1, 3), st.integers(1, 3), st.data())
def test_any_word_can_be_a_tile(height, width, data):
    tile = (words | st.sampled_from(("", *AWKWARD))).filter(lambda word: word not in ("0", "."))
    link = Link(Tiles.from_rows([[data.draw(tile) for _ in range(width)] for _ in range(height)]))
    assert list(loads(dumps(link))) == [link]


@given(st.sampled_from(list(SAMPLES)), st.integers(0, 2**32))
def test_a_mutated_file_gives_boards_or_a_located_error(tmp_path, sample, seed):
    random = Random(seed)
    for _ in range(10):
        data = bytearray(SAMPLES[sample][0].encode())
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(data) + 1)
            junk = random.choices(b'\n\n\t ,;"0129-.:#%SDXAKPhvxo\xff\0', k=random.randrange(3))
            data[at : at + random.choice((0, 1, 1, 5, 99))] = junk
        (path := tmp_path / "mutant.txt").write_bytes(data)
        found = list(read_source(str(path), Overrides()))
        assert found
        for result in found:
            if isinstance(result.content, BoardError):
                assert result.content.line
            else:
                assert list(loads(dumps(result.content))) == [result.content]


def test_bundled_boards_have_names_and_notes_and_the_ladder_climbs():
    for puzzle in "maze", "link", "traffic":
        boards = list(load(puzzle))
        assert len(boards) >= 10
        assert all(each.name and each.note and each.puzzle == puzzle for each in boards)
    lengths = [getattr(solve(each).outcome, "length", None) for each in load("traffic")]
    assert lengths == [4, 8, 12, 16, 20, 24, 28, 32, 37, 42, None]
