"""Sliding cars by hand."""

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
    game.cursor = 3, 5
    game.play(("A", 2))
    assert (game.history.now, game.cursor) == ((("A", 2),), (1, 3))


def test_cars_are_chosen_in_the_order_of_their_labels():
    game = TrafficGame(board("AA.CB/...CB/....."))
    chosen = []
    for direction in 1, 1, 1, 1, -1:
        game.choose_piece(direction)
        chosen.append(game.board.at(*game.held).label)
    assert chosen == list("ABCAC")
