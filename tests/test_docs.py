"""The manual's examples are run, so that they stay true."""

import io
import re
from contextlib import redirect_stdout

import pytest

import core
import puzzles
from core.search.task import finish
from puzzles.judges import answers
from puzzles.overrides import Overrides
from puzzles.registry import PUZZLES
from puzzles.text.lines import text_stream
from puzzles.usercode.file import UserFile
from puzzles.usercode.heuristic.check import check_heuristic
from tests.boards import ROOT
from tests.oracles.maze import is_walk


def page(name):
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("number", range(len(blocks("api", "python"))))
def test_each_api_example_prints_what_the_page_shows(number):
    with redirect_stdout(io.StringIO()) as printed:
        exec(blocks("api", "python")[number], {})
    assert printed.getvalue() == blocks("api", "console")[number]


def test_every_public_name_is_documented():
    for name in [*core.__all__, *puzzles.__all__]:
        assert re.search(rf"^\|.*`{name}[`(]", page("api"), re.MULTILINE)


@pytest.mark.parametrize("example", blocks("formats", "text"))
def test_each_example_of_a_format_can_be_solved(example):
    assert {puzzles.solve(board).outcome.status for board in puzzles.loads(example)} == {"solved"}


def test_the_poj_example_is_judged():
    [example] = blocks("formats", "poj1101")
    lines = list(answers("poj1101", text_stream(example), "example", Overrides()))
    assert lines == ["Board #1:", "Pair 1: 1 segments.", ""]


def test_the_example_heuristic_is_consistent(tmp_path):
    (path := tmp_path / "h.py").write_text(blocks("check-heuristic", "python")[0])
    [jam] = puzzles.load("traffic:2")
    space = finish(PUZZLES["traffic"].state_space(jam))
    assert finish(check_heuristic(UserFile(str(path)), space)).consistent


@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
def test_every_strategy_is_explained(puzzle):
    for question in PUZZLES[puzzle].questions():
        assert all(f"`{name}`" in page("algorithms") for name in question.strategies)


def test_the_example_strategy_solves_and_can_be_watched():
    example = {}
    exec(blocks("architecture", "python")[0], example)
    [maze], strategy = puzzles.load("maze:9"), example["GREEDY"]
    timeline = PUZZLES["maze"].timeline(maze, strategy)
    timeline.record()
    assert is_walk(maze.rows, timeline.outcome.length, timeline.outcome.solution)
    assert timeline.log.counts(len(timeline)).keys() == strategy.code.line_of.keys()
    view = timeline.view_at(2)
    assert view.explain(view.event).startswith("Expand (")
