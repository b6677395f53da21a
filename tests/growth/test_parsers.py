"""The lines of Python that a parser runs grow in step with its input.

What a regular expression does within one line is counted in `test_patterns`.
"""

import random
import sys
from functools import partial

import pytest

from tests.growth.inputs import INPUTS, LESSON, read_boards, read_events, trials_of

SHORT = 40
FACTOR = 8
PIECES = " ", ",", '"', "-", "[", "{{", "\n", "---\n", "# a\n", "a: b\n"


def lines_run(read, text):
    count = 0

    def note(_frame, _event, _argument):
        nonlocal count
        count += 1
        return note

    before = sys.gettrace()
    sys.settrace(note)
    try:
        read(text)
    finally:
        sys.settrace(before)
    return count


def keeps_in_step(read, before, piece, after, least=SHORT):
    short, medium, long = (before + piece * least * FACTOR**power + after for power in range(3))
    read(short)  # This loads modules and fills caches, which would hide the growth.

    def holds(shorter, longer):
        return lines_run(read, longer) <= 2 * FACTOR * lines_run(read, shorter)

    # Past some size a parser may take a dearer route, so the work can jump once, but not twice.
    return holds(short, medium) or holds(medium, long)


@pytest.mark.parametrize("name", INPUTS)
def test_work_keeps_in_step_when_a_piece_of_the_input_is_repeated(name):
    read, text = INPUTS[name]
    rng = random.Random(name)
    lines = text.splitlines(keepends=True)
    for _ in range(trials_of(name)):
        cut = rng.randrange(len(text))
        own_piece = text[cut : cut + rng.randint(1, 3)]
        piece = rng.choice([own_piece, rng.choice(PIECES), rng.choice(lines)[-30:]])
        assert keeps_in_step(read, text[:cut], piece, text[cut:]), (cut, piece)


@pytest.mark.parametrize("piece", ["enter 1 1\n", "enter 1 1\nleave 2 2\n"])
def test_a_trace_does_not_search_its_whole_path_for_each_line(piece):
    assert keeps_in_step(read_events, "", piece, "")


def test_rows_of_dashes_are_not_each_compared_with_all_the_rows_above():
    assert keeps_in_step(partial(read_boards, "dashes.txt"), "S-D\n", "---\n", "", least=200)


@pytest.mark.parametrize(
    ("name", "before", "piece", "after"),
    [
        ("dashes-1.txt", "", "-", "#\nS-D\n---\n"),
        ("link-minus-one-1.txt", "", "-1 ", "0\n1 1\n0 0\n"),
        ("moving-ai-1.map.scen", "version 1\n0 a", " ", "b\n"),
        ("trace", "enter", " ", "x\n"),
        ("lesson", LESSON, "{{", "\n"),
        ("lesson", LESSON, "a <!-- b --> ", "\n"),
        ("lesson", LESSON, "<!-- ", "\n"),
    ],
    ids=[
        "dashes",
        "minus ones",
        "spaces in a scenario",
        "spaces in a trace",
        "braces",
        "comments",
        "open comments",
    ],
)
def test_work_keeps_in_step_with_a_long_run_in_one_line(name, before, piece, after):
    read, _text = INPUTS[name]
    assert keeps_in_step(read, before, piece, after)


def test_a_parser_that_looks_back_over_its_input_is_caught():
    def read(text):
        return [[other for other in text if other == symbol] for symbol in text]

    assert not keeps_in_step(read, "", "x", "", least=5)
