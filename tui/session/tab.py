"""What one puzzle's screen is doing. It keeps its place while another screen is in view."""

from typing import Any

from core.board import Board
from core.search.outcomes import UserCodeError
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.shared.display.timeline import Timeline
from puzzles.usercode.sandbox.file import UserFile
from tui.frame import Frame
from tui.modes.base import Mode
from tui.modes.compare import CompareMode
from tui.modes.edit import EditMode
from tui.modes.play import PlayMode
from tui.modes.player import STORY
from tui.modes.watch import WatchMode
from tui.panels.scores import Tally
from tui.prompts import Prompts
from tui.session.board_set import Selection
from tui.session.levels import LevelProgress
from tui.session.strategy_choice import StrategyChoice
from tui.session.surveys import Surveys
from tui.stores.games import GameStore
from tui.stores.settings import Settings

MOST_CELLS_REMEMBERED = 10_000
"""That a larger board was watched is noted only in an open game, as it would mean a large file."""


class Tab:
    """A tab has a selected board, and one mode on show.

    Its search, its game and its editor each keep their place while another mode is on show.
    """

    def __init__(
        self, prompts: Prompts, selection: Selection, games: GameStore, settings: Settings
    ) -> None:
        self.prompts = prompts
        self.selection = selection
        self.puzzle = puzzle_of(selection.board)
        self.strategies = StrategyChoice(self.puzzle)
        self.watching = WatchMode(prompts, self.new_timeline(selection.board), STORY)
        self.playing: PlayMode | None = None
        self.editing: EditMode | None = None
        self.mode: Mode = self.watching
        self._trail: list[Mode] = []
        """The modes that the user has come through with p, e and w, which Esc leads back along."""
        self._has_counted_as_help = False
        """Whether the mode on show has been counted as help since it took over."""
        self._surveys = Surveys(self.puzzle)
        self._games = games
        self._settings = settings
        self._file_versions: dict[UserFile, object] = {}
        self._reported_failure: UserCodeError | None = None

    # The board.

    @property
    def unsaved_draft(self) -> EditMode | None:
        """The editor, if it has changes, whether or not it is on show."""
        return self.editing if self.editing and self.editing.has_changes else None

    @property
    def has_unsaved_draft(self) -> bool:
        return self.unsaved_draft is not None

    @property
    def board(self) -> Board:
        """The selected board, with the editor's changes if they make a valid board."""
        draft = self.unsaved_draft
        if draft and draft.valid_board:
            return draft.valid_board
        return self.selection.board

    def show(self, selection: Selection) -> None:
        """Select a board, and drop any draft. A user who was playing goes on playing."""
        was_playing = self.mode.is_playing
        if selection != self.selection:  # choosing the same board again keeps its game
            self.selection = selection
            self.playing = None
            self.strategies.leave_board()
        self.editing = None
        self._trail.clear()
        self.watch(selection.board)
        if was_playing:
            self.play()

    # Modes.

    def enter(self, mode: Mode) -> None:
        """Put a mode on show. For a new editor, use `open_editor`."""
        self.mode.leave()
        self.mode = mode
        self._has_counted_as_help = False
        mode.resume()

    def come_from(self, origin: Mode) -> None:
        """Note the mode that the user has just left, so that Esc leads back to it."""
        is_back_again = self.mode in self._trail and not self.mode.is_watching
        if is_back_again:
            del self._trail[self._trail.index(self.mode) :]
        elif origin is not self.mode:
            self._trail.append(origin)

    @property
    def has_way_back(self) -> bool:
        """Whether the user came to the mode on show from another of this tab."""
        return bool(self._trail)

    def go_back(self) -> bool:
        """Return to the mode that the user came from. Return False if it is out of date or none."""
        if not self._trail:
            return False
        origin = self._trail.pop()
        still_applies = origin is self.editing if origin.is_editing else origin.board == self.board
        if origin.is_watching or not still_applies:
            self._trail.clear()
            return False
        self.enter(origin)
        return True

    def new_timeline(self, board: Board) -> Timeline[Any]:
        """Return a new search of a board, with the strategy that is chosen for it."""
        return self.puzzle.timeline(board, self.strategies.strategy_for(board))

    def watch(self, board: Board) -> None:
        """Show a new search of a board, from its start."""
        self.watching.timeline.task.cancel("another search has begun")
        speed = self.watching.speed if board == self.watching.board else STORY
        self.watching = WatchMode(self.prompts, self.new_timeline(board), speed)
        self.enter(self.watching)

    def return_to_watching(self, board: Board) -> None:
        """Show a search of a board. If one is already on hand, it keeps its place."""
        if board == self.watching.board:
            self.enter(self.watching)
        else:
            self.watch(board)

    def play(self) -> PlayMode:
        """Go back to the game, or start one if the board has changed."""
        if self.mode.gives_answer_away:
            self.count_as_help()
        if not self.playing or self.playing.board != self.board:
            self.playing = PlayMode(
                self.prompts, self.board, self._games, self._settings, self._tally
            )
        self.enter(self.playing)
        return self.playing

    def _tally(self) -> Tally | None:
        """Count the wins in the selected board's level, unless it has none or has been edited."""
        level = self.selection.level
        if not level or self.board != self.selection.board:
            return None
        progress = LevelProgress(self.selection.board_set, self._games)
        return Tally(progress.won, progress.total, level)

    def count_as_help(self) -> None:
        """Record that the user has seen a search or a solution of what is on show."""
        self._has_counted_as_help = True
        board = self.board
        if not self.puzzle.game or self._shows_blank_draft:
            return
        if self.playing and self.playing.board == board:
            self.playing.game_in_progress.note_watching()
        elif board.height * board.width <= MOST_CELLS_REMEMBERED:
            self._games.note_watching(board)

    @property
    def _shows_blank_draft(self) -> bool:
        """Whether the board on show is an untouched new one, and so not the selected board."""
        if not self.editing or self.has_unsaved_draft:
            return False
        return self.mode.board == self.editing.board != self.board

    def new_editor(self, board: Board) -> EditMode:
        return EditMode(self.prompts, board, self.strategies.strategy_for)

    def open_editor(self, editor: EditMode) -> None:
        """Make this the tab's editor, and put it on show."""
        self.editing = editor
        self.enter(editor)

    def edit(self) -> None:
        """Go back to the draft, unless it has no changes and another board is on show."""
        if self.unsaved_draft:
            self.enter(self.unsaved_draft)
            return
        board = self.mode.current_board()
        if self.playing and board == self.playing.current_board():
            board = self.playing.board  # a position would show a maze's trail as walls
        if self.editing and self.editing.valid_board == board:
            self.enter(self.editing)
        else:
            self.open_editor(self.new_editor(board))

    # Strategies.

    def use_strategy(self, name: str, board: Board) -> None:
        """Choose a strategy, and watch its search of a board."""
        self.strategies.choose(name, board)
        self.watch(board)

    def use_preferences(self, preferences: Preferences, *, searches_again: bool = True) -> None:
        """Change the heuristic, the weight or the user's own files, and follow those files."""
        self.strategies.preferences = preferences
        self._file_versions = {file: file.version() for file in preferences.files}
        if searches_again:
            self.search_again()

    def search_again(self) -> None:
        """Start every search on show afresh, because the strategies have changed."""
        mode = self.mode
        self.watch(self.watching.board)
        if mode.racers:
            strategies = self.strategies.strategies_for(mode.board)
            racers = [strategies[racer.name] for racer in mode.racers]
            self.enter(CompareMode(self.prompts, mode.board, racers))
        elif not mode.timelines:  # it shows no search, so it goes on as it was
            self.enter(mode)

    def follow_files(self) -> bool:
        """Report an error in the user's code. If the code has changed, search again.

        Return whether it has changed.
        """
        self._report_failure()
        has_changed = False
        for file in self.strategies.preferences.files:
            version = file.version()
            if version is not None and version != self._file_versions[file]:
                self._file_versions[file] = version
                self.prompts.tell(f"Reloaded {file.path}.")
                has_changed = True
        if has_changed:
            self.search_again()
        return has_changed

    def _report_failure(self) -> None:
        failure = self.watching.timeline.task.failure
        if failure is not None and failure is not self._reported_failure:
            self._reported_failure = failure
            self.prompts.complain(str(failure))

    # Showing.

    def frame(self) -> Frame:
        """Return the mode's frame, with the survey's figures and a mark for unsaved changes."""
        frame = self.mode.frame()
        self._surveys.add_to(frame)
        if self.has_unsaved_draft and not self.mode.is_editing:
            scene = frame.panes[0].scene
            scene.status = ["unsaved", *scene.status]
        return frame

    @property
    def heading(self) -> str:
        """The name of the board on show. A new board keeps its name outside the editor too."""
        if self.mode.heading:
            return self.mode.heading
        editor = self.editing
        if editor and editor.heading and self.mode.board == editor.valid_board:
            return editor.heading
        return self.selection.heading

    @property
    def footer(self) -> tuple[str, ...]:
        """The mode's footer. In a search that was begun with w, the way back comes early."""
        footer = self.mode.footer
        if not (self.mode.is_watching and self._trail) or "cancel" in footer:
            return footer
        back = footer.index("step_forward") + 1
        return *footer[:back], "cancel", *footer[back:]

    def tick(self, elapsed: float) -> bool:
        """Do a slice of background work, and return whether the frame has changed."""
        has_mode_changed = self.mode.tick(elapsed)
        if self.mode.gives_answer_away and not self._has_counted_as_help:
            self.count_as_help()
        has_count_ended = self._surveys.advance()
        return has_mode_changed or has_count_ended

    @property
    def busy(self) -> bool:
        return self.mode.busy or self._surveys.busy
