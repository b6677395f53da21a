import pytest

from core.board import RuleError
from core.coach import Coach
from puzzles import load
from puzzles.catalog import PUZZLES, opening_scene
from puzzles.questions import best_search
from tests.boards import CASES, board, oracle_can_clear
from tui.drawing.palette import RED, Palette


def start(chosen):
    game = PUZZLES[chosen.puzzle].game(chosen)
    return game, Coach(game, best_search)


def judged(coach):
    while coach.busy:
        coach.think(1)
    return coach.verdict()


def test_three_quick_picks_remove_two_tiles():
    game, _ = start(board("1 1 1 1"))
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
    game, _ = start(board(rows))
    game.pick((1, 1))
    with pytest.raises(RuleError, match=reason):
        game.pick(second)


def test_a_hint_keeps_a_board_clearable_where_the_first_pair_would_not():
    answers = (CASES / "link/clear-small.out").read_text().split()
    boards = zip(load(CASES / "link/clear-small.txt"), answers, strict=True)
    for link in [link for link, answer in boards if answer == "solved"][:8]:
        game, coach = start(link)
        while not game.is_won(game.history.now):
            path = judged(coach).solution[0]
            game.pick(path[0])
            game.pick(path[-1])
            rest = game.history.now.board
            assert rest.tiles.count > 12 or oracle_can_clear(rest)


def test_the_coach_says_how_far_back_the_game_was_lost():
    game, coach = start(board("S../.../..D", steps=4))
    for direction in (0, 1), (1, 0), (0, -1), (1, 0):
        game.press(direction)
    assert judged(coach).status == "impossible"
    assert coach.last_hope() == 2


def test_pushing_one_car_on_is_one_move():
    game, _ = start(board("AA.../....."))
    game.pick((1, 1))
    game.press((0, 1))
    game.press((0, 1))
    assert game.history.now == (("A", 2),)


def test_the_target_alone_is_red_and_each_car_keeps_its_colour():
    def colours(jam):
        scene = opening_scene(jam)
        return {car.label: Palette().swatch(scene.look(car.cells[0])).fill for car in jam.cars}

    [jam] = load("traffic:6")
    before = colours(jam)
    assert before == colours(jam.after([("A", 1)]))
    assert before.pop("A") == RED
    for colour in before.values():
        red, green, blue = bytes.fromhex(colour[1:])
        assert red < max(green, blue) + 40
