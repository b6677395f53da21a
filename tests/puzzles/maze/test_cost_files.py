"""Reading and writing mazes with costs, and the Moving AI files."""

import pickle
import re

import pytest

from puzzles import BoardError, dumps, load, loads
from tests.boards import board
from tests.core.boards import CASES

MAP = "type octile\nheight 3\nwidth 4\nmap\n.G@S\n.TOW\n....\n"
ROWS = "..X.", ".XXX", "...."


def ends(maze):
    return maze.place(maze.start), maze.place(maze.door)


def test_costs_diagonals_and_tolls_are_written_only_where_they_are_used():
    text = "format: 1\npuzzle: maze\ndiagonal: on\ntolls: 1,1 1,2 8; 2,3 3,3 4\nS.3.\n.X9.\n..2D\n"
    assert dumps(*loads(text.replace("2,3 3,3", "(3,3) (2,3)"))) == text
    assert dumps(board("diagonal: off/S.D")) == "format: 1\npuzzle: maze\nS.D\n"


def test_every_case_reads_back():
    mazes = list(load(CASES / "maze/costs.txt"))
    assert len(mazes) == 120
    assert list(loads(dumps(*mazes))) == mazes == pickle.loads(pickle.dumps(mazes))


@pytest.mark.parametrize(
    ("text", "ground", "start", "door"),
    [
        ("puzzle: maze/123/456", ("123", "456"), (1, 1), (2, 3)),
        ("puzzle: maze/1 2 3/4 X 6", ("123", "4X6"), (1, 1), (2, 3)),
        ("puzzle: maze/[[1, 1, 1], [1, 1, 1]]", ("111", "111"), (1, 1), (2, 3)),
        ("start: 2,1/door: 1,3/1 2 3/4 5 6", ("123", "456"), (2, 1), (1, 3)),
        ("door: 1,3/S23/4X6", (".23", "4X6"), (1, 1), (1, 3)),
        ("S 5 5/5 5 D", (".55", "55."), (1, 1), (2, 3)),
        ("S1/1D", (".1", "1."), (1, 1), (2, 2)),
        ("#####/#S3E#/#####", ("XXXXX", "X.3.X", "XXXXX"), (2, 2), (2, 4)),
        ("start: 1,1/door: 1,1/puzzle: maze/..", ("..",), (1, 1), (1, 1)),
    ],
)
def test_an_end_can_stand_on_a_digit(text, ground, start, door):
    maze = board(text)
    assert (maze.terrain.rows, ends(maze)) == (ground, (start, door))
    assert list(loads(dumps(maze))) == [maze]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("steps: 2/S3D", 1, "cannot go with costs"),
        ("diagonal: on/steps: 2/S.D", 2, "cannot go with diagonal moves"),
        ("steps: 2/tolls: 1,1 1,2 3/S.D", 1, "cannot go with tolls"),
        ("name: x/tolls: 1,1 1,3 3/S.D", 2, "not side by side"),
        ("tolls: 1,1 2,2 3/S./.D", 1, "not side by side"),
        ("tolls: 1,3 1,4 3/S.D", 1, "off the board"),
        ("tolls: 1,1 1,2 3; 1,2 1,1 4/S.D", 1, "given twice"),
        ("tolls: 1,1 1,2 -3/S.D", 1, "is -3"),
        ("tolls: 1,1 1,2/S.D", 1, "is not a toll"),
        ("puzzle: maze/1 12/3 4", 2, "'12' is not a cost"),
        ("puzzle: maze/12/3X", 3, "the door is not marked, and its usual corner is a wall"),
    ],
)
def test_bad_costs_name_their_line_and_cause(text, line, cause):
    with pytest.raises(BoardError, match=re.escape(cause)) as caught:
        board(text)
    assert caught.value.line == line


def test_each_scenario_is_a_board_on_the_one_map_beside_it(file):
    file("maps/tiny.map", MAP)
    lines = "0\t../dao/tiny.map\t4\t3\t1\t0\t3\t2\t6\n0\tC:\\x\\tiny.map\t4\t3\t0\t1\t0\t1\t0\n"
    first, second = load(file("maps/tiny.scen", f"version 1\n{lines}"))
    assert (ends(first), ends(second)) == (((1, 2), (3, 4)), ((2, 1), (2, 1)))
    assert first.diagonal
    assert first.terrain is second.terrain
    assert first.terrain.rows == ROWS


def test_a_map_alone_needs_its_ends(file):
    path = file("tiny.map", MAP)
    with pytest.raises(BoardError, match="--start R,C and --door R,C"):
        list(load(path))
    [maze] = load(path, start="1,1", door="3,4", diagonal=False)
    assert (maze.rows, maze.diagonal) == (("S.X.", ".XXX", "...D"), False)


@pytest.mark.parametrize(
    ("line", "ground", "where", "cause"),
    [
        ("0 other.map 4 3 0 0 1 0 1", MAP, "a.scen:2", "other.map, is missing"),
        ("0 tiny.map 3 4 0 0 1 0 1", MAP, "a.scen:2", "but it is 4 wide and 3 high"),
        ("0 tiny.map 4 3 0 0 2 0 1", MAP, "a.scen:2", "(1,3) or x=2 y=0, is out of bounds"),
        ("0 tiny.map 4 3 2 1 0 0 1", MAP, "a.scen:2", "(2,3) or x=2 y=1, is out of bounds"),
        ("0 tiny.map 4 3 1 1 0 0 1", MAP, "a.scen:2", "the start, (2,2) or x=1 y=1, is on trees"),
        (f"0 {'x' * 300}.map 4 3 0 0 1 0 1", MAP, "a.scen:2", "is missing"),
        ("0 tiny.map 4 3 9 0 1 0 1", MAP, "a.scen:2", "the start, (1,10), is off the board"),
        ("0 tiny.map 4 3 0 0", MAP, "a.scen:2", "this line should be"),
        ("0 tiny.map 4 3 0 0 1 0 1", MAP[:-5], "tiny.map:6", "ends where row 3 of 3"),
        ("0 tiny.map 4 3 0 0 1 0 1", MAP.replace("G", "?"), "tiny.map:5", "not a map symbol"),
    ],
)
def test_a_bad_scenario_gets_a_located_message(file, line, ground, where, cause):
    file("tiny.map", ground)
    with pytest.raises(BoardError) as caught:
        list(load(file("a.scen", f"version 1\n{line}\n")))
    assert f"{where}: " in str(caught.value)
    assert cause in caught.value.cause


def test_a_scenario_with_a_bad_end_is_told_how_its_own_file_counts(file):
    file("tiny.map", MAP)
    with pytest.raises(BoardError) as caught:
        list(load(file("a.scen", "0 tiny.map 4 3 0 0 2 3 1\n")))
    assert caught.value.cause.startswith("the door, (4,3), is off the board")
    assert caught.value.cure == "In this file x is the column and y the row, and both count from 0."


def test_an_end_on_water_is_refused_as_unsupported(file):
    ground = file("tiny.map", MAP)
    scenario = file("a.scen", "0 tiny.map 4 3 0 0 3 1 1\n")
    for boards in load(scenario), load(ground, start="1,1", door="2,4"):
        with pytest.raises(BoardError) as caught:
            list(boards)
        assert caught.value.cause == "the door, (2,4) or x=3 y=1, is on water (W)."
        assert caught.value.cure.startswith("Gridlight does not support water")
