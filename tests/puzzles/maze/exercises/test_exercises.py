from functools import cache
from itertools import product

import pytest

from core.words import format_cell
from puzzles.maze.exercises.keys import expansions_of
from puzzles.registry import all_topics
from puzzles.shared.exercises import Drill
from tests.oracles.by_hand import by_hand

NAMES = "dfs", "bfs", "ucs", "greedy", "astar"
each_strategy = pytest.mark.parametrize("name", NAMES)


@cache
def made(name, seed=1, count=40):
    return list(Drill(all_topics()[name], seed, count).exercises())


@each_strategy
def test_keys_agree_with_a_search_written_from_the_printed_rules(name):
    for exercise in made(name):
        answer = by_hand(exercise.board.rows, name)
        assert list(exercise.order) == answer.order
        assert list(exercise.solution) == answer.path
        assert exercise.cost == answer.cost
        for (_node, frontier), expected in zip(exercise.expansions, answer.frontiers, strict=True):
            if name in ("dfs", "bfs"):
                assert [node.cell for node in frontier] == list(expected)
            else:
                assert {node.cell: node.priority for node in frontier} == expected


@each_strategy
def test_exercises_are_distinct_and_about_equally_hard(name):
    exercises = made(name)
    assert len({exercise.board.rows for exercise in exercises}) == len(exercises)
    assert len({exercise.order for exercise in exercises}) == len(exercises)
    for exercise in exercises:
        assert 7 <= len(exercise.order) <= 10
        assert not exercise.board.diagonal
        frontiers = by_hand(exercise.board.rows, name).frontiers
        assert sum(len(frontier) > 1 for frontier in frontiers[:-1]) >= 5


@pytest.mark.parametrize("name", ["ucs", "greedy", "astar"])
def test_no_tie_decides_and_no_g_needs_changing(name):
    for exercise in made(name):
        answer = by_hand(exercise.board.rows, name)
        assert not answer.has_tie
        assert name == "greedy" or not answer.has_cheaper_later_way


@each_strategy
def test_every_other_strategy_gives_another_order(name):
    for exercise, other in product(made(name), set(NAMES) - {name}):
        rival = all_topics()[other].strategy
        order = [node.cell for node, _frontier in expansions_of(exercise.board, rival)]
        assert order != list(exercise.order)


@each_strategy
def test_a_seed_fixes_the_exercises_whatever_their_count(name):
    assert made(name, count=3) == made(name)[:3]
    assert made(name, seed=2, count=3)[0].board.rows != made(name)[0].board.rows


@each_strategy
def test_every_wrong_cell_is_explained_and_the_working_has_the_right_one(name):
    topic = all_topics()[name]
    for exercise in made(name)[:4]:
        for done, right in enumerate(exercise.order[1:], 1):
            assert format_cell(right) in topic.why(exercise, done)
            assert right in topic.working(exercise, done).lines
            for cell in set(product(range(1, 5), range(1, 6))) - {right}:
                assert topic.why_not(exercise, done, cell).startswith(format_cell(cell))


def test_the_explanations_of_a_star():
    topic = all_topics()["astar"]
    exercise = made("astar")[0]
    assert exercise.board.rows == ("X2464", ".3.63", "D2.XS", "3X4..")
    assert topic.why(exercise, 3) == "(2,5) has the lowest f: (0 + 3) + 5 = 8."
    assert topic.why_not(exercise, 3, (4, 3)) == "(4,3) has f = 9."
    assert topic.why_not(exercise, 3, (3, 4)) == "(3,4) is a wall."
    assert "not in the frontier" in topic.why_not(exercise, 3, (3, 1))
    assert "expanded already" in topic.why_not(exercise, 3, (4, 5))
    assert topic.working(exercise, 3).lines[4, 3] == "(4,3)  (2 + 4) + 3 = 9"
