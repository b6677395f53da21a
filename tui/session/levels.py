"""How far the player has got with a bundled set of levels."""

from functools import lru_cache
from typing import NamedTuple

from tui.session.board_set import BoardSet, Selection
from tui.stores.games import GameStore, SavedGame, key_of


class LevelBoard(NamedTuple):
    """This is one board of a level, with its saved game if it has been played."""

    selection: Selection
    key: str
    saved: SavedGame | None

    @property
    def is_won(self) -> bool:
        return self.saved is not None and self.saved.best is not None

    @property
    def is_in_play(self) -> bool:
        return self.saved is not None and self.saved.is_in_play


class LevelProgress:
    """This is a level's boards as they stand now. It reads their games, so keep it for a while."""

    def __init__(self, board_set: BoardSet, games: GameStore) -> None:
        self.boards = [
            LevelBoard(selection, key, games.read(key)) for selection, key in _keyed(board_set)
        ]
        self.won = sum(board.is_won for board in self.boards)
        self.total = len(self.boards)
        self._games = games

    @property
    def is_done(self) -> bool:
        """Whether every board has been won."""
        return self.won == self.total

    @property
    def last_played_at(self) -> float:
        """When one of the level's games was last stored, or 0 if none ever was."""
        keys = (board.key for board in self.boards if board.saved)
        return max(map(self._games.played_at, keys), default=0)

    def first_unwon(self, start: int = 0) -> Selection:
        """Return the first board from an index on that is not won, going round to the first."""
        boards = self.boards[start:] + self.boards[:start]
        unwon = (board for board in boards if not board.is_won)
        return next(unwon, boards[0]).selection

    def to_resume(self) -> Selection:
        """Return the latest unfinished game, or else the first board that is not won."""
        in_play = [board for board in self.boards if board.is_in_play]
        if not in_play:
            return self.first_unwon()
        return max(in_play, key=lambda board: self._games.played_at(board.key)).selection


@lru_cache(maxsize=16)
def _keyed(board_set: BoardSet) -> list[tuple[Selection, str]]:
    """Return each board of a set, with the key of its game."""
    keyed = []
    selection = board_set.find(0).selection
    while selection:
        keyed.append((selection, key_of(selection.board)))
        selection = board_set.find(selection.position + 1).selection
    return keyed
