"""A lesson with every setting, question, panel and figure of docs/lessons.md."""

import pytest

from tests.release.b972dc4.recorded import DATA
from tests.release.internals import read_lesson

LESSON = DATA / "files" / "lesson.md"


@pytest.fixture(scope="module")
def pages():
    title, pages = read_lesson(LESSON)
    assert title == "Every setting"
    return {page.title: page for page in pages}


def test_the_lesson_has_no_mistakes(cli):
    assert cli("learn", "--check", LESSON).code == 0


def test_each_page_has_its_board_its_strategies_and_its_step(pages):
    assert [
        (page.title, page.board and page.board.name, page.strategies, page.step)
        for page in pages.values()
    ] == [
        ("Text alone", None, [], 0),
        ("A drawn board", "Swamp", ["bfs"], 11),
        ("The next cell", "Swamp", ["ucs"], 4),
        ("Going on", "Swamp", ["ucs"], 9),
        ("Back to the start", "Swamp", ["ucs"], 0),
        ("The next node", "Swamp", ["weighted"], 5),
        ("No estimate", "Swamp", ["greedy"], 4),
        ("A cut", "Pocket", ["reach"], 6),
        ("A winner", "Pocket", ["plain", "reach"], 0),
        ("A race that plays", "Pocket", ["plain", "distance"], None),
        ("A bundled board", "First gear", ["astar"], 0),
        ("No board", None, [], 0),
    ]


def test_each_question_has_its_answer(pages):
    answers = {title: page.answer for title, page in pages.items() if page.answer}
    assert "(2,1)" in answers.pop("The next node")
    assert answers == {
        "The next cell": (2, 1),
        "A cut": "Yes",
        "A winner": "reach",
        "A bundled board": "Yes",
    }


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Text alone", "| g | The cost so far |"),
        ("A drawn board", "It makes 2 moves, pays 6, expands 4 and skips 1."),
        ("The next node", "With this one it pays 4."),
        ("No estimate", "greedy search expands 4."),
        ("A cut", "The search prunes 2."),
        ("A winner", "The rival expands 3, prunes 2 and skips 0.\nIt makes 3 moves, and pays 3."),
        ("No board", "{{cost}}"),
    ],
)
def test_each_page_has_its_text_with_the_figures_of_its_search(pages, title, text):
    assert text in pages[title].text


def test_pages_boards_and_settings_between_the_marks_of_a_comment_are_read(file):
    text = (
        "# Title\n\n## One\n\n<!--\n```board\npuzzle: maze\nname: Hall\nS.D\n```\n-->\n\n"
        "<!--\n## Two\n\n```gridlight\nstrategy: ucs\n```\n\nAside.\n-->\n\n"
        "## Three\n\n<!--\n\nFour\n----\n\n-->\n"
    )
    _, pages = read_lesson(file("mine.md", text))
    assert [(page.title, page.board.name, page.strategies, page.text) for page in pages] == [
        ("One", "Hall", ["bfs"], "<!--\n\n-->\n\n<!--"),
        ("Two", "Hall", ["ucs"], "Aside.\n-->"),
        ("Three", "Hall", ["ucs"], "<!--"),
        ("Four", "Hall", ["ucs"], "-->"),
    ]


def test_a_mistake_is_bad_input_and_names_its_line(cli, file):
    file("mine.md", "# Title\n\n## Page\n\n```gridlight\nboard: maze:1\nstrategy: nonsense\n```\n")
    ran = cli("learn", "--check", "mine.md")
    assert ran.code == 2
    assert "mine.md:7: " in ran.err


def test_the_bundled_lessons_keep_their_names(cli):
    ran = cli("learn", "--list")
    assert ran.code == 0
    names = {"backtracking", "pruning", "corners", "dijkstra", "astar", "rush-hour"}
    assert names <= {line.split()[0] for line in ran.out.splitlines()}
