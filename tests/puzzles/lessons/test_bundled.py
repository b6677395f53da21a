"""What the bundled lessons say is true of the searches that they show."""

import re

import pytest

from core.running.task import drain
from core.search.events import Kind
from core.words import format_cost
from puzzles.lessons.library import bundled_lessons
from tests.puzzles.lessons.pages import bundled

COUNTED = {
    "expanded": (Kind.EXPAND, Kind.DESCEND),
    "pruned": (Kind.PRUNE,),
    "duplicates": (Kind.DUPLICATE,),
}


def figure(stage, name):
    """From a run of its own, with no timeline."""
    whose, _, what = name.rpartition(" ")
    search = stage.strategies[bool(whose)].search(stage.board)
    if what in COUNTED:
        return sum(event[0].kind in COUNTED[what] for event in search)
    return getattr(drain(search), what)


@pytest.mark.parametrize("name", bundled_lessons())
def test_each_figure_in_a_bundled_lesson_is_that_of_the_real_search(name):
    script, lesson = bundled(name)
    assert sum(bool(stage.quiz) for stage in lesson.stages) >= 3
    for written, stage in zip(script.pages, lesson.stages, strict=True):
        prose = (text for line, text in written.text if line not in written.code_lines)
        names = re.findall(r"\{\{(.*?)\}\}", "\n".join(prose))
        if stage.board:
            searched = stage
        stated = re.findall("[0-9][0-9,.]*[0-9]|[0-9]", all_words_of(stage))
        for each in names:
            assert format_cost(figure(searched, each)) in stated, (stage.title, each)


def all_words_of(stage):
    quiz = stage.quiz
    if not (quiz and quiz.is_authored):
        return stage.text
    feedback = [quiz.mark(choice).why for choice in range(len(quiz.choices))]
    return " ".join([stage.text, quiz.prompt, *quiz.choices, *feedback])


@pytest.mark.parametrize(
    ("name", "title", "lower", "higher"),
    [
        ("pruning", "Prunes add up", "expanded", "rival expanded"),
        ("dijkstra", "The long way round", "cost", "rival cost"),
        ("dijkstra", "The long way round", "rival length", "length"),
        ("dijkstra", "A common bug", "rival cost", "cost"),
        ("astar", "A race over the hills", "expanded", "rival expanded"),
        ("astar", "A race over the hills", "rival cost", "cost"),
        ("astar", "A race between walls", "rival expanded", "expanded"),
        ("astar", "Too high", "rival cost", "cost"),
        ("consistent", "The price of closing", "rival cost", "cost"),
        ("states", "Several goals", "rival cost", "cost"),
        ("states", "Joining up the goals", "expanded", "rival expanded"),
        ("states", "Chained too far", "rival cost", "cost"),
        ("rush-hour", "A better estimate", "expanded", "rival expanded"),
        ("rush-hour", "Giving up the best", "expanded", "rival expanded"),
        ("rush-hour", "Giving up the best", "rival length", "length"),
    ],
)
def test_each_race_makes_the_point_of_its_page(name, title, lower, higher):
    [stage] = (stage for stage in bundled(name)[1].stages if stage.title == title)
    assert figure(stage, lower) < figure(stage, higher)


@pytest.mark.parametrize(
    ("title", "cost"), [("Consistent", 8), ("A closed set", 10), ("From 7 to 12", 10)]
)
def test_the_costs_that_are_worked_out_for_consistency_are_those_of_the_search(title, cost):
    [stage] = (stage for stage in bundled("consistent")[1].stages if stage.title == title)
    assert figure(stage, "cost") == cost


def test_weighted_feedback_works_its_sum_out_as_the_page_writes_it():
    stages = bundled("astar")[1].stages
    [quiz] = (stage.quiz for stage in stages if stage.title == "Three times the estimate")
    assert re.search(r"has g \+ 3 × h = \d+ \+ 3 × \d+ = \d+,", quiz.mark(quiz.answer).why)
