"""All of a lesson's page can be read in a small terminal, with the keys alone."""

import re

import pytest

from tests.tui.headless import using
from tests.tui.own_lessons import NEXT_CELL, OPEN_GROUND, choice_page, lesson_in, page_of
from tests.tui.stage.staged import Staged


def words(stem, count):
    return [f"{stem}{number}" for number in range(count)]


def read_down(screen, command):
    """Return every word that shows while a command scrolls to the end of the page."""
    shown = [screen.text]
    while "↓ more" in shown[-1]:
        screen.stage.commands()[command]()
        shown.append(screen.text)
    return set(re.findall(r"\w+", " ".join(shown)))


def read_up(screen):
    """Return every word that shows on the way up, until a step changes nothing."""
    shown = []
    while len(shown) == len(set(shown)):
        screen.stage.commands()["row_above"]()
        shown.append(screen.text)
    return set(re.findall(r"\w+", " ".join(shown)))


@pytest.mark.parametrize("length", [3, 150])
@pytest.mark.parametrize(
    "settings", ["board: none", "board: maze:1", "board: maze:13\nrival: bfs\nrun to: start"]
)
def test_text_question_and_feedback_can_all_be_read(file, settings, length):
    text = words("text", 200)
    why = words("why", length)
    page = choice_page("A", settings, " ".join(text), why=" ".join(why))
    with using(lesson=lesson_in(file("own.md", f"# T\n{page}"))) as app:
        screen = Staged(app)
        assert read_down(screen, "point_down") >= {*text, "Yes", "No"}
        assert "point_down" not in screen.stage.commands()
        app.press("down enter")
        assert "Right. why0" in screen.words
        seen = read_down(screen, "row_below") | read_up(screen)
        assert seen >= {*text, *why, "Yes", "No"}


def test_a_wrong_cell_has_a_cross_on_the_board(file):
    path = file("own.md", "# T\n" + page_of(NEXT_CELL, "", OPEN_GROUND))
    with using(lesson=lesson_in(path)) as app:
        app.until_idle()
        app.click((3, 1))
        app.until_idle()
        assert Staged(app).text.count("✗") == 2  # the other is beside the question


def test_a_click_on_dots_zooms_in_and_gives_no_answer(file):
    ground = "\n".join(["S" + "." * 24, *["." * 25] * 23, "." * 24 + "D"])
    page = page_of(
        "strategy: bfs\nrun to: 2nd expand\nask: next cell", "Which?", f"```board\n{ground}\n```\n"
    )
    with using(lesson=lesson_in(file("lesson.md", f"# Lesson\n{page}"))) as app:
        screen = Staged(app)
        board = screen.stage.boards[0]
        assert screen.blocks and board.layout.rows.has_dots
        screen.click_at(board.region.x + board.layout.left, board.region.y + board.layout.top)
        assert "your answer" not in screen.text
        assert not board.layout.rows.has_dots
        screen.click_on("M zooms out")
        assert screen.ran == ["zoom_out"]
        screen.click_at(board.region.x + board.layout.left, board.region.y + board.layout.top)
        assert "(1,1) · your answer" in screen.text


def test_an_upright_screen_gives_the_board_its_whole_width(file):
    page = page_of("board: maze:13", "Look.")
    with using(lesson=lesson_in(file("lesson.md", f"# Lesson\n{page}"))) as app:
        screen = Staged(app, size=(82, 60))
        assert screen.blocks
        assert screen.stage.boards[0].region.width > 60
