"""The app: three workbenches, the keyboard, and the one loop that drives whichever is in view."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from core.board import RuleError, listed
from puzzles.build import AnyBoard
from puzzles.options import Options
from tui.commands import BY_KEY, COMMANDS
from tui.drawing.palette import LIGHT, Palette
from tui.modes.base import Reply
from tui.screens import boards
from tui.screens.dialogs import Choice, Working
from tui.screens.link import LinkScreen
from tui.screens.maze import MazeScreen
from tui.screens.surface import FRAME_TIME
from tui.screens.traffic import TrafficScreen
from tui.screens.workbench import Workbench
from tui.settings import Settings
from tui.shelf import Place, Shelf

SCREENS = MazeScreen, LinkScreen, TrafficScreen
LONGEST_TICK = 0.25


@dataclass
class Launch:
    """What the command line asked for."""

    shelf: Shelf | None = None
    position: int = 0
    strategy: str | None = None
    heuristic: str | None = None
    options: Options = field(default_factory=Options)
    notes: list[str] = field(default_factory=list)


class Gridlight(App[None]):
    TITLE = "Gridlight"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012 - Textual declares it so

    def __init__(self, launch: Launch | None = None, settings: Settings | None = None) -> None:
        super().__init__()
        self.launch, self.settings = launch or Launch(), settings or Settings()
        self.made_here = Shelf.empty()
        self.unsaved: set[AnyBoard] = set()
        """Edited boards that are in use, but in no file."""
        self._shelves = [Shelf.of(screen.puzzle, self.launch.options) for screen in SCREENS]
        self.benches: dict[str, Workbench] = {
            screen.puzzle: screen(self, self._last_place(screen.puzzle, bundled))
            for screen, bundled in zip(SCREENS, list(self._shelves), strict=True)
        }
        self.bench = self.benches["maze"]
        self.is_asking = False

    def _last_place(self, puzzle: str, bundled: Shelf) -> Place:
        place = None
        if (mark := self.settings.boards.get(puzzle)) and not self.launch.shelf:
            place = Shelf.reopen(mark, bundled)
        if not place or place.board.puzzle != puzzle:
            place = bundled.find(0)[0] or Shelf.of(puzzle, Options()).find(0)[0]
        assert place
        self._shelve(place)
        return place

    async def on_mount(self) -> None:
        if self.settings.theme in self.available_themes:
            self.theme = self.settings.theme or self.theme
        self.theme_changed_signal.subscribe(self, self._on_new_theme)
        for puzzle, bench in self.benches.items():
            self.add_mode(puzzle, partial(_itself, bench))
        await self.switch_mode("maze")
        self._start(self._open_launch())
        self.run_worker(self._drive())

    async def _open_launch(self) -> None:
        launch, traffic = self.launch, self.benches["traffic"]
        if launch.shelf:
            await boards.open_shelf(self.bench, launch.shelf, launch.position)
        for note in filter(None, (self.settings.notice, *launch.notes)):
            self.bench.tell(note)
        if launch.heuristic and isinstance(traffic, TrafficScreen):
            traffic.use_heuristic(launch.heuristic)
            if not launch.shelf:
                self.do_traffic()
        if launch.strategy:
            able = [
                bench
                for bench in (self.bench, *self.benches.values())
                if bench.prefer(launch.strategy)
            ]
            if able and not launch.shelf:
                self._switch(able[0].puzzle)

    def on_unmount(self) -> None:
        for bench in self.benches.values():
            bench.watching.timeline.stop("the app has closed")

    async def _drive(self) -> None:
        """Searches run here in slices, so keys are answered between them."""
        before = perf_counter()
        while True:
            elapsed, before = min(perf_counter() - before, LONGEST_TICK), perf_counter()
            is_busy = self.bench.is_active and self.bench.tick(elapsed)
            await asyncio.sleep(
                0.001 if is_busy else max(0.001, before + FRAME_TIME - perf_counter())
            )

    @property
    def palette(self) -> Palette:
        dark, paper = self.current_theme.dark, self.bench.styles.background
        default = Palette() if dark else LIGHT
        is_known = paper.ansi is None and paper.a == 1
        return Palette(
            dark, paper.hex6 if is_known else default.paper, bool(os.environ.get("NO_COLOR"))
        )

    def _on_new_theme(self, _theme: object) -> None:
        self.settings.theme = self.theme
        self.settings.save()
        self.call_after_refresh(self.bench.repaint)

    # Boards.

    def _shelve(self, place: Place) -> None:
        place.shelf.read_ahead(place.position)
        if place.shelf not in self._shelves:
            self._shelves = [s for s in self._shelves if not s.is_same_as(place.shelf)] + [
                place.shelf
            ]

    def shelves_for(self, puzzle: str) -> list[Shelf]:
        return [shelf for shelf in self._shelves if shelf.has(puzzle)]

    def show(self, place: Place) -> Workbench:
        """On its own puzzle's screen. If a draft is open there, the user is asked first."""
        bench = self.benches[place.board.puzzle]
        if bench is not self.bench and bench.has_unsaved_draft:
            self._switch(bench.puzzle)
            if reply := bench.leaving(lambda: self._show_on(bench, place), keeping=False):
                self._start(reply)
        else:
            self._show_on(bench, place)
        return bench

    def _show_on(self, bench: Workbench, place: Place) -> None:
        self._shelve(place)
        bench.show(place)
        self._switch(bench.puzzle)
        if place.bookmark:
            self.settings.boards[bench.puzzle] = place.bookmark
            self.settings.save()

    def _switch(self, puzzle: str) -> None:
        if self.bench is not self.benches[puzzle]:
            self.bench.mode.leave()
            self.bench = self.benches[puzzle]
            self.switch_mode(puzzle)

    # Commands.

    def _handler(self, name: str) -> Callable[[], Reply] | None:
        owners = self.bench.mode, self.bench, self
        return next(filter(None, (getattr(owner, f"do_{name}", None) for owner in owners)), None)

    def run_command(self, name: str) -> None:
        if (handler := self._handler(name)) and not self.is_asking:
            self.clear_notifications()  # they have been read, and would cover what comes next
            self.bench.mode.settle()
            with self._explaining_refusals():
                if reply := handler():
                    self._start(reply)
            self.bench.repaint()

    @contextmanager
    def _explaining_refusals(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.bench.complain(str(error)[0].upper() + str(error)[1:])

    def _start(self, reply: Awaitable[None]) -> None:
        async def converse() -> None:
            try:
                with self._explaining_refusals():
                    await reply
            finally:
                self.is_asking = False
            self.bench.repaint()

        self.is_asking = True
        self.run_worker(converse())

    async def on_event(self, event: events.Event) -> None:
        """Keys are handled here, in order, so that quick typing never lands on the wrong screen."""
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._let_dialog_open()
            if self.screen is self.bench and self._press(event):
                return
        await super().on_event(event)

    async def _let_dialog_open(self) -> None:
        deadline = perf_counter() + 0.5
        while self.is_asking and not self.screen.focused and perf_counter() < deadline:
            if isinstance(self.screen, Working):
                return
            await asyncio.sleep(0.005)

    def _press(self, event: events.Key) -> bool:
        if self.bench.mode.type_key(event.key, event.character):
            self.bench.repaint()
        elif command := BY_KEY.get(event.key) or BY_KEY.get(event.character or ""):
            self.run_command(command.name)
        else:
            return False
        return True

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if screen is self.bench:
            for name, command in COMMANDS.items():
                if self._handler(name):
                    yield SystemCommand(
                        command.title, f"Key: {command.key_label}", partial(self.run_command, name)
                    )
        yield SystemCommand("Theme", "Choose from all the themes", self.action_change_theme)

    def do_maze(self) -> None:
        self._switch("maze")

    def do_link(self) -> None:
        self._switch("link")

    def do_traffic(self) -> None:
        self._switch("traffic")

    def do_theme(self) -> None:
        self.theme = "textual-light" if self.current_theme.dark else "textual-dark"

    def do_quit(self) -> None:
        drafts = [bench for bench in self.benches.values() if bench.has_unsaved_draft]
        if not drafts and not self.unsaved:
            self.exit()
            return
        puzzles = sorted(
            {bench.puzzle for bench in drafts} | {board.puzzle for board in self.unsaved}
        )
        heading = f"There is unsaved work on the {listed(puzzles)} screen. s saves it."
        choices = {False: "Go back", True: "Quit without saving"}
        self.push_screen(Choice(heading, choices), lambda sure: self.exit() if sure else None)

    async def action_quit(self) -> None:
        self.do_quit()


def _itself(bench: Workbench) -> Workbench:
    return bench
