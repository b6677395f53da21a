"""The library's moves and hints, and the bundled maze levels."""

from itertools import islice

import pytest

from puzzles import apply, hint, load, loads, moves, solve
from puzzles.shared.levels import LEVELS
from tests.oracles.maze import is_walk


@pytest.mark.parametrize("name", ["maze:1", "maze:8", "maze:15", "maze:17", "link:1", "traffic:2"])
def test_hints_lead_to_a_board_that_is_won(name):
    [board] = load(name)
    for _ in range(solve(board).outcome.length):
        move = hint(board)
        assert move in moves(board)
        board = apply(board, move)
    assert (moves(board), hint(board), solve(board).outcome.length) == ([], None, 0)


def test_a_maze_keeps_the_door_for_its_last_move():
    [maze] = loads("steps: 3\nSD\n..\n")
    assert moves(maze) == [(2, 1)]
    assert apply(maze, [2, 1]).grid == (("X", "D"), ("S", "."))


def test_every_slide_is_a_move():
    [jam] = loads("AA..\n...B\n...B\n")
    assert sorted(moves(jam)) == [("A", 1), ("A", 2), ("B", -1)]


def test_a_lost_board_has_no_hint():
    assert hint(next(load("maze:2"))) is None


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("maze:1", (3, 3), "not one move from"),
        ("maze:1", (0, 1), "wall"),
        ("maze:1", "East", "is not a move"),
        ("traffic:1", ("Q", 1), "no car Q"),
        ("traffic:1", ("A", 9), "in the way"),
        ("link:1", ((1, 1), (99, 1)), "off the board"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(name, move, reason):
    with pytest.raises(ValueError, match=reason):
        apply(next(load(name)), move)


@pytest.mark.parametrize("level", LEVELS)
def test_the_maze_levels_can_be_won_and_come_from_the_generator(cli, level):
    mazes = list(load(f"maze-{level}"))
    assert len({maze.rows for maze in mazes}) == 50
    for maze in mazes:
        assert is_walk(maze.rows, maze.steps, solve(maze).outcome.solution)
    made = cli("generate", "maze", "--level", level, "--count", 2, "--seed", 1).out
    assert list(loads(made)) == list(islice(mazes, 2))


def test_a_file_outranks_a_set_of_levels_of_the_same_name(file):
    file("maze-easy", "name: Mine\nSD\n")
    assert [board.name for board in load("maze-easy")] == ["Mine"]
