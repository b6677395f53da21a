"""Solves each position of a game in the background, for hints and for "this cannot be won"."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic

from core.running.task import Task, outcome_of
from core.search.outcomes import Impossible, Outcome, Search, Solved
from puzzles.shared.game import B, Game


class PositionSolver(Generic[B]):
    def __init__(self, game: Game[B, Any], solver: Callable[[B], Search]) -> None:
        self.game, self._solver = game, solver
        self._verdicts: dict[B, Outcome] = {}
        self._board = cache(game.remaining)
        self._running: tuple[B, Task[Outcome]] | None = None
        self._hint: Solved | None = None

    def verdict(self, moves_back: int = 0) -> Outcome | None:
        """Whether a position can be won, or None while that is being worked out."""
        state = self.game.history.past[-1 - moves_back]
        if self.game.is_won(state):
            return Solved((), 0, optimal=True)
        return self._verdicts.get(self._board(state))

    def opening_verdict(self) -> Outcome | None:
        return self.verdict(len(self.game.history.past) - 1)

    def moves_since_lost(self) -> int | None:
        """How many moves to undo, to reach a position that is not known to be lost."""
        back = range(len(self.game.history.past))
        return next((n for n in back if not isinstance(self.verdict(n), Impossible)), None)

    def _unjudged(self) -> B | None:
        for moves_back in self.moves_since_lost(), len(self.game.history.past) - 1:
            if moves_back is not None and self.verdict(moves_back) is None:
                return self._board(self.game.history.past[-1 - moves_back])
        return None

    @property
    def busy(self) -> bool:
        return self._unjudged() is not None

    def advance(self) -> bool:
        """Work for a slice of time. Returns whether there is a new verdict."""
        if (board := self._unjudged()) is None:
            return False
        if self._running is None or self._running[0] != board:
            self._running = board, Task(self._solver(board), self.game.patience)
        self._running[1].advance()
        if outcome := outcome_of(self._running[1]):
            self._verdicts[board], self._running = outcome, None
        return outcome is not None

    def remember_hint(self, solved: Solved) -> None:
        """Keep the rest of the solution, so that hints which are followed never go in circles."""
        if solved is self._hint:
            return
        self._hint = solved
        state, rest = self.game.follow(solved)
        if not self.game.is_won(state):
            self._verdicts[self._board(state)] = rest
