"""Sliding cars by hand."""

import pytest

from core.board import RuleError
from puzzles.traffic.game import TrafficGame
from tests.boards import board


def test_pushing_one_car_on_is_one_move():
    game = TrafficGame(board("AA.../....."))
    game.pick((1, 1))
    game.press((0, 1))
    game.press((0, 1))
    assert game.history.now == (("A", 2),)


def test_a_move_is_played_wherever_the_cursor_is():
    game = TrafficGame(board("AA..B/....B/....."))
    game.cursor = 2, 5
    game.play(("A", 2))
    assert (game.history.now, game.cursor) == ((("A", 2),), (1, 3))


def test_cars_are_chosen_in_the_order_of_their_labels():
    game = TrafficGame(board("AA.CB/...CB/....."))
    chosen = []
    for direction in 1, 1, 1, 1, -1:
        game.choose_piece(direction)
        chosen.append(game.board.at(*game.cursor).label)
    assert chosen == list("BCABA")


def test_an_arrow_across_the_lane_chooses_the_nearest_car_that_way():
    game = TrafficGame(board("AA...B/.....B/CC..../DD...."))
    game.press((1, 0))
    assert "slide C" in game.guidance()
    game.press((1, 0))
    with pytest.raises(RuleError, match="No car lies that way"):
        game.press((1, 0))
    assert "slide D" in game.guidance() and game.history.now == ()


def test_a_car_stays_in_hand_when_its_move_is_undone():
    game = TrafficGame(board("AA..../BB...."))
    game.play(("B", 3))
    game.history.undo()
    assert game.cursor == (2, 1)
