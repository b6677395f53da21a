"""Racing two strategies side by side, in step by expansions."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from core.board import Board
from core.search.strategy import Strategy
from puzzles.registry import puzzle_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline, node_name
from tui.frame import Frame, Pane, Row, Span
from tui.modes.base import Command
from tui.modes.player import STORY, Player
from tui.modes.replay import SearchMode
from tui.panels.race_score import Score, Standing
from tui.panels.search_map import map_rows
from tui.prompts import Prompts
from tui.verdicts import race_verdict

RACE_LOOKAHEAD = 20_000
NO_NUMBERS = -1
_ROLES_WITH_NUMBERS = Role.FRONTIER, Role.CLOSED, Role.PRUNED


class CompareMode(SearchMode):
    """This mode shows a race. Its position is the number of nodes that each side has expanded."""

    title = "Race"
    footer = (
        *("run", "pause", "step_forward", "left_racer", "right_racer"),
        *("cancel", "faster", "share"),
    )
    _cell_text_turns = NO_NUMBERS

    def __init__(self, prompts: Prompts, board: Board, racers: Sequence[Strategy[Any]]) -> None:
        self.racers = racers
        timelines = [puzzle_of(board).timeline(board, strategy) for strategy in racers]
        self.timelines = timelines
        self.race = Race(timelines)
        player = Player(self.race, STORY, RACE_LOOKAHEAD)
        player.running = True
        super().__init__(prompts, board, player)

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        commands["previous_expansion"] = commands["step_back"]
        commands["next_expansion"] = commands["step_forward"]
        return commands

    def _next_cell_text(self) -> None:
        """Go through each number that the cells can show, and then back to none."""
        most = max(len(timeline.view_at(len(timeline)).cell_texts) for timeline in self.timelines)
        following = self._cell_text_turns + 1
        self._cell_text_turns = following if following < most else NO_NUMBERS

    def frame(self) -> Frame:
        left, right = self.timelines
        return Frame(
            panes=[self._racer_pane(left, right), self._racer_pane(right, left)],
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

    def _standing(self, timeline: Timeline[Any]) -> Standing:
        step = self._step_in(timeline)
        outcome = timeline.outcome if step == len(timeline) else None
        return Standing(timeline.log.expansions(step), outcome, timeline.unit)

    def _racer_pane(self, timeline: Timeline[Any], rival: Timeline[Any]) -> Pane:
        pane = self.pane(timeline.strategy.title, timeline, self._step_in(timeline))
        pane.scene.has_rulers = False
        if pane.cell_text and self._cell_text_turns == NO_NUMBERS:
            _hide_numbers(pane.scene)
            pane = pane._replace(cell_text="")
        score = Score(self.board, self._standing(timeline), self._standing(rival))
        meters = score.meters(len(self.race), node_name(timeline))
        return pane._replace(badge=score.badge(), meters=meters)

    def _sentences(self) -> list[Sentence]:
        if self.is_at_end:
            return race_verdict(self.board, self.race.racers(), self.race.results())
        return [Sentence(f"{racer.title} {racer.summary}.") for racer in self.racers]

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
    return f"{timeline.strategy.title}: nodes at each depth"


def _hide_numbers(scene: Scene) -> None:
    base = scene.base
    scene.digits = int
    scene.base = lambda row, column: _without_numbers(base(row, column))
    scene.overlay = {cell: _without_numbers(look) for cell, look in scene.overlay.items()}


@lru_cache(maxsize=16384)
def _without_numbers(look: Look) -> Look:
    has_number = look.role in _ROLES_WITH_NUMBERS and not look.label.isalpha()
    return look._replace(label="" if has_number else look.label, detail="", arrow="")
