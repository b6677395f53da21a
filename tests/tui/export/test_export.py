import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from puzzles import load, search
from puzzles.registry import puzzle_of
from tui.drawing.palette import LIGHT
from tui.export import exporters, logs
from tui.export import pictures as picture_files

NASTY = "name: </text><script>${{ alert(1) }} & \x01\npuzzle: link\n<b> ${{x}} 猫 <b> ${{x}} 猫\n"
SVG_SHAPES = {"svg", "desc", "rect", "text", "polygon", "polyline"}


def trace(cli, *arguments):
    assert cli("export", *arguments, "-o", "a.trace.json").code == 0
    return json.loads(Path("a.trace.json").read_bytes())["events"]


def painted(events):
    """Each cell's colour after these events. Posthoc draws later shapes over earlier ones."""
    return {
        cell: colour
        for event in events
        for x, y, width, height, colour in event.get("paint", [])
        for cell in product(range(y, y + height), range(x, x + width))
    }


@pytest.mark.parametrize("source", ["maze:1", "link:1", "traffic:1"])
class TestEachPuzzle:
    def test_pictures_differ_by_step(self, cli, tmp_path, source):
        for suffix in "svg", "png":
            pictures = set()
            for option in [], ["--step", "9"], ["--solution"]:
                assert cli("export", source, "-o", f"a.{suffix}", *option).code == 0
                pictures.add((tmp_path / f"a.{suffix}").read_bytes())
            assert len(pictures) == 3

    def test_a_gif_has_a_bounded_number_of_frames(self, cli, monkeypatch, source):
        monkeypatch.setattr(picture_files, "MOST_FRAMES", 4)
        for option in [], ["--solution"]:
            assert cli("export", source, "-o", "a.gif", *option).code == 0
            assert Image.open("a.gif").n_frames == 4

    def test_json_lines_hold_each_event_by_name(self, cli, tmp_path, source):
        cli("export", source, "-o", "a.jsonl", "--strategy", "auto")
        lines = [json.loads(line) for line in (tmp_path / "a.jsonl").read_text().splitlines()]
        steps = [step.name.lower() for step, *_ in search(next(load(source)))]
        assert [line["step"] for line in lines] == steps

    def test_a_trace_is_a_tree(self, cli, tmp_path, source):
        cli("export", source, "-o", "a.trace.json")
        whole, known = json.loads((tmp_path / "a.trace.json").read_text()), {None}
        assert (whole["version"], whole["views"]["main"][0]["$"]) == ("1.4.0", "rect")
        for event in whole["events"]:
            assert event["pId"] in known
            known.add(event["id"])
        assert 0 not in known
        assert len({event["id"] for event in whole["events"] if not event["pId"]}) == 1
        assert len(known) > 10

    def test_a_trace_paints_what_the_app_shows(self, cli, source):
        [board], events = load(source), trace(cli, source, "--step", 40)
        puzzle = puzzle_of(board)
        timeline = puzzle.timeline(board, puzzle.opening(board))
        timeline.record(40)
        scene = timeline.view_at(40).scene()
        cells = product(scene.rows, scene.columns)
        assert painted(events) == {cell: LIGHT.dot(scene.look(cell)) for cell in cells}

    def test_text_is_the_board(self, cli, source):
        cli("export", source, "-o", "a.txt")
        assert list(load("a.txt")) == list(load(source))


def test_users_text_stays_text(cli, tmp_path):
    (path := tmp_path / "nasty.txt").write_bytes(NASTY.encode())
    for name in "a.svg", "a.png", "a.trace.json":
        assert cli("export", path, "-o", name).code == 0
    elements = list(ElementTree.parse("a.svg").iter())
    assert {element.tag.split("}")[1] for element in elements} <= SVG_SHAPES
    assert {"<b>", "猫", "</text><script>${{ alert(1) }} & \ufffd"} <= {e.text for e in elements}
    assert "alert" not in (tmp_path / "a.trace.json").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("maze:1 -o old.bmp", "End it in .svg"),
        ("maze:1 -o old.svg --step 99999", "from 0 to 303"),
        ("maze:2 -o old.svg --solution", "no solution to export"),
        ("maze:1 -o old.jsonl --solution", "does not apply"),
        ("maze:1 -o old.jsonl --rival plain", "--rival does not apply"),
        ("maze:1 -o old.svg --rival plain --solution", "--rival does not apply"),
        ("maze:1 -o old.svg --rival parity", "cannot race against itself"),
        ("maze:1 -o old.svg --rival bfs", "Use plain, parity"),
        ("maze:1 -o old.svg --rival reach --step 147", "from 0 to 146"),
        ("maze:1 -o old.svg --step last", "or end"),
        ("maze:1 -o old.gif --delay 0", "from 20 to 60000"),
        ("maze:1 -o nowhere/old.svg", "folder does not exist"),
    ],
)
def test_a_failed_export_changes_nothing(cli, file, tmp_path, arguments, cause):
    old = file("old.svg", "old")
    ran = cli("export", *arguments.split())
    assert (ran.code, list(tmp_path.iterdir()), old.read_text()) == (2, [old], "old")
    assert cause in ran.err


def test_an_export_never_replaces_its_own_source(cli, file):
    path = file("two.txt", "S.D\n---\nSD\n")
    assert cli("export", path, "-o", path).code == 2
    assert len(list(load(path))) == 2


def test_a_log_that_is_cut_short_says_so(cli, monkeypatch):
    posthoc = exporters.exporter_for(Path("a.trace.json"))
    monkeypatch.setattr(exporters, "EXPORTERS", [replace(posthoc, most_steps=50)])
    ran = cli("export", "maze:10", "-o", "a.trace.json")
    assert (ran.code, "holds the first 50 steps" in ran.err) == (3, True)


def test_the_rounds_of_a_search_make_one_tree(cli):
    start, *events = trace(cli, "traffic:1", "--strategy", "idastar")
    assert (start["type"], start["id"]) == ("start", 1)
    assert sum(event["type"] == "deepen" for event in events) > 1
    assert all(0 < event["pId"] < event["id"] for event in events)


def test_a_trace_stops_before_it_has_too_many_shapes(cli, monkeypatch):
    monkeypatch.setattr(logs, "MOST_SHAPES", 200)
    ran = cli("export", "traffic:3", "-o", "a.trace.json", "--step", 300)
    events = json.loads(Path("a.trace.json").read_bytes())["events"]
    assert 200 - 36 < sum(len(event.get("paint", [])) for event in events) <= 200
    assert (ran.code, f"holds the first {len(events)} steps" in ran.err) == (3, True)


def test_on_a_large_board_a_trail_is_painted_and_taken_back(cli, file):
    path = file("far.txt", "puzzle: maze\nsteps: 299\nS" + "." * 150 + "X" + "." * 147 + "D\n")
    events = trace(cli, path, "--strategy", "plain")
    opening, deepest = painted(events[:1]), max(events, key=lambda event: event.get("x", 0))
    assert painted(events[: events.index(deepest)])[1, 99] != opening[1, 99]
    assert painted(events)[1, 99] == opening[1, 99]


def test_a_huge_board_is_painted_whole_in_blocks(cli, file, monkeypatch):
    monkeypatch.setattr(logs, "MOST_CELLS_DRAWN", 49)
    path = file("huge.txt", "SD" + ".X" * 9 + "\n" + (".X" * 10 + "\n") * 19)
    [event] = trace(cli, path, "--step", 0)
    assert len(event["paint"]) <= 49
    assert painted([event]).keys() == set(product(range(1, 21), repeat=2))


def test_without_pillow_png_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setattr(exporters, "find_spec", lambda _name: None)
    assert "images extra" in cli("export", "maze:1", "-o", "a.png").err
