"""What exported pictures show and say."""

from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence

from puzzles import load, solve
from puzzles.shared.display.scene import LEFT, Look, Role, Scene, Square
from puzzles.shared.display.sentence import Sentence
from tests.tui.driver import in_loop, using
from tui.drawing.palette import LIGHT
from tui.export import pictures, raster
from tui.export.page import Figure, Still, picture_of
from tui.export.shapes import Label, text_width
from tui.verdicts import playback_of


def words(path="a.svg"):
    return " ".join(each.text for each in ElementTree.parse(path).iter() if each.tag[-4:] == "text")


def delays():
    with Image.open("a.gif") as film:
        return [frame.info["duration"] for frame in ImageSequence.Iterator(film)]


def picture(look, title="", **scene):
    return picture_of(Still(title, [Figure(Scene(1, 1, lambda *_: look, **scene))], ""), LIGHT, 640)


def labels(picture):
    return [shape for shape in picture.shapes if isinstance(shape, Label)]


def test_a_race_shows_both_boards_and_its_steps_are_expansions(cli):
    assert cli("export", "traffic:1", "--rival", "bfs", "--step", 20, "-o", "a.svg").code == 0
    for phrase in "astar · 6 expanded", "Solved: 4 slides", "bfs · 20 expanded":
        assert words().count(phrase) == 1
    assert words().count("EXIT") == 2
    assert "fewer nodes" not in words()


def test_the_end_of_a_race_has_the_verdict(cli):
    assert cli("export", "traffic:6", "--rival", "astar", "--step", "end", "-o", "a.svg").code == 0
    assert "Solved: 30 slides, not shortest." in words()
    assert "30 slides against 24" in words()


def test_an_end_that_is_out_of_reach_is_not_passed_off_as_the_end(cli):
    options = "--strategy", "plain", "--step", "end", "--limit", 0.02
    ran = cli("export", "maze:10", *options, "-o", "a.svg")
    assert (ran.code, "the search goes on" in ran.err) == (3, True)


@in_loop
async def test_the_app_exports_both_sides_of_a_race():
    async with using("traffic") as app:
        await app.press("c end")
        await app.sees("fewer nodes")
        await app.press("x enter")
        await app.answer("first-gear.svg")
        await app.sees("Wrote")
    for phrase in "astar · 6 expanded", "bfs · 192 expanded", "fewer nodes":
        assert phrase in words("first-gear.svg")


def test_a_solution_lists_every_move(cli):
    [board] = load("traffic:10")
    cli("export", "traffic:10", "--solution", "-o", "a.svg")
    assert playback_of(board, solve(board).outcome).listing() in words()


def test_a_gif_is_slow_enough_to_read_unless_told_otherwise(cli):
    race = "export", "link:12", "--rival", "directed", "--step", 2, "-o", "a.gif"
    cli(*race)
    assert delays()[0] >= 1500
    assert min(delays()) >= 500
    cli(*race, "--delay", 250)
    assert delays() == [250, 250, 2500]
    assert "--delay does not apply" in cli("export", "maze:1", "--delay", 250, "-o", "a.svg").err


def test_a_gif_is_as_tall_as_its_longest_caption_needs(cli, file):
    path = file("long.txt", f"note: {'word ' * 200}\nS.D\n")
    cli("export", path, "--step", 1, "-o", "a.gif")
    cli("export", path, "-o", "a.png")
    with Image.open("a.gif") as film, Image.open("a.png") as first:
        assert {frame.height for frame in ImageSequence.Iterator(film)} == {first.height // 2}


def test_a_png_that_would_be_huge_is_refused(cli, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PNG_PIXELS", 1000)
    assert "Export an .svg" in cli("export", "maze:1", "-o", "a.png").err


@pytest.mark.parametrize("title", ["连连看的一个很长的标题" * 9, "W" * 99])
def test_a_long_title_is_whole_and_within_the_picture(title):
    drawn = picture(Look(Role.FLOOR), title)
    lines = [label for label in labels(drawn) if label.bold]
    assert "".join(line.text for line in lines) == title
    assert all(line.x + len(line.text) * line.size < drawn.width for line in lines)
    assert text_width("猫", 10) >= 10


def test_the_goal_the_legend_and_the_evidence_are_shown():
    legend = [(Look(Role.START, label="S"), "the start")]
    drawn = picture(Look(Role.FLOOR), goal="Walk.", legend=legend, evidence=[Sentence("0  1  0")])
    assert {"Walk.", "S", "the start", "0  1  0"} <= {label.text for label in labels(drawn)}


def test_every_part_of_a_look_changes_the_picture():
    cell, car, tile = Look(Role.CLOSED, label="3"), Look(Role.CAR, 0, "B"), Look(Role.TILE, 0, "1")
    looks = [
        *(cell, cell._replace(detail="1+2"), cell._replace(line=LEFT)),
        *(cell._replace(arrow=arrow) for arrow in "←↑→↓"),
        *(cell._replace(square=square) for square in (Square.DARK, Square.LIGHT)),
        *(car, car._replace(is_outline=True), tile),
        # Dimmed tiles share their colours, so only the symbol tells these apart.
        *(tile._replace(tone=kind, is_dim=True) for kind in range(7)),
        *(Look(Role.VISITED, heat) for heat in range(1, 6)),
    ]

    def drawn(look):
        return tuple(shape for shape in picture(look).shapes if not isinstance(shape, Label))

    assert len({(drawn(look), look.detail) for look in looks}) == len(looks)
    assert "1+2" in {label.text for label in labels(picture(looks[1]))}


@pytest.mark.parametrize("source", ["maze:1", "link:1", "traffic:1"])
def test_a_default_gif_tells_the_story_within_45_seconds(cli, monkeypatch, source):
    # Painting is slow, and does not change the times. Frames must differ, or Pillow joins them.
    shades = iter(range(256))
    monkeypatch.setattr(raster, "gif_frame", lambda _: Image.new("L", (1, 1), next(shades)))
    assert cli("export", source, "-o", "a.gif").code == 0
    assert 15_000 < sum(delays()) <= 45_000
    assert sum(delay >= 1500 for delay in delays()) >= 5
    assert delays()[-1] >= 2500
