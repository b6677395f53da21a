"""Racing two strategies side by side, in step by expansions."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from core.board import Board
from core.search.strategy import Strategy
from puzzles.registry import puzzle_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline
from tui.frame import Frame, Pane, Row, Span
from tui.modes.base import Command
from tui.modes.player import Player
from tui.modes.replay import SearchMode
from tui.panels.search_map import map_rows
from tui.prompts import Prompts
from tui.verdicts import comparison

LONG_VERDICT = 110
"""A verdict of this many characters leaves no room to say what each strategy does."""
SLOWEST_START = 8
"""A race starts at this speed at least, as it has no sentence to read at each step."""
RACE_LOOKAHEAD = 20_000


class CompareMode(SearchMode):
    """This mode shows a race. Its position is the number of nodes that each side has expanded."""

    title = "Race"
    footer = "run", "pause", "step_forward", "left_racer", "right_racer", "cancel", "faster"
    unit = "expansion"

    def __init__(
        self, prompts: Prompts, board: Board, racers: Sequence[Strategy[Any]], speed: float
    ) -> None:
        self.racers = racers
        timelines = [puzzle_of(board).timeline(board, strategy) for strategy in racers]
        self.timelines = timelines
        self.race = Race(timelines)
        player = Player(self.race, max(speed, SLOWEST_START), RACE_LOOKAHEAD)
        player.running = True
        super().__init__(prompts, board, player)

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        commands["previous_expansion"] = commands["step_back"]
        commands["next_expansion"] = commands["step_forward"]
        return commands

    def frame(self) -> Frame:
        left, right = self.timelines
        return Frame(
            panes=[self._racer_pane(left), self._racer_pane(right)],
            state=self.state,
            sentences=self._sentences(),
            timeline=self.timeline_state(),
            corner=Span(self.title, "faint"),
            maps=[
                (_map_title(left), partial(self._map_rows, left, right)),
                (_map_title(right), partial(self._map_rows, right, left)),
            ],
        )

    def _step_in(self, timeline: Timeline[Any]) -> int:
        """Return the step that one side has reached."""
        return self.race.position_in(timeline, self.position)

    def _racer_pane(self, timeline: Timeline[Any]) -> Pane:
        step = self._step_in(timeline)
        title = f"{timeline.strategy.name} · {timeline.log.expansions(step):,} expanded"
        pane = self.pane(title, timeline, step)
        outcome = timeline.outcome if step == len(timeline) else None
        return pane._replace(badge=Sentence(outcome.status if outcome else "searching", "faint"))

    def _sentences(self) -> list[Sentence]:
        summaries = [Sentence(f"{racer.name}: {racer.summary}.") for racer in self.racers]
        if not self.is_at_end:
            return summaries
        verdict = Sentence(comparison(self.board, self.race.results()), "accent")
        if len(verdict.text) >= LONG_VERDICT:
            return [verdict]
        return [verdict, *summaries]

    def _map_rows(
        self, timeline: Timeline[Any], rival: Timeline[Any], width: int, height: int
    ) -> list[Row]:
        rival_census = rival.depths.at(self._step_in(rival))
        return map_rows(timeline, self._step_in(timeline), width, height, rival_census)

    def choose_in(self, panel: str, position: int) -> None:
        """Go to a row of a map. It leads to a step of one search, but a race counts expansions."""
        for timeline in self.timelines:
            if panel == _map_title(timeline):
                step = timeline.next_expansion(position - 1) or position
                self.go_to(timeline.log.expansions(step))
                return


def _map_title(timeline: Timeline[Any]) -> str:
    return f"{timeline.strategy.name}: nodes by depth"
