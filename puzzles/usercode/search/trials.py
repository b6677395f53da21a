"""Running one of a user's searches on boards whose answers are known."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from core.board import Board
from core.running.task import drain
from core.search.events import Work
from core.search.outcomes import UserCodeError
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.search.answers import MISSED, TOO_MUCH_WORK, Truth, Verdict, judge, score
from puzzles.usercode.search.process import SearchProcess
from puzzles.usercode.search.promises import ANY, is_forgetful, is_limited
from puzzles.usercode.search.protocol import CRASHED, RETURNED, SPENT, STUB, Ending, Job
from puzzles.usercode.world import Route, World

SPARE_EXPANSIONS, PER_STATE, PER_STATE_WITH_COSTS = 50, 10, 40
"""Costs give an honest reason to expand a state again: a cheaper path to it."""
FORGETFUL_EXPANSIONS, SHALLOW = 400, 3
"""Even a tree search finds a goal that is so shallow within so many expansions."""


class Case(NamedTuple):
    world: World
    right: Route | None
    best: float | None

    @classmethod
    def of(cls, world: World, promise: str) -> "Case":
        right = drain(Truth(world, promise).best_route())
        return cls(world, right, score(right, promise) if right else None)


class Trial(NamedTuple):
    case: Case
    ending: Ending
    verdict: Verdict
    is_out_of_time: bool
    is_excused: bool
    """It gave no answer, which a search of its kind need not on this board."""

    @property
    def fault(self) -> str | None:
        return None if self.is_excused else self.verdict.fault

    @property
    def board(self) -> Board:
        board: Board = self.case.world.board
        return board


@dataclass
class Runner:
    """It keeps its process from one board to the next, until it is closed."""

    file: UserFile
    function: str
    promise: str
    world: type[World]
    seconds: float
    is_written: bool = False
    """Once that is known, reaching the stub's last line is only a way to report no path."""
    _process: SearchProcess | None = None

    def __post_init__(self) -> None:
        self._is_forgetful = is_forgetful(self.function)

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def begin(self, cases: Iterable[Case], seconds: float | None = None, **options: bool) -> None:
        """The options are a `Job`'s. Take each case's `trial` in order, or else close."""
        self._process = self._process or SearchProcess(self.file, self.world)
        limit = seconds or self.seconds
        self._process.begin(
            [
                Job(
                    self.function,
                    self.world,
                    world.board,
                    self._budget(world),
                    limit,
                    is_interrupted=True,
                    **options,
                )
                for world, _, _ in cases
            ]
        )

    def trial(self, case: Case) -> Work[Trial]:
        assert self._process
        ending = yield from self._process.ending()
        if self._process.has_ended:
            self.close()
        if ending.how == CRASHED and ending.is_foreign:
            raise UserCodeError(self.file.at_line(ending.line, ending.cause))
        if ending.how == STUB and self.is_written:
            ending = ending._replace(how=RETURNED)
        verdict = judge(case.world, ending, self.promise, case.best)
        is_out_of_time = ending.how == SPENT and ending.expanded < self._budget(case.world)
        is_excused = not is_out_of_time and self._excuses(verdict.fault, case)
        return Trial(case, ending, verdict, is_out_of_time, is_excused)

    def run(self, board: Board, seconds: float | None = None, **options: bool) -> Work[Trial]:
        case = Case.of(self.world(board), self.promise)
        self.begin([case], seconds, **options)
        return (yield from self.trial(case))

    def alone(self, board: Board) -> Work[Trial]:
        """As the first call of a new process, which is how the user will watch it."""
        self.close()
        return (yield from self.run(board, keeps_trail=True))

    def _budget(self, world: World) -> int:
        if self._is_forgetful:
            return FORGETFUL_EXPANSIONS
        per_state = PER_STATE_WITH_COSTS if world.has_costs else PER_STATE
        return SPARE_EXPANSIONS + per_state * (world.size or 0)

    def _excuses(self, fault: str | None, case: Case) -> bool:
        if fault == MISSED:
            return is_limited(self.function) and case.best != 1
        if fault != TOO_MUCH_WORK or not self._is_forgetful:
            return False
        if self.promise == ANY:  # a depth-first tree search can go round any two cells for ever
            return case.best is None or case.world.size != 2
        return case.best is None or case.best > SHALLOW
