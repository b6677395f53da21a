"""Two strategies side by side, in step by expansions."""

from functools import partial
from typing import Any

from core.board import Board
from core.search.strategy import Strategy
from core.words import Sentence
from puzzles.registry import puzzle_of
from puzzles.shared.display.race import Race
from tui.frame import Frame, Row
from tui.modes.base import Command
from tui.modes.player import Player
from tui.modes.replay import SearchMode
from tui.panels.search_map import map_rows
from tui.prompts import Prompts
from tui.verdicts import comparison

LONG_VERDICT = 110
"""With this many characters, it leaves no room to say what each strategy does."""
SLOWEST_START = 8
"""A race has no sentence to read at each step."""


class CompareMode(SearchMode):
    title, unit = "COMPARE", "expansion"

    def __init__(
        self, prompts: Prompts, board: Board, strategies: list[Strategy[Any]], speed: float
    ) -> None:
        self.racers = strategies
        self.strategies = strategies  # TRANSITIONAL
        self.timelines = [puzzle_of(board).timeline(board, strategy) for strategy in strategies]
        self._map_titles = [f"{strategy.name}: nodes by depth" for strategy in strategies]
        self.race = Race(self.timelines)
        player = Player(self.race, max(speed, SLOWEST_START), lookahead=20_000)
        super().__init__(prompts, board, player)
        self.player.running = True

    def frame(self) -> Frame:
        panes, standings = [], []
        for timeline in self.timelines:
            position = self.race.position_in(timeline, self.player.position)
            name, expanded = timeline.strategy.name, timeline.log.expansions(position)
            outcome = timeline.outcome if position == len(timeline) else None
            status = outcome.status if outcome else "searching"
            panes.append(self.pane(f"{name} · {expanded:,} expanded", timeline, position))
            panes[-1] = panes[-1]._replace(title=f"{panes[-1].title} · {status}")
            standings.append(Sentence(f"{name}: {timeline.strategy.summary}."))
        if self.player.at_end:
            verdict = Sentence(comparison(self.board, self.race.results()), "accent")
            standings = [verdict, *(standings if len(verdict.text) < LONG_VERDICT else ())]
        names = " v ".join(strategy.name for strategy in self.strategies)
        maps = [(title, partial(self._map_rows, n)) for n, title in enumerate(self._map_titles)]
        return Frame(panes, self.state, standings, self.timeline_state(), strategy=names, maps=maps)

    def _map_rows(self, side: int, width: int, height: int) -> list[Row]:
        own, rival = self.timelines[side], self.timelines[1 - side]
        here, there = (self.race.position_in(each, self.player.position) for each in (own, rival))
        return map_rows(own, here, width, height, rival.depths.at(there))

    def choose_in(self, panel: str, position: int) -> None:
        """A map's rows lead to steps of one search, but a race counts expansions."""
        if panel in self._map_titles:
            timeline = self.timelines[self._map_titles.index(panel)]
            self.go_to(timeline.log.expansions(timeline.next_expansion(position - 1) or position))

    def commands(self) -> dict[str, Command]:
        commands = super().commands() | self.cell_text_commands(self.timelines)
        back, forward = commands["step_back"], commands["step_forward"]
        return commands | {"previous_expansion": back, "next_expansion": forward}
