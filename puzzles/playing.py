"""The functions with which programs play a board, a move at a time."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from core.board import Board, RuleError
from core.running.task import DEFAULT_LIMIT
from core.search.outcomes import Solved, Unknown
from puzzles.api import solve
from puzzles.registry import puzzle_of

if TYPE_CHECKING:
    from puzzles.shared.game import Game


def _game(board: Board) -> "Game[Any, Any]":
    if not (game := puzzle_of(board).game):
        raise ValueError(f"a {board.puzzle} board cannot be played")
    return game(board)


def moves(board: Board) -> list[Any]:
    """The legal moves, in the form that solutions have. A board that is won has none."""
    game = _game(board)
    return [] if game.is_won(game.history.now) else game.moves(game.history.now)


def apply(board: Board, move: Any) -> Board:
    """The board that is left after a move. An illegal one raises `ValueError`, with the reason."""
    game = _game(board)
    if game.is_won(game.history.now):
        raise RuleError("The board is already won.")
    try:
        state = game.after(game.history.now, move)
    except RuleError:
        raise
    except (TypeError, ValueError, LookupError):
        raise RuleError(f"{move!r:.60} is not a move. See those that moves(board) lists.") from None
    after: Board = game.remaining(state)
    return puzzle_of(board).without_stale_strategies(replace(after, note=""))


def hint(board: Board, limit: float | None = DEFAULT_LIMIT) -> Any:
    """The first move of a solution. None if the board is won, or if it cannot be."""
    game = _game(board)
    if game.is_won(game.history.now):
        return None
    outcome = solve(board, limit=limit).outcome
    if isinstance(outcome, Unknown):
        raise TimeoutError(f"there is no hint, as the search is {outcome.reason}")
    if not isinstance(outcome, Solved):
        return None
    first = game.first_move(outcome)
    return next(move for move in moves(board) if game.same_move(move, first))
