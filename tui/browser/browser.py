"""The browser's state, and what each of its keys does."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from tui.browser.grid import Grid
from tui.browser.section import Opener, Section
from tui.keys import command_for

SECTION_COMMANDS = "list", "new_game", "learn"
APP_COMMANDS = "theme", "quit"
"""The browser leaves these to the app."""
_SHARED_COMMANDS = (
    *("left", "right", "up", "down", "first", "last", "previous_page", "next_page"),
    *("pick", "next_panel", "previous_panel", "cancel", "help"),
    *SECTION_COMMANDS,
    *APP_COMMANDS,
)
"""These have the keys that they have in the rest of the app."""


class Catalogue(Protocol):
    """A catalogue holds all that the browser offers for one puzzle."""

    @property
    def sections(self) -> Sequence[Section]: ...

    @property
    def shortcuts(self) -> Mapping[str, Opener]:
        """What can be opened from any section, by the name of its command."""

    def section_for(self, command: str) -> Section:
        """Return the section that one of `SECTION_COMMANDS` leads to."""


class FooterEntry(NamedTuple):
    key: str
    label: str
    command: str


class Browser:
    """A browser has a list of sections, and the grid of one of them. One of those has the keys."""

    def __init__(
        self, puzzles: Sequence[str], puzzle: str, catalogue_of: Callable[[str], Catalogue]
    ) -> None:
        self.puzzles = puzzles
        self.puzzle = puzzle
        self.news = ""
        """Something to say until the next key, such as how a lesson went."""
        self.can_quit = True
        self.is_in_sections = False
        self.is_finding = False
        self.shows_help = False
        self.is_closed = False
        self.choice: Opener | None = None
        """What to open, once the browser is closed."""
        self._catalogue_of = cache(catalogue_of)
        self._grid_of = cache(Grid)
        self.section = self.sections[0]

    @property
    def catalogue(self) -> Catalogue:
        return self._catalogue_of(self.puzzle)

    @property
    def sections(self) -> Sequence[Section]:
        return self.catalogue.sections

    @property
    def grid(self) -> Grid:
        return self._grid_of(self.section)

    def work(self) -> bool:
        """Do a little of the reading that is left, and return whether there was any."""
        return self.grid.read_on() or any(section.prepare() for section in self.sections)

    # Keys.

    def press(self, key: str, character: str | None) -> str | None:
        """Handle a key. If it is for one of `APP_COMMANDS`, return that."""
        is_text = character is not None and character.isprintable()
        if self.is_finding and is_text:
            self.grid.find(f"{self.grid.query}{character}")
        elif self.is_finding and key == "backspace":
            self.grid.find(self.grid.query[:-1])
        elif character == "/":
            self.run("find")
        else:
            offered = {*_SHARED_COMMANDS, *self.catalogue.shortcuts, *self._puzzle_commands}
            if not self.can_quit:
                offered.remove("quit")
            command = command_for(key, offered)
            if command in APP_COMMANDS:
                return command
            if command:
                self.run(command)
        return None

    @property
    def _puzzle_commands(self) -> dict[str, str]:
        return {f"puzzle {number}": name for number, name in enumerate(self.puzzles, 1)}

    def run(self, command: str) -> None:
        """Run a command, for a key or for a click on one of the bars."""
        self.news = ""
        was_showing_help = self.shows_help
        self.shows_help = command == "help" and not was_showing_help
        if was_showing_help and command in ("cancel", "pick"):
            return
        if command == "cancel":
            self._go_back()
        elif command == "find":
            self.is_finding = True
            self.is_in_sections = False
        elif command in ("next_panel", "previous_panel"):
            self.is_in_sections = not self.is_in_sections
        elif command in SECTION_COMMANDS:
            self.enter(self.catalogue.section_for(command))
        elif command in self._puzzle_commands:
            self._change_puzzle(self._puzzle_commands[command])
        elif command in self.catalogue.shortcuts:
            self.close(self.catalogue.shortcuts[command])
        elif self.is_in_sections:
            self._run_in_sections(command)
        else:
            self._run_in_grid(command)

    def _run_in_sections(self, command: str) -> None:
        number = self.sections.index(self.section)
        if command in ("right", "pick"):
            self.is_in_sections = False
        elif command == "up":
            self._show(self.sections[number - 1])
        elif command == "down":
            self._show(self.sections[(number + 1) % len(self.sections)])
        elif command == "first":
            self._show(self.sections[0])
        elif command == "last":
            self._show(self.sections[-1])

    def _run_in_grid(self, command: str) -> None:
        grid = self.grid
        rows = {"up": -1, "down": 1, "previous_page": -grid.rows, "next_page": grid.rows}
        places = {
            "left": grid.place - 1,
            "right": grid.place + 1,
            "first": 0,
            "last": len(grid.indexes) - 1,
        }
        if command == "pick" and grid.selected:
            self.close(grid.selected.open)
        elif command == "left" and grid.place % grid.columns == 0:
            self.is_in_sections = True
        elif command in rows:
            grid.move(rows[command])
        elif command in places:
            grid.select(places[command])

    # Going places.

    def enter(self, section: Section) -> None:
        """Show a section, and give its grid the keys."""
        self._show(section)
        self.is_in_sections = False

    def open_at(self, place: int) -> None:
        """Handle a click on an item."""
        self.is_in_sections = False
        self.grid.select(place)
        self.run("pick")

    def _show(self, section: Section) -> None:
        self._stop_finding()
        self.news = ""
        self.shows_help = False
        self.section = section

    def _change_puzzle(self, puzzle: str) -> None:
        """Go to the same section of another puzzle, or to its first if it has no such section."""
        self.puzzle = puzzle
        namesakes = (section for section in self.sections if section.title == self.section.title)
        self._show(next(namesakes, self.sections[0]))

    def _stop_finding(self) -> None:
        if self.is_finding:
            self.is_finding = False
            self.grid.find("")

    def _go_back(self) -> None:
        if self.is_finding:
            self._stop_finding()
        else:
            self.close()

    def close(self, choice: Opener | None = None) -> None:
        """Close the browser, and have any choice opened."""
        self._stop_finding()
        self.is_closed = True
        self.choice = choice

    # Words.

    @property
    def heading(self) -> str:
        """The line above the grid, unless there is news."""
        grid = self.grid
        if not self.is_finding:
            return self.section.about
        if grid.is_reading:
            return f"Looking through {len(self.section):,} so far…"
        if not grid.query:
            return "Type a name or a number."
        return "" if grid.indexes else f"Nothing in {self.section.title} matches."

    @property
    def footer(self) -> list[FooterEntry]:
        """The keys that matter just now, the most important first."""
        back = FooterEntry("Esc", "Back", "cancel")
        if self.shows_help:
            return [back]
        selected = self.grid.selected
        if self.is_in_sections:
            entries = [FooterEntry("Enter", "Choose", "pick"), FooterEntry("↑↓", "Section", "down")]
        else:
            entries = [FooterEntry("Enter", selected.verb, "pick")] if selected else []
            entries.append(FooterEntry("Tab", "Sections", "next_panel"))
        if self.is_finding:
            return [*entries, back]
        entries += [back, FooterEntry("/", "Find", "find")]
        if "new" in self.catalogue.shortcuts:
            entries.append(FooterEntry("n", "New board", "new"))
        entries.append(FooterEntry("o", "Open a file", "open"))
        if self.can_quit:
            entries.append(FooterEntry("q", "Quit", "quit"))
        return entries
