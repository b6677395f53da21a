"""Watching one search, and stopping it at breakpoints."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from time import perf_counter
from typing import Any

from core.board import Cell
from core.running.task import SLICE, Task
from core.search.events import EXPANSIONS, BaseStep, SearchStep, Work, progress
from core.search.outcomes import Impossible, Solved, Unknown
from core.words import Sentence, capitalised, format_cell, join_words
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.timeline import Timeline
from puzzles.usercode.search.view import OwnSearchView
from tui.frame import Frame, Panel, Row
from tui.modes.base import Command
from tui.modes.player import Player
from tui.modes.replay import SearchMode
from tui.panels.own_code import OWN_PANELS
from tui.panels.repeats import repeats
from tui.panels.search import (
    code_rows,
    counters,
    frontier_rows,
    solution_rows,
    stats_rows,
    tree_rows,
)
from tui.panels.search_map import map_rows
from tui.panels.why import HOW_TO_START, evidence_rows, introduction, legend_rows
from tui.prompts import Prompts, ask
from tui.verdicts import TONES, verdict

PANELS: dict[str, Callable[[Timeline[Any], int, int, int], list[Row]]] = {
    "Map": map_rows,
    "Code": code_rows,
    "Tree": tree_rows,
    "Frontier": frontier_rows,
    "Solution": solution_rows,
    "Stats": stats_rows,
}


@dataclass
class Breakpoints:
    steps: set[BaseStep] = field(default_factory=set)
    cells: set[Cell] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.steps or self.cells)

    def __str__(self) -> str:
        steps = [step.title for step in sorted(self.steps)]
        return join_words([*steps, *map(format_cell, sorted(self.cells))], "or")

    def first_hit(
        self, timeline: Timeline[Any], start: int, stop: int, deadline: float
    ) -> tuple[int, bool]:
        """The player's `BreakpointFinder`, once it is given a timeline."""
        index = timeline.log.first(self.steps, start, stop)
        stop = stop if index is None else index + 1
        for position in range(start + 1, stop + 1) if self.cells else ():
            view = timeline.view_at(position)
            if any(view.touches(cell) for cell in self.cells):
                return position, True
            if position < stop and perf_counter() > deadline:
                return position, False
        return stop, index is not None


class WatchMode(SearchMode):
    title = "WATCH"
    is_watching = True

    def __init__(self, prompts: Prompts, timeline: Timeline[Any], speed: float) -> None:
        super().__init__(prompts, timeline.board, Player(timeline, speed))
        self.timeline, self.breakpoints = timeline, Breakpoints()
        self.timelines = [timeline]
        self.player.find_breakpoint = lambda *span: self.breakpoints.first_hit(timeline, *span)
        self.preview: tuple[int, int] | None = None
        """The position of an open node on show, and the position at which it was chosen."""
        self._last_scene: tuple[int, Scene] | None = None

    def _shown(self) -> int:
        if self.preview and self.preview[1] != self.player.position:
            self.preview = None
        return self.preview[0] if self.preview else self.player.position

    def frame(self) -> Frame:
        timeline, strategy = self.timeline, self.timeline.strategy
        bar = self.timeline_state()
        bar.has_marker = lambda after, until: timeline.next_marker(after, until) is not None
        bar.has_warning = timeline.has_warning
        if self.breakpoints:
            bar.pace = bar.pace.partition(", ")[0]
            bar.pace += f"  ◆ {self.breakpoints}"
        pane = self.pane(
            "A node in the frontier" if self.preview else "Board", timeline, self._shown()
        )
        self._last_scene = self._shown(), pane.scene
        counts = counters(timeline, self.player.position)
        about = f"{strategy.name} · {strategy.summary}"
        frame = Frame([pane], self.state, self._words(), bar, counts, about, self.player.at_end)
        frame.has_wide_code = isinstance(timeline.view_at(self._shown()), OwnSearchView)
        return frame

    def ending(self) -> Sentence:
        outcome = self.timeline.outcome
        assert outcome
        # An error in a user's code goes on to quote its line, which the panels show already.
        text = verdict(self.board, outcome).partition("\n")[0]
        cut = self.timeline.task.stopped_because
        if cut and isinstance(outcome, Solved):
            text += f" Cut short: {cut}."
        return Sentence(text, TONES[outcome.status])

    def _words(self) -> list[Sentence]:
        view = self.timeline.view_at(self._shown())
        note = "" if self.timeline.strategy.recorder else self.board.note  # it is about ours
        opening = note or "Press space to run the search, or → for one step."
        words = [Sentence(view.explain(view.event) if view.event else opening)]
        if self.preview:
            return [*words, Sentence("Esc goes back to the search.", "faint")]
        if self.player.at_end:
            return self._closing(words[0]) if view.event else [self.ending()]
        if self.player.stopped_at == self.player.position:
            return [Sentence("Breakpoint.", "warning"), *words]
        return words

    def _closing(self, last_step: Sentence) -> list[Sentence]:
        """The verdict leaves its reason to the last step, if that has just given it."""
        ending = self.ending()
        if (
            self.timeline.log[len(self.timeline) - 1][0] is SearchStep.FAULT
            and ending.tone == "good"
        ):
            return [Sentence(f"Wrong answer. {last_step.text}", "bad")]
        status, _, reason = ending.text.partition(": ")
        if (
            isinstance(self.timeline.outcome, Impossible)
            and reason
            and repeats(reason, last_step.text)
        ):
            ending = ending._replace(text=f"{status}.")
        return [ending, last_step]

    def panels(self) -> dict[str, Panel]:
        position = self.player.position
        rest = {name: partial(rows, self.timeline, position) for name, rows in PANELS.items()}
        panels: dict[str, Panel] = {"Why": self._why_rows, **rest}
        if not isinstance(self.timeline.view_at(position), OwnSearchView):
            return panels
        own = {name: partial(self._own_rows, name) for name in OWN_PANELS}
        return {"Why": self._why_rows, **own, **panels, **own}  # their own code comes early

    def _own_rows(self, name: str, width: int, height: int) -> list[Row]:
        view = self.timeline.view_at(self.player.position)
        assert isinstance(view, OwnSearchView)
        return OWN_PANELS[name](view, width, height)

    def _why_rows(self, width: int, height: int) -> list[Row]:
        timeline, position = self.timeline, self.player.position
        if self._last_scene and self._last_scene[0] == position:
            scene = self._last_scene[1]  # making one can mean a survey of the board
        else:
            scene = self.pane("", timeline, position).scene
        rows = evidence_rows(scene, width, height) if position else []
        has_frontier = timeline.tree.frontier_size(position) > 0
        if isinstance(timeline.view_at(position), OwnSearchView):
            rows += self._own_rows("Frontier", width, height - len(rows)) if position else []
        elif has_frontier and not rows:
            rows = frontier_rows(timeline, position, width, height)
        elif has_frontier and (room := height - len(rows) - 1) > 3:
            rows += Row(""), *frontier_rows(timeline, position, width, room)[:room]
        if rows:  # and the key to the colours, for as long as there is room
            legend = legend_rows(scene, self.puzzle, width, height)
            gap = height - len(rows) - len(legend)
            return [*rows, *[Row("")] * gap, *legend] if gap > 0 else rows
        return introduction(scene, self.puzzle, width, height, "" if position else HOW_TO_START)

    def choose_in(self, panel: str, position: int) -> None:
        if panel in ("Why", "Frontier") and position <= len(self.timeline):
            self.player.pause()
            self.preview = position, self.player.position
        else:
            self.go_to(position)

    def cancel(self) -> bool:
        if not self.preview:
            self.player.pause()
        self.preview = None
        return True

    def commands(self) -> dict[str, Command]:
        timeline, player, seek = self.timeline, self.player, self.player.seek
        return (
            super().commands()
            | self.cell_text_commands([timeline])
            | {
                "previous_expansion": lambda: seek(
                    timeline.previous_expansion(player.position) or 0
                ),
                "next_expansion": self._next_expansion,
                "previous_marker": lambda: seek(timeline.previous_marker(player.position) or 0),
                "next_marker": lambda: seek(timeline.next_marker(player.position) or len(timeline)),
                "breakpoint": self._choose_breakpoint,
            }
            | ({"next_warning": self._next_warning} if timeline.warnings else {})
        )

    async def _next_warning(self) -> None:
        timeline, position = self.timeline, self.player.position

        def find() -> Work[int | None]:
            start = position
            while (index := timeline.log.first(timeline.warnings, start, len(timeline))) is None:
                if timeline.finished:
                    return None
                start = max(start, len(timeline))
                timeline.record(deadline=perf_counter() + SLICE)
                yield progress(len(timeline))
            return index + 1

        task = Task(find())
        if await self.prompts.wait_for("Looking at step {done:,}", task):
            if task.result is None:
                self.prompts.tell("There is no suspect step after this one.")
            else:
                self.player.seek(task.result)

    def _next_expansion(self) -> None:
        timeline, position = self.timeline, self.player.position
        if timeline.next_expansion(position) is None:
            timeline.record(position + self.player.lookahead, perf_counter() + SLICE)
        self.player.seek(timeline.next_expansion(position) or len(timeline))

    def point(self, origin: Cell, cell: Cell) -> None:
        if origin == cell:
            self.breakpoints.cells ^= {cell}

    async def _choose_breakpoint(self) -> None:
        self.player.pause()
        chosen, code = self.breakpoints.steps, self.timeline.strategy.code
        choices: dict[BaseStep | str, str] = {
            step: f"{'◆' if step in chosen else ' '} {step.title:<15}{code.lines[line].strip()}"
            for step, line in code.line_of.items()
        }
        choices = {"cell": "  A cell…", **choices, "none": "  Clear all breakpoints"}
        choice = await self.prompts.choose("Stop the run at", choices)
        if isinstance(choice, BaseStep):
            self.breakpoints.steps ^= {choice}
        elif choice == "none":
            self.breakpoints = Breakpoints()
        elif choice and (cell := await ask(self.prompts, "Stop at cell (row,column)", self._cell)):
            self.point(cell, cell)

    def _cell(self, text: str) -> Cell:
        scene = self.timeline.view_at(0).scene()
        if match := re.fullmatch(r"\W*([0-9]{1,9})\W+([0-9]{1,9})\W*", text):
            row, column = int(match[1]), int(match[2])
            if scene.holds((row, column)):
                return row, column
        raise ValueError(f"Type a cell from 1,1 to {scene.height},{scene.width}.")


class MakingMode(WatchMode):
    """Watching a new board being made."""

    title = "MAKE"
    is_watching = False

    def ending(self) -> Sentence:
        outcome = self.timeline.outcome
        assert isinstance(outcome, Unknown)
        return Sentence(f"{capitalised(outcome.reason)}. w searches it.", "good")

    @property
    def _is_search(self) -> bool:
        return any(step.kind in EXPANSIONS for step in self.timeline.strategy.code.line_of)

    def frame(self) -> Frame:
        frame = super().frame()
        return frame if self._is_search else replace(frame, counters="")

    def panels(self) -> dict[str, Panel]:
        panels = super().panels()
        names = panels.keys() - {"Solution"} if self._is_search else ("Why", "Code")
        return {name: panel for name, panel in panels.items() if name in names}

    def cancel(self) -> bool:
        return False
