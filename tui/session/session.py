"""The state of the whole app: a tab for each puzzle, the open sets of boards, and unsaved work."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from core.board import Board
from core.words import join_words
from puzzles.lessons.staging import Lesson
from puzzles.preferences import Preferences
from puzzles.registry import PUZZLES
from puzzles.shared.overrides import Overrides
from tui.drawing.palette import Palette
from tui.prompts import Prompts
from tui.session.board_set import BoardSet, Selection
from tui.session.classroom import Classroom
from tui.session.tab import Tab
from tui.stores.games import GameStore
from tui.stores.settings import Settings


class Notes:
    """This holds what a reader of boards has to say, until there is a screen to say it on."""

    def __init__(self) -> None:
        self._held: list[str] = []
        self._tell: Callable[[str], None] = self._held.append

    def __call__(self, note: str) -> None:
        self._tell(note)

    def deliver_to(self, tell: Callable[[str], None]) -> None:
        """Pass on the notes so far, and each later one as it comes."""
        self._tell = tell
        while self._held:
            tell(self._held.pop(0))


@dataclass
class Launch:
    """A launch holds what the command line asked for."""

    board_set: BoardSet | None = None
    position: int = 0
    """The index of the board to open in that set."""
    strategy: str | None = None
    preferences: Preferences = field(default_factory=Preferences)
    overrides: Overrides = field(default_factory=Overrides)
    """The overrides for the bundled boards."""
    notes: Notes = field(default_factory=Notes)
    step: int | None = None
    plays: bool = False
    puzzle: str | None = None
    """The puzzle to play, where no board is named."""
    level: str | None = None
    """The level to play, where no board is named."""
    learns: bool = False
    lesson: tuple[str, Lesson] | None = None
    """The lesson's name or its file, and its pages."""

    @property
    def has_search_options(self) -> bool:
        """Whether a strategy, a heuristic, a weight or a file of the user's own was given."""
        return bool(self.strategy) or self.preferences != Preferences()


class Session:
    """A session is all that one run of the app knows. The flows change it, on the user's behalf."""

    def __init__(self, prompts: Prompts, launch: Launch, settings: Settings) -> None:
        self.prompts = prompts
        self.launch = launch
        self.settings = settings
        self.games = GameStore(prompts)
        self.palette = Palette()
        """The colours of the screen, which exported pictures use too."""
        self.board_sets: list[BoardSet] = []
        """The sets that have been opened."""
        self.made_here = BoardSet.empty()
        self.unsaved: set[Board] = set()
        """Recovered boards that are in use, but in no file and no editor."""
        self.tabs = {
            name: Tab(prompts, self._first_selection(name), self.games, settings)
            for name in PUZZLES
        }
        first_tab = next(iter(self.tabs.values()))
        self.tab = self.tabs.get(settings.puzzle or "", first_tab)
        """The tab that is in view."""
        self.classroom: Classroom | None = None
        self.has_quit = False
        """Whether the user has chosen to leave, and so to give up any unsaved work."""
        self._game_keys: dict[str, str] = {}

    # Boards.

    def _first_selection(self, puzzle: str) -> Selection:
        """Return the board that a tab starts with: the one that it last had, or a bundled one."""
        bundled = BoardSet.of(puzzle, self.launch.overrides)
        self.board_sets.append(bundled)
        selection = self._reopen(puzzle, bundled) or bundled.find(0).selection
        if not selection:  # the command line's rules fit none of them
            selection = BoardSet.of(puzzle, Overrides()).find(0).selection
        assert selection
        self._keep_open(selection)
        return selection

    def _reopen(self, puzzle: str, bundled: BoardSet) -> Selection | None:
        mark = self.settings.boards.get(puzzle)
        if not mark or self.launch.board_set:
            return None
        selection = BoardSet.reopen(mark, bundled)
        return selection if selection and selection.board.puzzle == puzzle else None

    def _keep_open(self, selection: Selection) -> None:
        """List a board's set among the open ones, in place of an older reading of its source."""
        board_set = selection.board_set
        board_set.read_ahead(selection.position)
        if board_set not in self.board_sets:
            others = [known for known in self.board_sets if not known.has_source_of(board_set)]
            self.board_sets = [*others, board_set]

    def switch_to(self, puzzle: str) -> None:
        """Bring a puzzle's tab into view."""
        if self.tab is not self.tabs[puzzle]:
            self.tab.mode.leave()
            self.tab = self.tabs[puzzle]
            self._save_settings()

    def show(self, selection: Selection) -> None:
        """Show a board on its own puzzle's tab, in place of whatever was there."""
        self._keep_open(selection)
        self.switch_to(selection.board.puzzle)
        self.tab.show(selection)
        bookmark = selection.bookmark
        if bookmark:
            self.settings.boards[self.tab.puzzle.name] = bookmark
            self._save_settings()

    def let_go_of(self, path: Path) -> None:
        """Close a file in every set that is reading it, so that it can be replaced."""
        board_sets = set(self.board_sets)
        board_sets.update(tab.selection.board_set for tab in self.tabs.values())
        if self.launch.board_set:
            board_sets.add(self.launch.board_set)
        for board_set in board_sets:
            board_set.let_go_of(path)

    # Remembering and ending.

    def _save_settings(self) -> None:
        self.settings.puzzle = self.tab.puzzle.name
        self.settings.save()

    def remember_games(self) -> None:
        """Store which tabs are showing a game, so that the next start can show it too."""
        changed = {}
        for name, tab in self.tabs.items():
            game = tab.mode.game_in_progress
            key = game.key if game else ""
            # A tab that has not been used in this run keeps the game that it had before.
            if key != self._game_keys.get(name, ""):
                changed[name] = key
        if changed:
            self._game_keys |= changed
            self.settings.playing |= changed
            self._save_settings()

    async def may_quit(self) -> bool:
        """Return whether the app may end. If there is unsaved work, ask the user."""
        puzzles = {name for name, tab in self.tabs.items() if tab.has_unsaved_draft}
        puzzles |= {board.puzzle for board in self.unsaved}
        if not puzzles:
            return True
        heading = f"There is unsaved work on the {join_words(sorted(puzzles))} screen. s saves it."
        choices = {False: "Go back", True: "Quit without saving"}
        return bool(await self.prompts.choose(heading, choices))

    def close(self) -> None:
        """Store the settings and the games, and stop the searches."""
        self._save_settings()
        for tab in self.tabs.values():
            tab.mode.leave()
            tab.watching.timeline.task.cancel("the app has closed")
