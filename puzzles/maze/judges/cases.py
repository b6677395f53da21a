"""Test cases for HDU 1010, which asks for a walk of exactly T moves."""

from dataclasses import replace
from random import Random

from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.backtrack import backtrack
from core.running.task import finish, take
from puzzles.maze.judges.speed_tests import hdu1010_speed_tests
from puzzles.shared.cases import Case, CaseMaker, SpeedTest, numbers_within, random_side
from puzzles.shared.grid import rows_of, split_into_rows
from puzzles.shared.text.lines import Lines
from puzzles.shared.text.words import words

SIDES = 2, 6
"""The statement's least and most for N and M."""
MOST_STEPS = 49
MOST_EVENTS = 8000
"""Plain backtracking must finish a case within this, so that only a hang times out."""
WALL_SHARES = 0, 0.1, 0.2, 0.35
SHARE_WITH_ANY_STEPS = 0.05
SHARE_WITH_PARITY_MENDED = 0.85
ORDINARY_CASES_PER_SPEED_TEST = 10


class Hdu1010(CaseMaker):
    """A case of HDU 1010 is a small maze with a number of steps."""

    ending = "0 0 0"
    ground = OPEN

    def make(self, random: Random, growth: float) -> Case:
        while True:
            case = _random_case(random, growth)
            if _is_quick_to_search(case):
                return case

    def speed_tests(self, random: Random) -> list[SpeedTest]:
        tests = []
        for test in hdu1010_speed_tests(random):
            # The slow cases all have the same answer, so ordinary ones follow them.
            ordinary = [self.make(random, 1) for _ in range(ORDINARY_CASES_PER_SPEED_TEST)]
            tests.append(test._replace(cases=[*test.cases, *ordinary]))
        return tests

    def read(self, lines: Lines) -> Case:
        header = lines.expect("a case")
        height, width, steps = numbers_within(lines, header, N=SIDES, M=SIDES, T=(1, MOST_STEPS))
        rows = [_read_row(lines, f"row {row} of {height}", width) for row in range(1, height + 1)]
        case = Case(rows_of(rows), steps)
        for end in START, DOOR:
            count = len(case.find(end))
            if count != 1:
                cause = f"this maze has {count or 'no'} {end}."
                raise lines.error(header, cause, "Give it exactly one.")
        return case

    def is_valid(self, case: Case) -> bool:
        has_ends = bool(case.find(START) and case.find(DOOR))
        return has_ends and min(case.size) >= min(SIDES)

    def lines(self, case: Case) -> list[str]:
        return [f"{case.height} {case.width} {case.steps}", *case.row_texts()]

    def boards(self, case: Case) -> list[Maze]:
        return [Maze(case.row_texts(), case.steps)]


def _random_case(random: Random, growth: float) -> Case:
    growth = min(1, 2 * growth)  # The largest mazes are still small, so they come early.
    height = random_side(random, *SIDES, growth)
    width = random_side(random, *SIDES, growth)
    wall_share = random.choice(WALL_SHARES)
    symbols = [WALL if random.random() < wall_share else OPEN for _ in range(height * width)]
    start, door = random.sample(range(len(symbols)), 2)
    symbols[start] = START
    symbols[door] = DOOR

    # A number of steps that has the right parity, and is near the number of open cells, tempts
    # a walk to go back through the start or on through the door.
    if random.random() < SHARE_WITH_ANY_STEPS:
        most_steps = MOST_STEPS - 1  # Mending the parity may add one.
    else:
        most_steps = symbols.count(OPEN) + 4
    case = Case(split_into_rows(symbols, width), steps=random.randint(1, most_steps))
    if random.random() < SHARE_WITH_PARITY_MENDED and not _has_right_parity(case):
        return replace(case, steps=case.steps + 1)
    return case


def _has_right_parity(case: Case) -> bool:
    [start] = case.find(START)
    [door] = case.find(DOOR)
    return (sum(start) + sum(door) + case.steps) % 2 == 0


def _is_quick_to_search(case: Case) -> bool:
    # With the wrong parity no walk is found, so all are tried, whatever their order.
    hopeless_steps = case.steps + 1 if _has_right_parity(case) else case.steps
    search = backtrack(Maze(case.row_texts(), hopeless_steps))
    return finish(take(search, MOST_EVENTS)) is not None


def _read_row(lines: Lines, name: str, width: int) -> str:
    line = lines.expect(name)
    row = "".join(words(line.text)).upper()
    row = row.replace("…", "...")  # Blogs and word processors join three dots into one character.
    if len(row) != width or not set(row) <= {START, DOOR, WALL, OPEN}:
        cause = f"{name} should be {width} cells, each S, D, X or a dot."
        raise lines.error(line, cause, "Correct it, or N and M above it.")
    return row
