"""A strategy's whole search of a draft, which the editor draws over it."""

from functools import cached_property
from time import perf_counter
from typing import Any

from core.board import Board
from core.running.task import SLICE
from core.search.costs import is_cheaper
from core.search.outcomes import Outcome, Solved
from core.search.strategy import NODE, Strategy
from core.words import format_cost, plural
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline
from tui.verdicts import TONES, playback_of, verdict

SMALL_BOARD = 1600
"""A board of at most this many cells is searched before it is drawn, so that it cannot flicker."""
EVENTS_AT_ONCE = 16_000
SECONDS_AT_ONCE = 0.1
"""That first search stops at either of these limits, and goes on in the background."""
MOST_SECONDS = 10


class WhatIf:
    """A what-if is a search in the background, of which only the latest step is shown."""

    def __init__(self, board: Board, strategy: Strategy[Any]) -> None:
        self.board = board
        self.strategy = strategy
        self.is_small = board.height * board.width <= SMALL_BOARD
        self.has_begun = False
        """On a large board even the timeline is slow to make, so that waits for `advance`."""
        if self.is_small:
            self.has_begun = True
            self._timeline.record(EVENTS_AT_ONCE, perf_counter() + SECONDS_AT_ONCE)

    @cached_property
    def _timeline(self) -> Timeline[Any]:
        return puzzle_of(self.board).timeline(self.board, self.strategy)

    @property
    def outcome(self) -> Outcome | None:
        return self._timeline.outcome if self.has_begun else None

    @property
    def is_done(self) -> bool:
        return self.outcome is not None

    def advance(self) -> None:
        """Search for a slice of time."""
        self.has_begun = True
        self._timeline.record(deadline=perf_counter() + SLICE)
        if self._timeline.task.seconds > MOST_SECONDS:
            self.cancel(f"out of time after {MOST_SECONDS} s")

    def cancel(self, reason: str) -> None:
        if self.has_begun:
            self._timeline.task.cancel(reason)

    # The picture.

    @cached_property
    def _unsearched_scene(self) -> Scene:
        return puzzle_of(self.board).scene(self.board)

    def scene(self, draft: Scene) -> Scene:
        """Return the search so far, on the draft's ground. The only cursor will be the editor's."""
        scene = self._timeline.view_at(len(self._timeline)).scene()
        is_solved = isinstance(self.outcome, Solved)
        searched = scene.base
        ground = draft.base

        def base(row: int, column: int) -> Look:
            return _on_ground(searched(row, column), ground(row, column), is_solved=is_solved)

        scene.base = base
        scene.status = ()
        if is_solved:
            overlay = scene.overlay
            scene.overlay = {cell: look._replace(cursor=False) for cell, look in overlay.items()}
        else:
            scene.overlay = {}
            scene.key_cells = self._unsearched_scene.key_cells
        return scene

    # The sentence.

    def sentence(self, best: Outcome | None, state_noun: str) -> Sentence:
        """Say what the strategy found, and how far that is from the `best`, once that is known."""
        expanded = self._timeline.task.expanded if self.has_begun else 0
        noun = state_noun if self.strategy.unit == NODE else self.strategy.unit
        effort = f"{self.strategy.title} expanded {plural(expanded, noun)}"
        found = self.outcome
        if found is None:
            return Sentence(f"{effort} so far…", "faint")
        if not isinstance(found, Solved):
            return Sentence(f"{effort}. {verdict(self.board, found)}", TONES[found.status])
        playback = playback_of(self.board, found)
        text = f"{effort}, and found {playback.measure()}"
        optimum = best if isinstance(best, Solved) and best.optimal else None
        if optimum and is_cheaper(optimum.cost, found.cost):
            shortfall = f"the {playback.best} is {format_cost(optimum.cost)}"
            return Sentence(f"{text}; {shortfall}.", "warning")
        if optimum or found.optimal:
            return Sentence(f"{text}, the {playback.best}.", "good")
        return Sentence(f"{text}.", "good")


def _on_ground(look: Look, ground: Look, *, is_solved: bool) -> Look:
    """Return a searched cell as the editor shows it, with what the draft's `ground` says of it."""
    if look.line and not is_solved:  # the way to the last cell would pass for an answer
        look = look._replace(line=0)
    if look.role in (Role.FRONTIER, Role.CLOSED, Role.VISITED):  # here a bare digit is a cost
        label = ground.label or (str(ground.cost) if ground.cost > 1 else "")
        look = look._replace(label=label, detail="")
    if look.cost != ground.cost or look.tolls != ground.tolls:
        look = look._replace(cost=ground.cost, tolls=ground.tolls)
    return look
