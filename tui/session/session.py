"""The state of the whole app: a tab for each puzzle, the open sets of boards, and unsaved work."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from core.board import Board
from puzzles.lessons.library import is_lesson
from puzzles.lessons.staging import Lesson
from puzzles.preferences import Preferences
from puzzles.registry import PUZZLES
from puzzles.shared.exercises import Drill
from puzzles.shared.levels import level_set
from puzzles.shared.overrides import Overrides
from tui.drawing.palette import Palette
from tui.prompts import Prompts
from tui.session.board_set import BoardSet, NotReopenedError, Selection
from tui.session.classroom import Classroom
from tui.session.place import Place
from tui.session.tab import Tab
from tui.stores.games import GameStore
from tui.stores.json_file import Failure
from tui.stores.lesson_progress import ProgressFile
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
    drill: Drill | None = None
    is_on_site: bool = False
    link: str = ""
    """What follows the # in the address of the site."""
    added: Sequence[Path] = ()
    """The lessons and boards that the maker of a site has added to it."""
    stored: Sequence[Path] = ()
    """The files of boards that the user has saved or opened on earlier visits to a site."""

    @property
    def has_search_options(self) -> bool:
        """Whether a strategy, a heuristic, a weight or a file of the user's own was given."""
        return bool(self.strategy) or self.preferences != Preferences()

    @property
    def names_a_search(self) -> bool:
        """Whether a link, a board, an option of a search or a step was given."""
        return bool(self.link or self.board_set) or self.has_search_options or self.step is not None


class Session:
    """A session is all that one run of the app knows. The flows change it, on the user's behalf."""

    def __init__(self, prompts: Prompts, launch: Launch, settings: Settings) -> None:
        self.prompts = prompts
        self.launch = launch
        self.settings = settings
        self.games = GameStore(prompts)
        self.progress = ProgressFile(prompts)
        self.palette = Palette()
        """The colours of the screen, which exported pictures use too."""
        self.board_sets: list[BoardSet] = []
        """The sets that have been opened."""
        self._unopened_sets: dict[str, BoardSet] = {}
        for path in *launch.added, *launch.stored:
            if not is_lesson(path):
                self.board_sets.append(BoardSet.of(str(path), Overrides()))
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
        self.places_before_lesson: dict[str, Place] = {}
        """Where the user was in each tab that lessons have taken over. The first was in view."""
        self.show_results: Callable[[], Awaitable[None]] | None = None
        """This shows again the results of the last check of the user's own search."""
        self.has_quit = False
        """Whether the user has chosen to leave, and so to give up any unsaved work."""
        self._game_keys: dict[str, str] = {}

    @property
    def can_quit(self) -> bool:
        """Whether there is anything to go back to. On the site, the user just closes the tab."""
        return not self.launch.is_on_site

    # Boards.

    def _first_selection(self, puzzle: str) -> Selection:
        """Return the board that a tab starts with: the one that it last had, or a bundled one."""
        bundled = BoardSet.of(puzzle, self.launch.overrides)
        self.board_sets.append(bundled)
        selection = self._reopen(puzzle, bundled)
        if selection:
            self._list_as_open(selection.board_set)
            return selection
        selection = bundled.find(0).selection
        if not selection:  # the command line's rules fit none of them
            selection = BoardSet.of(puzzle, Overrides()).find(0).selection
        assert selection
        self._keep_open(selection)
        return selection

    def _reopen(self, puzzle: str, bundled: BoardSet) -> Selection | None:
        mark = self.settings.boards.get(puzzle)
        if not mark or self.launch.board_set:
            return None
        try:
            selection = BoardSet.reopen(mark, bundled)
        except NotReopenedError as error:
            self.launch.notes(str(error))
            return None
        return selection if selection and selection.board.puzzle == puzzle else None

    def _keep_open(self, selection: Selection) -> None:
        selection.board_set.read_ahead(selection.position)
        self._list_as_open(selection.board_set)

    def _list_as_open(self, board_set: BoardSet) -> None:
        """List a set among the open ones, in place of an older reading of its source."""
        if board_set not in self.board_sets:
            others = [known for known in self.board_sets if not known.has_source_of(board_set)]
            self.board_sets = [*others, board_set]

    def bundled_set(self, name: str) -> BoardSet:
        """Return a bundled set. If it has been read already, it is not read again."""
        for board_set in self.board_sets:
            if board_set.source == name:
                return board_set
        return self._unopened_sets.setdefault(name, BoardSet.of(name, Overrides()))

    def level_set(self, puzzle: str, level: str) -> BoardSet:
        """Return the bundled set of a puzzle's levels of one difficulty."""
        return self.bundled_set(level_set(puzzle, level))

    def switch_to(self, puzzle: str) -> None:
        """Bring a puzzle's tab into view."""
        if self.tab is not self.tabs[puzzle]:
            self.tab.mode.leave()
            self.tab = self.tabs[puzzle]
            self.settings.puzzle = puzzle

    def show(self, selection: Selection) -> None:
        """Show a board on its own puzzle's tab, in place of whatever was there."""
        self._keep_open(selection)
        self.switch_to(selection.board.puzzle)
        self.tab.show(selection)
        bookmark = selection.bookmark
        if bookmark:
            self.settings.boards[self.tab.puzzle.name] = bookmark

    def let_go_of(self, path: Path) -> None:
        """Close a file in every set that is reading it, so that it can be replaced."""
        board_sets = set(self.board_sets)
        board_sets.update(tab.selection.board_set for tab in self.tabs.values())
        if self.launch.board_set:
            board_sets.add(self.launch.board_set)
        for board_set in board_sets:
            board_set.let_go_of(path)

    # Remembering and ending.

    def remember_games(self) -> None:
        """Note which tabs are showing a game, so that the next start can show it too."""
        changed = {}
        for name, tab in self.tabs.items():
            game = tab.mode.game_in_progress
            key = game.key if game else ""
            # A tab that has not been used in this run keeps the game that it had before.
            if key != self._game_keys.get(name, ""):
                changed[name] = key
        self._game_keys |= changed
        self.settings.playing |= changed

    def tell_of_settings(self) -> None:
        """Say why the settings file was not used, if there is anything to say."""
        if self.settings.notice:
            self.prompts.tell(self.settings.notice)
            self.settings.notice = None

    def flush(self) -> list[Failure]:
        """Write what has changed, and return what could not be kept.

        The settings are not the user's work, so they are tried again without a word.
        """
        if self.settings.has_changes:
            self.settings.save()
            self.tell_of_settings()
        failures = self.games.flush(), self.progress.flush()
        return [failure for failure in failures if failure]

    def keep_games(self) -> None:
        """Pass the latest moves and clocks of every tab to the store."""
        for tab in self.tabs.values():
            if tab.playing:
                tab.playing.game_in_progress.keep()

    @property
    def puzzles_with_unsaved_work(self) -> list[str]:
        puzzles = {name for name, tab in self.tabs.items() if tab.has_unsaved_draft}
        puzzles |= {board.puzzle for board in self.unsaved}
        return sorted(puzzles)

    def close(self) -> None:
        """Stop the searches, and store the settings, the games and the progress in lessons."""
        for tab in self.tabs.values():
            tab.mode.leave()
            tab.watching.timeline.task.cancel("the app has closed")
        self.flush()
