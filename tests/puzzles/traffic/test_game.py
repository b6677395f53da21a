"""Sliding cars by hand."""

from puzzles.traffic.game import TrafficGame
from tests.boards import board


def test_pushing_one_car_on_is_one_move():
    game = TrafficGame(board("AA.../....."))
    game.pick((1, 1))
    game.press((0, 1))
    game.press((0, 1))
    assert game.history.now == (("A", 2),)
