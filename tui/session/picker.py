"""Which strategy a puzzle's screen uses for each board, and with which preferences."""

from typing import Any

from core.board import Board
from core.search.strategy import Strategy
from puzzles.preferences import Preferences
from puzzles.puzzle import Puzzle


class StrategyPicker:
    """Each choice is a strategy's name, kept by the title of the question that it answers."""

    def __init__(self, puzzle: Puzzle[Any]) -> None:
        self.puzzle, self.preferences = puzzle, Preferences()
        self._chosen: dict[str, str] = {}
        self._chosen_here: dict[str, str] = {}
        """Those chosen since this board was opened."""
        self._preferred: str | None = None
        """The one from the command line, which outranks a board's own."""
        self._from_options = Preferences()

    def strategies_for(self, board: Board) -> dict[str, Strategy[Any]]:
        return self.preferences.strategies_for(board)

    def strategy_for(self, board: Board) -> Strategy[Any]:
        title, strategies = self.puzzle.question(board).title, self.strategies_for(board)
        standing = None if board.strategy in strategies else self._chosen.get(title)
        names = self._chosen_here.get(title), standing, self.preferred_for(board)
        name = next((name for name in names if name in strategies), None)
        return strategies[name or self.puzzle.opening(board).name]

    def rival_for(self, board: Board) -> Strategy[Any]:
        own = self.strategy_for(board)
        name = self.preferences.natural_rival(board, own) or self.puzzle.rival(board, own).name
        return self.strategies_for(board)[name]

    def preferred_for(self, board: Board) -> str | None:
        """What the command line asks for, if that applies to this board."""
        name = self._preferred or self._from_options.natural_choice(board)
        return name if name in self.strategies_for(board) else None

    def prefer(self, name: str | None, preferences: Preferences) -> None:
        self._preferred = name
        self.preferences = self._from_options = preferences

    def choose(self, name: str, board: Board, *, here_only: bool = False) -> None:
        title = self.puzzle.question(board).title
        self._chosen_here[title] = name
        if not here_only:
            self._chosen[title] = name

    def turn_page(self) -> None:
        self._chosen_here = {}
