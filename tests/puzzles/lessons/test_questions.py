"""The questions that a search answers, their feedback, and their fingerprints."""

import re
from collections import Counter

import pytest

from puzzles.lessons.quiz import digest
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Role
from tests.puzzles.lessons.pages import OPEN_GROUND, a_page, stage_text

MUD = "```board\npuzzle: maze\nS3..\n.2X.\n...D\n```\n"
TWO_GOALS = "```board\npuzzle: maze\ngoals: all\nD.S.\n.X..\n..XD\n```\n"


@pytest.fixture
def stages(file):
    def stage(*pages):
        script, lesson = stage_text(file, "".join(pages))
        assert script.mistakes == []
        return lesson.stages

    return stage


def test_a_question_can_insist_on_the_order_of_the_queue(stages):
    settings = "strategy: bfs\nrun to: 2nd expand\nties: in order\nask: next "
    cell, node = stages(a_page(settings + "cell", board=OPEN_GROUND), a_page(settings + "node"))
    why = "(2,1) ties with (1,2) at g = 1. The search takes (1,2), which has waited longer."
    assert (cell.quiz.mark((2, 1)), cell.quiz.mark((1, 2)).is_right) == ((False, why), True)
    marks = {text: node.quiz.mark(index).is_right for index, text in enumerate(node.quiz.choices)}
    assert marks == {"(1,2): g = 1, added 2nd": True, "(2,1): g = 1, added 3rd": False}


def test_a_tie_in_f_goes_to_the_lower_h(stages):
    settings = "strategy: astar\nrun to: 3rd expand\nties: in order\nask: next cell"
    [stage] = stages(a_page(settings, board=OPEN_GROUND))
    assert stage.quiz.mark((2, 1)) == (
        False,
        "(2,1) has f = g + h = 1 + 3 = 4, and (1,3) has f = g + h = 2 + 2 = 4: a tie. "
        "The search takes (1,3), as its h is lower.",
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [("ties: first\nask: next cell", "not a rule for ties"), ("ties: in order\nask: cut", "only")],
)
def test_a_mistake_about_ties_is_given_its_line(file, settings, cause):
    [mistake] = stage_text(file, a_page(settings, board=OPEN_GROUND))[0].mistakes
    assert (mistake.line, cause in mistake.cause) == (4, True)


def test_feedback_names_both_nodes_with_their_sums(stages):
    [stage] = stages(a_page("strategy: astar\nrun to: 2nd expand\nask: next node", board=MUD))
    assert stage.quiz.mark(stage.quiz.choices.index("(1,2): g = 3, h = 4")) == (
        False,
        "(1,2) has f = g + h = 3 + 4 = 7, and (2,1) has f = g + h = 1 + 4 = 5, which is lower.",
    )


def test_the_place_of_the_right_node_gives_nothing_away(stages):
    first = a_page("board: maze:12\nstrategy: ucs\nrun to: 4th expand")
    asked = stages(first, *[a_page("ask: next node")] * 40)[1:]
    places = Counter(stage.quiz.answer for stage in asked)
    assert len(places) == 4 and max(places.values()) < 20


def test_with_several_goals_each_state_in_question_is_named_with_its_numbers(stages):
    first = a_page("strategy: astar\nrun to: 2nd expand", board=TWO_GOALS)
    for stage in stages(first, *[a_page("ask: next cell"), a_page("ask: next node")] * 3)[1:]:
        quiz = stage.quiz
        why = quiz.mark(quiz.answer).why
        state, g, h = re.match(r"(\(.*?\) \{.*?\}) has f = g \+ h = (\d+) \+ (\d+)", why).groups()
        assert f"{state}: g = {g}, h = {h}" in " ".join([quiz.prompt, *quiz.choices])


def test_with_several_goals_a_walk_may_come_back_to_a_cell(stages):
    [stage] = stages(a_page("strategy: dfs\nrun to: 6th enter\nask: next cell", board=TWO_GOALS))
    assert stage.quiz.mark((2, 3)).why == (
        "From (2,4), right is off the board, down repeats an earlier state and left is free. "
        "The search enters (2,3)."
    )


def test_a_cut_shows_its_working_and_none_of_the_prune_before(stages):
    first = a_page("board: maze:4\nstrategy: distance\nrun to: too far")
    _, stage = stages(first, a_page("run to: 3rd enter\nask: cut"))
    assert "D is 11 moves from there, with 11 left to make" in stage.quiz.mark(0).why
    timeline = puzzle_of(stage.board).timeline(stage.board, stage.strategies[0])
    timeline.record(stage.position)
    assert timeline.view_at(stage.position).scene().look(stage.quiz.about).label == "2"
    look = timeline.view_at(stage.quiz.pictured_at).scene().look(stage.quiz.about)
    assert (look.role, look.label) == (Role.FLOOR, "")


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ("strategy: ucs\nrun to: seen\nask: cut", "This way would have g = 3 + 2 = 5."),
        ("strategy: ucs\nask: solvable", "The search finds one, of 5 moves."),
        ("strategy: bfs\nrival: ucs\nask: winner", "Their solutions cost 7 and 5."),
    ],
)
def test_feedback_gives_the_numbers_behind_the_answer(stages, settings, why):
    [stage] = stages(a_page(settings, board=MUD))
    assert why in stage.quiz.mark(0).why


ASKED = a_page("strategy: astar\nrun to: 2nd expand\nask: next cell", "Look.", MUD)
OWN = a_page("board: none\nask: choice", "Look.\n\nIs it?\n- [x] Yes\n  So it is.\n- [ ] No")


@pytest.mark.parametrize(
    ("page", "old", "new", "is_same"),
    [
        (ASKED, "## Page", "## Another\n## Page", True),
        (ASKED, "Look.", "Think.", True),
        (ASKED, "S3", "S4", False),
        (ASKED, "astar", "ucs", False),
        (ASKED, "astar", "astar\nheuristic: zero", False),
        (ASKED, "astar", "astar\nties: in order", False),
        (ASKED, "2nd", "3rd", False),
        (OWN, "So it is.", "Quite. <!-- note -->", True),
        (OWN, "Is it?", "Is it not?", False),
        (OWN, "Look.", "Suppose that it is.", False),
        (OWN, "[x] Yes\n  So it is.\n- [ ]", "[ ] Yes\n- [x]", False),
    ],
)
def test_a_fingerprint_changes_only_with_the_question(stages, page, old, new, is_same):
    before = stages(page)[-1].quiz.fingerprint
    after = stages(page.replace(old, new))[-1].quiz.fingerprint
    assert (before == after) is is_same


def test_a_digest_is_the_same_everywhere_since_it_is_stored():
    assert digest("a", 1) == "2657442bb4a48d62"
