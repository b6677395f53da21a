"""The Python API of docs/api.md."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import core
import puzzles
from core import Impossible, Result, Solved, Unknown, describe
from puzzles import BoardError, dumps, load, loads, search, solve, strategies
from tests.release.recorded import DEAL, JAM, MAZE, PAIR, QUESTIONS, STRATEGIES, board_of


def test_the_public_names_remain():
    names = {"BoardError", "dumps", "load", "loads", "search", "solve", "strategies"}
    assert names <= set(puzzles.__all__)
    assert {"Impossible", "Result", "Solved", "Unknown", "describe"} <= set(core.__all__)


def test_neither_package_imports_rich_or_textual():
    code = "import core, puzzles, sys; sys.exit(bool({'rich', 'textual'} & sys.modules.keys()))"
    root = Path(core.__file__).parent.parent
    assert subprocess.run([sys.executable, "-c", code], cwd=root).returncode == 0


@pytest.mark.parametrize(
    ("function", "required", "defaults"),
    [
        (load, ["source"], {}),
        (loads, ["text"], {}),
        (strategies, ["board"], {}),
        (solve, ["board"], {"strategy": "auto", "limit": 30}),
        (search, ["board"], {"strategy": "auto"}),
        (describe, ["event", "board"], {}),
    ],
)
def test_parameters_keep_their_names_order_and_defaults(function, required, defaults):
    signature = inspect.signature(function)
    names = [*required, *defaults]
    by_position = signature.bind(*names).arguments
    by_name = signature.bind(**{name: name for name in names}).arguments
    assert by_position == by_name == {name: name for name in names}
    bound = signature.bind(*required)
    bound.apply_defaults()
    assert {name: bound.arguments[name] for name in defaults} == defaults


def test_load_takes_a_path_a_string_or_a_bundled_name(file):
    path = file("mine.txt", f"{MAZE}---\n{JAM}")
    assert list(load(path)) == list(load(str(path))) == [board_of(MAZE), board_of(JAM)]
    assert list(load("traffic"))[6] == next(load("traffic:7"))


@pytest.mark.parametrize(
    ("text", "rules", "header"),
    [
        (MAZE, {"steps": 5}, "steps: 5"),
        (DEAL, {"border": "closed"}, "border: closed"),
        (DEAL, {"gravity": "on"}, "gravity: on"),
        (DEAL, {"gravity": True}, "gravity: on"),
        (DEAL, {"connect": "1,1 1,2"}, "connect: 1,1 1,2"),
        (PAIR, {"connect": ((2, 1), (2, 3))}, "connect: 2,1 2,3"),
        (JAM, {"exit": "left"}, "exit: left"),
        (JAM, {"target": "Z", "exit": "bottom"}, "target: Z"),
        (JAM, {"metric": "steps"}, "metric: steps"),
        ("S X D\nS X D\n", {"puzzle": "link"}, "puzzle: link"),
        ("S X D\nS X D\n", {"format": "tiles"}, "puzzle: link"),
    ],
)
def test_keywords_override_the_header(file, text, rules, header):
    [board] = loads(text, **rules)
    assert header in dumps(board).splitlines()
    assert list(load(file("mine.txt", text), **rules)) == [board]


@pytest.mark.parametrize(("read", "source"), [(load, "maze:1"), (loads, MAZE)])
def test_options_are_keywords_and_must_be_known(read, source):
    with pytest.raises(TypeError):
        list(read(source, "maze"))
    with pytest.raises(TypeError):
        list(read(source, nonsense=1))
    for keyword in "puzzle", "format":
        with pytest.raises(ValueError, match="nonsense"):
            list(read(source, **{keyword: "nonsense"}))


def test_a_bad_board_raises_only_when_it_is_reached(file):
    path = str(file("mine.txt", f"{MAZE}---\npuzzle: maze\nsteps: many\nS.D\n"))
    boards = load(path)
    assert next(boards) == board_of(MAZE)
    with pytest.raises(BoardError) as caught:
        next(boards)
    error = caught.value
    assert isinstance(error, ValueError)
    assert (error.source, error.line) == (path, 8)
    assert error.message
    assert str(error) == f"{path}:8: {error.message}"


def test_a_missing_file_is_a_board_error():
    with pytest.raises(BoardError):
        list(load("missing.txt"))


@pytest.mark.parametrize(
    ("text", "puzzle", "height", "width"),
    [("puzzle: maze\nS..\nXXD\n", "maze", 2, 3), (PAIR, "link", 2, 3), (JAM, "traffic", 4, 4)],
)
def test_a_board_has_its_attributes_and_is_immutable(text, puzzle, height, width):
    board = board_of(f"name: Mine\nnote: A note\n{text}")
    expected = {"puzzle": puzzle, "name": "Mine", "note": "A note"}
    for name, value in (expected | {"height": height, "width": width}).items():
        assert getattr(board, name) == value
        with pytest.raises((AttributeError, TypeError)):
            setattr(board, name, value)


@pytest.mark.parametrize(("text", "names"), STRATEGIES.items(), ids=QUESTIONS)
def test_each_question_keeps_its_strategies(text, names):
    board = board_of(text)
    assert set(names) <= set(strategies(board))
    for name in names:
        assert solve(board, name).outcome.status == "solved"


def test_an_unknown_strategy_is_a_value_error():
    with pytest.raises(ValueError, match="nonsense"):
        solve(board_of(MAZE), "nonsense")
    with pytest.raises(ValueError, match="nonsense"):
        list(search(board_of(MAZE), "nonsense"))


@pytest.mark.parametrize(
    ("text", "strategy", "solution", "length"),
    [
        (MAZE, "auto", ((1, 1), (1, 2), (1, 3), (2, 3)), 3),
        (PAIR, "auto", (((1, 1), (0, 1), (0, 3), (1, 3)),), 1),
        (DEAL, "greedy", (((1, 1), (1, 2)), ((2, 1), (2, 2))), 2),
        (JAM, "astar", (("Z", 2), ("A", 2)), 2),
    ],
)
def test_a_solution_is_made_of_tuples(text, strategy, solution, length):
    result = solve(board_of(text), strategy, None)
    assert isinstance(result, Result)
    assert isinstance(result.expanded, int)
    assert isinstance(result.seconds, float)
    outcome = result.outcome
    assert isinstance(outcome, Solved)
    assert (outcome.status, outcome.solution, outcome.length) == ("solved", solution, length)
    assert outcome.optimal is True


@pytest.mark.parametrize(
    ("name", "options", "kind", "status"),
    [
        ("maze:2", {}, Impossible, "impossible"),
        ("link:7", {"strategy": "greedy"}, Unknown, "unknown"),
        ("maze:10", {"strategy": "plain", "limit": 0.01}, Unknown, "unknown"),
    ],
)
def test_the_other_outcomes_give_a_reason(name, options, kind, status):
    outcome = solve(board_of(name), **options).outcome
    assert isinstance(outcome, kind)
    assert outcome.status == status
    assert isinstance(outcome.reason, str)
    assert outcome.reason


@pytest.mark.parametrize("text", STRATEGIES, ids=QUESTIONS)
def test_search_yields_events_and_returns_the_outcome(text):
    board = board_of(text)
    events = search(board)
    with pytest.raises(StopIteration) as stop:
        while True:
            assert isinstance(describe(next(events), board)["step"], str)
    assert stop.value.value == solve(board).outcome


def test_describe_gives_a_dict_with_cells_as_tuples():
    board = board_of(MAZE)
    described = [describe(event, board) for event in search(board, "plain")]
    first = next(event for event in described if event["step"] == "enter")
    assert isinstance(first, dict)
    assert (first["cell"], first["walked"]) == ((1, 1), 0)
