"""Places for a run to stop: on a kind of event, or on a cell."""

from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from core.board import Cell
from core.replay.timeline import Timeline
from core.search.events import BaseStep
from core.words import format_cell, join_words


@dataclass
class Breakpoints:
    steps: set[BaseStep] = field(default_factory=set)
    cells: set[Cell] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.steps or self.cells)

    def __str__(self) -> str:
        return join_words(
            [step.title for step in sorted(self.steps)] + [*map(format_cell, sorted(self.cells))],
            "or",
        )

    def first_hit(
        self, timeline: Timeline[Any], start: int, stop: int, deadline: float
    ) -> tuple[int, bool]:
        """A `Watcher` for the player."""
        index = timeline.log.first(self.steps, start, stop)
        stop = stop if index is None else index + 1
        for position in range(start + 1, stop + 1) if self.cells else ():
            view = timeline.view_at(position)
            if any(view.touches(cell) for cell in self.cells):
                return position, True
            if position < stop and perf_counter() > deadline:
                return position, False
        return stop, index is not None
