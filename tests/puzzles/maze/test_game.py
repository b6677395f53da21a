"""Walking a maze, by dragging and from a program."""

import pytest

from core.board import RuleError
from puzzles import apply, hint, moves
from puzzles.maze.game import MazeGame
from tests.boards import board


def walk_after(rows, *cells):
    game = MazeGame(board(rows))
    for cell in cells:
        game.follow(cell)
    return game.history.now


def test_a_quick_mouse_is_followed_round_a_corner():
    assert walk_after("S.X/X../X.D", (2, 2)) == ((1, 1), (1, 2), (2, 2))


def test_dragging_back_undoes_even_if_it_skips_cells():
    assert walk_after("S.../..../...D", (1, 3), (2, 3), (1, 2)) == ((1, 1), (1, 2))


def test_brushing_an_earlier_part_of_the_walk_undoes_nothing():
    assert walk_after("S.../..../...D", (1, 3), (2, 3), (2, 2), (1, 2))[-1] == (2, 2)


def test_the_walk_ends_at_the_door():
    assert walk_after("S.D.", (1, 4))[-1] == (1, 3)


def test_a_drag_into_a_wall_says_why_it_stops():
    with pytest.raises(RuleError, match="A wall is in the way"):
        walk_after("S.X./...D", (1, 4))


def test_with_several_goals_dragging_back_is_a_move():
    walk = walk_after("goals: all/DS.D", (1, 3), (1, 1), (1, 4))
    assert [column for _, column in walk] == [2, 3, 2, 1, 2, 3, 4]


def test_with_any_goal_the_first_one_ends_the_walk():
    assert walk_after("goals: any/DS.DD", (1, 5))[-1] == (1, 4)


def test_a_king_cuts_corners():
    assert walk_after("diagonal: king/SX/XD", (2, 2)) == ((1, 1), (2, 2))


def test_a_position_has_only_the_goals_that_are_left():
    maze = board("goals: all/DSD.D")
    position = apply(maze, (1, 3))
    assert (position.rows, position.goals) == (("D.S.D",), "all")
    assert (1, 2) in moves(position)


@pytest.mark.parametrize(
    ("text", "moves_needed"),
    [
        ("goals: all/D.S.D/XXDXX", 8),
        ("goals: any/D..S.D", 2),
        ("goals: all/diagonal: king/DXD/XSX", 3),
        ("goals: all/start: 1,2/door: 1,1; 1,2; 1,4/puzzle: maze/3.25", 4),
    ],
)
def test_a_program_that_follows_hints_takes_the_cheapest_walk(text, moves_needed):
    maze = board(text)
    for _ in range(moves_needed):
        maze = apply(maze, hint(maze))
    assert (moves(maze), hint(maze)) == ([], None)
