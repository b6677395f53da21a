"""Solving each position of a game in the background, for hints and to notice a lost game."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic

from core.running.latest import LatestTask
from core.running.task import Task, outcome_of
from core.search.outcomes import Impossible, Outcome, Search, Solved
from puzzles.shared.game import B, Game

ALREADY_WON = Solved((), 0, optimal=True)


class PositionSolver(Generic[B]):
    """The solver works out the present position first, and the opening position last.

    If the present position is lost, it goes back through the moves to one that is not.
    """

    def __init__(self, game: Game[B, Any], search: Callable[[B], Search]) -> None:
        self.game = game
        self._board_of = cache(game.rules.remaining)
        self._outcomes: dict[B, Outcome] = {}
        self._solving: LatestTask[B, Task[Outcome]] = LatestTask(
            lambda board: Task(search(board), game.patience)
        )
        self._last_hint: Solved | None = None

    @property
    def _moves_made(self) -> int:
        return len(self.game.history.past) - 1

    def _state(self, moves_back: int) -> object:
        return self.game.history.past[-1 - moves_back]

    def verdict(self, moves_back: int = 0) -> Outcome | None:
        """Return whether a position can be won, or None while that is being worked out."""
        state = self._state(moves_back)
        if self.game.rules.is_won(state):
            return ALREADY_WON
        return self._outcomes.get(self._board_of(state))

    def opening_verdict(self) -> Outcome | None:
        return self.verdict(self._moves_made)

    def moves_since_lost(self) -> int | None:
        """Return how many moves back the game is not known to be lost, or None if it always was."""
        for moves_back in range(self._moves_made + 1):
            if not isinstance(self.verdict(moves_back), Impossible):
                return moves_back
        return None

    def _next_to_solve(self) -> B | None:
        for moves_back in self.moves_since_lost(), self._moves_made:
            if moves_back is not None and self.verdict(moves_back) is None:
                return self._board_of(self._state(moves_back))
        return None

    @property
    def busy(self) -> bool:
        return self._next_to_solve() is not None

    def advance(self) -> bool:
        """Work for a slice of time, and return whether there is a new verdict."""
        board = self._next_to_solve()
        if board is None:
            return False
        task = self._solving.task_for(board)
        task.advance()
        outcome = outcome_of(task)
        if outcome is None:
            return False
        self._outcomes[board] = outcome
        return True

    def remember_hint(self, solved: Solved) -> None:
        """Keep the rest of the solution, so that hints which are followed never go in circles."""
        if solved is self._last_hint:
            return
        self._last_hint = solved
        next_state, rest = self.game.rules.follow(self.game.history.now, solved)
        if not self.game.rules.is_won(next_state):
            self._outcomes[self._board_of(next_state)] = rest
