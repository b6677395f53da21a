"""What `export` writes for each suffix and option."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from core import describe
from puzzles import dumps, search
from tests.release.recorded import JAM, MAZE, as_json, assert_has, board_of, records


@pytest.fixture
def export(cli, file):
    def run(name, *options, text=MAZE):
        assert cli("export", file("mine.txt", text), "-o", name, *options).code == 0
        return Path(name)

    return run


@pytest.mark.parametrize(("text", "strategy"), [(MAZE, "plain"), (JAM, "astar")])
def test_a_log_has_a_numbered_line_for_each_event(export, text, strategy):
    lines = records(export("out.jsonl", "--strategy", strategy, text=text))
    board = board_of(text)
    events = [as_json(describe(event, board)) for event in search(board, strategy)]
    for number, (line, event) in enumerate(zip(lines, events, strict=True), 1):
        assert_has(line, n=number, **event)


def test_a_log_stops_at_the_step(export):
    assert len(records(export("out.jsonl", "--strategy", "plain", "--step", 2))) == 2


def test_a_log_can_follow_a_heuristic_file(export, file):
    seven = file("seven.py", "def heuristic(board):\n    return 6.5\n")
    lines = records(export("out.jsonl", "--heuristic", seven, text=JAM))
    assert next(line["h"] for line in lines if line["step"] == "open") == 7


def test_a_log_cut_short_is_still_written(cli):
    ran = cli("export", "maze:10", "--output", "out.jsonl", "--strategy", "plain", "--limit", 0.02)
    assert ran.code == 3
    assert ran.err
    assert records(Path("out.jsonl"))[0]["n"] == 1


def test_a_trace_is_for_posthoc(export):
    trace = json.loads(export("out.trace.json", "--strategy", "plain").read_bytes())
    assert trace.keys() >= {"version", "events", "views"}
    assert {event["type"] for event in trace["events"]} >= {"enter", "found"}
    assert all("id" in event for event in trace["events"])


def test_a_text_file_is_the_board_with_its_overrides(export):
    text = export("out.txt", "--steps", 7).read_text(encoding="utf-8")
    assert text == dumps(board_of(MAZE.replace("steps: 3", "steps: 7")))


def test_a_picture_shows_step_0_in_the_dark_theme_unless_told_otherwise(export):
    def picture(*options):
        return export("out.svg", "--strategy", "plain", *options).read_bytes()

    default = picture()
    assert ElementTree.fromstring(default).tag.endswith("svg")
    assert picture("--step", 0, "--theme", "dark") == default
    assert (
        len({default, picture("--step", 2), picture("--solution"), picture("--theme", "light")})
        == 4
    )


@pytest.mark.parametrize("options", [(), ("--step", 2), ("--solution",)])
def test_a_png_is_a_still_and_a_gif_moves(export, options):
    images = pytest.importorskip("PIL.Image")
    with images.open(export("out.png", *options)) as still:
        assert still.format == "PNG"
    with images.open(export("out.gif", *options)) as film:
        assert film.format == "GIF"
        assert 1 < film.n_frames <= 120


def test_a_failed_export_leaves_the_old_file(cli, file):
    old = file("out.svg", "old")
    assert cli("export", "maze:2", "--solution", "-o", old).code == 2
    assert old.read_text(encoding="utf-8") == "old"
