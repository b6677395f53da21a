"""A learner who has a fixed habit, and understands nothing, must not pass a bundled lesson."""

import re

import pytest

from core.search.events import Kind, describe
from puzzles.lessons.library import bundled_lessons
from puzzles.registry import puzzle_of
from tests.puzzles.lessons.pages import a_page, bundled, stage_text

# A habit takes a page, and gives its answer, or None where it has none to give.


def recorded(stage):
    timeline = puzzle_of(stage.board).timeline(stage.board, stage.strategies[0])
    timeline.record(stage.position)
    return timeline


def enter(stage):
    """Even if something were selected from the start: the first choice, or the search's cell."""
    if stage.quiz.choices:
        return 0
    return recorded(stage).view_at(stage.position).scene().focus


def choice_at(index):
    return lambda stage: range(len(stage.quiz.choices))[index] if stage.quiz.choices else None


def longest_choice(stage):
    choices = stage.quiz.choices
    return choices.index(max(choices, key=len)) if stage.quiz.is_authored else None


def saying(word):
    def habit(stage):
        said = (re.match(rf"{word}\b", choice) for choice in stage.quiz.choices)
        return next((index for index, match in enumerate(said) if match), None)

    return habit


def side(index):
    def habit(stage):
        if len(stage.strategies) < 2:
            return None
        title = stage.strategies[index].title
        return stage.quiz.choices.index(title) if title in stage.quiz.choices else None

    return habit


def numbers_on_offer(stage, letter):
    """Each answer that has a g or an h, as that number and the answer."""
    for index, choice in enumerate(stage.quiz.choices):
        match = re.search(rf"\b{letter} = ([0-9]+(\.[0-9]+)?)", choice)
        if match:
            yield float(match[1]), index
    if stage.quiz.choices or letter not in stage.strategies[0].order.numbers:
        return
    timeline = recorded(stage)
    events = [timeline.log[index] for index in range(stage.position)]
    nodes = [describe(event, stage.board) for event in events if event[0].kind is Kind.OPEN]
    gone = {event[1] for event in events if event[0].kind in (Kind.EXPAND, Kind.DISCARD)}
    for number, node in enumerate(nodes):
        if number not in gone:
            yield node[letter], node["cell"]


def lowest(letter):
    """In a tie it takes the first choice, or the first cell in reading order."""
    return lambda stage: min(numbers_on_offer(stage, letter), default=(None, None))[1]


HABITS = {
    "always Enter": enter,
    "the first choice": choice_at(0),
    "the last choice": choice_at(-1),
    "the longest choice": longest_choice,
    "Yes": saying("Yes"),
    "No": saying("No"),
    "the lowest g": lowest("g"),
    "the lowest h": lowest("h"),
    "the left side": side(0),
    "the right side": side(1),
}
CURES = {
    "the longest choice": "Make a wrong answer longer than the right one",
    "Yes": "Ask where the answer is No",
    "No": "Ask where the answer is Yes",
    "the lowest g": "Ask where it is wrong, add `ties: in order`, or add questions of other kinds",
    "the lowest h": "Ask where it is wrong, or add questions of other kinds",
    "the left side": "Swap `strategy` and `rival`",
    "the right side": "Swap `strategy` and `rival`",
}
USUAL_CURE = "Move the [x], swap `strategy` and `rival`, or ask at another step"


def pages_won(habit, questions):
    answers = [(stage, HABITS[habit](stage)) for stage in questions]
    return [s.title for s, answer in answers if answer is not None and s.quiz.mark(answer).is_right]


def complaints(stages):
    questions = [stage for stage in stages if stage.quiz]
    found = {}
    for habit in HABITS:
        won = pages_won(habit, questions)
        excess = len(won) - len(questions) // 2
        if excess > 0:
            found[habit] = (
                f"'{habit}' gets {len(won)} of {len(questions)} right: {won}. "
                f"Mend at least {excess}. {CURES.get(habit, USUAL_CURE)}."
            )
    return found


@pytest.mark.parametrize("name", bundled_lessons())
def test_no_habit_gets_more_than_half_of_a_lesson(name):
    found = complaints(bundled(name)[1].stages)
    assert not found, "\n".join(found.values())


@pytest.mark.parametrize("habit", ["Yes", "No", "the left side", "the right side"])
def test_no_habit_is_right_in_all_the_lessons_wherever_it_applies(habit):
    stages = [stage for name in bundled_lessons() for stage in bundled(name)[1].stages]
    questions = [stage for stage in stages if stage.quiz and HABITS[habit](stage) is not None]
    won = pages_won(habit, questions)
    assert len(won) < len(questions), f"'{habit}' is always right: {won}. {CURES[habit]}."


BOARD = "```board\nS...\n....\n...D\n```\n"
YES = a_page("ask: choice", "- [x] Yes\n- [ ] No")
NO = a_page("ask: choice", "- [ ] Yes, always\n- [x] No")


@pytest.mark.parametrize(
    ("page", "habits"),
    [
        (YES, {"always Enter", "the first choice", "the longest choice", "Yes"}),
        (NO, {"the last choice", "No"}),
        (
            a_page("strategy: ucs\nrun to: 3rd expand\nask: next cell", board=BOARD),
            {"the lowest g"},
        ),
        (
            a_page("strategy: greedy\nrun to: 4th expand\nask: next node", board=BOARD),
            {"the lowest h"},
        ),
        (a_page("strategy: astar\nrival: bfs\nask: winner", board=BOARD), {"the left side"}),
        (a_page("strategy: bfs\nrival: astar\nask: winner", board=BOARD), {"the right side"}),
    ],
)
def test_a_lesson_that_rewards_a_habit_is_caught(file, page, habits):
    assert complaints(stage_text(file, page)[1].stages).keys() >= habits


def test_half_is_allowed(file):
    assert not complaints(stage_text(file, YES + NO)[1].stages)
