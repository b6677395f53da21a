"""The Textual app: a screen for each puzzle, and the loop that gives the controller its time."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, ClassVar

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import ThemeProvider

from core.running.platform import SHORTEST_SLEEP
from tui.drawing.colours import Depth
from tui.drawing.palette import LIGHT, Palette
from tui.flows.controller import Controller
from tui.keys import KEYS, shown_key
from tui.screens.closing import SafePalette
from tui.screens.prompts import DialogPrompts
from tui.screens.puzzle import FRAME_TIME, PuzzleScreen
from tui.screens.themes import THEMES
from tui.screens.type_ahead import TypeAhead
from tui.session.session import Launch
from tui.signals import ending_on_signals
from tui.stores.settings import Settings

LONGEST_TICK = 0.25
"""A longer stall counts as this many seconds, so that a replay does not leap ahead after it."""
RESTING_TICK = 0.05


class Gridlight(App[None]):
    """The app shows a controller in the terminal. It holds no rules of its own."""

    TITLE = "Gridlight"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ALLOW_SELECT = False  # Textual fails to select in a widget that has just been removed
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    prompts_class = DialogPrompts

    def __init__(self, launch: Launch | None = None, settings: Settings | None = None) -> None:
        super().__init__()
        for theme in THEMES:
            self.register_theme(theme)
        self.type_ahead = TypeAhead(self, super().on_event)
        prompts = self.prompts_class(self, self.type_ahead.ready, self._show_tab)
        self.controller = Controller(prompts, launch, settings)
        self.session = self.controller.session
        self.puzzle_screens = {
            name: PuzzleScreen(self.controller, tab, self.start_command)
            for name, tab in self.session.tabs.items()
        }
        self._is_asking_to_quit = False

    @property
    def puzzle_screen(self) -> PuzzleScreen:
        """The screen of the tab that is in view."""
        return self.puzzle_screens[self.session.tab.puzzle.name]

    # Starting and ending.

    def run(self, **options: Any) -> None:
        with ending_on_signals(self._end_on_signal):
            return super().run(**options)

    async def on_mount(self) -> None:
        theme = self.session.settings.theme
        if theme and theme in self.available_themes:
            self.theme = theme
        self._known_theme = self.theme
        self.theme_changed_signal.subscribe(self, self._on_new_theme)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh(layout=True))
        for name in self.puzzle_screens:
            self.add_mode(name, partial(self.puzzle_screens.__getitem__, name))
        await self._show_tab()
        self._start(self.controller.start)
        self.run_worker(self.type_ahead.run())
        self.run_worker(self._keep_time())

    async def action_quit(self) -> None:
        if self.session.can_quit and not self._is_asking_to_quit:
            self._is_asking_to_quit = True
            self._start(self._quit_if_confirmed)

    async def _quit_if_confirmed(self) -> None:
        is_confirmed = await self.controller.quit()
        self._is_asking_to_quit = False
        if is_confirmed:
            self.exit()

    def _end_on_signal(self) -> None:
        self.controller.close()  # at once, as a terminal that has gone can stall the way out
        self.exit()

    def on_unmount(self) -> None:
        self.controller.close()

    # Time.

    async def _keep_time(self) -> None:
        """Tick for ever. Searches run in these slices, so keys are answered between them."""
        last_tick = perf_counter()
        while True:
            now = perf_counter()
            elapsed = min(now - last_tick, LONGEST_TICK)
            last_tick = now
            screen = self.puzzle_screen
            has_changed = self.controller.tick(elapsed, is_covered=not screen.is_active)
            screen.repaint_if_due(has_changed)
            next_tick = last_tick + self._tick_interval()
            await asyncio.sleep(max(SHORTEST_SLEEP, next_tick - perf_counter()))

    def _tick_interval(self) -> float:
        screen = self.puzzle_screen
        if screen.is_active and self.controller.busy:
            return 0
        return RESTING_TICK if screen.is_resting else FRAME_TIME

    # Showing.

    async def _show_tab(self) -> None:
        """Bring the screen of the session's tab into view, in the colours of the theme."""
        name = self.session.tab.puzzle.name
        if self.current_mode != name:
            await self.switch_mode(name)
        self.session.palette = self._palette_of_theme()
        self.puzzle_screen.repaint()

    def _palette_of_theme(self) -> Palette:
        is_dark = self.current_theme.dark
        background = self.puzzle_screen.styles.background
        if background.ansi is None and background.a == 1:
            paper = background.hex6
        else:  # the terminal's own background shows through, and its colour is unknown
            paper = Palette().paper if is_dark else LIGHT.paper
        is_mono = bool(os.environ.get("NO_COLOR"))
        return Palette(is_dark, paper, is_mono, Depth.of(self.console.color_system))

    def _on_new_theme(self, _theme: object) -> None:
        if self.theme != self._known_theme:  # Textual also announces the theme that it starts with
            self._known_theme = self.theme
            self.session.settings.theme = self.theme
        self.call_after_refresh(self._show_tab)

    # Keys and commands.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not self.screen_stack:
            return  # the app is closing
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.type_ahead.keys.put_nowait(event)
        else:
            await super().on_event(event)

    def start_command(self, name: str) -> None:
        """Start a command, unless a click has asked for it while another is still at work."""
        if self.type_ahead.ready.is_set() and self.puzzle_screen.is_active:
            self.puzzle_screen.view.cancel_gesture()
            self.clear_notifications()  # they have been read, and would cover what comes next
            self._start(partial(self.controller.run, name))

    def _start(self, command: Callable[[], Awaitable[None]]) -> None:
        """Run a command in a worker, as it may wait for a dialog. Keys wait until it is ready."""

        async def run() -> None:
            try:
                await command()
                await self._show_tab()
            finally:
                self.type_ahead.ready.set()

        self.type_ahead.ready.clear()
        self.run_worker(run())

    # Textual's command palette.

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, SafePalette):
            self.push_screen(SafePalette(id="--command-palette"))

    def search_themes(self) -> None:
        self.push_screen(SafePalette([ThemeProvider], placeholder="Search for themes…"))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if screen is self.puzzle_screen:
            yield from self._commands_of(self.puzzle_screen)
        yield SystemCommand("Theme", "Choose from all the themes", self.action_change_theme)
        if not self.session.launch.is_on_site:
            yield SystemCommand("Suspend", "Go to the shell, until fg", self.action_suspend_process)

    def _commands_of(self, screen: PuzzleScreen) -> Iterable[SystemCommand]:
        """Yield an entry for each command that a puzzle's screen offers just now."""
        titles = {key.command: key.help for key in KEYS}
        for number, name in enumerate(self.session.tabs, 1):
            titles[f"puzzle {number}"] = f"Go to the {name} screen"
        offered = screen.offered()
        for command, title in titles.items():
            if title and command in offered:
                key = shown_key(command)
                run = partial(screen.action_command, command)
                yield SystemCommand(title, f"Key: {key}" if key else "", run)
