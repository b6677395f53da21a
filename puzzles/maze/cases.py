"""Test cases for HDU 1010."""

from random import Random

from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.backtrack import backtrack
from core.search.task import finish, take
from puzzles.usercode.cases import Case, CaseMaker, random_side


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
            rows = ("".join(cells[at : at + width]) for at in range(0, len(cells), width))
            case = Case(tuple(rows), steps)
            # With the wrong parity no walk is found, so all are tried, whatever their order.
            wrong = (parity + steps + 1) % 2
            if finish(take(backtrack(Maze(case.rows, steps + wrong)), self.MOST_EVENTS)):
                return case

    def is_valid(self, case: Case) -> bool:
        return min(case.size) >= 2 and {START, DOOR} <= set("".join(case.rows))

    def lines(self, case: Case) -> list[str]:
        return [f"{case.size[0]} {case.size[1]} {case.steps}", *case.rows]

    def boards(self, case: Case) -> list[Maze]:
        return [Maze(case.rows, case.steps)]
