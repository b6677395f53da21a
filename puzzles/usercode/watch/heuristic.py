"""A user's heuristic, in the searches that can be watched and raced."""

from contextlib import closing
from dataclasses import dataclass
from functools import partial
from sys import maxsize
from typing import Generic

from core.search.events import Work
from core.search.facts import Method
from core.search.outcomes import Search
from core.search.problem import Heuristic
from core.search.strategy import Estimate, Strategy
from puzzles.usercode.check.heuristic import a_star_with
from puzzles.usercode.course import B, Course
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.process import HeuristicProcess, in_requests
from puzzles.usercode.watch.own_problem import tabulate


@dataclass(frozen=True)
class OwnHeuristic(Generic[B]):
    """This runs a file's heuristic on any puzzle, and holds it against the true distances.

    If the puzzle's strategies take a heuristic, it is an `estimate` for them. Otherwise it
    comes with a `strategy` of its own. Both are named after the file.
    """

    course: Course[B]
    file: UserFile

    @property
    def estimate(self) -> Estimate | None:
        if self.course.own_a_star:
            return None
        assignment = self.course.assignment(self.file.function)
        prepare = partial(tabulate, assignment, self.file) if assignment else self._tabulate
        return Estimate(self.file.name, self.file.name, "your heuristic", prepare)

    @property
    def strategy(self) -> Strategy[B] | None:
        if not self.course.own_a_star:
            return None
        return Strategy(
            self.file.name,
            "uses your heuristic",
            self._a_star,
            self.course.own_a_star.code,
            method=Method.BEST_FIRST,
            title=f"A* (h = {self.file.name})",
        )

    def _start(self, board: B) -> closing[HeuristicProcess]:
        return closing(HeuristicProcess(self.file, self.course.world, board))

    def _tabulate(self, board: B) -> Work[tuple[Heuristic[int], bool]]:
        """Fetch every state's estimate at once. Return h, and whether it is admissible."""
        with self._start(board) as process:
            space = yield from self.course.state_space(board, most_states=maxsize)
            table = space.new_table()
            is_admissible = True
            for states, meanwhile in in_requests(space.states):
                values = yield from process.estimates(states, meanwhile)
                estimates = dict(zip(states, values, strict=True))
                if space.overestimated(estimates):
                    is_admissible = False
                for state, h in estimates.items():
                    table[state] = self.course.usable(h)
        return table.__getitem__, is_admissible

    def _a_star(self, board: B) -> Search:
        """Run A*, which fetches only the estimates that it needs, and marks those too high."""
        assert self.course.own_a_star
        with self._start(board) as process:
            # A broken file then fails at once, and not after the slow work on the distances.
            yield from process.fetch([self.course.problem(board).start])
            space = yield from self.course.state_space(board, needs_all=True)
            return (
                yield from a_star_with(process, space, self.course.own_a_star.overestimate_step)
            )
