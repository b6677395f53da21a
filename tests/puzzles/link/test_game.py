"""Clearing a link board by hand."""

import pytest

from core.board import RuleError
from puzzles.link.game import LinkGame
from puzzles.shared.display.scene import Role
from tests.boards import board


def test_three_quick_picks_remove_two_tiles():
    game = LinkGame(board("1 1 1 1"))
    for column in 1, 2, 3:
        game.pick((1, column))
    assert game.history.now.board.tiles.count == 2


@pytest.mark.parametrize(
    ("rows", "second", "reason"),
    [
        ("1 2/2 1", (1, 2), "the tiles differ"),
        ("1 2/2 1", (2, 2), "has 3 corners"),
        ("1 2 2 2/2 2 1 2/2 2 2 2", (2, 3), "block every path"),
    ],
)
def test_a_refused_pair_gets_its_reason(rows, second, reason):
    game = LinkGame(board(rows))
    game.pick((1, 1))
    with pytest.raises(RuleError, match=reason):
        game.pick(second)


def test_a_game_keeps_its_stones_and_is_won_with_them_left():
    game = LinkGame(board("1 X 1 X", stone="X", gravity="left"))
    start = game.history.now
    with pytest.raises(RuleError, match="is a stone"):
        game.rules.after(start, ((1, 2), (1, 4)))
    assert game.rules.replayed(start, game.rules.record_of(start)) == start
    with pytest.raises(RuleError, match="same cells"):
        cells = list(start.board.tiles.cells)
        cells[7], cells[8] = cells[8], cells[7]
        game.rules.replayed(start, {"shuffled": cells})
    for cell in (1, 1), (1, 3):
        game.pick(cell)
    scene = game.scene()
    assert game.rules.is_won(game.history.now) and scene.look((1, 2)).role is Role.WALL
    assert scene.goal == "Clear all but stones: at most 2 corners, open border, tiles fall left."
    assert Role.WALL in [look.role for look, _ in scene.legend]
