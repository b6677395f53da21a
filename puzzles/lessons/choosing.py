"""Choosing the board and the strategies that a page's settings name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from core.board import Board, RuleError
from core.search.strategy import Strategy
from puzzles.api import load, loads
from puzzles.files.sources import bundled_name
from puzzles.lessons.mistakes import MistakeError, blaming, not_one_of
from puzzles.lessons.script import Located, Page, Script
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.shared.errors import BoardError
from puzzles.shared.option import weight
from puzzles.shared.overrides import Notice

STRATEGY_SETTINGS = "strategy", "heuristic", "weight"


def choose_board(script: Script, page: Page) -> Board:
    """Return the board that a page names or draws."""
    named = page.settings.get("board")
    if named and page.drawn_board:
        raise MistakeError(named.line, "this page both names a board and draws one.", "Keep one.")
    if named:
        return _named_board(script, named)
    if page.drawn_board:
        return _drawn_board(script, page.drawn_board)
    cure = "Add a line to its gridlight block, such as: board: maze:8"
    raise MistakeError(page.line, "this page sets up a search, but has no board.", cure)


def _named_board(script: Script, named: Located) -> Board:
    """Return a bundled board, or the first one in a file beside the lesson."""
    beside_lesson = Path(script.source).parent / named.text
    with blaming(named.line):
        source = named.text if bundled_name(named.text) else beside_lesson
        return next(load(source, notify=script.notes.append))


def _drawn_board(script: Script, drawn: Located) -> Board:
    def note(notice: Notice) -> None:
        script.warn(drawn.line, notice.text)

    try:
        return next(loads(drawn.text, notify=note))
    except BoardError as error:
        line = drawn.line + (error.line or 0)
        if error.puzzle_is_unclear:  # Its own cure is an option, which a lesson cannot give.
            cure = "Start the block with puzzle: maze, puzzle: link or puzzle: traffic."
            raise MistakeError(line, "this board could not be recognised.", cure) from None
        raise MistakeError(line, error.cause, error.cure) from None


def choose_preferences(settings: Mapping[str, Located], board: Board) -> Preferences:
    """Return the heuristic and the weight that the settings ask for."""
    heuristic = None
    if "heuristic" in settings:
        heuristic = settings["heuristic"].word
        with blaming(settings["heuristic"].line):
            _check_heuristic(heuristic, board)
    chosen_weight = None
    if "weight" in settings:
        with blaming(settings["weight"].line):
            chosen_weight = weight(settings["weight"].word)
    return Preferences(heuristic, chosen_weight)


def _check_heuristic(name: str, board: Board) -> None:
    known = list(puzzle_of(board).question(board).estimates)
    if not known:
        raise RuleError("this board has no choice of heuristic.", "Remove this line.")
    if name not in known:
        raise not_one_of(name, "a built-in heuristic, and a lesson runs no code", known)


def choose_strategy(named: Located | None, preferences: Preferences, board: Board) -> Strategy[Any]:
    """Return the strategy that is named, or else the one that the app would open with."""
    if named is None:
        usual = preferences.natural_choice(board) or puzzle_of(board).opening(board).name
        named = Located(1, usual)
    with blaming(named.line):
        return preferences.strategy(named.word, board)


def choose_rival(
    named: Located, strategy: Strategy[Any], preferences: Preferences, board: Board
) -> Strategy[Any]:
    """Return the strategy that is to race against the page's own."""
    if named.word == strategy.name:
        cause = f"{strategy.name} cannot race against itself."
        raise MistakeError(named.line, cause, "Name another strategy.")
    return choose_strategy(named, preferences, board)
