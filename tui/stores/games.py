"""Games on disk: a file for each board that has been played, with its moves and its best result."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from platformdirs import user_state_path

from core.board import Board
from core.search.costs import is_cheaper
from puzzles.api import dumps, loads
from puzzles.shared.game import Game
from tui.prompts import Prompts
from tui.stores.json_file import Failure, Fields, FileKind, JsonFile, check_number

DIGITS_IN_KEY = 20
MOST_STARS = 3
STARS_FOR_WATCHING = 2


class Win(NamedTuple):
    """A win is the result of a game. A lower score is a better one."""

    score: float
    hints: int
    seconds: float
    has_watched: bool
    """Whether the player had seen a search of the board, or its solution."""
    price_of_help: int
    """The stars that help has cost. It is stored, so that no later rule takes a star away."""

    @classmethod
    def earned(cls, score: float, game: "SavedGame") -> "Win":
        """Return the win that ends a game. Each hint costs a star, and having watched two."""
        price = game.hints + (STARS_FOR_WATCHING if game.has_watched else 0)
        return cls(score, game.hints, game.seconds, game.has_watched, price)

    def is_over(self, par: float | None) -> bool:
        return par is not None and is_cheaper(par, self.score)

    def stars(self, par: float | None) -> int:
        """Return the stars that are left after help, and after the one that missing par costs."""
        return max(0, MOST_STARS - self.price_of_help - self.is_over(par))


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
    """The best score that the solver has found, on a board where scores differ."""
    has_watched: bool = False
    """Whether a search of the board, or its solution, has been seen since it was last won."""

    @property
    def is_in_play(self) -> bool:
        """Whether some move stands, so that there is a game to go on with."""
        return len(self.moves) > self.undone

    @property
    def line(self) -> tuple[list[object], int]:
        """The moves, and how many of them have been undone."""
        return self.moves, self.undone

    def add_win(self, win: Win) -> None:
        """Keep a win if it is the best so far: by its stars, and then by its figures in turn."""
        wins = [self.best, win] if self.best else [win]
        self.best = min(wins, key=lambda each: (-each.stars(self.par), each))

    def record(self, game: Game[Any, Any]) -> None:
        """Take the moves from a game, with those that can be redone."""
        history = game.history
        states = [*history.past[1:], *reversed(history.future)]
        records = [game.rules.record_of(state) for state in states]
        self.moves = json.loads(json.dumps(records))  # so that they equal those read from a file
        self.undone = len(history.future)

    def replay(self, game: Game[Any, Any]) -> None:
        """Make the saved moves in a new game. An illegal move raises an error."""
        for move in self.moves:
            game.history.push(game.rules.replayed(game.history.now, move))
        for _ in range(self.undone):
            game.history.undo()


def _parse(fields: Fields) -> SavedGame:
    saved = SavedGame(**fields)
    if not (isinstance(saved.board, str) and isinstance(saved.moves, list)):
        raise TypeError
    check_number(saved.undone, int, len(saved.moves))
    check_number(saved.seconds, int | float)
    check_number(saved.hints, int)
    if saved.par is not None:
        check_number(saved.par, int | float, sys.float_info.max)
    if saved.best is not None:
        saved.best = _parse_win(list(saved.best))
    if not isinstance(saved.has_watched, bool):
        raise TypeError
    return saved


def _parse_win(figures: list[Any]) -> Win:
    match figures:
        case [score, hints, seconds]:  # in version 1, any number of hints cost one star
            win = Win(score, hints, seconds, has_watched=False, price_of_help=min(hints, 1))
        case _:
            win = Win(*figures)
    check_number(win.score, int | float, sys.float_info.max)
    check_number(win.hints, int)
    check_number(win.seconds, int | float)
    check_number(win.price_of_help, int)
    return win


GAME_FILE = FileKind(
    version=2,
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


class _Change(NamedTuple):
    """A change is what this copy of the app has done to a game since it last stored it."""

    before: SavedGame
    after: SavedGame

    def laid_over(self, in_file: SavedGame | None) -> Fields:
        """Return the game in the file, which another copy may have played, with this change."""
        before, after = self
        if in_file is None or in_file == before:
            return asdict(after)
        hints = max(0, in_file.hints + after.hints - before.hints)
        if after.line != before.line:  # a board has one game, so the latest move decides which
            merged = replace(after, hints=max(hints, after.hints))
        elif in_file.line == after.line:
            merged = replace(in_file, hints=hints, seconds=max(in_file.seconds, after.seconds))
        else:
            merged = replace(in_file, hints=hints)
        is_unchanged = after.has_watched == before.has_watched
        merged.has_watched = in_file.has_watched if is_unchanged else after.has_watched
        merged.par = in_file.par if after.par is None else after.par
        for win in in_file.best, after.best:
            if win:
                merged.add_win(win)
        return asdict(merged)

    @property
    def is_only_watching(self) -> bool:
        """Whether the change holds nothing that the user would be sorry to lose."""
        return replace(self.after, has_watched=self.before.has_watched) == self.before


class GameStore:
    """The store reads saved games by their keys, and holds each change until it is written."""

    def __init__(self, prompts: Prompts) -> None:
        self.folder = user_state_path("gridlight") / "games"
        self._prompts = prompts
        self._files: dict[str, JsonFile[SavedGame]] = {}
        self._unwritten: dict[str, _Change] = {}

    def _file(self, key: str) -> JsonFile[SavedGame]:
        if key not in self._files:
            path = self.folder / f"{key}.json"
            self._files[key] = JsonFile(path, GAME_FILE, self._prompts.tell, guard=self.folder)
        return self._files[key]

    def read(
        self, key: str, check: Callable[[SavedGame], object] | None = None
    ) -> SavedGame | None:
        """Return a saved game, if there is one. `check` may raise, to say that it is damaged."""
        if key not in self._unwritten:
            return self._file(key).read(check)
        saved = replace(self._unwritten[key].after)
        if check:
            check(saved)
        return saved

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

    def change(self, key: str, before: SavedGame, after: SavedGame) -> None:
        """Take a change to a game, for `flush` to write."""
        if key in self._unwritten:
            before = self._unwritten[key].before
        self._unwritten[key] = _Change(before, after)

    def note_watching(self, board: Board) -> None:
        """Remember that a search of a board has been seen, for whenever the board is played."""
        key = key_of(board)
        saved = self.read(key) or SavedGame(dumps(board))
        if not saved.has_watched:
            self.change(key, saved, replace(saved, has_watched=True))

    def flush(self) -> Failure | None:
        """Write the changes. Those that cannot be written are held for the next try."""
        failure = None
        for key, change in list(self._unwritten.items()):
            file = self._file(key)
            file.update(change.laid_over)
            if not file.write_error:
                del self._unwritten[key]
            elif not change.is_only_watching:
                failure = Failure("Games and results", self.folder, file.write_error)
        return failure


def _board_in(saved: SavedGame) -> Board:
    return next(loads(saved.board))
