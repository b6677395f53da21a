from textwrap import wrap

import pytest

from core.search.outcomes import Impossible, Result, Solved, Unknown
from core.traffic.strategies import ESCAPE
from puzzles import load, loads, solve
from puzzles.registry import puzzle_of
from tests.puzzles.test_transcripts import (
    FOLDER,
    TRANSCRIPTS,
    assert_file_holds,
    name_of,
    read_case,
)
from tui.panels.race_score import Score, Standing
from tui.verdicts import comparison, race_verdict, verdict

[BOARD] = load("traffic:6")


def solved(length, expanded, optimal=False):
    return Result(Solved((), length, optimal), expanded, 0)


@pytest.mark.parametrize(
    ("a", "b", "unfinished", "sentence"),
    [
        (10, 920, "", "a expanded 92 times fewer nodes than b: 10 against 920."),
        (87, 100, "", "a expanded 13.0% fewer nodes than b: 87 against 100."),
        (0, 5, "", "a expanded no nodes at all; b expanded 5."),
        (7, 7, "", "A tie: each expanded 7 nodes."),
        (10, 50, "b", "a expanded at least 5.0 times fewer nodes than b: 10 against 50."),
        (50, 10, "b", "a decided the board, and b did not."),
        (1, 2, "ab", "No strategy decided the board."),
    ],
)
def test_a_strategy_that_gave_up_never_wins_a_comparison(a, b, unfinished, sentence):
    results = {
        name: Result((Unknown if name in unfinished else Impossible)(""), expanded, 0)
        for name, expanded in (("a", a), ("b", b))
    }
    assert comparison(BOARD, results) == sentence


@pytest.mark.parametrize(
    ("a", "b", "ending"),
    [
        (solved(30, 1), solved(24, 9), "But a's solution is not shortest: 30 slides against 24."),
        (solved(24, 1), solved(30, 9), "And b's solution is not shortest: 30 slides against 24."),
        (solved(24, 5), solved(30, 5), "And b's solution is not shortest: 30 slides against 24."),
        (solved(24, 1), solved(24, 9), "a's solution, 24 slides, may not be the shortest."),
        (solved(24, 1), solved(24, 9, optimal=True), "1 against 9. Both take 24 slides."),
    ],
)
def test_less_search_is_never_praised_without_its_catch(a, b, ending):
    assert comparison(BOARD, {"a": a, "b": b}).endswith(ending)


def test_a_long_verdict_fits_two_lines():
    results = {"astar-deep": solved(130, 123_456), "astar-pdb": solved(124, 12_345_678)}
    assert len(wrap(comparison(BOARD, results), 78)) == 2


def test_the_table_marks_a_length_that_another_beats(cli):
    alone = cli("compare", "traffic:6", "--strategy", "greedy").out
    both = cli("compare", "traffic:6", "--strategy", "greedy", "--strategy", "astar").out
    assert "greedy solved 30 unproved" in " ".join(alone.split())
    assert "greedy solved 30 not shortest" in " ".join(both.split())
    assert "30 slides against 24" in both


def test_each_transcribed_search_ends_with_the_verdict_on_file():
    """`tests/puzzles/test_transcripts.py` says how to rewrite the file."""
    sections = []
    for path in TRANSCRIPTS:
        _, board, strategy_names = read_case(path)
        lines = [
            f"{name:<15}{verdict(board, solve(board, name).outcome)}\n" for name in strategy_names
        ]
        sections.append(f"== {name_of(path)}\n{''.join(lines)}")
    assert_file_holds(FOLDER / "verdicts.txt", "\n".join(sections))


NO_SOLUTION = Impossible("")
GAVE_UP = Result(Unknown(""), 1, 0)


@pytest.mark.parametrize(
    ("greedy", "astar", "tone", "lines"),
    [
        (
            solved(30, 1),
            solved(24, 9, optimal=True),
            "good",
            [
                "Greedy search follows its estimate alone, and found a way of 30 slides.",
                "A* found the shortest way: 24 slides.",
            ],
        ),
        (
            solved(24, 87),
            solved(24, 100, optimal=True),
            "good",
            [
                "Both found the shortest way: 24 slides.",
                "Greedy search follows its estimate alone, and did 13% less work.",
            ],
        ),
        (
            solved(24, 100),
            solved(24, 25, optimal=True),
            "good",
            [
                "Both found the shortest way: 24 slides, but A* did 4.0 times less work.",
                "It counts moves and cars in the way.",
            ],
        ),
        (
            solved(24, 5),
            solved(24, 5),
            "good",
            ["Both found a way of 24 slides.", "They did the same amount of work."],
        ),
        (
            GAVE_UP,
            solved(24, 900),
            "good",
            [
                "Greedy search follows its estimate alone, and stopped without an answer.",
                "A* counts moves and cars in the way, and found a way of 24 slides.",
            ],
        ),
        (
            GAVE_UP,
            Result(NO_SOLUTION, 9, 0),
            "bad",
            [
                "Greedy search follows its estimate alone, and stopped without an answer.",
                "A* proved that there is no solution.",
            ],
        ),
        (
            Result(NO_SOLUTION, 0, 0),
            Result(NO_SOLUTION, 9, 0),
            "bad",
            [
                "Both proved that there is no solution.",
                "Greedy search follows its estimate alone, and needed no search at all.",
            ],
        ),
        (
            GAVE_UP,
            Result(Unknown(""), 9, 0),
            "warning",
            ["Both stopped without an answer.", "That proves nothing about the board."],
        ),
    ],
)
def test_the_verdict_of_a_race_is_the_same_from_either_side(greedy, astar, tone, lines):
    racers = [ESCAPE.strategies["greedy"], ESCAPE.strategies["astar"]]
    for sides in racers, racers[::-1]:
        sentences = race_verdict(BOARD, sides, {"greedy": greedy, "astar": astar})
        assert sentences == [(line, tone) for line in lines]


def test_a_count_of_orders_is_never_weighed_against_a_count_of_nodes():
    [maze] = loads("goals: all\nD.SD...D\n")
    results = {name: solve(maze, name) for name in ("auto", "bfs", "astar", "nearest")}

    def compared(*names):
        return comparison(maze, {name: results[name] for name in names})

    left_out = "auto counts orders, not nodes, so its work is not compared."
    assert compared("auto", "bfs") == f"Both take 9 moves. {left_out}"
    assert compared(*results).startswith("astar expanded")
    assert "nearest's solution is not shortest" in compared("auto", "nearest")

    racers = [puzzle_of(maze).strategy(name, maze) for name in ("auto", "bfs")]
    _, work = race_verdict(maze, racers, results)
    assert work.text == "They count different things, nodes and orders, so work is not compared."
    auto, bfs = (
        Standing(results[racer.name].expanded, results[racer.name].outcome, racer.unit)
        for racer in racers
    )
    assert auto.expanded < bfs.expanded
    assert Score(maze, auto, bfs).badge() is None
