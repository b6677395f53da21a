"""What a newcomer reads: titles, notes, tones, and the lines that explain a term."""

import re
from textwrap import wrap

import pytest

from puzzles import load
from puzzles.registry import PUZZLES
from tests.boards import board, question_of, timeline_of
from tests.puzzles.test_transcripts import TRANSCRIPTS, name_of, read_case

LINE = 73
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
        assert 1 <= len(wrap(bundled.note, LINE)) <= 2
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
        introduced = [sentences for sentences in forwards if len(sentences) == 2]
        assert len({introduction.text for _, introduction in introduced}) == len(introduced)
        assert [text for lines in introduced for text, _ in lines if len(text) > LINE] == []


def test_the_tone_tells_what_waits_from_what_is_ruled_out_and_what_is_found():
    timeline = recorded(board("S./.D"), "bfs")
    views = map(timeline.view_at, range(1, len(timeline) + 1))
    tones = {(view.step.name, view.sentences()[0].tone) for view in views}
    assert tones == {("OPEN", "warning"), ("EXPAND", ""), ("SEEN", "bad"), ("FOUND", "good")}
