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
from tui.modes.play import PlayMode
from tui.prompts import Prompts
from tui.session.board_set import BoardSet, Selection
from tui.session.classroom import Classroom
from tui.session.tab import Tab
from tui.stores.games import GameStore
from tui.stores.settings import Settings


class Notes:
    """Holds what a reader has to say until there is a screen to say it on."""

    def __init__(self) -> None:
        self._held: list[str] = []
        self._tell: Callable[[str], None] = self._held.append

    def __call__(self, note: str) -> None:
        self._tell(note)

    def deliver_to(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        while self._held:
            tell(self._held.pop(0))


@dataclass
class Launch:
    """What the command line asked for."""

    board_set: BoardSet | None = None
    position: int = 0
    strategy: str | None = None
    preferences: Preferences = field(default_factory=Preferences)
    overrides: Overrides = field(default_factory=Overrides)
    notes: Notes = field(default_factory=Notes)
    step: int | None = None
    plays: bool = False
    puzzle: str | None = None
    level: str | None = None
    """These two say which game to play, where no board is named."""
    learns: bool = False
    lesson: tuple[str, Lesson] | None = None
    """Its name or its file, and its pages."""


class Session:
    def __init__(self, prompts: Prompts, launch: Launch, settings: Settings) -> None:
        self.prompts, self.launch, self.settings = prompts, launch, settings
        self.palette = Palette()
        """For exported pictures."""
        self.made_here = BoardSet.empty()
        self.unsaved: set[Board] = set()
        """Recovered boards that are in use, but in no file and no editor."""
        self.board_sets: list[BoardSet] = []
        self.games, self._playing = GameStore(prompts), dict[str, str]()
        self.tabs = {
            name: Tab(prompts, self._last_selection(name), self.games, settings) for name in PUZZLES
        }
        self.tab = self.tabs.get(settings.puzzle or "") or next(iter(self.tabs.values()))
        self.classroom: Classroom | None = None
        self.has_quit = False
        """Whether the user has chosen to leave, and so to give up any unsaved work."""

    def _last_selection(self, puzzle: str) -> Selection:
        self.board_sets.append(bundled := BoardSet.of(puzzle, self.launch.overrides))
        selection = None
        if (mark := self.settings.boards.get(puzzle)) and not self.launch.board_set:
            selection = BoardSet.reopen(mark, bundled)
        if not selection or selection.board.puzzle != puzzle:
            selection = bundled.find(0)[0] or BoardSet.of(puzzle, Overrides()).find(0)[0]
        assert selection
        self._keep_open(selection)
        return selection

    def _keep_open(self, selection: Selection) -> None:
        board_set = selection.board_set
        board_set.read_ahead(selection.position)
        if board_set not in self.board_sets:
            others = [other for other in self.board_sets if not other.is_same_as(board_set)]
            self.board_sets = [*others, board_set]

    def switch_to(self, puzzle: str) -> None:
        if self.tab is not self.tabs[puzzle]:
            self.tab.mode.leave()
            self.tab = self.tabs[puzzle]
            self._remember()

    def _remember(self) -> None:
        self.settings.puzzle = self.tab.puzzle.name
        self.settings.save()

    def show(self, selection: Selection) -> None:
        """Show a board on its own puzzle's tab, in place of whatever was there."""
        self._keep_open(selection)
        self.switch_to(selection.board.puzzle)
        self.tab.show(selection)
        if selection.bookmark:
            self.settings.boards[self.tab.puzzle.name] = selection.bookmark
            self._remember()

    def let_go_of(self, path: Path) -> None:
        held = self.launch.board_set, *(tab.selection.board_set for tab in self.tabs.values())
        for board_set in filter(None, {*self.board_sets, *held}):
            board_set.let_go_of(path)

    async def may_quit(self) -> bool:
        puzzles = {name for name, tab in self.tabs.items() if tab.has_unsaved_draft}
        if not (puzzles := puzzles | {board.puzzle for board in self.unsaved}):
            return True
        heading = f"There is unsaved work on the {join_words(sorted(puzzles))} screen. s saves it."
        choices = {False: "Go back", True: "Quit without saving"}
        return bool(await self.prompts.choose(heading, choices))

    def remember_games(self) -> None:
        """Note which screens are in play mode, so that the next start can be too."""
        playing = {
            name: tab.mode.sitting.key if isinstance(tab.mode, PlayMode) else ""
            for name, tab in self.tabs.items()
        }
        # A screen that has not been used this time keeps the game that it had.
        changed = {name: key for name, key in playing.items() if key != self._playing.get(name, "")}
        self._playing = playing
        if changed:
            self.settings.playing |= changed
            self._remember()

    def close(self) -> None:
        self._remember()
        for tab in self.tabs.values():
            tab.mode.leave()
            tab.watching.timeline.task.cancel("the app has closed")
