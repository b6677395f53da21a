"""The solver that judges each position of a game."""

from puzzles import load
from puzzles.registry import PUZZLES, best_search
from tests.boards import board
from tests.core.boards import CASES, oracle_can_clear
from tui.modes.position_solver import PositionSolver


def start(chosen):
    game = PUZZLES[chosen.puzzle].game(chosen)
    return game, PositionSolver(game, best_search)


def judged(solver):
    while solver.busy:
        solver.advance()
    return solver.verdict()


def test_a_hint_keeps_a_board_clearable_where_the_first_pair_would_not():
    answers = (CASES / "link/clear-small.out").read_text().split()
    boards = zip(load(CASES / "link/clear-small.txt"), answers, strict=True)
    for link in [link for link, answer in boards if answer == "solved"][:8]:
        game, solver = start(link)
        while not game.rules.is_won(game.history.now):
            path = judged(solver).solution[0]
            game.pick(path[0])
            game.pick(path[-1])
            rest = game.history.now.board
            assert rest.tiles.count > 12 or oracle_can_clear(rest)


def test_the_solver_says_how_far_back_the_game_was_lost():
    game, solver = start(board("S../.../..D", steps=4))
    for direction in (0, 1), (1, 0), (0, -1), (1, 0):
        game.press(direction)
    assert judged(solver).status == "impossible"
    assert solver.moves_since_lost() == 2
