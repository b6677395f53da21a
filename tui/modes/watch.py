"""Watching one search, a step at a time or running."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, ClassVar, NamedTuple

from core.board import Cell
from core.running.task import SLICE, Task
from core.search.events import EXPANSIONS, SearchStep, Work, progress
from core.search.outcomes import Impossible, Solved, Unknown
from core.words import capitalised, format_cell
from puzzles.shared.display.scene import Role, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline
from tui.frame import MENU_MARK, Frame, Panel, Row, Span, TimelineState
from tui.modes.base import Command
from tui.modes.breakpoints import Breakpoints
from tui.modes.player import Player
from tui.modes.replay import SearchMode
from tui.panels.code import code_rows
from tui.panels.own_code import extra_panels
from tui.panels.search_map import map_rows
from tui.panels.stats import stats_rows
from tui.panels.tree import tree_rows
from tui.panels.why import why_rows
from tui.prompts import Prompts
from tui.verdicts import TONES, shown_verdict

PANELS: dict[str, Callable[[Timeline[Any], int, int, int], list[Row]]] = {
    "Code": code_rows,
    "Tree": tree_rows,
    "Map": map_rows,
    "Stats": stats_rows,
}
"""Each of these makes a panel's rows from a timeline, a position, a width and a height."""
FASTEST_READ = 30
"""Above so many steps a second, the sentence of the step before is left out."""
HOW_TO_RUN = "Press Space to run the search, or → for one step."
RUNNING_YOURS = "Gridlight is running your code. Its steps will show when it ends."


class _Preview(NamedTuple):
    """A preview shows a node of the frontier, until the search moves on."""

    node_position: int
    chosen_at: int


class _Told(NamedTuple):
    position: int
    text: str


class _DrawnScene(NamedTuple):
    position: int
    scene: Scene


class WatchMode(SearchMode):
    """This mode shows a search at any of its steps, and explains each step."""

    title = "Watch"
    footer: ClassVar[tuple[str, ...]] = (
        *("run", "pause", "step_forward", "next_warning", "results", "faster", "compare"),
        *("list", "new_game", "learn", "share", "quit", "edit"),
    )
    is_watching = True

    def __init__(self, prompts: Prompts, timeline: Timeline[Any], speed: float) -> None:
        super().__init__(prompts, timeline.board, Player(timeline, speed))
        self.timeline = timeline
        self.timelines = [timeline]
        self.breakpoints = Breakpoints(timeline)
        self.player.find_breakpoint = self.breakpoints.scan
        self._preview: _Preview | None = None
        self._last_drawn: _DrawnScene | None = None
        self._earlier = _Told(0, "")

    # Commands.

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        commands["previous_expansion"] = self._previous_expansion
        commands["next_expansion"] = self._next_expansion
        commands["previous_marker"] = self._previous_marker
        commands["next_marker"] = self._next_marker
        commands["breakpoint"] = self._choose_breakpoint
        strategy = self.timeline.strategy
        warnings = self.timeline.warnings
        if warnings and (strategy.recorder or not warnings.isdisjoint(strategy.steps)):
            commands["next_warning"] = self._next_warning
        return commands

    def _previous_expansion(self) -> None:
        self.go_to(self.timeline.previous_expansion(self.position) or 0)

    def _next_expansion(self) -> None:
        timeline = self.timeline
        if timeline.next_expansion(self.position) is None:
            timeline.record(self.position + self.player.lookahead, perf_counter() + SLICE)
        self.go_to(timeline.next_expansion(self.position) or len(timeline))

    def _previous_marker(self) -> None:
        self.go_to(self.timeline.previous_marker(self.position) or 0)

    def _next_marker(self) -> None:
        self.go_to(self.timeline.next_marker(self.position) or len(self.timeline))

    async def _next_warning(self) -> None:
        task = Task(_find_warning(self.timeline, self.position))
        if not await self.prompts.wait_for("Looking at step {done:,}", task):
            return
        if task.result is None:
            self.prompts.tell("There is no suspect step after this one.")
        else:
            self.go_to(task.result)

    async def _choose_breakpoint(self) -> None:
        self.player.pause()
        await self.breakpoints.choose(self.prompts)

    def point(self, origin: Cell, cell: Cell) -> None:
        """Set or clear a breakpoint on the cell of a click, and say so."""
        if origin != cell:
            return
        name = format_cell(cell)
        if cell in self.breakpoints.cells:
            self.breakpoints.toggle_cell(cell)
            self.prompts.tell(f"The run will no longer stop at {name}.")
        elif self._is_wall(cell):
            self.prompts.tell(f"{name} is a wall. Click an open cell to make the run stop there.")
        else:
            self.breakpoints.toggle_cell(cell)
            self.prompts.tell(f"The run will stop at {name}. Click it again to undo that.")

    def _is_wall(self, cell: Cell) -> bool:
        return self._scene().look(cell).role is Role.WALL

    def choose_in(self, panel: str, position: int) -> None:
        """Go to a row's step. A row of Why is a waiting node, which is only previewed."""
        if panel == "Why" and position <= len(self.timeline):
            self.player.pause()
            self._preview = _Preview(position, chosen_at=self.position)
        else:
            self.go_to(position)

    def cancel(self) -> bool:
        if self._preview:
            self._preview = None
            return True
        self.player.pause()
        return False

    # The frame.

    def frame(self) -> Frame:
        if self._preview and self._preview.chosen_at != self.position:
            self._preview = None
        shown = self._preview.node_position if self._preview else self.position
        earlier = "" if self._preview else self._earlier_sentence()
        title = "A node in the frontier" if self._preview else ""
        pane = self.pane(title, self.timeline, shown)
        self._last_drawn = _DrawnScene(shown, pane.scene)
        strategy = self.timeline.strategy
        return Frame(
            panes=[pane],
            state=self.state,
            sentences=self._sentences(shown),
            timeline=self.timeline_state(),
            earlier=earlier,
            corner=Span(strategy.title + MENU_MARK, "faint", command="strategy"),
            has_wide_code="Code" in self._extra_panels(shown),
        )

    def timeline_state(self) -> TimelineState:
        bar = super().timeline_state()
        bar.has_marker = lambda after, until: self.timeline.next_marker(after, until) is not None
        bar.has_warning = self.timeline.has_warning
        if self.breakpoints:
            bar.pace = f"{self.pace(is_brief=True)}  ◆ {self.breakpoints}"
            bar.rest = f"◆ {self.breakpoints}"
        return bar

    def _earlier_sentence(self) -> str:
        """Return the sentence of the step before, unless the run is too fast for it to be read.

        It is asked for before the step itself, as a view goes forward cheaply and back dearly.
        """
        before = self.position - 1
        is_hurried = self.player.flat_out or (self.player.running and self.speed > FASTEST_READ)
        if before < 1 or is_hurried:
            return ""
        if self._earlier.position != before:
            view = self.timeline.view_at(before)
            assert view.event
            self._earlier = _Told(before, view.explain(view.event))
        return self._earlier.text

    def _sentences(self, shown: int) -> list[Sentence]:
        sentences = self.timeline.view_at(shown).sentences()
        if self._preview:
            return [*sentences[:1], Sentence("Esc goes back to the search.", "faint")]
        if self.is_at_end:
            return self._closing(sentences[0]) if sentences else [self.ending()]
        if self.player.stopped_at == self.position:
            return [Sentence("Stopped at a breakpoint. Space goes on.", "warning"), *sentences[:1]]
        return sentences or [Sentence(self._opening())]

    def _opening(self) -> str:
        """Return what to say before the first step. A board's note is about our own searches."""
        is_users_search = self.timeline.strategy.recorder is not None
        if self.board.note and not is_users_search:
            return self.board.note
        runs_code = SearchStep.PRINT in self.timeline.strategy.steps  # A trace is only read.
        if is_users_search and runs_code and not len(self.timeline):
            return RUNNING_YOURS
        return HOW_TO_RUN

    def ending(self) -> Sentence:
        """Return the verdict of the search, which has ended."""
        outcome = self.timeline.outcome
        assert outcome
        # An error in a user's code goes on to quote its line, which the panels show already.
        text = shown_verdict(self.board, outcome).split("\n")[0]
        stopped_because = self.timeline.task.stopped_because
        if stopped_because and isinstance(outcome, Solved):
            text += f" Cut short: {stopped_because}."
        return Sentence(text, TONES[outcome.status])

    def _closing(self, explanation: Sentence) -> list[Sentence]:
        """Return the verdict and the explanation of the last step, with no reason given twice."""
        outcome = self.timeline.outcome
        view = self.timeline.view_at(len(self.timeline))
        assert view.event
        last_step = view.event[0]
        if last_step is SearchStep.FAULT and not self.timeline.task.failure:
            return [Sentence(explanation.text, "bad")]
        if isinstance(outcome, Unknown) and last_step in (SearchStep.FAULT, SearchStep.RETURN):
            return [self.ending()]  # It has the step's reason, and the line of any crash.
        if isinstance(outcome, Impossible) and last_step in view.steps_that_give_reason:
            return [Sentence("Impossible.", TONES[outcome.status]), explanation]
        return [self.ending(), explanation]

    # The panels.

    def panels(self) -> dict[str, Panel]:
        """Return the panels. A view's own replace ours, and its own frontier goes into Why."""
        panels: dict[str, Panel] = {"Why": self._why_rows}
        for name, rows in PANELS.items():
            panels[name] = partial(rows, self.timeline, self.position)
        panels |= self._extra_panels(self.position)
        panels.pop("Frontier", None)
        return panels

    def _extra_panels(self, position: int) -> dict[str, Panel]:
        return extra_panels(self.timeline.view_at(position))

    def _why_rows(self, width: int, height: int) -> list[Row]:
        own_frontier = self._extra_panels(self.position).get("Frontier")
        return why_rows(self.timeline, self.position, self._scene(), own_frontier, width, height)

    def _scene(self) -> Scene:
        """Return the scene at the player's position. The frame's is reused, as it may be slow."""
        if self._last_drawn and self._last_drawn.position == self.position:
            return self._last_drawn.scene
        return self.pane("", self.timeline, self.position).scene


def _find_warning(timeline: Timeline[Any], start: int) -> Work[int | None]:
    """Return the first position after `start` whose step is suspect, recording more if need be."""
    while True:
        index = timeline.log.first(timeline.warnings, start, len(timeline))
        if index is not None:
            return index + 1
        if timeline.finished:
            return None
        start = max(start, len(timeline))
        timeline.record(deadline=perf_counter() + SLICE)
        yield progress(len(timeline))


class MakingMode(WatchMode):
    """This mode shows a new board being made, which is replayed just as a search is."""

    title = "Make"
    footer = "run", "pause", "step_forward", "faster", "watch", "play", "cancel"
    is_watching = False

    @property
    def _is_search(self) -> bool:
        """Whether making the board expands nodes, so that counts of them mean something."""
        return any(step.kind in EXPANSIONS for step in self.timeline.strategy.steps)

    def ending(self) -> Sentence:
        outcome = self.timeline.outcome
        assert isinstance(outcome, Unknown)
        return Sentence(f"{capitalised(outcome.reason)}. Press w to search it.", "good")

    def panels(self) -> dict[str, Panel]:
        panels = super().panels()
        if not self._is_search:
            return {"Why": panels["Why"], "Code": panels["Code"]}
        return panels

    def _is_wall(self, cell: Cell) -> bool:
        return False  # Any rock may yet be dug out.
