"""Games on disk: a file for each board that has been played, with its moves and its best result."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_state_path

from core.board import Board
from puzzles.api import dumps, loads
from puzzles.files.saving import replacing
from puzzles.shared.game import Game
from tui.prompts import Prompts
from tui.stores.drafts import set_aside
from tui.stores.settings import DAMAGE

VERSION = 1


class Win(NamedTuple):
    """The lower, the better."""

    score: float
    hints: int
    seconds: float


@dataclass
class SavedGame:
    board: str
    """In our own format."""
    moves: list[Any] = field(default_factory=list)
    undone: int = 0
    """How many of the last moves have been undone, and can be redone."""
    seconds: float = 0
    hints: int = 0
    best: Win | None = None
    par: float | None = None
    """The best possible score, on a board where scores differ."""

    def __post_init__(self) -> None:
        self.best = None if self.best is None else Win(*self.best)
        numbers = self.undone, self.seconds, self.hints, *(self.best or ()), self.par or 0
        if not (
            all(0 <= number < math.inf for number in numbers) and self.undone <= len(self.moves)
        ):
            raise ValueError

    def remember(self, game: Game[Any, Any]) -> None:
        history = game.history
        states = *history.past[1:], *reversed(history.future)
        self.moves, self.undone = list(map(game.record_of, states)), len(history.future)

    def replay(self, game: Game[Any, Any]) -> None:
        for record in self.moves:
            game.history.push(game.replayed(game.history.now, record))
        for _ in range(self.undone):
            game.history.undo()


def key_of(board: Board) -> str:
    """A board is the same game whatever it is called, and whichever file it is in."""
    text = dumps(replace(board, name="", note="", strategy="", rival=""))
    return f"{board.puzzle}-{sha256(text.encode(errors='replace')).hexdigest()[:20]}"


class GameStore:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts, self.folder = prompts, user_state_path("gridlight") / "games"
        self._left_alone: set[str] = set()
        self._has_failed = False

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def read(self, key: str, check: Callable[[SavedGame], object] = id) -> SavedGame | None:
        """`check` may raise, to say that the game is damaged."""
        try:
            stored = json.loads(self._path(key).read_bytes())
            if stored.pop("format") <= VERSION:
                check(saved := SavedGame(**stored))
                return saved
            if key not in self._left_alone:
                self._left_alone.add(key)
                self._prompts.tell(
                    f"{self._path(key)} is from a later Gridlight, so it is left alone."
                )
        except (FileNotFoundError, NotADirectoryError):
            pass
        except DAMAGE:
            set_aside(self._path(key), self._prompts.tell, "A saved game")
        return None

    def board_of(self, key: str) -> Board | None:
        boards: list[Board] = []
        self.read(key, lambda saved: boards.append(next(loads(saved.board))))
        return boards[0] if boards else None

    def played_at(self, key: str) -> float:
        try:
            return self._path(key).stat().st_mtime
        except OSError:
            return 0

    def write(self, key: str, saved: SavedGame) -> None:
        # Another copy of the app may have won this board meanwhile.
        if (there := self.read(key)) and there.best:
            saved.best = min(there.best, saved.best or there.best)
        if key in self._left_alone:
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(self._path(key)) as out:
                out.write(json.dumps({"format": VERSION, **asdict(saved)}).encode() + b"\n")
        except OSError as error:
            if not self._has_failed:
                self._prompts.complain(f"Games cannot be kept in {self.folder}: {error.strerror}.")
            self._has_failed = True
