"""One game as it is played: its moves, its clock and its hints, kept on disk as they change."""

from dataclasses import replace
from time import perf_counter

from core.board import Board
from core.running.platform import IN_BROWSER
from puzzles.api import dumps
from puzzles.registry import puzzle_of
from tui.stores.games import GameStore, SavedGame, Win, key_of

SECONDS_BETWEEN_WRITES = 0.05 if IN_BROWSER else 1
"""A desktop can write the last moves as it ends. A closing tab gets no time for that."""


class GameInProgress:
    """A game in progress starts where the last game on its board was left."""

    def __init__(self, board: Board, store: GameStore) -> None:
        new_game = puzzle_of(board).game
        assert new_game
        self._store = store
        self.key = key_of(board)
        self.game = new_game(board)
        saved = store.read(self.key, check=lambda stored: stored.replay(self.game))
        if not saved:
            saved = SavedGame(dumps(board))
            self.game = new_game(board)  # a damaged file may have made some of its moves
        self.saved = saved
        self._last_kept = replace(saved)
        self.win: Win | None = None
        """The result, for as long as the game stands won."""
        self._has_watched_since_win = False
        self._progress_written = self._progress()
        self._next_write_at = 0.0

    @property
    def has_won(self) -> bool:
        return self.game.rules.is_won(self.game.history.now)

    @property
    def has_moved(self) -> bool:
        return len(self.game.history.past) > 1

    @property
    def is_under_way(self) -> bool:
        """Whether the clock is running."""
        return self.has_moved and not self.has_won

    def refresh(self) -> None:
        """Notice a win, or the undoing of one. Call this after each change to the game."""
        if not self.has_won:
            self.win = None
        elif not self.win:
            cost = self.game.cost()
            score = self.game.spent() if cost is None else cost
            self.win = Win.earned(score, self.saved)
            self._has_watched_since_win = False
            self.saved.add_win(self.win)
            self.keep()

    def note_watching(self) -> None:
        """Record that a search has been seen. After a win, that counts against the next try."""
        self.saved.has_watched = True
        self._has_watched_since_win = True
        self.keep()

    def restart(self) -> None:
        """Undo every move. After a win, the next try has a clock and help of its own."""
        if self.has_won:
            self.saved.seconds = 0
            self.saved.hints = 0
            self.saved.has_watched = self._has_watched_since_win
        while self.has_moved:
            self.game.history.undo()

    def tick(self, elapsed: float) -> bool:
        """Run the clock, store any change, and return whether the clock shows another second."""
        seconds_shown = int(self.saved.seconds)
        if self.is_under_way:
            self.saved.seconds += elapsed
        if perf_counter() > self._next_write_at and self._progress() != self._progress_written:
            self.keep()
        return int(self.saved.seconds) != seconds_shown

    def _progress(self) -> tuple[object, ...]:
        """Return all that is worth a write when it changes, for comparing. The clock is not."""
        history = self.game.history
        return history.now, len(history.future), self.saved.hints, self.saved.par

    def keep(self) -> None:
        """Pass any change to the store. A board that has only been looked at leaves no file."""
        saved = self.saved
        has_had_help = saved.hints or saved.has_watched
        if not (self.has_moved or self.game.history.future or has_had_help or saved.best):
            return
        saved.record(self.game)
        if self.has_won:  # the next game on this board starts afresh
            kept = SavedGame(saved.board, best=saved.best, par=saved.par)
            kept.has_watched = self._has_watched_since_win
        else:
            kept = replace(saved)
        if kept != self._last_kept:
            self._store.change(self.key, self._last_kept, kept)
            self._last_kept = kept
        self._progress_written = self._progress()
        self._next_write_at = perf_counter() + SECONDS_BETWEEN_WRITES
