"""A link leads to what its maker saw, and to nothing but a board, a lesson or a game."""

from urllib.parse import quote

import pytest

from puzzles.preferences import Preferences
from tests.tui.headless import using
from tui.stores.settings import Settings


def following(link, **launch):
    return using(is_on_site=True, link=link, **launch)


def shared(app, page):
    app.press("S")
    return page.sent("copy_link")[-1]["fragment"]


@pytest.fixture
def added(file):
    boards = file("our mazes.txt", "name: First\nS.D\n---\nname: Second\nS.\n.D\n")
    return [boards, file("week1.md", "# Week one\n\n## Hello\n\nWelcome.\n")]


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("board=maze:13&strategy=astar&step=40", "step 40/"),
        ("board=maze:13&strategy=greedy&rival=astar&step=7", "step 7/"),
        ("board=traffic:2&strategy=bfs&step=3", "step 3/"),
        ("board=our%20mazes.txt:2&strategy=bfs&step=1", "Second"),
        ("lesson=astar", "page 1 of"),
        ("lesson=week1.md", "Welcome."),
        ("play=traffic-easy:3", "0 moves made"),
        ("play=our%20mazes.txt:2", "Second"),
    ],
)
def test_a_link_opens_what_would_give_that_link(page, added, link, words):
    with following(link, added=added) as app:
        app.sees(words)
        assert shared(app, page) == link


@pytest.mark.parametrize(
    ("link", "words"), [("lesson=week1", "Welcome."), ("board=Our+Mazes", "First")]
)
def test_an_added_file_needs_no_suffix(added, link, words):
    with following(link, added=added) as app:
        assert words in app.text


def test_a_level_goes_on_where_it_was_left():
    with following("play=traffic-easy") as app:
        assert (app.puzzle, app.mode_title, app.board_number) == ("traffic", "PLAY", 1)


@pytest.mark.parametrize("grid", ["S.\n#D", "1 2\n2 1", "...B\nAA.B\n....\n...."])
def test_any_other_board_travels_in_the_link(page, file, grid):
    source = file("mine.txt", f"name: Tom & Jerry's #1 = 100% + 猫\n{grid}\n")
    with using(source, is_on_site=True) as app:
        board = app.current_board
        link = shared(app, page)
    assert link.startswith("text=")
    with following(link) as app:
        assert app.current_board == board


def test_a_link_has_no_step_if_the_search_was_tuned(page):
    launch = {"strategy": "astar", "preferences": Preferences(heuristic="zero"), "step": 5}
    with using("maze", 13, is_on_site=True, **launch) as app:
        assert shared(app, page) == "board=maze:13&strategy=astar"
        assert "no heuristic or weight" in app.text


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("top", "A link has no setting called 'top'"),
        ("board=maze&lesson=astar", "A link needs one of board, text, lesson or play"),
        ("board=maze&search=mine.py:solve", "A link has no setting called 'search'"),
        ("play=maze&step=4", "can have nothing else"),
        ("board=maze:99", "There is no board 99 in maze"),
        ("board=maze:0", "no board"),
        ("board=mine.txt", "There is no board called 'mine.txt'"),
        ("lesson=mine.md", "There is no lesson called 'mine.md'. There are "),
        ("board=link&strategy=mine.py:solve", "is not a strategy of this board. It has "),
        ("text=puzzle%3A%20maze%0AS.%0A.", "Its board cannot be read"),
        ("board=maze&step=soon", "soon"),
    ],
)
def test_a_bad_link_is_explained(file, link, cause):
    file("mine.txt", "S.D\n")
    file("mine.md", "# Mine\n\n## Page\n\nText.\n")
    with following(link) as app:
        assert "This link cannot be opened" in app.text
        assert cause in app.text
        assert "First steps" in app.text


def test_a_board_in_a_link_cannot_name_a_file(file):
    file("secret.map", "type octile\nheight 1\nwidth 2\nmap\n..\n")
    scenario = "version 1\n0\tsecret.map\t2\t1\t0\t0\t1\t0\t1\n"
    with following(f"text={quote(scenario)}") as app:
        assert "First steps" in app.text
        assert "is missing" in app.text


def test_the_site_shares_and_a_desktop_quits():
    with using("maze", is_on_site=True) as app:
        app.press("q")
        assert not app.has_quit
        assert {"share", "quit"} & {*app.controller.content().footer} == {"share"}
    with using("maze") as app:
        assert {"share", "quit"} & {*app.controller.content().footer} == {"quit"}


def test_the_next_visit_starts_on_the_linked_board_and_the_game_is_kept():
    with following("play=maze:1", settings=Settings.load()) as app:
        app.press("right")
    with following("board=maze:13", settings=Settings.load()):
        pass
    with following("", settings=Settings.load()) as app:
        assert (app.mode_title, app.board_number) == ("WATCH", 13)
    with following("play=maze:1") as app:
        assert "1 move made" in app.text


def test_a_student_sees_no_notice_about_an_added_file(file):
    boards = file("odd.txt", "%%%%\n%P.%\n%%%%\n")
    lesson = file("odd.md", "# Odd\n\n## Page\n\n```gridlight\nboard: odd.txt\n```\n")
    for link in "board=odd", "lesson=odd":
        with following(link, added=[boards, lesson]) as app:
            assert not app.question
            assert not app.prompts.messages


def test_an_added_file_does_not_hide_what_is_bundled(page, file):
    added = [file("maze.txt", "name: Ours\nS.D\n")]
    with following("board=maze:13", added=added) as app:
        assert "Greedy's trap" in app.text
    with following("board=maze.txt", added=added) as app:
        assert "Ours" in app.text
        assert shared(app, page).startswith("board=maze.txt:1")
