"""Watching one search."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any

from core.board import Cell
from core.events import BaseStep
from core.replay.timeline import Timeline
from tui.frame import Frame, Hint, Panel, Stage, Words
from tui.modes.base import HELP, QUIT
from tui.modes.breakpoints import Breakpoints
from tui.modes.replay import ReplayMode
from tui.panels.frontier import frontier_rows
from tui.panels.listings import code_rows, solution_rows
from tui.panels.stats import counters, stats_rows
from tui.panels.tree import tree_rows
from tui.player import Player
from tui.verdicts import TONES, verdict

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

PANELS = {
    "Frontier": frontier_rows,
    "Code": code_rows,
    "Tree": tree_rows,
    "Solution": solution_rows,
    "Stats": stats_rows,
}
HINTS = [
    Hint("[]", "Board", "next_board"),
    Hint("a", "Strategy", "strategy"),
    Hint("o", "Open", "open"),
    Hint("v", "Solution", "solution"),
    Hint("c", "Compare", "compare"),
    Hint("p", "Play", "play"),
    Hint("h", "Hint", "hint"),
    Hint("e", "Edit", "edit"),
    Hint("tab", "Panel", "next_panel"),
    HELP,
    QUIT,
]


class WatchMode(ReplayMode):
    title = "WATCH"

    def __init__(self, bench: "Workbench", timeline: Timeline[Any], speed: float) -> None:
        super().__init__(bench, timeline.board, Player(timeline, speed))
        self.timeline, self.breakpoints = timeline, Breakpoints()
        self.player.watcher = lambda *span: self.breakpoints.first_hit(timeline, *span)
        self.preview: tuple[int, int] | None = None
        """The position of an open node on show, and the position at which it was chosen."""

    def _shown(self) -> int:
        if self.preview and self.preview[1] != self.player.position:
            self.preview = None
        return self.preview[0] if self.preview else self.player.position

    def frame(self) -> Frame:
        timeline, position, strategy = self.timeline, self.player.position, self.timeline.strategy
        ruler = self.ruler()._replace(
            has_marker=lambda *span: timeline.next_marker(*span) is not None
        )
        if self.breakpoints:
            ruler = ruler._replace(pace=f"{ruler.pace}  ◆ {self.breakpoints}")
        scene = timeline.view_at(self._shown()).scene()
        return Frame(
            [Stage("A node in the frontier" if self.preview else "Board", scene)],
            self.state,
            self._words(),
            ruler,
            counters(timeline, position),
            f"{strategy.name} · {strategy.summary}",
            [*self.transport_hints(), *HINTS],
        )

    def ending(self) -> Words:
        outcome = self.timeline.outcome
        assert outcome
        cut = self.timeline.cut_off if outcome.status == "solved" else None
        return Words(
            verdict(self.board, outcome) + f" Cut short: {cut}." * bool(cut), TONES[outcome.status]
        )

    def _words(self) -> list[Words]:
        view = self.timeline.view_at(self._shown())
        opening = self.board.note or "Press space to run the search, or → for one step."
        words = [Words(view.explain(view.event) if view.event else opening)]
        if self.preview:
            return [*words, Words("Esc goes back to the search.", "faint")]
        if self.player.at_end:
            return [self.ending(), *words * bool(view.event)]
        if self.player.stopped_at == self.player.position:
            return [Words("Breakpoint.", "warning"), *words]
        return words

    def panels(self) -> dict[str, Panel]:
        return {
            name: partial(rows, self.timeline, self.player.position)
            for name, rows in PANELS.items()
        }

    def choose_in(self, panel: str, position: int) -> None:
        if panel == "Frontier" and position <= len(self.timeline):
            self.player.pause()
            self.preview = position, self.player.position
        else:
            self.go_to(position)

    def do_cancel(self) -> None:
        if self.preview:
            self.preview = None
        else:
            self.player.pause()

    def do_previous_marker(self) -> None:
        self.player.seek(self.timeline.previous_marker(self.player.position) or 0)

    def do_next_marker(self) -> None:
        self.player.seek(self.timeline.next_marker(self.player.position) or len(self.timeline))

    def click(self, cell: Cell) -> None:
        self.breakpoints.cells ^= {cell}

    async def do_breakpoint(self) -> None:
        self.player.pause()
        points, code = self.breakpoints, self.timeline.strategy.code
        choices: dict[BaseStep | str, str] = {
            step: f"{' ◆'[step in points.steps]} {step.title:<15}{code.lines[line].strip()}"
            for step, line in code.line_of.items()
        }
        choices = {"cell": "  A cell…", **choices, "none": "  Clear all breakpoints"}
        choice = await self.bench.choose("Stop the run at", choices)
        if isinstance(choice, BaseStep):
            points.steps ^= {choice}
        elif choice == "none":
            self.breakpoints = Breakpoints()
        elif choice and (cell := await self.bench.ask("Stop at cell (row,column)", self._cell)):
            self.click(cell)

    def _cell(self, text: str) -> Cell:
        scene = self.timeline.view_at(0).scene()
        if match := re.fullmatch(r"\W*([0-9]{1,9})\W+([0-9]{1,9})\W*", text):
            row, column = int(match[1]), int(match[2])
            if row in scene.rows and column in scene.columns:
                return row, column
        raise ValueError(f"Type a cell from 1,1 to {scene.height},{scene.width}.")


class CarveMode(WatchMode):
    """Watching a new maze being dug."""

    title = "DIG"

    def ending(self) -> Words:
        return Words("The maze is dug, with one way between any two cells. w searches it.", "good")

    def panels(self) -> dict[str, Panel]:
        return {name: panel for name, panel in super().panels().items() if name != "Solution"}

    def do_cancel(self) -> None:
        self.bench.back_to_watching()
