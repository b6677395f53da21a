from dataclasses import replace

from puzzles import dumps, generate, load, loads
from puzzles.link.display.scenes import board_scene
from puzzles.link.faces import FACES, SUITS, tile_name, with_suits


def shown(board):
    scene = board_scene(board)
    return [look for row in scene.looks_in(scene.rows, scene.columns) for look in row if look.label]


def test_all_faces_differ_and_the_first_nine_keep_their_digit():
    assert len(set(FACES.values())) == 36
    assert [FACES[str(kind)][0] for kind in range(1, 10)] == list("123456789")


def test_a_bundled_board_shows_suits_that_follow_its_tones():
    board = next(load("link:10"))
    assert {look.label for look in shown(board)} == set(FACES.values())
    assert all(look.label[1] == SUITS[look.tone % 4] for look in shown(board))
    assert tile_name(board, "5") == "5♠"


def test_a_users_copy_is_the_same_board_with_its_own_labels():
    board = next(load("link:1"))
    copy = next(loads(dumps(board)))
    assert copy == board
    assert {look.label for look in shown(copy)} == set("12345")
    assert tile_name(copy, "5") == "5"


def test_a_generated_board_has_suits_unless_it_has_too_many_kinds():
    assert next(generate("link", seed=1, size="8x10", kinds=36)).has_suits
    assert not next(generate("link", seed=1, size="8x10", kinds=37)).has_suits


def test_a_face_stays_as_other_kinds_leave():
    board = with_suits(next(loads("puzzle: link\n1 1 2 2")))
    later = replace(board, tiles=board.tiles.without([board.ends_of(((1, 1), (1, 2)))], False))
    assert shown(later) == shown(board)[2:]
