"""The keys `strategy` and `rival`, and the races of the bundled boards."""

from dataclasses import replace
from itertools import islice

import pytest

from core.search.outcomes import Unknown
from puzzles import dumps, load, loads, search
from puzzles.files.sources import read_source
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.display.race import Race
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides

MAZE = "puzzle: maze\nstrategy: DFS\nrival: bfs\nS..\n..D\n"
BUNDLED = {f"{name}:{n}": board for name in PUZZLES for n, board in enumerate(load(name), 1)}


def racers(board):
    puzzle = puzzle_of(board)
    return puzzle.opening(board), puzzle.rival(board, puzzle.opening(board))


def names(board):
    return [strategy.name for strategy in racers(board)]


def test_the_keys_are_read_and_written_only_when_used():
    [board] = loads(MAZE)
    assert names(board) == ["dfs", "bfs"]
    assert list(loads(dumps(board))) == [board]
    plain = replace(board, strategy="", rival="")
    assert names(plain) == ["bfs", "astar"]
    assert "strategy" not in dumps(plain)
    assert "rival" not in dumps(plain)


def test_no_strategy_races_itself():
    [board] = loads(MAZE)
    puzzle = puzzle_of(board)
    assert puzzle.rival(board, puzzle.strategy("bfs", board)).name == "dfs"
    assert names(replace(board, rival="dfs")) == ["dfs", "astar"]


@pytest.mark.parametrize("rules", [{}, {"steps": "3"}])
def test_a_name_that_does_not_fit_the_files_question_is_located(file, rules):
    path = file("mine.txt", MAZE.replace("bfs", "parity"))
    [entry] = read_source(str(path), Overrides(rules=rules))
    assert isinstance(entry.content, BoardError)
    assert entry.content.line == 3
    assert "iddfs, idastar or auto" in entry.content.message


def test_an_option_that_changes_the_question_makes_the_names_lapse(file):
    [entry] = read_source(str(file("mine.txt", MAZE)), Overrides(rules={"steps": "3"}))
    assert (entry.content.strategy, entry.content.rival) == ("", "")


def test_the_editor_keeps_the_names_while_they_fit():
    [board] = loads(MAZE)
    editor = puzzle_of(board).editor(board)
    editor.change(editor.draft.put([(1, 2)], "X"))
    assert (editor.board().strategy, editor.board().rival) == ("dfs", "bfs")
    editor.change(editor.draft.set(steps="3"))
    assert (editor.board().strategy, editor.board().rival) == ("", "")


def test_a_lapsed_name_is_never_written():
    [board] = loads(MAZE)
    [again] = loads(dumps(replace(board, steps=3)))
    assert (again.strategy, again.rival) == ("", "")


@pytest.mark.parametrize("source", BUNDLED)
def test_each_bundled_race_shows_a_difference(source):
    board = BUNDLED[source]
    assert names(board) == [board.strategy, board.rival]
    assert len(board.note) <= 140
    race = Race([puzzle_of(board).timeline(board, strategy) for strategy in racers(board)])
    while not any(timeline.finished for timeline in race.timelines):
        race.record(len(race) + 1, float("inf"))
    first = min(race.results()[t.strategy.name].expanded for t in race.timelines if t.finished)
    race.record(1.2 * first + 5, float("inf"))
    few, many = sorted(race.results().values(), key=lambda result: result.expanded)
    one_gives_up = race.finished and Unknown in (type(few.outcome), type(many.outcome))
    assert many.expanded > 1.1 * few.expanded or one_gives_up


def test_the_first_races_make_the_textbook_points():
    assert names(BUNDLED["maze:2"]) == ["parity", "plain"]
    assert names(BUNDLED["traffic:1"]) == ["astar", "bfs"]


@pytest.mark.parametrize(("source", "cut"), [("link:12", "THIRD_CORNER"), ("link:2", "OFF_LINE")])
def test_the_cut_that_a_note_promises_comes_early(source, cut):
    board = BUNDLED[source]
    assert names(board)[0] == "corners"
    steps = [step.name for step, *_ in islice(search(board, "corners"), 100)]
    assert cut in steps[:10]
    assert steps[-1] == "LINKED"
