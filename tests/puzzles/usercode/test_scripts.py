"""Scripts are run unchanged on our boards, and blamed only for their own bugs."""

import json
import subprocess
import sys

import pytest

from puzzles.maze.course.course import COURSE
from puzzles.usercode.check.solved_boards import TestBoards
from tests.examples import scaled
from tests.puzzles.usercode import scripts
from tests.puzzles.usercode.checking import check_search

pytestmark = pytest.mark.usefixtures("forked_hosts")

SHAPES = {
    "READS_CORNER_TO_CORNER": "the sizes, the rows from its input: '0' is a wall, it goes from",
    "READS_WIDTH_FIRST_AND_MARKS": "'#' is a wall, 'S' is the start, 'G' is the goal",
    "READS_ENDS_FROM_ONE": "the rows, the start, the goal from its input: '1' is a wall",
    "READS_CASES_OF_ONE_SIZE": "a count of cases, the size, the rows",
    "TYPED_IN": "typed in: 1 is a wall",
    "TYPED_IN_AS_TEXT": "typed in: '#' is a wall, 'S' is the start",
    "TYPED_IN_WITH_BOUNDS": "typed in: '#' is a wall, 'S' is the start",
    "READS_COSTS": "from a file: a number is the cost",
}


@pytest.fixture(scope="module")
def boards():
    return TestBoards(COURSE, scaled(80), 0)


@pytest.fixture
def check(file, boards, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(source, name="mine.py"):
        return check_search(file(name, source), "script", boards)

    return run


@pytest.mark.parametrize(("name", "words"), SHAPES.items())
def test_a_sound_script_passes_and_leaves_the_users_files_alone(check, file, name, words):
    answer = file("answer.txt", "mine")  # READS_COSTS writes to this.
    report = check(getattr(scripts, name))
    assert (report.error, report.faults) == (None, [])
    assert words in report.description.shape
    assert report.boards_graded > 50
    assert answer.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "words"), [item for item in SHAPES.items() if "COSTS" not in item[0]]
)
def test_a_script_that_queues_out_of_order_is_blamed(check, one_at_a_time, name, words):
    report = check(scripts.out_of_order(getattr(scripts, name)))
    assert report.faults[:1] == ["not cheapest"]
    assert words in report.description.shape


def test_a_script_whose_infinity_is_too_small_is_blamed(check, one_at_a_time):
    report = check(scripts.READS_COSTS.replace('float("inf")', "20"))
    assert report.faults == ["crash"]


def printed_by(source, text=""):
    command = [sys.executable, "-c", source]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def test_the_failing_board_is_the_scripts_own_input(check):
    sound = scripts.READS_WIDTH_FIRST_AND_MARKS
    faulty = scripts.out_of_order(sound)
    text = check(faulty).findings[0].literal
    assert int(printed_by(faulty, text)) > int(printed_by(sound, text))


def test_the_failing_board_can_be_pasted_over_a_typed_one(check, one_at_a_time):
    sound = scripts.TYPED_IN
    faulty = scripts.out_of_order(sound)
    pasted = check(faulty).findings[0].literal
    rests = [source[source.index("\nwall = ") :] for source in (faulty, sound)]
    longer, shortest = (int(printed_by(pasted + rest)) for rest in rests)
    assert longer > shortest


def test_a_cost_that_wraps_round_from_0_is_not_taken_for_a_wall(check):
    source = scripts.READS_COSTS.replace("int(digit)", "9 if digit == '0' else int(digit)")
    report = check(source)
    assert (report.error, report.faults) == (None, [])
    assert "wall" not in report.description.shape


def test_a_notebook_runs_as_a_script(check):
    cells = [{"cell_type": "code", "source": text} for text in ("%ls", scripts.TYPED_IN)]
    report = check(json.dumps({"cells": cells}), "mine.ipynb")
    assert (report.error, report.faults) == (None, [])
    assert report.boards_graded > 50
