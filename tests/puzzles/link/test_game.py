"""Clearing a link board by hand."""

from itertools import product

import pytest

from core.board import RuleError
from core.running.task import drain
from puzzles.link.game import LinkGame
from puzzles.shared.display.scene import Mark, Role
from puzzles.shared.game import DrawnRefusalError
from tests.boards import board


def test_three_quick_picks_remove_two_tiles():
    game = LinkGame(board("1 1 1 1"))
    for column in 1, 2, 3:
        game.pick((1, column))
    assert game.history.now.board.tiles.count == 2


def refusal_of(rows, first, second, **rules):
    """Return why a pair is refused, and the scene that shows it."""
    game = LinkGame(board(rows, puzzle="link", **rules))
    game.pick(first)
    with pytest.raises(DrawnRefusalError) as caught:
        game.pick(second)
    scene = game.scene()
    caught.value.draw(scene)
    return str(caught.value), scene


def cells_with(scene, test):
    return {cell for cell in product(scene.rows, scene.columns) if test(scene.look(cell))}


def test_a_tile_of_another_kind_is_taken_in_hand_instead():
    game = LinkGame(board("1 2/2 1"))
    game.pick((1, 1))
    with pytest.raises(RuleError, match=r"1 and 2 differ\. Now pick another 2\."):
        game.pick((1, 2))
    assert cells_with(game.scene(), lambda look: look.mark is Mark.PICKED) == {(1, 2)}
    assert cells_with(game.scene(), lambda look: look.mark is Mark.TWIN) == {(2, 1)}


def test_a_path_that_is_too_bent_has_its_third_corner_marked():
    reason, scene = refusal_of("1 2/2 1", (1, 1), (2, 2))
    assert reason == "The straightest path has 3 corners, and only 2 are allowed."
    assert cells_with(scene, lambda look: look.role is Role.PRUNED) in ({(2, 3)}, {(3, 2)})


def test_a_blocked_path_is_drawn_up_to_the_tile_in_the_way():
    reason, scene = refusal_of("1 3 0 0 1", (1, 1), (1, 5), border="closed")
    assert reason == "No path is open: the marked 3 is in the way."
    assert cells_with(scene, lambda look: look.role is Role.OBSTACLE) == {(1, 2)}
    assert cells_with(scene, lambda look: look.line) == {(1, 2), (1, 3), (1, 4), (1, 5)}


def test_the_blocked_path_shown_is_the_one_with_fewest_obstacles():
    rows = "1 2 2 1/0 0 X 0"
    reason, scene = refusal_of(rows, (1, 1), (1, 4), border="closed", stone="X")
    assert reason == "No path is open: a stone is in the way."
    assert cells_with(scene, lambda look: look.line) == {(1, 1), (2, 1), (2, 2), (2, 3)}


def test_a_shuffle_is_not_a_move():
    game = LinkGame(board("1 1 2 3/0 0 3 2"))
    game.play(((1, 1), (1, 2)))
    game.history.push(drain(game.rules.shuffled(game.history.now)))
    assert game.spent() == 1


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
    assert scene.goal.endswith("2 corners, round the edge too. Tiles fall left.")
    assert Role.WALL in [look.role for look, _ in scene.legend]
