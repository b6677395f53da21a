"""The boards on which searches are checked, with their right answers."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from core.board import Board
from core.running.task import drain
from core.search.facts import Promise
from puzzles.usercode.check.grading import Grade, grade
from puzzles.usercode.check.truth import Truth, score
from puzzles.usercode.contract import Answers, Contract
from puzzles.usercode.course import Course
from puzzles.usercode.sandbox.protocol import Ended, Ending
from puzzles.usercode.world import Route, World

FULL_GROWTH = 1000
"""After so many boards, they may be of any size."""
MOST_KEPT_BY_A_HOST = 10_000
"""The boards that a host keeps count against the user's limit on memory."""
MOST_GRADES_KEPT = 8
COURSE_CONTRACT = Contract()


class SolvedBoard(NamedTuple):
    """This is a board with its right answer, for one promise."""

    world: World
    best_route: Route | None
    best_score: float | None
    """This is None, like the route, if the board has no solution."""
    right_grades: dict[tuple[Promise, tuple[str, ...]], Grade]
    """The paths that have passed here. Most of a class find the same ones."""
    number: int | None = None
    """A host may keep the board under this number, so that it is sent only once."""

    @property
    def is_solvable(self) -> bool:
        return self.best_route is not None

    def grade(self, ending: Ending, promise: Promise) -> Grade:
        if not ending.actions or ending.how is not Ended.RETURNED:
            return grade(self.world, ending, promise, self.best_score)
        key = promise, tuple(ending.actions)
        its_grade = self.right_grades.get(key)
        if its_grade is None:
            its_grade = grade(self.world, ending, promise, self.best_score)
            if not its_grade.fault and len(self.right_grades) < MOST_GRADES_KEPT:
                self.right_grades[key] = its_grade
        return its_grade


def solve(world: World, promise: Promise, number: int | None = None) -> SolvedBoard:
    route = drain(Truth(world, promise).best_route())
    return SolvedBoard(world, route, score(route, promise) if route else None, {}, number)


class TestBoards:
    """Functions with one contract get the same boards. Each is made and solved when needed."""

    __test__ = False  # Despite its name, pytest should not collect this class.

    def __init__(
        self, course: Course[Any], count: int, seed: int, contract: Contract = COURSE_CONTRACT
    ) -> None:
        assert course.search_boards
        self.world = course.world
        self.maker = course.search_boards(contract)
        self.count = count
        self._course = course
        self._seed = seed
        self._contract = contract
        self._unmade = self._all_boards(Random(seed))
        self._worlds: list[World] = []
        self._solved: dict[tuple[int, bool], SolvedBoard] = {}
        self._last_other: TestBoards | None = None

    def suiting(self, contract: Contract) -> "TestBoards":
        """Return as many boards from the same seed, but within another contract."""
        contract = contract._replace(answers=Answers.PATH)  # The boards do not depend on that.
        if contract == self._contract:
            return self
        if self._last_other is None or self._last_other._contract != contract:
            self._last_other = TestBoards(self._course, self.count, self._seed, contract)
        return self._last_other

    def solved(self, number: int, promise: Promise) -> SolvedBoard:
        """Return a board, counted from 0, with the right answer for a promise."""
        while len(self._worlds) <= number:
            world = self.world(next(self._unmade))
            world.remember_moves()
            self._worlds.append(world)
        world = self._worlds[number]
        ignores_costs = promise is Promise.FEWEST_MOVES and world.has_costs
        if (number, ignores_costs) not in self._solved:
            is_kept = self._contract == COURSE_CONTRACT and number < MOST_KEPT_BY_A_HOST
            self._solved[number, ignores_costs] = solve(world, promise, number if is_kept else None)
        return self._solved[number, ignores_costs]

    def is_fair(self, board: Board) -> bool:
        """Tell whether a board has a path, if the contract promises one."""
        return not self._contract.promises_path or solve(self.world(board), Promise.ANY).is_solvable

    def _all_boards(self, random: Random) -> Iterator[Board]:
        edge_cases = list(filter(self.is_fair, self.maker.edge_cases))
        yield from edge_cases[: max(1, self.count - 1)]
        fully_grown_at = min(FULL_GROWTH, self.count / 2)
        for number in range(self.count - len(edge_cases) - 1):
            yield self._random_board(random, min(1, number / fully_grown_at))
        yield self.maker.arrived or self._random_board(random, 1)

    def _random_board(self, random: Random, growth: float) -> Board:
        while True:
            board: Board = self.maker.make(random, growth)
            if self.is_fair(board):
                return board
