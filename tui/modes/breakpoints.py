"""The steps and the cells at which a running search stops."""

from time import perf_counter
from typing import Any

from core.board import Cell
from core.search.events import BaseStep
from core.words import format_cell, join_words
from puzzles.shared.display.timeline import Timeline
from puzzles.shared.option import one_cell
from tui.modes.player import Scan
from tui.prompts import Prompts, ask

_A_CELL = "cell"
_CLEAR_ALL = "none"


class Breakpoints:
    """These are the breakpoints of one search. They are false if none is set."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        self._timeline = timeline
        self.steps: set[BaseStep] = set()
        self.cells: set[Cell] = set()

    def __bool__(self) -> bool:
        return bool(self.steps or self.cells)

    def __str__(self) -> str:
        steps = [step.title for step in sorted(self.steps)]
        cells = [format_cell(cell) for cell in sorted(self.cells)]
        return join_words(steps + cells, "or")

    def toggle_cell(self, cell: Cell) -> None:
        self.cells ^= {cell}

    def scan(self, start: int, stop: int, deadline: float) -> Scan:
        """Find the first breakpoint after `start`, up to `stop`. This is a `BreakpointFinder`."""
        index = self._timeline.log.first(self.steps, start, stop)
        if index is not None:
            stop = index + 1
        if self.cells:  # the log cannot be searched for a cell, so each step is looked at
            for position in range(start + 1, stop + 1):
                view = self._timeline.view_at(position)
                if any(view.touches(cell) for cell in self.cells):
                    return Scan(position, is_breakpoint=True)
                if position < stop and perf_counter() > deadline:
                    return Scan(position, is_breakpoint=False)
        return Scan(stop, is_breakpoint=index is not None)

    async def choose(self, prompts: Prompts) -> None:
        """Ask the user for a breakpoint to set or to clear."""
        choice = await prompts.choose("Stop the run at", self._menu())
        if isinstance(choice, BaseStep):
            self.steps ^= {choice}
        elif choice == _CLEAR_ALL:
            self.steps.clear()
            self.cells.clear()
        elif choice == _A_CELL:
            cell = await ask(prompts, "Stop at cell (row,column)", self._read_cell)
            if cell:
                self.toggle_cell(cell)

    def _menu(self) -> dict[BaseStep | str, str]:
        code = self._timeline.strategy.code
        menu: dict[BaseStep | str, str] = {_A_CELL: "  A cell…"}
        for step, line in code.line_of.items():
            marker = "◆" if step in self.steps else " "
            menu[step] = f"{marker} {step.title:<15}{code.lines[line].strip()}"
        menu[_CLEAR_ALL] = "  Clear all breakpoints"
        return menu

    def _read_cell(self, text: str) -> Cell:
        scene = self._timeline.view_at(0).scene()
        cell = one_cell(text)
        if not scene.holds(cell):
            raise ValueError(f"Type a cell from 1,1 to {scene.height},{scene.width}.")
        return cell
