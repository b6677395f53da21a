"""What one puzzle's screen is doing. It keeps its place while another screen is in view."""

from typing import Any

from core.board import Board
from core.running.task import Task
from core.search.outcomes import UserCodeError
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.shared.display.display import Survey
from puzzles.shared.display.timeline import Timeline
from puzzles.usercode.sandbox.file import UserFile
from tui.frame import Frame
from tui.modes.base import Mode
from tui.modes.compare import CompareMode
from tui.modes.edit import EditMode
from tui.modes.play import PlayMode
from tui.modes.player import READING_SPEED
from tui.modes.watch import WatchMode
from tui.panels.repeats import repeats, without_repeats
from tui.prompts import Prompts
from tui.session.board_set import Selection
from tui.session.picker import StrategyPicker
from tui.stores.games import GameStore
from tui.stores.settings import Settings

MOST_SURVEY_SECONDS = 3


class Tab:
    def __init__(
        self, prompts: Prompts, selection: Selection, games: GameStore, settings: Settings
    ) -> None:
        self.prompts, self.selection = prompts, selection
        self._games, self._settings = games, settings
        self.puzzle = puzzle_of(selection.board)
        self.picker = StrategyPicker(self.puzzle)
        self.playing: PlayMode | None = None
        self.editing: EditMode | None = None
        """The editor, which keeps its draft while that is watched or played."""
        self.watching = WatchMode(prompts, self.new_timeline(selection.board), READING_SPEED)
        self.mode: Mode = self.watching
        self._surveys: list[tuple[Board, Task[int]]] = []
        """One for each pane, the latest first. A large board is too slow to hash."""
        self._versions: dict[UserFile, tuple[int, int] | None] = {}
        self._failure: UserCodeError | None = None

    # Strategies.

    def use_strategy(self, name: str, board: Board) -> None:
        self.picker.choose(name, board)
        self.watch(board)

    def search_again(self) -> None:
        """The strategies have changed, so every search on show is out of date."""
        mode = self.mode
        self.watch(self.watching.board)
        if isinstance(mode, CompareMode):
            strategies = self.picker.strategies_for(mode.board)
            pair = [strategies[each.name] for each in mode.strategies]
            self.enter(CompareMode(self.prompts, mode.board, pair, mode.player.speed))
        elif not isinstance(mode, WatchMode):
            self.enter(mode)

    def follow_files(self) -> bool:
        """Report the errors of the user's code. If it has changed, search again and say so."""
        if (failure := self.watching.timeline.task.failure) not in (None, self._failure):
            self._failure = failure
            self.prompts.complain(str(failure))
        is_changed = False
        for file in self.picker.preferences.files:
            if (version := file.version()) not in (None, self._versions[file]):
                self._versions[file], is_changed = version, True
                self.prompts.tell(f"Reloaded {file.path}.")
        if is_changed:
            self.search_again()
        return is_changed

    def use_preferences(self, preferences: Preferences, *, searches_again: bool = True) -> None:
        self.picker.preferences = preferences
        self._versions = {file: file.version() for file in preferences.files}
        if searches_again:
            self.search_again()

    # Modes.

    def new_timeline(self, board: Board) -> Timeline[Any]:
        return self.puzzle.timeline(board, self.picker.strategy_for(board))

    def enter(self, mode: Mode) -> None:
        self.mode.leave()
        self.mode = mode
        if isinstance(mode, EditMode):
            self.editing = mode
            mode.forget_search()

    def show(self, selection: Selection) -> None:
        """Whoever was playing goes on playing."""
        was_playing = self.mode is self.playing
        if selection != self.selection:  # choosing the same board again keeps its game
            self.selection, self.playing = selection, None
            self.picker.turn_page()
        self.editing = None
        self.watch(selection.board)
        if was_playing:
            self.play()

    def watch(self, board: Board) -> None:
        self.watching.timeline.task.cancel("another search has begun")
        speed = self.watching.player.speed
        self.watching = WatchMode(self.prompts, self.new_timeline(board), speed)
        self.enter(self.watching)

    def play(self) -> PlayMode:
        if not self.playing or self.playing.board != self.board:
            self.playing = PlayMode(self.prompts, self.board, self._games, self._settings)
        self.enter(self.playing)
        return self.playing

    def return_to_watching(self, board: Board) -> None:
        """A search of this board that is already on hand keeps its place."""
        if board == self.watching.board:
            self.enter(self.watching)
        else:
            self.watch(board)

    def new_editor(self, board: Board) -> EditMode:
        return EditMode(self.prompts, board, self.picker.strategy_for)

    def edit(self) -> None:
        """Go back to the draft, unless it has no changes and another board is on show."""
        kept = self.editing
        if not (kept and (kept.has_changes or kept.valid_board == self.mode.current_board())):
            kept = self.new_editor(self.mode.current_board())
        self.enter(kept)

    @property
    def unsaved_draft(self) -> EditMode | None:
        return self.editing if self.editing and self.editing.has_changes else None

    @property
    def has_unsaved_draft(self) -> bool:
        return self.unsaved_draft is not None

    @property
    def board(self) -> Board:
        """The selected board, with any changes that the editor has made."""
        draft = self.unsaved_draft
        return (draft and draft.valid_board) or self.selection.board

    # Showing.

    def frame(self) -> Frame:
        """The mode's frame, with the figure that the puzzle's survey measures on each board."""
        frame, survey = self.mode.frame(), self.puzzle.display().survey
        frame.sentences = without_repeats(frame.sentences)
        if self.has_unsaved_draft and self.mode is not self.editing:
            frame.panes[0] = frame.panes[0]._replace(title=f"{frame.panes[0].title} · unsaved")
        for _, scene in frame.panes[::-1]:
            if not (survey and scene.board):
                continue
            task = self._survey_of(scene.board, survey, len(frame.panes))
            unfinished = "uncounted" if task.is_done else "…"
            figure = unfinished if task.result is None else f"{task.result:,}"
            if not frame.hides_counts:
                scene.facts = {survey.name: figure, **scene.facts}
            remark = task.result is not None and survey.remark(scene.board, task.result)
            if not remark or frame.has_verdict or len(frame.panes) > 1:
                continue
            if not any(repeats(remark.text, text) for text, _ in frame.sentences):
                frame.sentences = [remark, *frame.sentences]
        return frame

    def _survey_of(self, board: Board, survey: Survey[Any], panes: int) -> Task[int]:
        task = next((task for known, task in self._surveys if known == board), None)
        if task is None:
            task = Task(survey.measure(board), MOST_SURVEY_SECONDS)
            task.advance()
        others = [entry for entry in self._surveys if entry[1] is not task]
        self._surveys = [(board, task), *others][:panes]
        return task

    def tick(self, elapsed: float) -> bool:
        """Do a slice of background work. Returns whether the frame has changed."""
        has_changed = self.mode.tick(elapsed)
        if task := next((task for _, task in self._surveys if not task.is_done), None):
            task.advance()
            has_changed |= task.is_done
        return has_changed

    @property
    def busy(self) -> bool:
        return self.mode.busy or any(not task.is_done for _, task in self._surveys)
