"""Test cases for HDU 1010."""

from random import Random

from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.backtrack import backtrack
from core.running.task import finish, take
from puzzles.maze.judges.speed_tests import hdu1010_trials
from puzzles.shared.cases import Case, CaseMaker, Trial, numbers_within, random_side, rows_of
from puzzles.shared.text.cells import words
from puzzles.shared.text.lines import Lines


class Hdu1010(CaseMaker):
    ending, plainest = "0 0 0", OPEN
    MOST_EVENTS = 8000
    """Plain backtracking must finish a case within this, so that only a hang times out."""

    def make(self, random: Random, growth: float) -> Case:
        while True:
            height, width = (random_side(random, 2, 6, min(1, 2 * growth)) for _ in range(2))
            share = random.choice((0, 0.1, 0.2, 0.35))
            cells = [WALL if random.random() < share else OPEN for _ in range(height * width)]
            start, door = random.sample(range(len(cells)), 2)
            cells[start], cells[door] = START, DOOR
            # Step counts of the right parity near the number of cells are the ones that tempt a
            # walk back through the start or on through the door.
            steps = random.randint(1, 48 if random.random() < 0.05 else cells.count(OPEN) + 4)
            parity = sum(divmod(start, width)) + sum(divmod(door, width))
            if random.random() < 0.85:
                steps += (parity + steps) % 2
            rows = tuple("".join(cells[at : at + width]) for at in range(0, len(cells), width))
            # With the wrong parity no walk is found, so all are tried, whatever their order.
            wrong = (parity + steps + 1) % 2
            if finish(take(backtrack(Maze(rows, steps + wrong)), self.MOST_EVENTS)):
                return Case(rows_of(rows), steps)

    def trials(self, random: Random) -> list[Trial]:
        # Ordinary cases follow the slow ones, which all have the same answer.
        return [
            trial._replace(cases=[*trial.cases, *(self.make(random, 1) for _ in range(10))])
            for trial in hdu1010_trials(random)
        ]

    def read(self, lines: Lines) -> Case:
        header = lines.expect("a case")
        height, width, steps = numbers_within(lines, header, N=(2, 6), M=(2, 6), T=(1, 49))
        rows: list[str] = []
        for number in range(1, height + 1):
            line = lines.expect(f"row {number} of {height}")
            # Blogs and word processors turn three dots into one character.
            row = "".join(words(line.text)).upper().replace("…", "...")
            if len(row) != width or not set(row) <= {START, DOOR, WALL, OPEN}:
                cause = f"row {number} of {height} should be {width} cells, each S, D, X or a dot."
                raise lines.error(line, f"{cause} Correct it, or N and M above it.")
            rows.append(row)
        for end in START, DOOR:
            if (count := "".join(rows).count(end)) != 1:
                cause = f"this maze has {count or 'no'} {end}."
                raise lines.error(header, f"{cause} Give it exactly one.")
        return Case(rows_of(rows), steps)

    def is_valid(self, case: Case) -> bool:
        return min(case.size) >= 2 and {START, DOOR} <= set(case.cells.values())

    def lines(self, case: Case) -> list[str]:
        return [f"{case.size[0]} {case.size[1]} {case.steps}", *map("".join, case.rows)]

    def boards(self, case: Case) -> list[Maze]:
        return [Maze(tuple(map("".join, case.rows)), case.steps)]
