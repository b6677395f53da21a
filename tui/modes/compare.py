"""Two strategies side by side, in step by expansions."""

from time import perf_counter
from typing import TYPE_CHECKING, Any

from core.replay.timeline import BATCH, Timeline
from core.search import Strategy, Unknown
from puzzles.build import AnyBoard
from puzzles.catalog import timeline_of
from tui.frame import Frame, Hint, Stage, Words
from tui.modes.base import HELP, QUIT, WATCH, Reply
from tui.modes.replay import ReplayMode
from tui.player import Player
from tui.verdicts import TONES, comparison

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench


def _expansions(timeline: Timeline[Any]) -> int:
    return timeline.log.expansions(len(timeline))


class Race:
    """A track whose position is a number of expansions. The last one shows both searches ended."""

    def __init__(self, timelines: list[Timeline[Any]]) -> None:
        self.timelines = timelines

    @property
    def finished(self) -> bool:
        return all(timeline.finished for timeline in self.timelines)

    def __len__(self) -> int:
        if self.finished:
            return max(1, *map(_expansions, self.timelines))
        return min(_expansions(timeline) for timeline in self.timelines if not timeline.finished)

    def record(self, position: float, deadline: float) -> None:
        while not self.finished and len(self) <= position and perf_counter() < deadline:
            behind = min((t for t in self.timelines if not t.finished), key=_expansions)
            behind.record(len(behind) + BATCH, deadline)

    def position_in(self, timeline: Timeline[Any], position: int) -> int:
        has_ended = position and timeline.finished and position >= _expansions(timeline)
        return len(timeline) if has_ended else timeline.log.after_expansions(position)


class CompareMode(ReplayMode):
    title = "COMPARE"

    def __init__(
        self, bench: "Workbench", board: AnyBoard, strategies: list[Strategy[Any]], speed: float
    ) -> None:
        self.strategies = strategies
        self.race = Race([timeline_of(board, strategy) for strategy in strategies])
        super().__init__(bench, board, Player(self.race, speed, lookahead=20_000))
        self.player.running = True

    def frame(self) -> Frame:
        stages, standings = [], []
        for timeline in self.race.timelines:
            position = self.race.position_in(timeline, self.player.position)
            name, expanded = timeline.strategy.name, timeline.log.expansions(position)
            outcome = timeline.outcome if position == len(timeline) else None
            status = outcome.status if outcome else "searching"
            stages.append(
                Stage(f"{name} · {expanded:,} expanded", timeline.view_at(position).scene())
            )
            standings.append(Words(f"{name}: {status}.", TONES.get(status, "")))
        if self.player.at_end:
            standings.insert(0, Words(self._verdict(), "accent"))
        hints = [
            Hint("a", "Left", "strategy"),
            Hint("c", "Right", "compare"),
            Hint("End", "Verdict", "last"),
        ]
        return Frame(
            stages,
            self.state,
            standings,
            self.ruler(),
            strategy=" v ".join(strategy.name for strategy in self.strategies),
            hints=[*self.transport_hints(), *hints, WATCH, HELP, QUIT],
        )

    def _verdict(self) -> str:
        timelines = {timeline.strategy.name: timeline for timeline in self.race.timelines}
        unknown = (name for name, each in timelines.items() if isinstance(each.outcome, Unknown))
        return comparison(
            {name: _expansions(each) for name, each in timelines.items()}, frozenset(unknown)
        )

    def do_strategy(self) -> Reply:
        return self._change(0, "The strategy on the left")

    def do_compare(self) -> Reply:
        return self._change(1, "The strategy on the right")

    async def _change(self, side: int, title: str) -> None:
        if chosen := await self.bench.choose_strategy(title, self.board, self.strategies[side]):
            pair = list(self.strategies)
            if chosen.name == pair[1 - side].name:
                pair[1 - side] = pair[side]
            pair[side] = chosen
            self.bench.enter(CompareMode(self.bench, self.board, pair, self.player.speed))
