"""The exact sentence for every step of each taught strategy, on tiny boards.

Each file in `transcripts` holds a board, and then a section for each strategy that is run on it.
To add a case, write a board and its `== strategy` lines. To fill them in, or after a change of
wording, run this, and read the difference before you commit it:

    GRIDLIGHT_REWRITE_TRANSCRIPTS=1 pytest tests/puzzles/test_transcripts.py \
        tests/tui/test_verdicts.py
"""

import os
import re
from pathlib import Path

import pytest

from core import describe
from puzzles import loads
from puzzles.registry import PUZZLES

FOLDER = Path(__file__).with_name("transcripts")
TRANSCRIPTS = sorted(FOLDER.glob("*/*.txt"))
HEADING = re.compile(r"^== (\S+)$", re.MULTILINE)


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def read_case(path):
    """The board's text, the board, and the names of the strategies to run on it."""
    text = path.read_text(encoding="utf-8")
    board_text = HEADING.split(text)[0]
    [board] = loads(board_text)
    return board_text, board, HEADING.findall(text)


def narration(board, strategy_name):
    """Yields the name and the sentence of each step, and any introduction after it."""
    puzzle = PUZZLES[board.puzzle]
    timeline = puzzle.timeline(board, puzzle.strategy(strategy_name, board))
    timeline.record()
    for position in range(1, len(timeline) + 1):
        view = timeline.view_at(position)
        yield describe(view.event, board)["step"], view.explain(view.event)
        if view.introduction():
            yield "", view.introduction()


def assert_file_holds(path, text):
    if os.environ.get("GRIDLIGHT_REWRITE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text.splitlines() == path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=name_of)
def test_each_step_has_the_sentence_in_the_transcript(path):
    board_text, board, strategy_names = read_case(path)
    sections = []
    for name in strategy_names:
        lines = [f"{step:<13}{sentence}\n" for step, sentence in narration(board, name)]
        sections.append(f"== {name}\n{''.join(lines)}")
    assert_file_holds(path, board_text + "\n".join(sections))


def test_every_taught_strategy_of_every_question_has_a_transcript():
    transcribed = set()
    for path in TRANSCRIPTS:
        _, board, strategy_names = read_case(path)
        question = PUZZLES[board.puzzle].question(board)
        transcribed |= {(question.title, name) for name in strategy_names}
    taught = {
        (question.title, name)
        for puzzle in PUZZLES.values()
        for question in puzzle.questions()
        for name in question.strategies
        if name != "auto"
    }
    assert taught - transcribed == set()
