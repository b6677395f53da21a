"""What docs/api.md gained: playing, generating, costs and more ways to read a board."""

import inspect

import pytest

import puzzles
from puzzles import apply, dumps, generate, hint, load, loads, moves, solve, strategies
from tests.release.b972dc4.recorded import DIAGONALS, SWAMP, rows_of
from tests.release.recorded import DEAL, JAM, MAZE, OPEN_MAZE, board_of


def test_the_public_names_remain():
    assert {"apply", "generate", "hint", "moves"} <= set(puzzles.__all__)


def test_parameters_keep_their_names_and_defaults():
    board = board_of(MAZE)
    assert moves(board=board) == [(1, 2)]
    assert apply(board=board, move=(1, 2)) == apply(board, (1, 2))
    assert hint(board=board, limit=5) == hint(board, 5) == (1, 2)
    assert inspect.signature(hint).parameters["limit"].default == 30
    assert next(generate(puzzle="maze", size="3x3", seed=1)).puzzle == "maze"


def test_a_grid_is_rows_of_symbols():
    assert board_of(JAM).grid[1] == ("A", "A", ".", "Z")
    assert rows_of(board_of(SWAMP)) == ["S5D", "..."]


@pytest.mark.parametrize(
    ("text", "legal"),
    [
        (SWAMP, {(1, 2), (2, 1)}),
        (DIAGONALS, {(1, 2), (2, 1), (2, 2)}),
        (DEAL, {((1, 1), (1, 2)), ((2, 1), (2, 2))}),
        (JAM, {("A", 1), ("Z", 1), ("Z", 2)}),
    ],
)
def test_moves_have_the_form_of_solutions(text, legal):
    assert set(moves(board_of(text))) == legal


@pytest.mark.parametrize(
    ("text", "move", "rows"),
    [
        (MAZE, (1, 2), ["XS.", "XXD"]),
        (OPEN_MAZE, (1, 2), [".S.", "XXD"]),
        (JAM, ("Z", 2), ["....", "AA..", "...Z", "x..Z"]),
    ],
)
def test_apply_gives_the_board_that_is_left(text, move, rows):
    assert rows_of(apply(board_of(text), move)) == rows


@pytest.mark.parametrize(
    ("text", "move"), [(MAZE, (2, 1)), (DEAL, ((1, 1), (2, 1))), (JAM, ("A", 2))]
)
def test_an_illegal_move_is_a_value_error(text, move):
    with pytest.raises(ValueError):
        apply(board_of(text), move)


@pytest.mark.parametrize(("text", "length"), [(MAZE, 3), (SWAMP, 4), (DEAL, 2), (JAM, 2)])
def test_hints_lead_to_a_board_that_is_won(text, length):
    board = board_of(text)
    for _ in range(length):
        move = hint(board)
        assert move in moves(board)
        board = apply(board, move)
    assert not moves(board)
    assert hint(board) is None


def test_a_board_that_cannot_be_won_has_no_hint():
    assert hint(board_of("puzzle: maze\nS.XD\n")) is None


def test_a_hint_out_of_time_is_a_timeout_error():
    with pytest.raises(TimeoutError):
        hint(board_of("traffic-expert:40"), limit=1e-6)


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [
        ("maze", {"style": "terrain", "size": "4x5", "count": 2}),
        ("link", {"level": "easy"}),
        ("traffic", {"moves": "4-5", "count": 2}),
    ],
)
def test_generate_yields_the_boards_that_the_command_prints(cli, puzzle, options):
    arguments = [f"--{name}={value}" for name, value in options.items()]
    printed = cli("generate", puzzle, "--seed", 1, *arguments).out
    assert dumps(*generate(puzzle, seed=1, **options)) == printed


def test_generate_raises_when_it_runs_out_of_time_or_of_boards():
    with pytest.raises(TimeoutError):
        list(generate("traffic", moves=45, limit=0.01, seed=1))
    with pytest.raises(ValueError):
        list(generate("link", size="1x2", kinds=1, count=5, seed=1))


def test_a_solution_has_a_cost():
    assert solve(board_of(SWAMP), "bfs").outcome.cost == 6
    assert solve(board_of(JAM)).outcome.cost == 2


@pytest.mark.parametrize(("text", "more"), [(OPEN_MAZE, ""), (SWAMP, ""), (DIAGONALS, "jps")])
def test_a_maze_without_steps_keeps_its_strategies(text, more):
    names = f"dfs bfs ucs ucs-early greedy weighted astar bidirectional idastar auto {more}"
    assert set(names.split()) <= set(strategies(board_of(text)))


def test_load_takes_a_numbered_board_and_an_encoding(file, tmp_path):
    file("two.txt", f"{MAZE}---\n{JAM}")
    assert list(load("two.txt:2")) == [board_of(JAM)]
    path = tmp_path / "cyrillic.txt"
    path.write_text(f"name: Пробка\n{JAM}", encoding="koi8-r")
    assert next(load(path, encoding="koi8-r")).name == "Пробка"


def test_notify_is_told_what_had_to_be_assumed():
    notes = []
    list(loads(dumps(board_of(MAZE)), notify=notes.append))
    assert notes == []
    list(loads("*****\n*S E*\n*****\n", notify=notes.append))
    assert notes
    assert all(isinstance(note, str) for note in notes)


@pytest.mark.parametrize(
    ("text", "rules", "header"),
    [
        (OPEN_MAZE, {"diagonal": "on"}, "diagonal: on"),
        (OPEN_MAZE, {"tolls": "1,1 1,2 8"}, "tolls: 1,1 1,2 8"),
        (DEAL, {"gravity": "left"}, "gravity: left"),
        (DEAL, {"gravity": "down"}, "gravity: on"),
        (DEAL, {"stone": "2"}, "stone: 2"),
    ],
)
def test_the_new_keys_are_keywords(text, rules, header):
    assert header in dumps(*loads(text, **rules)).splitlines()
