"""No picture or sentence depends on a strategy's name, summary, function or pseudocode text."""

from dataclasses import replace

import pytest

from core.search.strategy import Pseudocode
from puzzles.registry import PUZZLES
from tests.boards import question_of, timeline_of
from tests.puzzles.test_transcripts import TRANSCRIPTS, name_of, read_case

MOST_EVENTS = 120


def disguised(strategy):
    """Return a strategy with the same facts and steps, and nothing else to know it by."""
    return replace(
        strategy,
        name="incognito",
        summary="",
        aliases=(),
        search=lambda board: (yield from strategy.search(board)),
        code=Pseudocode(("?", *strategy.steps)),
    )


def everything_shown(board, strategy):
    timeline = timeline_of(board, strategy)
    timeline.record(MOST_EVENTS)
    for position in range(len(timeline) + 1):
        view = timeline.view_at(position)
        scene = view.scene()
        yield {
            "sentence": view.event and view.explain(view.event),
            "looks": scene.looks_in(scene.rows, scene.columns),
            "cell texts": view.cell_texts,
            **{part: value for part, value in vars(scene).items() if not callable(value)},
        }


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=name_of)
def test_a_renamed_and_wrapped_strategy_is_shown_the_same_at_every_step(path):
    _, board, _ = read_case(path)
    for strategy in question_of(board).strategies.values():
        expected = list(everything_shown(board, strategy))
        assert list(everything_shown(board, disguised(strategy))) == expected


def test_those_boards_ask_every_question_of_every_puzzle():
    asked = {question_of(read_case(path)[1]) for path in TRANSCRIPTS}
    assert asked == {question for puzzle in PUZZLES.values() for question in puzzle.questions()}
