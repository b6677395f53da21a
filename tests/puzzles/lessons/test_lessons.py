"""Reading and staging lessons."""

import pytest

from core.running.task import finish
from puzzles import solve
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson
from tests.puzzles.lessons.pages import OPEN_GROUND, a_page, stage_text


@pytest.fixture
def staged(file):
    def stage(*pages):
        script, lesson = stage_text(file, "".join(pages))
        return lesson.stages, [(each.line, each.message) for each in script.mistakes]

    return stage


def test_a_tie_is_right_and_a_wrong_answer_is_explained(staged):
    [stage], _ = staged(
        a_page("strategy: bfs\nrun to: 3rd expand\nask: next cell", board=OPEN_GROUND)
    )
    [earlier], _ = staged(
        a_page("strategy: bfs\nrun to: 2nd expand\nask: next cell", board=OPEN_GROUND)
    )
    assert earlier.quiz.mark((2, 1)) == (
        True,
        "(2,1) ties with (1,2) at g = 1. Either will do. "
        "The search takes (1,2), which has waited longer.",
    )
    assert stage.quiz.mark((1, 3)) == (
        False,
        "(1,3) has g = 2, and (2,1) has g = 1, which is lower.",
    )
    assert stage.quiz.mark((3, 3)).why.startswith("(3,3) is not in the frontier")


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ((1, 1), "is on the path already"),
        ((3, 4), "is not next to (1,2)"),
        ((1, 3), "has been tried from here already"),
        ((2, 3), "is a wall"),
    ],
)
def test_a_wrong_move_of_a_depth_first_search_gets_its_own_reason(staged, cell, why):
    board = "```board\nsteps: 7\nS..X\n..X.\n...D\n```\n"
    page = a_page("strategy: plain\nrun to: 4th enter\nask: next cell", board=board)
    [stage], _ = staged(page)
    assert not stage.quiz.mark(cell).is_right and why in stage.quiz.mark(cell).why


def test_a_page_may_be_text_alone_and_its_code_holds_no_figures(staged):
    code = '```python\nprint(f"{{x}}")\n```'
    pages = f"## Opening\n{code}\n", a_page("board: maze:8"), a_page("board: none", "{{length}}")
    stages, mistakes = staged(*pages, a_page("run to: end"))
    assert (mistakes, [bool(stage.board) for stage in stages]) == ([], [False, True, False, True])
    assert (stages[0].text, stages[2].text) == (code, str(solve(stages[1].board).outcome.length))


def test_a_page_goes_on_from_the_one_before_until_the_strategy_is_set(staged):
    pages = (
        a_page("board: maze:8\nrun to: expand"),
        a_page("run to: expand"),
        a_page("strategy: bfs"),
    )
    stages, mistakes = staged(*pages)
    assert (mistakes, stages[0].position, stages[2].position) == ([], 2, 0)
    assert stages[1].position > 2


@pytest.mark.parametrize(
    ("settings", "line", "message"),
    [
        ("board: maze:8\nstratgy: bfs", 5, "Did you mean strategy?"),
        ("board: maze:8\nstrategy: dijkstra", 5, "Did you mean ucs?"),
        ("board: maze:99", 4, "there is no such board"),
        ("board: nowhere.txt", 4, "there is no such file"),
        ("strategy: bfs", 2, "sets up a search, but has no board"),
        ("board: none\nask: cut", 5, "ask needs a board"),
        ("board: maze:8\nrun to: second expand", 5, "write as in: 3rd expand"),
        ("board: maze:8\nstrategy: idastar\nask: next node", 6, "idastar has no step that"),
        ("board: maze:8\nrun to: 40", 5, "'40' is not a kind of event of bfs"),
        ("board: maze:8\nrun to: 2nd found", 5, "the search has no 2nd found, only 1. Choose"),
        ("board: maze:8\nheuristic: mine.py", 5, "a lesson runs no code"),
        ("board: maze:8\nask: winner", 5, "only a race has a winner"),
        ("board: traffic:1\nask: next cell", 5, "On traffic, ask for next node"),
        ("board: maze:8\nrival: bfs", 5, "cannot race against itself"),
        ("board: maze:8\npanel: queue", 5, "'queue' is not a panel"),
        ("board: maze:8\nboard: maze:9", 5, "set twice"),
        ("board: maze:8\nformat: 2", 5, "only format 1"),
        ("board: maze:8\nbfs", 5, "this is not a setting"),
    ],
)
def test_a_mistake_is_given_its_line(staged, settings, line, message):
    _, [mistake] = staged(a_page(settings))
    assert (mistake[0], message in mistake[1]) == (line, True), mistake


def test_a_drawn_board_of_no_clear_puzzle_is_told_to_name_it_in_the_block(staged):
    _, [(_, message)] = staged("## Page\n```board\nwhat is this?\n```\n")
    assert message.startswith("this board could not be recognised. Start the block with puzzle:")


def test_a_drawn_board_that_only_quotes_an_option_keeps_its_own_message(staged):
    _, [(_, message)] = staged("## Page\n```board\npuzzle: maze\nsteps: --puzzle\nSD\n```\n")
    assert message.startswith("'--puzzle' is not a whole number")


def test_a_mistake_has_its_cause_and_its_cure_apart(file):
    script = read_script(str(file("t.md", "# T\n" + a_page("board: maze:8\nask: winner"))))
    finish(stage_lesson(script))
    [mistake] = script.mistakes
    assert (mistake.cause, mistake.cure) == ("only a race has a winner.", "Give this page a rival.")
