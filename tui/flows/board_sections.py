"""The browser's sections of boards: the examples, the levels, and the user's files."""

from functools import cached_property, lru_cache, partial

from core.board import Board
from puzzles.puzzle import Puzzle
from puzzles.registry import puzzle_of
from puzzles.shared.errors import BoardError, NeedsUserError
from tui.browser.section import Item, Section
from tui.flows.boards import open_set
from tui.flows.new_games import play_board
from tui.frame import NO_WORDS, Span
from tui.panels.scores import standing, stars
from tui.session.board_set import BoardSet, Selection
from tui.session.levels import LevelProgress
from tui.session.session import Session
from tui.stores.games import SavedGame, key_of

MOST_CELLS_LOOKED_UP = 10_000
"""The key of a larger board's game is too slow to work out for a whole screen of boards."""
ITEMS_KEPT = 256


class BoardSection(Section):
    """This section has the boards of a set, and reads only as far as anyone looks."""

    def __init__(
        self, session: Session, board_set: BoardSet, group: str, title: str, about: str = ""
    ) -> None:
        super().__init__(group, title, about)
        self.board_set = board_set
        self._session = session
        self._kept_item = lru_cache(ITEMS_KEPT)(self._make_item)

    def __len__(self) -> int:
        return len(self.board_set.entries)

    @property
    def is_whole(self) -> bool:
        return self.board_set.is_whole

    def read_next(self) -> None:
        self.board_set.get(len(self))

    @property
    def figure(self) -> str:
        if self.is_whole:
            return f"{len(self):,}"
        return f"{len(self):,}+" if len(self) else ""

    @property
    def suggestion(self) -> int:
        selected = self._selected_here()
        return selected.position if selected else 0

    def _selected_here(self) -> Selection | None:
        """Return the board of this set that a tab has, looking first at the tab in view."""
        tabs = self._session.tab, *self._session.tabs.values()
        selections = (tab.selection for tab in tabs)
        return next((found for found in selections if found.board_set is self.board_set), None)

    def name_of(self, index: int) -> str:
        content = self.board_set.entries[index].content
        return "" if isinstance(content, BoardError) else content.name

    def item(self, index: int) -> Item:
        return self._kept_item(index)

    def _make_item(self, index: int) -> Item:
        content = self.board_set.entries[index].content
        if isinstance(content, BoardError):
            item = self._item_of_error(index, content)
        else:
            item = self._item_of_board(index, content)
        item.number = f"{index + 1:,}"
        return item

    def _item_of_error(self, index: int, error: BoardError) -> Item:
        async def complain() -> None:
            self._session.prompts.complain(str(error))

        if isinstance(error, NeedsUserError):
            about = "Open it, and you will be asked how to read it."
            return Item("Unclear", partial(self._open, index), Span("?", "warning"), about=about)
        return Item("Unreadable", complain, Span("!", "bad"), about=str(error))

    def _item_of_board(self, index: int, board: Board) -> Item:
        saved = self._saved_game(board)
        size = f"{board.height:,} × {board.width:,}"
        result = _IN_PLAY if saved and saved.is_in_play else _stars(saved)
        would_spoil = self._session.tab.mode.is_playing  # a note may give the answer away
        return Item(
            name=board.name or size,
            open=partial(self._open, index),
            picture=partial(puzzle_of(board).scene, board),
            detail=result if result.text else Span(size if board.name else "", "faint"),
            about=standing(saved) or ("" if would_spoil else board.note),
        )

    def _saved_game(self, board: Board) -> SavedGame | None:
        if board.height * board.width > MOST_CELLS_LOOKED_UP:
            return None
        return self._session.games.read(key_of(board))

    async def _open(self, index: int) -> None:
        await open_set(self._session, self.board_set, index)


class ExampleSection(BoardSection):
    """An example is there to be watched, even by someone who was playing."""

    def _make_item(self, index: int) -> Item:
        item = super()._make_item(index)
        item.verb = "Watch"
        item.about = f"{item.name}. {item.about}"  # a long name is cut short in the grid
        return item

    async def _open(self, index: int) -> None:
        tab = self._session.tab
        search_before = tab.watching
        await super()._open(index)
        if tab.watching is not search_before and tab.mode.is_playing:
            tab.enter(tab.watching)


class LevelSection(BoardSection):
    """This section has the boards of one difficulty, which are there to be played."""

    def __init__(self, session: Session, puzzle: Puzzle[Board], level: str, group: str) -> None:
        board_set = session.level_set(puzzle.name, level)
        about = f"{level.title()} levels: {puzzle.levels[level]}"
        super().__init__(session, board_set, group, level.title(), about)
        self._puzzle = puzzle
        self._is_prepared = False

    @cached_property
    def progress(self) -> LevelProgress:
        self._is_prepared = True
        return LevelProgress(self.board_set, self._session.games)

    def prepare(self) -> bool:
        return not self._is_prepared and self.progress is not None

    @property
    def figure(self) -> str:
        return f"{self.progress.won}/{self.progress.total}" if self._is_prepared else ""

    @property
    def suggestion(self) -> int:
        """The board on show unless it is won, or else the game to go on with."""
        selected = self._selected_here()
        for board in self.progress.boards:
            if board.selection == selected and (board.is_in_play or not board.is_won):
                return board.selection.position
        return self.progress.to_resume().position if self.progress.boards else 0

    def _item_of_board(self, index: int, board: Board) -> Item:
        level = next(each for each in self.progress.boards if each.selection.position == index)
        task, *twists = self._puzzle.describe_level(board)
        phrases = board.name, task, *twists, standing(level.saved), self._puzzle.level_note
        return Item(
            name=task,
            open=partial(play_board, self._session, level.selection),
            picture=partial(self._puzzle.scene, board),
            verb="Resume" if level.is_in_play else "Play",
            badge=_stars(level.saved),
            detail=_IN_PLAY if level.is_in_play else Span(" · ".join(twists), "faint"),
            about=" · ".join(filter(None, phrases)),
        )


_IN_PLAY = Span("in play", "accent")


def _stars(saved: SavedGame | None) -> Span:
    return Span(stars(saved.best, saved.par), "warning") if saved and saved.best else NO_WORDS
