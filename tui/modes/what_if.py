"""A strategy's whole search of a draft, to draw over it in the editor."""

from functools import cached_property
from time import perf_counter
from typing import Any

from core.board import Board
from core.running.task import SLICE
from core.search.outcomes import Outcome, Solved
from core.search.strategy import Strategy
from core.words import Sentence, format_cost
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.timeline import Timeline
from tui.verdicts import TONES, playback_of, verdict

SMALL_BOARD = 1600
EVENTS_AT_ONCE, SECONDS_AT_ONCE = 16_000, 0.1
"""So much of a small board's search is done before it is first drawn, so that it cannot flicker."""
MOST_SECONDS = 10


class WhatIf:
    def __init__(self, board: Board, strategy: Strategy[Any]) -> None:
        self.board, self.strategy = board, strategy
        self.has_begun = self.is_small = board.height * board.width <= SMALL_BOARD
        if self.is_small:
            self.timeline.record(EVENTS_AT_ONCE, perf_counter() + SECONDS_AT_ONCE)

    @cached_property
    def timeline(self) -> Timeline[Any]:
        return puzzle_of(self.board).timeline(self.board, self.strategy)

    @cached_property
    def _bare(self) -> Scene:
        return puzzle_of(self.board).scene(self.board)

    @cached_property
    def _facts(self) -> dict[str, str]:
        """Those of the solution, such as its cost."""
        found = self.outcome
        assert isinstance(found, Solved)
        return playback_of(self.board, found).summary().facts

    @property
    def outcome(self) -> Outcome | None:
        return self.timeline.outcome if self.has_begun else None

    @property
    def expanded(self) -> int:
        return self.timeline.task.expanded if self.has_begun else 0

    def advance(self) -> None:
        self.has_begun = True
        self.timeline.record(deadline=perf_counter() + SLICE)
        if self.timeline.task.seconds > MOST_SECONDS:
            self.timeline.task.cancel(f"out of time after {MOST_SECONDS} s")

    def cancel(self) -> None:
        if self.has_begun:
            self.timeline.task.cancel("the draft has changed")

    def scene(self, draft: Scene) -> Scene:
        """The search so far, on the draft's ground. The only cursor will be the editor's."""
        scene = self.timeline.view_at(len(self.timeline)).scene()
        scene.overlay = {cell: look._replace(cursor=False) for cell, look in scene.overlay.items()}
        explored, bare, is_solved = scene.base, draft.base, isinstance(self.outcome, Solved)

        def base(row: int, column: int) -> Look:
            look, ground = explored(row, column), bare(row, column)
            if look.line and not is_solved:  # the way to the last cell would pass for an answer
                look = look._replace(line=0)
            if look.role in (Role.FRONTIER, Role.CLOSED):  # here a digit is always a cell's cost
                look = look._replace(label=str(ground.cost) if ground.cost > 1 else "", detail="")
            if (look.cost, look.tolls) != (ground.cost, ground.tolls):
                look = look._replace(cost=ground.cost, tolls=ground.tolls)
            return look

        scene.base, scene.facts = base, dict(self._facts) if is_solved else {}
        if not is_solved:
            scene.overlay, scene.landmarks = {}, self._bare.landmarks
        return scene

    def sentence(self, best: Outcome | None) -> Sentence:
        """What the strategy found, and how far that is from the best, once that is known."""
        effort, found = f"{self.strategy.name} expanded {self.expanded:,}", self.outcome
        if found is None:
            return Sentence(f"{effort} so far…", "faint")
        if not isinstance(found, Solved):
            return Sentence(f"{effort}. {verdict(self.board, found)}", TONES[found.status])
        playback = playback_of(self.board, found)
        text = f"{effort}, and found {playback.measure()}"
        if isinstance(best, Solved) and best.optimal and found.cost - best.cost > 1e-9:
            return Sentence(f"{text}; the {playback.best} is {format_cost(best.cost)}.", "warning")
        is_best = found.optimal or (isinstance(best, Solved) and best.optimal)
        return Sentence(f"{text}, the {playback.best}." if is_best else f"{text}.", "good")
