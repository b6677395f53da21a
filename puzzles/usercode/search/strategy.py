"""A user's function as a strategy. What it returns is checked before it is believed."""

import math
import tokenize
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

from core.running.task import Task, outcome_of
from core.search.events import SearchStep, Work, progress
from core.search.outcomes import Impossible, Outcome, Search, Solved, Unknown, UserCodeError
from core.search.strategy import Pseudocode, Strategy
from core.words import capitalised
from puzzles.shared.display.view import View
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.search import answers
from puzzles.usercode.search.answers import ROUNDING, Truth, Verdict, judge, score
from puzzles.usercode.search.process import SearchProcess
from puzzles.usercode.search.promises import ANY, FEWEST, is_a_star, promise_of
from puzzles.usercode.search.protocol import CRASHED, SPENT, Ending, Job
from puzzles.usercode.search.transcript import Narrator, Transcript
from puzzles.usercode.search.view import OwnSearchView
from puzzles.usercode.world import World

WATCHED_SECONDS, MOST_WATCHED, MOST_WATCHED_PER_STATE = 10, 100_000, 100
VERIFYING_SECONDS = 10

_CODE = Pseudocode(
    ("it expands a state", SearchStep.EXPAND),
    ("it expands the same node again", SearchStep.REVISIT),
    ("it reaches or queues a state", SearchStep.OPEN),
    ("it passes over a successor", SearchStep.SEEN),
    ("it prints", SearchStep.PRINT),
    ("a state is expanded twice", SearchStep.REPEATED),
    ("it expands a costlier path", SearchStep.TOO_DEAR),
    ("a state gets the wrong priority", SearchStep.MISQUEUED),
    ("it returns a good answer", SearchStep.RETURN),
    ("it fails", SearchStep.FAULT),
)


@dataclass(frozen=True)
class OwnSearch:
    file: UserFile
    function: str
    seconds: float = WATCHED_SECONDS

    @property
    def name(self) -> str:
        return f"{self.file.name}:{self.function}"

    @property
    def promise(self) -> str:
        return promise_of(self.function) or ANY

    @property
    def peers(self) -> tuple[str, ...]:
        """The names that our own search of the same kind may have, the likeliest first."""
        if is_a_star(self.function):
            return ("astar",)
        return {ANY: ("dfs", "bfs"), FEWEST: ("bfs",)}.get(self.promise, ("ucs", "bfs"))

    def strategy(self, world: World, ours: Callable[[Any], Search]) -> Strategy[Any]:
        """`ours` is the search that its answer is held against."""

        def recorder(view: View[Any]) -> tuple[View[Any], Search]:
            transcript = Transcript(_source_of(self.file))
            return OwnSearchView(view, world, transcript), self._watch(world, ours, transcript)

        return Strategy(
            self.name,
            "your own search",
            lambda _board: self._run(world, ours),
            _CODE,
            priority="f" if is_a_star(self.function) else "g",
            recorder=recorder,
        )

    def _call(self, world: World, records: list[list[Any]] | None = None) -> Work[Ending]:
        most, seconds = math.inf, self.seconds
        if records is not None:
            most = min(MOST_WATCHED, MOST_WATCHED_PER_STATE * (world.size or MOST_WATCHED))
        job = Job(self.function, type(world), world.board, most, seconds, records is not None)
        with closing(SearchProcess(self.file, type(world))) as process:
            process.begin([job])
            return (yield from process.ending((records if records is not None else []).append))

    def _run(self, world: World, ours: Callable[[Any], Search]) -> Search:
        ending = yield from self._call(world)
        yield SearchStep.UNWATCHED, ending.expanded, 0
        return self._raise_or((yield from self._verify(world, ours, ending))[1], ending)

    def _watch(self, world: World, ours: Callable[[Any], Search], transcript: Transcript) -> Search:
        records: list[list[Any]] = []
        narrator = Narrator(world, self.promise, transcript, has_h=is_a_star(self.function))
        ending = yield from self._call(world, records)
        verdict, outcome = yield from self._verify(world, ours, ending)
        transcript.verdict = verdict
        yield from narrator.events(records)
        text = f"{capitalised(verdict.why).rstrip('.')}."
        if verdict.fault:
            yield narrator.noted((SearchStep.FAULT, ending.line or 0, 0), text, ending.line)
        else:
            length = len(verdict.route.moves) if verdict.route else 0
            yield narrator.noted((SearchStep.RETURN, length, 0), text, ending.line)
        return self._raise_or(outcome, ending)

    def _raise_or(self, outcome: Outcome, ending: Ending) -> Outcome:
        """A spent budget is no error, but a hang is: its process never said how far it had got."""
        if ending.how == CRASHED or (ending.how == SPENT and not ending.expanded):
            raise UserCodeError(self.file.at_line(ending.line, ending.cause))
        return outcome

    def _verify(
        self, world: World, ours: Callable[[Any], Search], ending: Ending
    ) -> Work[tuple[Verdict, Outcome]]:
        if ending.how in (CRASHED, SPENT):
            verdict = judge(world, ending, self.promise, None)
            return verdict, Unknown(verdict.why)
        task = Task(ours(world.board), VERIFYING_SECONDS)
        for _ in task.slices():
            yield progress()
        truth = outcome_of(task)
        if isinstance(truth, Impossible):
            verdict = judge(world, ending, self.promise, None)
            return verdict, Unknown(verdict.why) if verdict.fault else truth
        least = truth.cost if isinstance(truth, Solved) and truth.optimal else None
        best = least
        if self.promise == FEWEST and world.has_costs:
            shortest = yield from Truth(world, FEWEST).best_route()
            best = score(shortest, FEWEST) if shortest else None
        # With no proved best, any legal path passes.
        verdict = judge(world, ending, self.promise if best is not None else ANY, best or 0)
        if verdict.fault == answers.MISSED and best is None:
            verdict = Verdict(None, None, "it reports no path, which Gridlight could not confirm")
        if not verdict.route or verdict.fault == answers.ILLEGAL:
            return verdict, Unknown(verdict.why)
        is_best = least is not None and verdict.route.cost < least + ROUNDING
        return verdict, world.solved(verdict.route, optimal=is_best)


def _source_of(file: UserFile) -> str:
    """Empty if it cannot be read. Running it will then say why."""
    with suppress(OSError, SyntaxError, ValueError), tokenize.open(file.path) as source:
        return source.read()
    return ""
