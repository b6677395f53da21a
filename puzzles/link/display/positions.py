"""The board after any list of moves, for pictures that step to and fro through a game."""

from dataclasses import replace
from typing import NamedTuple, Self

from core.link.rules import Link, Pair


class _Known(NamedTuple):
    moves: list[Pair]
    board: Link


class PositionCache:
    """The cache keeps the last two boards, so that going on from one costs only the new moves."""

    def __init__(self, board: Link) -> None:
        self._dealt = _Known([], board)
        self._recent: list[_Known] = []

    def __copy__(self) -> Self:
        """The copies of a view share one cache."""
        return self

    def after(self, moves: list[Pair]) -> Link:
        """Return the board once these moves have been made."""
        on_the_way = [known for known in self._recent if known.moves == moves[: len(known.moves)]]
        nearest = max(on_the_way, key=lambda known: len(known.moves), default=self._dealt)
        new_moves = moves[len(nearest.moves) :]
        board = nearest.board
        if new_moves:
            board = replace(board, tiles=board.tiles.without(new_moves, board.gravity))
            self._recent = [*self._recent[-1:], _Known(moves.copy(), board)]
        return board
