"""What exported pictures show and say."""

from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence

from puzzles import load, solve
from puzzles.shared.display.scene import LEFT, Look, Mark, Role, Scene, Square
from puzzles.shared.display.sentence import Sentence
from tests.tui.headless import using
from tui.drawing.palette import LIGHT
from tui.export import pictures, raster
from tui.export.page import page_of, picture_of, pictures_of
from tui.export.shapes import Label, text_width
from tui.export.stills import Figure, Still
from tui.verdicts import playback_of


def words(path="a.svg"):
    return " ".join(each.text for each in ElementTree.parse(path).iter() if each.tag[-4:] == "text")


def delays():
    with Image.open("a.gif") as film:
        return [frame.info["duration"] for frame in ImageSequence.Iterator(film)]


def picture(look, title="", **scene):
    return picture_of(Still(title, [Figure(Scene(1, 1, lambda *_: look, **scene))]), LIGHT, 640)


def labels(picture):
    return [shape for shape in picture.shapes if isinstance(shape, Label)]


def test_a_race_shows_both_boards_and_its_steps_are_expansions(cli):
    assert cli("export", "traffic:1", "--rival", "bfs", "--step", 20, "-o", "a.svg").code == 0
    for phrase in "A* ✓ done first", "work 6 states moves 4", "Solved: 4 slides", "work 20 states":
        assert words().count(phrase) == 1
    assert words().count("EXIT") == 2
    assert "less work" not in words()


def test_the_end_of_a_race_has_the_verdict(cli):
    assert cli("export", "traffic:6", "--rival", "astar", "--step", "end", "-o", "a.svg").code == 0
    assert "found a way of 30 slides" in words()
    assert "found the shortest way: 24 slides" in words()


def test_an_end_that_is_out_of_reach_is_not_passed_off_as_the_end(cli):
    options = "--strategy", "plain", "--step", "end", "--limit", 0.02
    ran = cli("export", "maze:10", *options, "-o", "a.svg")
    assert (ran.code, "the search goes on" in ran.err) == (3, True)


def test_the_app_exports_both_sides_of_a_race():
    with using("traffic") as app:
        app.press("c end")
        app.until(lambda: app.frame.state == "finished")
        app.press("x enter")
        app.answer("first-gear.svg")
        app.sees("Wrote")
    for phrase in "A*", "work 6 states", "Breadth-first", "work 192 states", "less work":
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


def test_the_goal_the_status_the_evidence_and_only_the_legend_in_use_are_shown():
    start = Look(Role.START, label="S")
    legend = [(start, "the start"), (Look(Role.WALL), "a wall")]
    working = [Sentence("0  1  0")]
    drawn = picture(start, goal="Walk.", legend=legend, evidence=working, status=["a", "b"])
    texts = {label.text for label in labels(drawn)}
    assert {"Walk.", "S", "the start", "0  1  0", "a · b"} <= texts
    assert "a wall" not in texts


def test_a_car_has_its_letter_once(cli):
    cli("export", "traffic:1", "-o", "a.svg")
    assert [words().split().count(letter) for letter in "BCDE"] == [1, 1, 1, 1]


def test_the_band_of_a_film_holds_still():
    def page(lines):
        scene = Scene(1, 1, lambda *_: Look(Role.FLOOR), evidence=[Sentence("x")] * lines)
        return page_of(Still("", [Figure(scene)], [Sentence("Why.")]), LIGHT, 640)

    short, tall = pictures_of([page(1), page(30)])
    assert (short.height, labels(short)[-1]) == (tall.height, labels(tall)[-1])


def test_every_part_of_a_look_changes_the_picture():
    cell = Look(Role.CLOSED, label="3")
    car = Look(Role.CAR, 0, "B")
    tile = Look(Role.TILE, 0, "1♠")
    looks = [
        *(cell, cell._replace(detail="1+2"), cell._replace(line=LEFT), cell._replace(cursor=True)),
        *(cell._replace(arrow=arrow) for arrow in "←↑→↓"),
        *(cell._replace(square=square) for square in (Square.DARK, Square.LIGHT)),
        *(car, car._replace(is_outline=True)),
        *(tile, tile._replace(mark=Mark.PICKED), tile._replace(mark=Mark.TWIN)),
        # Dimmed tiles share their colours, so only the suit's shape tells these apart.
        *(tile._replace(label=f"1{suit}", is_dim=True) for suit in "♠♥♦♣"),
        *(Look(Role.VISITED, heat, square=Square.DARK) for heat in (1, 3, 5)),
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
