"""What a newcomer reads: titles, notes, tones, and the lines that explain a term."""

import re
from textwrap import wrap

import pytest

from puzzles import load
from puzzles.registry import PUZZLES
from puzzles.shared.display.opening import opening_of
from puzzles.shared.display.sentence import LINE_WIDTH
from tests.boards import board, question_of, timeline_of
from tests.puzzles.test_transcripts import TRANSCRIPTS, name_of, read_case

QUESTIONS = [question for puzzle in PUZZLES.values() for question in puzzle.questions()]


def recorded(puzzle_board, name):
    timeline = timeline_of(puzzle_board, question_of(puzzle_board).strategies[name])
    timeline.record()
    return timeline


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.title)
def test_each_choice_has_a_title_of_its_own(question):
    for choices in question.strategies, question.estimates:
        titles = [choice.title for choice in choices.values()]
        assert len(set(titles)) == len(titles)
        assert all(title[0].isupper() for title in titles)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_note_fits_two_lines_and_names_no_identifier(puzzle):
    for bundled in load(puzzle):
        assert 1 <= len(wrap(bundled.note, LINE_WIDTH)) <= 2
        assert not re.search(r"\b(auto|astar|bfs|dfs|ucs|jps|idastar)\b", bundled.note)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=name_of)
def test_an_introduction_comes_once_and_fits_whichever_way_the_replay_goes(path):
    _, puzzle_board, names = read_case(path)
    for name in names:
        timeline = recorded(puzzle_board, name)
        positions = range(len(timeline) + 1)
        forwards = [timeline.view_at(position).sentences() for position in positions]
        backwards = [timeline.view_at(position).sentences() for position in reversed(positions)]
        assert forwards == backwards[::-1]
        introductions = [timeline.view_at(position).introduction() for position in positions]
        opening = opening_of(timeline.log, len(timeline))
        given = [line for at, line in enumerate(introductions) if not opening.hurries_past(at)]
        given = list(filter(None, given))
        assert len(set(given)) == len(given)
        for sentences, introduction in zip(forwards, introductions, strict=True):
            lines = [line for text, _ in sentences for line in wrap(text, LINE_WIDTH)]
            assert len(lines) <= 2
            assert " ".join(lines).endswith(introduction)


def test_the_tone_tells_what_waits_from_what_is_ruled_out_and_what_is_found():
    timeline = recorded(board("S./.D"), "bfs")
    views = map(timeline.view_at, range(1, len(timeline) + 1))
    tones = {(view.step.name, view.sentences()[0].tone) for view in views}
    assert tones == {("OPEN", "warning"), ("EXPAND", ""), ("SEEN", "bad"), ("FOUND", "good")}
