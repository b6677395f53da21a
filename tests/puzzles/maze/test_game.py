"""Walking a maze by dragging."""

import pytest

from core.board import RuleError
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
