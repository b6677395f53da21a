import json
from itertools import pairwise
from pathlib import Path

import pytest

from core.running.task import drain
from puzzles.files.sources import read_source
from puzzles.registry import puzzle_of
from puzzles.shared.display.pacing import SHORTEST_READING, pacing_of
from puzzles.shared.overrides import Overrides
from tests.tui.export.pages import NASTY_BOARD, SHOWN_WORDS, Markup
from tui.drawing.palette import LIGHT, Palette
from tui.export import replay, stills
from tui.export.patches import Patchwork


class Replay:
    """Adds up a page's differences, as its script does."""

    def __init__(self, cli, *arguments):
        assert cli("export", *arguments, "-o", "a.html").code == 0
        self.source = Path("a.html").read_text(encoding="utf-8")
        self.page = Markup(self.source)
        self.film = json.loads(self.page.scripts[0])
        self.steps = [frame[0] for frame in self.film["frames"]]
        self.times = [frame[1] for frame in self.film["frames"]]

    def slots(self, frame):
        shown = {}
        for _step, _time, *changes in self.film["frames"][: frame + 1]:
            shown.update(zip(changes[::2], changes[1::2], strict=True))
        contents = (self.film["contents"][shown[slot]] for slot in range(len(shown)))
        return [[self.film["snippets"][number] for number in content] for content in contents]

    def words(self, part, frame):
        return Markup("".join(self.slots(frame)[self.film["parts"].index(part)])).texts


def recorded(source):
    board = next(read_source(source, Overrides())).content
    puzzle = puzzle_of(board)
    timeline = puzzle.timeline(board, puzzle.opening(board))
    drain(timeline.recording(10_000, 60))
    return timeline


@pytest.mark.parametrize("source", ["maze:13", "link:1", "traffic:1"])
def test_the_differences_add_up_to_each_step(cli, source):
    page = Replay(cli, source, "--step", "30")
    timeline = recorded(source)
    assert page.steps == list(range(31))
    for step in page.steps:
        still = stills.of_search(timeline, step, "")
        assert page.words("sentences", step) == [sentence.text for sentence in still.sentences]
        scene = still.figures[0].scene
        board = Patchwork.of(scene, Palette())
        patches = page.slots(step)[len(page.film["parts"]) :]
        assert patches == [board.layers(patch) for patch in board.patches(scene)]
    assert "the search goes on" in page.page.text
    assert "samples" not in page.page.text


def test_it_keeps_the_pace_of_the_story(cli):
    page = Replay(cli, "maze:13")
    timeline = recorded("maze:13")
    story = sum(beat.seconds for beat in pacing_of(timeline).beats(0))
    assert page.times[-1] / 1000 == pytest.approx(story, rel=0.1)
    assert "goes on" not in page.page.text
    assert Replay(cli, "maze:13", "--step", "3", "--delay", "250").times == [0, 250, 500, 750]


@pytest.mark.parametrize(("limit", "value"), [("MOST_STEPS", 19), ("MOST_CELLS", 20 * 99)])
def test_a_sample_says_so_and_keeps_both_ends_and_the_stops(cli, monkeypatch, limit, value):
    whole = Replay(cli, "maze:13")
    stays = zip(whole.steps, pairwise(whole.times), strict=False)
    stops = {step for step, (start, end) in stays if end - start > 1000 * SHORTEST_READING}
    monkeypatch.setattr(replay, limit, value)
    page = Replay(cli, "maze:13")
    assert len(page.steps) <= 20
    assert stops
    assert {0, *stops, whole.steps[-1]} <= set(page.steps)
    assert f"samples the {whole.steps[-1]} steps" in page.page.text


def test_a_race_has_two_boards_and_a_verdict(cli):
    page = Replay(cli, "maze:14", "--strategy", "astar", "--rival", "bfs", "--theme", "light")
    assert page.words("heading1", 0) == ["Breadth-first search"]
    assert "found the cheapest way: cost 14" in " ".join(page.words("sentences", len(page.steps)))
    assert f"--paper:{LIGHT.paper}" in page.source


def test_a_solution_has_a_frame_for_each_move(cli):
    page = Replay(cli, "traffic:1", "--solution")
    assert page.steps == [0, 1, 2, 3, 4]
    assert page.words("sentences", 4)[0].startswith("Move 4 of 4")


def test_a_board_of_dots_is_stored_in_strips(cli, file):
    page = Replay(cli, file("long.txt", "S" + "." * 98 + "D\n"), "--step", "0")
    assert page.film["boards"] == [{"across": 4, "down": 1, "width": 288, "height": 9}]
    assert {"S", "D"} <= set(page.words("edges0", 0))


def test_users_text_stays_text_and_nothing_is_fetched(cli, file):
    page = Replay(cli, file("nasty.txt", NASTY_BOARD))
    snippets = Markup("".join(page.film["snippets"]))
    assert SHOWN_WORDS in page.page.texts
    assert {SHOWN_WORDS, "<img>", "&lt"} <= set(snippets.texts)
    assert len(page.page.scripts) == 2
    assert "img" not in page.page.tags + snippets.tags
    assert not page.page.addresses | snippets.addresses
