"""The functions with which programs play a board, a move at a time."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from core.board import Board, RuleError
from core.running.task import DEFAULT_LIMIT
from core.search.outcomes import Solved, Unknown
from puzzles.api import solve
from puzzles.registry import puzzle_of

if TYPE_CHECKING:
    from puzzles.shared.game_rules import GameRules

MOST_PLANS = 64
_plans: dict[Board, Solved] = {}
"""For the boards that the latest hints lead to, this has the rest of each unproved solution."""


def moves(board: Board) -> list[Any]:
    """Return the legal moves, in the form that solutions have. A board that is won has none."""
    rules = _rules_of(board)
    if rules.is_won(rules.opening):
        return []
    return rules.moves(rules.opening)


def apply(board: Board, move: Any) -> Board:
    """Return the board that is left after a move. An illegal move raises `ValueError`."""
    rules = _rules_of(board)
    if rules.is_won(rules.opening):
        raise RuleError("The board is already won.")
    try:
        state = rules.after(rules.opening, move)
    except RuleError:
        raise
    except (TypeError, ValueError, LookupError):
        cause = f"{move!r:.60} is not a move."
        raise RuleError(cause, "See those that moves(board) lists.") from None
    remaining: Board = rules.remaining(state)
    return puzzle_of(board).without_stale_strategies(replace(remaining, note=""))


def hint(board: Board, limit: float | None = DEFAULT_LIMIT) -> Any:
    """Return the first move of a solution, or None if the board is won or cannot be won."""
    rules = _rules_of(board)
    if rules.is_won(rules.opening):
        return None
    outcome = _plans.get(board) or solve(board, limit=limit).outcome
    if isinstance(outcome, Unknown):
        raise TimeoutError(f"there is no hint, as the search is {outcome.reason}")
    if not isinstance(outcome, Solved):
        return None
    # The solver may write the move in another way than `moves` does.
    first_move = rules.first_move(outcome)
    move = next(move for move in rules.moves(rules.opening) if rules.is_same_move(move, first_move))
    if not outcome.optimal:
        _, rest = rules.follow(rules.opening, outcome)
        _keep_plan(apply(board, move), rest)
    return move


def _keep_plan(board: Board, solved: Solved) -> None:
    """Keep a solution for the next hint, as a new search might find one that turns back."""
    _plans.pop(board, None)  # It goes in again as the newest.
    _plans[board] = solved
    if len(_plans) > MOST_PLANS:
        del _plans[next(iter(_plans))]


def _rules_of(board: Board) -> "GameRules[Any, Any]":
    make_rules = puzzle_of(board).game_rules
    if make_rules is None:
        raise ValueError(f"a {board.puzzle} board cannot be played")
    return make_rules(board)
