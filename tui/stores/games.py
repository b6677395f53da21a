"""Games on disk: a file for each board that has been played, with its moves and its best result."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from platformdirs import user_state_path

from core.board import Board
from puzzles.api import dumps, loads
from puzzles.shared.game import Game
from tui.prompts import Prompts
from tui.stores.json_file import Fields, FileKind, JsonFile

DIGITS_IN_KEY = 20


class Win(NamedTuple):
    """A win is the result of a game. Wins compare as tuples, and the lower is the better."""

    score: float
    hints: int
    seconds: float


@dataclass
class SavedGame:
    """A saved game holds all that is kept about the playing of one board."""

    board: str
    """The board, in Gridlight's own format."""
    moves: list[object] = field(default_factory=list)
    undone: int = 0
    """How many of the last moves have been undone, and can be redone."""
    seconds: float = 0
    hints: int = 0
    best: Win | None = None
    par: float | None = None
    """The best possible score, on a board where scores differ."""

    @property
    def is_in_play(self) -> bool:
        """Whether some move stands, so that there is a game to go on with."""
        return len(self.moves) > self.undone

    def add_win(self, win: Win) -> None:
        """Keep a win if it is the best so far."""
        if self.best is None or win < self.best:
            self.best = win

    def record(self, game: Game[Any, Any]) -> None:
        """Take the moves from a game, with those that can be redone."""
        history = game.history
        states = [*history.past[1:], *reversed(history.future)]
        self.moves = [game.rules.record_of(state) for state in states]
        self.undone = len(history.future)

    def replay(self, game: Game[Any, Any]) -> None:
        """Make the saved moves in a new game. An illegal move raises an error."""
        for move in self.moves:
            game.history.push(game.rules.replayed(game.history.now, move))
        for _ in range(self.undone):
            game.history.undo()


def _parse(fields: Fields) -> SavedGame:
    saved = SavedGame(**fields)
    numbers = [saved.undone, saved.seconds, saved.hints, saved.par or 0]
    if saved.best is not None:
        saved.best = Win(*saved.best)
        numbers.extend(saved.best)
    if not all(0 <= number < math.inf for number in numbers) or saved.undone > len(saved.moves):
        raise ValueError
    return saved


GAME_FILE = FileKind(
    version=1,
    parse=_parse,
    encoder=json.JSONEncoder(),
    ending="\n",
    damage_notice="A saved game is damaged, so it is set aside: {path}",
)


def key_of(board: Board) -> str:
    """Return the key of a board's game. It does not depend on the board's name or its file."""
    text = dumps(replace(board, name="", note="", strategy="", rival=""))
    digest = sha256(text.encode(errors="replace")).hexdigest()
    return f"{board.puzzle}-{digest[:DIGITS_IN_KEY]}"


class GameStore:
    """The store reads and writes saved games by their keys."""

    def __init__(self, prompts: Prompts) -> None:
        self.folder = user_state_path("gridlight") / "games"
        self._prompts = prompts
        self._files: dict[str, JsonFile[SavedGame]] = {}
        self._has_complained = False

    def _file(self, key: str) -> JsonFile[SavedGame]:
        if key not in self._files:
            self._files[key] = JsonFile(self.folder / f"{key}.json", GAME_FILE, self._prompts.tell)
        return self._files[key]

    def read(
        self, key: str, check: Callable[[SavedGame], object] | None = None
    ) -> SavedGame | None:
        """Return a saved game, if there is one. `check` may raise, to say that it is damaged."""
        return self._file(key).read(check)

    def board_of(self, key: str) -> Board | None:
        """Return the board of a saved game, for a game whose board is in no other file."""
        saved = self.read(key, check=_board_in)
        return _board_in(saved) if saved else None

    def played_at(self, key: str) -> float:
        """Return when a game was last stored, or 0 if it never was."""
        try:
            return self._file(key).path.stat().st_mtime
        except OSError:
            return 0

    def write(self, key: str, saved: SavedGame) -> None:
        """Store a game. The first time that a game cannot be stored, tell the user."""

        def merge(in_file: SavedGame | None) -> Fields:
            if in_file and in_file.best:  # another copy of the app may have won it meanwhile
                saved.add_win(in_file.best)
            return asdict(saved)

        file = self._file(key)
        file.update(merge)
        if file.write_error and not self._has_complained:
            self._has_complained = True
            cause = file.write_error.strerror
            self._prompts.complain(f"Games cannot be kept in {self.folder}: {cause}.")


def _board_in(saved: SavedGame) -> Board:
    return next(loads(saved.board))
