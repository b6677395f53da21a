"""The library's moves and hints, which need only the rules of a game."""

import subprocess
import sys

import pytest

from core.search.outcomes import Result, Solved
from puzzles import apply, hint, load, loads, moves, solve
from puzzles.registry import PUZZLES
from tests.core.boards import (
    ROOT,
)


@pytest.mark.parametrize("name", ["maze:1", "maze:8", "maze:15", "maze:17", "link:1", "traffic:2"])
def test_hints_lead_to_a_board_that_is_won(name):
    [board] = load(name)
    for _ in range(solve(board).outcome.length):
        move = hint(board)
        assert move in moves(board)
        board = apply(board, move)
    assert (moves(board), hint(board), solve(board).outcome.length) == ([], None, 0)


def test_a_maze_keeps_the_door_for_its_last_move():
    [maze] = loads("steps: 3\nSD\n..\n")
    assert moves(maze) == [(2, 1)]
    assert apply(maze, [2, 1]).grid == (("X", "D"), ("S", "."))


def test_every_slide_is_a_move():
    [jam] = loads("AA..\n...B\n...B\n")
    assert sorted(moves(jam)) == [("A", 1), ("A", 2), ("B", -1)]


def test_a_lost_board_has_no_hint():
    assert hint(next(load("maze:2"))) is None


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("maze:1", (3, 3), "not one move from"),
        ("maze:1", (0, 1), "wall"),
        ("maze:1", "East", "is not a move"),
        ("traffic:1", ("Q", 1), "no car Q"),
        ("traffic:1", ("A", 9), "in the way"),
        ("link:1", ((1, 1), (99, 1)), "off the board"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(name, move, reason):
    with pytest.raises(ValueError, match=reason):
        apply(next(load(name)), move)


def test_a_file_outranks_a_set_of_levels_of_the_same_name(file):
    file("maze-easy", "name: Mine\nSD\n")
    assert [board.name for board in load("maze-easy")] == ["Mine"]


def test_the_rules_of_the_games_import_no_pictures_and_no_input():
    modules = ", ".join(f"puzzles.{name}.game_rules" for name in PUZZLES)
    code = f"import sys, {modules}; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "puzzles.shared.game_rules" in imported
    assert [name for name in imported if ".display" in name or name.endswith(".game")] == []


@pytest.mark.parametrize("name", ["maze:1", "link:1", "traffic:2"])
def test_the_rules_alone_follow_a_solution_and_replay_its_records(name):
    [start] = load(name)
    rules = PUZZLES[start.puzzle].game(start).rules
    state = rules.opening
    solved = solve(rules.remaining(state)).outcome
    while not rules.is_won(state):
        before = state
        state, solved = rules.follow(before, solved)
        assert rules.remaining(rules.replayed(before, rules.record_of(state))) == rules.remaining(
            state
        )
    assert solved.length == 0


def test_hints_end_even_if_each_unproved_search_would_turn_back(monkeypatch):
    def farthest_first(maze, limit):
        _, here = maze.place(maze.start)
        there_and_back = [*range(here, 6), *range(6, 0, -1)]
        if here > 3:
            there_and_back = [*range(here, 1, -1), *range(1, 7)]
        walk = tuple((1, column) for column in there_and_back)
        return Result(Solved(walk, len(walk) - 1, optimal=False), 0, 0)

    monkeypatch.setattr("puzzles.playing.solve", farthest_first)
    monkeypatch.setattr("puzzles.playing._plans", {})
    [board] = loads("goals: all\nD.S..D\n")
    for _ in range(8):
        assert hint(board) == hint(board)
        board = apply(board, hint(board))
    assert hint(board) is None
