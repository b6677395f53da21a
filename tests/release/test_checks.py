"""`check heuristic` and `check program`."""

import sys
from pathlib import Path

import pytest

from puzzles import load, solve
from tests.release.recorded import JAM, assert_has, board_of

pytestmark = pytest.mark.usefixtures("forked_hosts")

BLOCKERS = """
def heuristic(board):
    car = board.target
    assert (board.height, board.width) == (4, 4)
    assert (car.label, car.row, car.length, car.horizontal) == ("A", 2, 2, True)
    assert {(each.label, each.horizontal) for each in board.cars} == {("A", True), ("Z", False)}
    print("a stray print")
    ahead = range(car.column + car.length, board.width + 1)
    return len({board.at(car.row, column) for column in ahead} - {None}) + bool(ahead)
"""
HDU1010 = """
import sys

def walk(r, c, left, used):
    if not (0 <= r < n and 0 <= c < m) or rows[r][c] == "X" or (r, c) in used or left < 0:
        return False
    if rows[r][c] == "D":
        return left == 0
    near = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
    return any(walk(*cell, left - 1, used | {(r, c)}) for cell in near)

words = iter(sys.stdin.read().split())
while n := int(next(words)):
    m, steps = int(next(words)), int(next(words))
    rows = [next(words) for _ in range(n)]
    print("YES" if walk(*divmod("".join(rows).index("S"), m), steps, set()) else "NO")
"""
PROGRAM_FIELDS = {"ok", "cases", "input", "expected", "got", "fault"}


@pytest.fixture
def check_heuristic(cli, file):
    def run(source, *options, text=JAM):
        return cli("check", "heuristic", file("mine.py", source), file("jam.txt", text), *options)

    return run


@pytest.fixture
def check_program(cli, file):
    def run(judge, source, *options, timeout=60):
        command = sys.executable, "-S", file("mine.py", source)
        return cli("check", "program", judge, "--timeout", timeout, *options, "--", *command)

    return run


def returning(expression):
    return f"import time\ndef heuristic(board):\n    return {expression}\n"


def test_a_sound_heuristic_passes(check_heuristic):
    ran = check_heuristic(BLOCKERS, "--json")
    [record] = ran.records
    assert ran.code == 0
    assert_has(record, admissible=True, consistent=True, complete=True, counterexample=None)
    assert_has(record, states=7)


def test_an_overestimate_is_a_fault_with_a_counterexample(check_heuristic):
    ran = check_heuristic(returning("0 if board.target.column == 3 else 9"), "--json")
    [record] = ran.records
    assert ran.code == 1
    assert_has(record, admissible=False, consistent=False, complete=True)
    assert_has(record["counterexample"], estimate=9, true=1)
    assert solve(board_of(record["counterexample"]["board"])).outcome.length == 1


def test_inconsistency_alone_is_a_fault(check_heuristic):
    source = returning("2 if board.at(1, 4) and board.target.column == 1 else 0")
    ran = check_heuristic(source, "--json")
    assert ran.code == 1
    assert_has(ran.records[0], admissible=True, consistent=False, counterexample=None)
    assert check_heuristic(source).code == 1


@pytest.mark.parametrize("expression", ["1 / 0", "'far'"])
def test_a_broken_heuristic_is_bad_input(check_heuristic, expression):
    ran = check_heuristic(returning(expression))
    assert ran.code == 2
    assert "mine.py" in ran.err


def test_a_call_past_the_timeout_is_bad_input(check_heuristic):
    assert check_heuristic(returning("time.sleep(3) or 0"), "--timeout", 0.2).code == 2


def test_a_right_program_passes_the_cases_asked_for(check_program):
    ran = check_program("hdu1010", HDU1010, "--cases", 20, "--json")
    [record] = ran.records
    assert ran.code == 0
    assert_has(record, ok=True, cases=20, input=None, expected=None, got=None, fault=None)


def test_blanks_at_the_ends_of_lines_are_overlooked(check_program):
    assert check_program("hdu1010", HDU1010.replace('"NO"', '"NO "'), "--cases", 5).code == 0


def test_the_seed_chooses_the_cases(check_program):
    source = HDU1010.replace("sys.stdin.read()", "text").replace(
        "import sys", "import sys\ntext = sys.stdin.read()\nopen('seen.txt', 'a').write(text)"
    )

    def cases(seed):
        (seen := Path("seen.txt").resolve()).unlink(missing_ok=True)
        program = source.replace("'seen.txt'", ascii(str(seen)))
        assert check_program("hdu1010", program, "--cases", 4, "--seed", seed).code == 0
        return seen.read_bytes()

    assert cases(1) == cases(1) != cases(2)


def test_a_wrong_answer_is_shown_and_saved(cli, check_program):
    source = HDU1010.replace('"YES"', '"NO"')
    ran = check_program("hdu1010", source, "--save", "bug.txt", "--json")
    [record] = ran.records
    assert ran.code == 1
    assert record.keys() >= PROGRAM_FIELDS
    assert_has(record, ok=False, expected="YES\n", fault="wrong answer")
    assert record["got"].split() == ["NO"]
    assert Path("bug.txt").read_text(encoding="utf-8") == record["input"]
    assert cli("judge", "hdu1010", stdin=record["input"].encode()).out == "YES\n"


@pytest.mark.parametrize("judge", ["hdu1175", "poj1101"])
def test_a_link_judges_failing_input_is_saved_as_link_boards(cli, check_program, judge):
    ran = check_program(judge, "1 / 0", "--save", "bug.txt", "--json")
    [record] = ran.records
    assert (ran.code, record["fault"]) == (1, "crash")
    assert cli("judge", judge, stdin=record["input"].encode()).out == record["expected"]
    assert {board.puzzle for board in load("bug.txt")} == {"link"}


@pytest.mark.parametrize(
    ("fault", "source", "timeout"),
    [
        ("format", HDU1010.replace('"YES"', '"Yes"').replace('"NO"', '"No"'), 60),
        ("endless output", "while True: print('NO' * 999)", 60),
        ("timeout", "import time; time.sleep(1.5)", 0.1),
    ],
    ids=["format", "endless output", "timeout"],
)
def test_each_fault_has_its_name(check_program, fault, source, timeout):
    ran = check_program("hdu1010", source, "--cases", 1, "--json", timeout=timeout)
    [record] = ran.records
    assert ran.code == 1
    assert record.keys() >= PROGRAM_FIELDS
    assert_has(record, ok=False, fault=fault)
