"""The manual's examples are run, so that they stay true."""

import io
import json
import re
from contextlib import redirect_stdout
from itertools import chain

import pytest

import core
import puzzles
from core.link.steps import Step as LinkStep
from core.maze.steps import Step as MazeStep
from core.running.task import finish
from core.search.events import SearchStep
from core.traffic.steps import Step as TrafficStep
from puzzles.judging.answers import answers
from puzzles.registry import PUZZLES
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.lines import text_stream
from puzzles.usercode.check.heuristic import check_heuristic
from puzzles.usercode.sandbox.file import UserFile
from tests.core.boards import ROOT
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


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_format_and_header_key_is_documented(puzzle):
    notation = PUZZLES[puzzle].notation
    for each in (*notation.formats, *notation.options):
        assert re.search(rf"`(--)?{each.name}[` ]", page("formats"))


def test_the_example_of_solve_is_what_it_finds():
    shown = json.loads(blocks("commands", "json")[0])
    [jam] = puzzles.load("traffic:1")
    result = puzzles.solve(jam, shown["strategy"])
    assert shown["name"] == jam.name
    assert shown["length"] == result.outcome.length
    assert shown["solution"] == [list(move) for move in result.outcome.solution]
    assert (shown["expanded"], shown["peak_frontier"]) == (result.expanded, result.peak_frontier)


def test_the_poj_example_is_judged():
    [example] = blocks("formats", "poj1101")
    lines = list(answers("poj1101", text_stream(example), "example", Overrides()))
    assert lines == ["Board #1:", "Pair 1: 1 segments.", ""]


def test_the_example_heuristic_is_consistent(tmp_path):
    (path := tmp_path / "h.py").write_text(blocks("check-heuristic", "python")[0])
    [jam] = puzzles.load("traffic:2")
    space = finish(PUZZLES["traffic"].course().state_space(jam))
    assert finish(check_heuristic(UserFile(str(path)), space)).consistent


@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
def test_every_strategy_is_explained(puzzle):
    for question in PUZZLES[puzzle].questions():
        assert all(f"`{name}`" in page("algorithms") for name in question.strategies)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_heuristic_can_be_looked_up(puzzle):
    for question in PUZZLES[puzzle].questions():
        for name in question.estimates:
            assert f"`{name}`" in page("algorithms")
            assert f"`{name}`" in page("commands")


def test_the_architecture_names_only_files_and_classes_that_exist():
    packages = "core", "puzzles", "tui", "tests"
    files = [file for package in packages for file in (ROOT / package).rglob("*.py")]
    paths = "".join(f"/{file.relative_to(ROOT).as_posix()}\n" for file in files)
    source = "".join(file.read_text("utf-8") for file in files)
    for path in re.findall(r"`([\w/<>]+\.py)`", page("architecture")):
        assert f"/{path.replace('<puzzle>', 'maze')}\n" in paths
    classes = set(re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert set(re.findall(r"`([A-Z][a-z]\w+)`", page("architecture"))) <= classes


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


@pytest.mark.parametrize(
    ("steps", "sections"),
    [
        (SearchStep, ["Best-first search and IDA*", "Your own search"]),
        (MazeStep, ["Maze"]),
        (LinkStep, ["Link"]),
        (TrafficStep, ["Traffic"]),
    ],
)
def test_the_reference_gives_each_event_with_its_kind_and_fields(steps, sections):
    text = "".join(page("events").split(f"\n## {name}\n")[1].split("\n## ")[0] for name in sections)
    rows = re.findall(r"^\| `(\w+)` \| (\w+) \| (.*?) \|", text, re.MULTILINE)
    assert sorted(rows) == sorted(
        (
            step.name.lower(),
            step.kind.name.lower(),
            " ".join(f"`{field}`" for field in step.fields).replace("subject", "cell"),
        )
        for step in steps
        if step is not SearchStep.PROGRESS
    )


def worked(heading, header="", joiner=""):
    """The board at the left of a section's picture."""
    picture = page("algorithms").split(f"### {heading}\n")[1].split("```")[1].splitlines()[1:]
    rows = [joiner.join(line.split("   ")[0].split()) for line in picture if line[0] != " "]
    [board] = puzzles.loads("\n".join([*header.split("; "), *rows]))
    return board


def events(board, strategy, step):
    described = (core.describe(event, board) for event in puzzles.search(board, strategy))
    return [tuple(each.values())[1:] for each in described if each["step"] == step]


def test_the_worked_mazes_with_steps():
    maze = worked("Backtracking", "steps: 5")
    walks = [(1, 2), (1, 3)], [(2, 2), (2, 1)], [(2, 1), (2, 2), (1, 2), (1, 3)]
    assert [cell for cell, _ in events(maze, "plain", "enter")[1:]] == list(chain(*walks))
    assert events(worked("Parity pruning", "steps: 4"), "parity", "wrong_parity")
    maze = worked("Pruning by a lower bound", "steps: 6")
    assert events(maze, "distance", "too_far") == [((3, 2), 3)]
    maze = worked("Pruning by reachability", "steps: 6")
    assert events(maze, "reach", "few_dark") == [((2, 3), 1)]


@pytest.mark.parametrize(
    ("heading", "costs"),
    [
        ("Breadth-first search and Dijkstra's algorithm", {"bfs": 19, "ucs": 5}),
        ("Greedy search and A*", {"greedy": 19, "astar": 5}),
        ("Weighted A*", {"weighted": 9, "astar": 5}),
    ],
)
def test_the_worked_costs(heading, costs):
    assert {name: puzzles.solve(worked(heading), name).outcome.cost for name in costs} == costs


def test_the_worked_bounds_meetings_and_jump_points():
    assert events(worked("Iterative-deepening A*"), "idastar", "deepen") == [(3,), (5,)]
    maze = worked("Bidirectional search")
    assert events(maze, "bidirectional", "meet") == [((1, 2), 19), ((2, 3), 5)]
    maze = worked("Jump point search", "diagonal: on")
    assert events(maze, "jps", "scan_hit")[0] == ((1, 1), (1, 4))


def test_the_worked_closed_set():
    maze = worked("A* with a closed set", "estimates: 1,2 7")
    assert puzzles.solve(maze, "astar").outcome.cost == 8
    assert puzzles.solve(maze, "astar-closed").outcome.cost == 10
    assert [cell for _, cell, _ in events(maze, "astar", "expand")].count((2, 2)) == 2


def test_the_worked_goals():
    maze = worked("Nearest goal first", "goals: all")
    assert [puzzles.solve(maze, name).outcome.cost for name in ("nearest", "astar")] == [11, 9]
    for heuristic, h in {"farthest": 5, "mst": 8, "chain": 11}.items():
        maze = worked("Nearest goal first", f"goals: all; heuristic: {heuristic}")
        assert events(maze, "astar", "open")[0][1] == h


def test_the_worked_link_boards():
    closed = "puzzle: link; border: closed"
    pair = worked("Depth-first search with a corner limit", f"{closed}; connect: 1,1 3,4", " ")
    for strategy in "corners", "rays":
        assert puzzles.solve(pair, strategy).outcome.solution == (((1, 1), (1, 3), (3, 3), (3, 4)),)
    board = worked("Clearing the board by backtracking", closed, " ")
    assert puzzles.solve(board, "greedy").outcome.status == "unknown"
    assert puzzles.solve(board, "backtrack").outcome.solution[0] == ((1, 2), (2, 2))


def test_the_worked_jam():
    jam = worked("State-space search", "puzzle: traffic")
    assert puzzles.solve(jam, "astar").outcome.solution == (("C", -2), ("B", 2), ("A", 2))
    names = "bfs", "astar", "astar-deep"
    assert [events(jam, name, "open")[0][1] for name in names] == [0, 2, 3]
    assert [puzzles.solve(jam, name).expanded for name in names] == [9, 5, 4]
    assert events(jam, "astar-pdb", "pattern") == [(1, 1), (2, 2), (3, 3)]


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.stem
)
def test_every_link_leads_to_a_file_and_a_heading(path):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
