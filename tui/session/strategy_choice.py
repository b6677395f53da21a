"""The choice of a strategy for each board that a tab shows."""

from typing import Any

from core.board import Board
from core.search.strategy import Strategy
from puzzles.preferences import Preferences
from puzzles.puzzle import Puzzle


class StrategyChoice:
    """This remembers which strategies the user has chosen, and with which preferences.

    A board is searched with the first of these that applies to it:

    1. the strategy that was chosen since the board was opened;
    2. the one that was last chosen on another board, unless this board names its own;
    3. the one that the command line asks for;
    4. the board's own, or else the usual one for its question.
    """

    def __init__(self, puzzle: Puzzle[Any]) -> None:
        self.preferences = Preferences()
        self._puzzle = puzzle
        # These two hold a strategy's name by the title of the question that it answers.
        self._chosen_on_this_board: dict[str, str] = {}
        self._chosen_last: dict[str, str] = {}
        self._launch_strategy: str | None = None
        self._launch_preferences = Preferences()

    def strategies_for(self, board: Board) -> dict[str, Strategy[Any]]:
        """Return all the strategies that the user may choose for a board, by name."""
        return self.preferences.strategies_for(board)

    def strategy_for(self, board: Board) -> Strategy[Any]:
        """Return the strategy to search a board with."""
        question = self._puzzle.question(board).title
        strategies = self.strategies_for(board)
        candidates = [self._chosen_on_this_board.get(question)]
        if board.strategy not in strategies:
            candidates.append(self._chosen_last.get(question))
        candidates.append(self.asked_for_at_launch(board))
        for name in candidates:
            if name and name in strategies:
                return strategies[name]
        return strategies[self._puzzle.opening(board).name]

    def rival_for(self, board: Board) -> Strategy[Any]:
        """Return the strategy to race against the chosen one."""
        chosen = self.strategy_for(board)
        name = self.preferences.natural_rival(board, chosen)
        return self.strategies_for(board)[name or self._puzzle.rival(board, chosen).name]

    def asked_for_at_launch(self, board: Board) -> str | None:
        """Return the name that the command line asks for, if it applies to this board."""
        name = self._launch_strategy or self._launch_preferences.natural_choice(board)
        return name if name in self.strategies_for(board) else None

    def follow_launch(self, name: str | None, preferences: Preferences) -> None:
        """Take the strategy and the preferences that the command line gives."""
        self._launch_strategy = name
        self._launch_preferences = preferences
        self.preferences = preferences

    def choose(self, name: str, board: Board, *, here_only: bool = False) -> None:
        """Choose a strategy for this board, and for later ones too unless `here_only`."""
        question = self._puzzle.question(board).title
        self._chosen_on_this_board[question] = name
        if not here_only:
            self._chosen_last[question] = name

    def leave_board(self) -> None:
        """Forget what was chosen for the board on show, as another is about to be opened."""
        self._chosen_on_this_board = {}
