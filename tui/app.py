"""The app: a screen for each puzzle, and the one loop that drives whichever is in view."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from time import perf_counter
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import ThemeProvider

from puzzles.registry import PUZZLES
from tui.drawing.colours import Depth
from tui.drawing.palette import LIGHT, Palette
from tui.flows.boards import open_launch
from tui.flows.commands import run_command
from tui.flows.recovery import Recovery
from tui.modes.edit import EditMode
from tui.screens.closing import SafePalette
from tui.screens.dialogs import DialogPrompts
from tui.screens.keys import KEYS, key_label
from tui.screens.puzzle import FRAME_TIME, PuzzleScreen
from tui.screens.type_ahead import TypeAhead
from tui.session.session import Launch, Session
from tui.signals import ending_on_signals
from tui.stores.drafts import DraftStore
from tui.stores.settings import Settings

LONGEST_TICK, RESTING_TICK = 0.25, 0.05


class Gridlight(App[None]):
    TITLE = "Gridlight"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False  # Textual fails to select in a widget that has just been removed
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    def __init__(self, launch: Launch | None = None, settings: Settings | None = None) -> None:
        super().__init__()
        self.type_ahead = TypeAhead(self, super().on_event)
        prompts = DialogPrompts(self, self.type_ahead.ready, self._show_tab)
        self.session = Session(prompts, launch or Launch(), settings or Settings())
        self.recovery = Recovery(self.session, DraftStore())
        self._is_quitting = False
        self.puzzle_screens = {
            name: PuzzleScreen(self.session, tab, self.start_command)
            for name, tab in self.session.tabs.items()
        }

    @property
    def puzzle_screen(self) -> PuzzleScreen:
        return self.puzzle_screens[self.session.tab.puzzle.name]

    def run(self, **options: Any) -> None:
        with ending_on_signals(self._end_on_signal):
            return super().run(**options)

    def _end_on_signal(self) -> None:
        self.recovery.keep()
        self.session.close()  # now, as a terminal that has gone can stall the way out
        self.exit()

    async def on_mount(self) -> None:
        if (theme := self.session.settings.theme) and theme in self.available_themes:
            self.theme = theme
        self.theme_changed_signal.subscribe(self, self._on_new_theme)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh(layout=True))
        for name in self.puzzle_screens:
            self.add_mode(name, partial(self.puzzle_screens.__getitem__, name))
        await self._show_tab()
        self._start(self._open)
        self.run_worker(self.type_ahead.run())
        self.run_worker(self._drive())

    async def _open(self) -> None:
        await open_launch(self.session)
        await self.recovery.offer()

    def on_unmount(self) -> None:
        self.recovery.close()
        self.session.close()

    async def _drive(self) -> None:
        """Searches run here in slices, so keys are answered between them."""
        before = perf_counter()
        while True:
            elapsed, before = min(perf_counter() - before, LONGEST_TICK), perf_counter()
            is_busy = self.puzzle_screen.is_active and self.puzzle_screen.tick(elapsed)
            self.recovery.tick()
            period = RESTING_TICK if self.puzzle_screen.is_resting else FRAME_TIME
            rest = 0 if is_busy else before + period - perf_counter()
            await asyncio.sleep(max(0.001, rest))

    async def _show_tab(self) -> None:
        if self.current_mode != self.session.tab.puzzle.name:
            await self.switch_mode(self.session.tab.puzzle.name)
        dark, paper = self.current_theme.dark, self.puzzle_screen.styles.background
        is_known = paper.ansi is None and paper.a == 1
        fallback = (Palette() if dark else LIGHT).paper
        mono = bool(os.environ.get("NO_COLOR"))
        depth = Depth.of(self.console.color_system)
        self.session.palette = Palette(dark, paper.hex6 if is_known else fallback, mono, depth)
        self.puzzle_screen.repaint()

    def _on_new_theme(self, _theme: object) -> None:
        self.session.settings.theme = self.theme
        self.session.settings.save()
        self.call_after_refresh(self._show_tab)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not self.screen_stack:
            return  # the app is closing
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.type_ahead.keys.put_nowait(event)
        else:
            await super().on_event(event)

    def start_command(self, name: str) -> None:
        """A click may arrive while a command is at work, or after its dialog has opened."""
        if self.type_ahead.ready.is_set() and self.puzzle_screen.is_active:
            self.puzzle_screen.end_drags()
            self.clear_notifications()  # they have been read, and would cover what comes next
            self._start(partial(run_command, self.session, name))

    def _start(self, command: Callable[[], Awaitable[None]]) -> None:
        """A command may wait for a dialog, so it runs in a worker."""

        async def run() -> None:
            try:
                await command()
                await self._show_tab()
            finally:
                self.type_ahead.ready.set()

        self.type_ahead.ready.clear()
        self.run_worker(run())

    async def action_quit(self) -> None:
        async def confirm() -> None:
            self.session.has_quit = await self.session.may_quit()
            self._is_quitting = False
            if self.session.has_quit:
                self.exit()

        if not self._is_quitting:
            self._is_quitting = True
            self._start(confirm)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, SafePalette):
            self.push_screen(SafePalette(id="--command-palette"))

    def search_themes(self) -> None:
        self.push_screen(SafePalette([ThemeProvider], placeholder="Search for themes…"))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        def entry(title: str, keys: str, action: str) -> SystemCommand:
            return SystemCommand(title, f"Key: {keys}", partial(screen.run_action, action))

        if screen is self.puzzle_screen:
            offered = {active.binding.action for active in screen.active_bindings.values()}
            for key in KEYS:
                if key.tooltip and key.action in offered:
                    yield entry(key.tooltip, key_label(self, key), key.action)
            for n, name in enumerate(PUZZLES, 1):
                yield entry(f"Go to the {name} screen", str(n), f"command('puzzle {n}')")
            if isinstance(mode := self.session.tab.mode, EditMode):
                for tool in mode.editor.tools():
                    yield entry(tool.label, tool.key, f"command('tool {tool.key}')")
        yield SystemCommand("Theme", "Choose from all the themes", self.action_change_theme)
