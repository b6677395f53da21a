"""One game as it is played: its moves, its clock and its hints, kept on disk as they change."""

from time import perf_counter

from core.board import Board
from puzzles.api import dumps
from puzzles.registry import puzzle_of
from tui.stores.games import GameStore, SavedGame, Win, key_of

SECONDS_BETWEEN_WRITES = 1


class GameInProgress:
    def __init__(self, board: Board, store: GameStore) -> None:
        new_game = puzzle_of(board).game
        assert new_game
        self._store, self.key, self.game = store, key_of(board), new_game(board)
        if not (saved := store.read(self.key, lambda saved: saved.replay(self.game))):
            saved, self.game = SavedGame(dumps(board)), new_game(board)
        self.saved = saved
        self.win: Win | None = None
        """Set for as long as the game stands won."""
        self._written, self._next_write = self._progress(), 0.0

    @property
    def has_won(self) -> bool:
        return self.game.is_won(self.game.history.now)

    @property
    def is_under_way(self) -> bool:
        return len(self.game.history.past) > 1 and not self.has_won

    def _progress(self) -> tuple[object, ...]:
        history = self.game.history
        return history.now, len(history.future), self.saved.hints, self.saved.par

    def refresh(self) -> None:
        """Call this after each change to the game."""
        saved = self.saved
        if self.has_won and not self.win:
            cost = self.game.cost()
            self.win = Win(self.game.spent() if cost is None else cost, saved.hints, saved.seconds)
            saved.best = min(saved.best or self.win, self.win)
            self.keep()
        elif not self.has_won:
            self.win = None

    def start_afresh(self) -> None:
        """After a win, the next try has a clock and hints of its own."""
        if self.has_won:
            self.saved.seconds = self.saved.hints = 0
        while self.game.history.undo():
            pass

    def tick(self, elapsed: float) -> bool:
        """Returns whether the clock shows another second."""
        before = int(self.saved.seconds)
        self.saved.seconds += elapsed if self.is_under_way else 0
        if perf_counter() > self._next_write and self._progress() != self._written:
            self.keep()
        return int(self.saved.seconds) != before

    def keep(self) -> None:
        """A board that has only been looked at leaves no file."""
        history = self.game.history
        if not (history.past[1:] or history.future or self.saved.hints or self.saved.best):
            return
        self.saved.remember(self.game)
        kept = self.saved
        if self.has_won:
            kept = SavedGame(kept.board, best=kept.best, par=kept.par)
        self._store.write(self.key, kept)
        self._written, self._next_write = self._progress(), perf_counter() + SECONDS_BETWEEN_WRITES
