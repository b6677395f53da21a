"""A user's function as a strategy. What it returns is checked before it is believed."""

import math
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.board import Board
from core.running.task import Task, outcome_of
from core.search.costs import is_cheaper
from core.search.events import SearchStep, Work, progress
from core.search.facts import LOWEST_F, LOWEST_G, Method, Promise
from core.search.outcomes import Impossible, Outcome, Search, Solved, Unknown
from core.search.strategy import Pseudocode, Strategy
from puzzles.shared.display.view import View
from puzzles.usercode.check.grading import Grade, SearchFault, grade
from puzzles.usercode.check.truth import Truth, score
from puzzles.usercode.contract import Description
from puzzles.usercode.loading.source import NotebookError, read_source
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.process import SearchProcess
from puzzles.usercode.sandbox.protocol import Ended, Ending, Record, SearchCall
from puzzles.usercode.shapes.names import is_a_star, promise_of
from puzzles.usercode.watch.events import RecordsToEvents
from puzzles.usercode.watch.fitness import why_unfit
from puzzles.usercode.watch.transcript import Transcript
from puzzles.usercode.watch.view import OwnSearchView
from puzzles.usercode.world import World

WATCHED_SECONDS = 10
MOST_RECORDED_EXPANSIONS = 100_000
RECORDED_EXPANSIONS_PER_STATE = 100
VERIFYING_SECONDS = 10
SHARE_OF_TIMEOUT = 0.9
"""A plain program sends its records at its end, so it is stopped before its process would be."""

_UNCOUNTED = "its expansions could not be seen, so they count as 0."
_PARTLY_COUNTED = "it ran too long to be followed to its end, so its expansions are undercounted."
_OUR_PATH = "it gives only a length, so the solution that is reported is one of Gridlight's."

_RIVALS = {
    Promise.ANY: ("dfs", "bfs"),
    Promise.FEWEST_MOVES: ("bfs",),
    Promise.CHEAPEST: ("ucs", "bfs"),
}
_CODE = Pseudocode(
    ("it expands a state", SearchStep.EXPAND),
    ("it expands the same node again", SearchStep.REVISIT),
    ("it reaches or queues a state", SearchStep.OPEN),
    ("it passes over a successor", SearchStep.SEEN),
    ("it prints", SearchStep.PRINT),
    ("Gridlight remarks on it", SearchStep.REMARK),
    ("a state is expanded twice", SearchStep.REPEATED),
    ("it expands a costlier path", SearchStep.TOO_DEAR),
    ("a state gets the wrong priority", SearchStep.MISQUEUED),
    ("it returns a good answer", SearchStep.RETURN),
    ("it fails", SearchStep.FAULT),
)


@dataclass(frozen=True)
class OwnSearch:
    """This names a search function of the user's, and says how long a call of it may take."""

    file: UserFile
    function: str
    seconds: float = WATCHED_SECONDS

    @property
    def name(self) -> str:
        return f"{self.file.name}:{self.function}"

    @property
    def rivals(self) -> tuple[str, ...]:
        """The strategies of ours to race it against, the most alike first."""
        return ("astar",) if is_a_star(self.function) else _RIVALS[promise_of(self.function)]

    def strategy(self, world: World, best_search: Callable[[Board], Search]) -> Strategy[Any]:
        """Return the strategy for one board. Its answer is held against `best_search`'s."""
        search = _SearchOnBoard(self, world, best_search)
        return Strategy(
            self.name,
            "runs your own code",
            lambda _board: search.run(),
            _CODE,
            method=Method.BEST_FIRST,
            order=LOWEST_F if is_a_star(self.function) else LOWEST_G,
            recorder=search.record,
            title=f"Your {self.function} ({self.file.name})",
        )


class _Verified(NamedTuple):
    """This is the grade of an answer, and as much of the answer as can be believed."""

    grade: Grade
    outcome: Outcome


class _SearchOnBoard:
    """This calls a user's search on one board, with or without recording it."""

    def __init__(
        self, own: OwnSearch, world: World, best_search: Callable[[Board], Search]
    ) -> None:
        self._own = own
        self._world = world
        self._best_search = best_search
        self._description = Description("", promise_of(own.function))
        """The user's process gives the real one, at the start of each call."""

    @property
    def _promise(self) -> Promise:
        return self._description.promise

    def run(self) -> Search:
        """Run the search at full speed. Its expansions are only counted."""
        ending = yield from self._call(most_expansions=math.inf)
        yield SearchStep.UNWATCHED, ending.expanded, 0
        if not ending.is_followed:
            self._warn(_PARTLY_COUNTED if ending.expanded else _UNCOUNTED)
        verified = yield from self._verify(ending)
        self._raise_if_broken(ending)
        return verified.outcome

    def record(self, puzzle_view: View[Any]) -> tuple[View[Any], Search]:
        """Return the view of the search, and the events that it replays."""
        transcript = Transcript(_source_of(self._own.file))
        return OwnSearchView(puzzle_view, self._world, transcript), self._replay(transcript)

    def _replay(self, transcript: Transcript) -> Search:
        records: list[Record] = []
        states = self._world.size or MOST_RECORDED_EXPANSIONS
        most_expansions = min(MOST_RECORDED_EXPANSIONS, RECORDED_EXPANSIONS_PER_STATE * states)
        try:
            ending = yield from self._call(most_expansions, records)
        finally:  # The shape is stated even if the board is refused.
            if self._description.is_plain:
                transcript.shape = self._description.shape
        transcript.is_for_a_course = not self._description.is_plain
        verified = yield from self._verify(ending)
        has_h = is_a_star(self._own.function)
        converter = RecordsToEvents(self._world, self._promise, transcript, has_h=has_h)
        yield from converter.events(records, verified.grade, ending)
        self._raise_if_broken(ending)
        return verified.outcome

    def _call(self, most_expansions: float, records: list[Record] | None = None) -> Work[Ending]:
        file = self._own.file
        with closing(SearchProcess(file, type(self._world))) as process:
            self._description = yield from process.describe(self._own.function)
            if self._description.is_plain:
                yield from self._require_fit()
            process.begin([self._search_call(most_expansions, is_recorded=records is not None)])
            return (yield from process.next_ending(records))

    def _require_fit(self) -> Work[None]:
        """Refuse a board that the program is not written for, as it would be wrongly blamed."""
        reason = yield from why_unfit(self._description.contract, self._world)
        if reason:
            message = f"{self._own.function} is not written for this board: {reason}"
            raise UserFileError(self._own.file, None, message)

    def _search_call(self, most_expansions: float, *, is_recorded: bool) -> SearchCall:
        is_plain = self._description.is_plain
        seconds = self._own.seconds
        if is_plain and is_recorded:
            seconds = min(seconds, SHARE_OF_TIMEOUT * self._own.file.timeout)
        return SearchCall(
            self._own.function,
            type(self._world),
            self._world.board,
            most_expansions,
            seconds,
            is_recorded=is_recorded,
            is_interrupted=is_plain,
            keeps_trail=is_plain and not is_recorded,
        )

    def _warn(self, warning: str) -> None:
        file = self._own.file
        file.notify(file.at_line(None, warning))

    def _raise_if_broken(self, ending: Ending) -> None:
        """Raise an error for a crash or a hang. Merely running out of budget is not an error."""
        # A process that hung never said how far it had got.
        has_hung = ending.how is Ended.OUT_OF_BUDGET and not ending.expanded
        if ending.how is Ended.CRASHED or has_hung:
            raise UserFileError(self._own.file, ending.line, ending.cause)

    def _verify(self, ending: Ending) -> Work[_Verified]:
        if ending.how in (Ended.CRASHED, Ended.OUT_OF_BUDGET):
            its_grade = grade(self._world, ending, self._promise, None)
            return _Verified(its_grade, Unknown(its_grade.why))

        ours = yield from self._our_outcome()
        if isinstance(ours, Impossible):
            its_grade = grade(self._world, ending, self._promise, None)
            return _Verified(its_grade, Unknown(its_grade.why) if its_grade.fault else ours)

        least_cost = ours.cost if isinstance(ours, Solved) and ours.optimal else None
        its_grade = yield from self._grade_against(least_cost, ending)
        if ending.length is not None or ending.says_reachable:
            return _Verified(its_grade, self._outcome_without_path(ending, its_grade, ours))
        route = its_grade.route
        if route is None or its_grade.fault is SearchFault.ILLEGAL_PATH:
            return _Verified(its_grade, Unknown(its_grade.why))
        is_cheapest = least_cost is not None and not is_cheaper(least_cost, route.cost)
        return _Verified(its_grade, self._world.solved(route, optimal=is_cheapest))

    def _outcome_without_path(
        self, ending: Ending, its_grade: Grade, ours: Outcome | None
    ) -> Outcome:
        """Return our own solution if the program gave its length. Nothing else can be shown."""
        if not its_grade.fault and isinstance(ours, Solved) and ending.length == ours.cost:
            self._warn(_OUR_PATH)
            return ours
        return Unknown(its_grade.why if its_grade.fault else f"{its_grade.why}, but gives no path")

    def _our_outcome(self) -> Work[Outcome | None]:
        task = Task(self._best_search(self._world.board), VERIFYING_SECONDS)
        for _ in task.slices():
            yield progress()
        return outcome_of(task)

    def _grade_against(self, least_cost: float | None, ending: Ending) -> Work[Grade]:
        """Grade an answer on a board that may have a solution, whose least cost may be unknown."""
        best_score = least_cost
        if self._promise is Promise.FEWEST_MOVES and self._world.has_costs:
            shortest = yield from Truth(self._world, self._promise).best_route()
            best_score = score(shortest, self._promise) if shortest else None
        if best_score is not None:
            return grade(self._world, ending, self._promise, best_score)

        # With no proved best, any legal path passes, and a missing path cannot be blamed.
        lenient = grade(self._world, ending, Promise.ANY, best=0)
        if lenient.fault is SearchFault.MISSED_PATH:
            return Grade(None, None, "it reports no path, which Gridlight could not confirm")
        return lenient


def _source_of(file: UserFile) -> str:
    """Return a file's text, or nothing if it cannot be read. Running it will then say why."""
    try:
        return read_source(file.path).text
    except (OSError, NotebookError):
        return ""
