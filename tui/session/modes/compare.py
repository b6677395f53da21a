"""Two strategies side by side, in step by expansions."""

from time import perf_counter
from typing import Any

from core.board import Board
from core.replay.timeline import BATCH, Timeline
from core.search.outcomes import Unknown
from core.search.strategy import Strategy
from core.words import Sentence
from puzzles.registry import puzzle_of
from tui.session.frame import Frame, Pane
from tui.session.modes.replay import ReplayMode
from tui.session.player import Player
from tui.session.prompts import Prompts
from tui.verdicts import TONES, comparison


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
        self, prompts: Prompts, board: Board, strategies: list[Strategy[Any]], speed: float
    ) -> None:
        self.strategies = strategies
        self.race = Race([puzzle_of(board).timeline(board, strategy) for strategy in strategies])
        super().__init__(prompts, board, Player(self.race, speed, lookahead=20_000))
        self.player.running = True

    def frame(self) -> Frame:
        panes, standings = [], []
        for timeline in self.race.timelines:
            position = self.race.position_in(timeline, self.player.position)
            name, expanded = timeline.strategy.name, timeline.log.expansions(position)
            outcome = timeline.outcome if position == len(timeline) else None
            status = outcome.status if outcome else "searching"
            scene = timeline.view_at(position).scene()
            panes.append(Pane(f"{name} · {expanded:,} expanded", scene))
            standings.append(Sentence(f"{name}: {status}.", TONES.get(status, "")))
        if self.player.at_end:
            standings.insert(0, Sentence(self._verdict(), "accent"))
        names = " v ".join(strategy.name for strategy in self.strategies)
        return Frame(panes, self.state, standings, self.timeline_state(), strategy=names)

    def _verdict(self) -> str:
        timelines = {timeline.strategy.name: timeline for timeline in self.race.timelines}
        unknown = {name for name, each in timelines.items() if isinstance(each.outcome, Unknown)}
        return comparison({name: _expansions(each) for name, each in timelines.items()}, unknown)
