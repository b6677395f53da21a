"""The rules of clearing a link board by hand."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from core.board import Cell, RuleError
from core.link.rules import MAX_CORNERS, Link, Path, count_corners
from core.link.searches.rays import Rays
from core.link.searches.segments import straightest_path
from core.link.solver.pairs import all_paths
from core.search import Solved, Work
from core.words import format_cell
from puzzles.link.generate.dealing import shuffle
from puzzles.shared.game_rules import GameRules

MOST_CELLS_SEARCHED = 20_000
"""On a bigger board, finding how many corners a refused pair needs would hold up the keys."""


class Turn(NamedTuple):
    """The state of a link game."""

    board: Link
    path: Path = ()
    """The move that led here. It is empty at the start, and after a shuffle."""


class LinkRules(GameRules[Link, Turn]):
    """A move is a path between two tiles, of which only the two ends matter."""

    can_shuffle = True

    def __init__(self, board: Link) -> None:
        super().__init__(board, Turn(replace(board, connect=None)))

    def moves(self, state: Turn) -> list[Path]:
        return list(all_paths(state.board))

    def after(self, state: Turn, move: Path) -> Turn:
        board = state.board
        start = move[0][0], move[0][1]
        end = move[-1][0], move[-1][1]
        for place in start, end:
            if not board.holds(place):
                raise RuleError(f"{format_cell(place)} is off the board.")
        mismatch = board.mismatch(start, end)
        if mismatch:
            raise RuleError(f"They do not join, as {mismatch}.")
        path = Rays(board.tiles, board.open_border).route(start, end)
        if path is None:
            raise RuleError(f"They do not join: {_why_no_path(board, start, end)}.")
        return Turn(board.after([path]), path)

    def is_won(self, state: Turn) -> bool:
        return state.board.tiles.count == 0

    def remaining(self, state: Turn) -> Link:
        return state.board

    def shuffled(self, state: Turn) -> Work[Turn]:
        board = yield from shuffle(state.board, Random())
        return Turn(board)

    def is_same_move(self, move: Path, other_move: Path) -> bool:
        return {move[0], move[-1]} == {other_move[0], other_move[-1]}

    def follow(self, state: Turn, solved: Solved) -> tuple[Turn, Solved]:
        path = solved.solution[0]
        rest = solved.solution[1:]
        return Turn(state.board.after([path]), path), Solved(rest, len(rest), solved.optimal)

    def record_of(self, state: Turn) -> object:
        return state.path or {"shuffled": state.board.tiles.cells}

    def replayed(self, before: Turn, record: Any) -> Turn:
        if isinstance(record, dict):
            return Turn(_rearranged(before.board, tuple(record["shuffled"])))
        return self.after(before, record)


def _rearranged(board: Link, cells: tuple[str, ...]) -> Link:
    """Return the board with these labels in its cells, if a shuffle could have put them there."""
    has_same_tiles = sorted(cells) == sorted(board.tiles.cells)
    has_same_shape = list(map(bool, cells)) == list(map(bool, board.tiles.cells))
    if not (has_same_tiles and has_same_shape):
        raise RuleError("A shuffle keeps the same tiles in the same cells.")
    return replace(board, tiles=replace(board.tiles, cells=cells))


def _why_no_path(board: Link, start: Cell, end: Cell) -> str:
    if len(board.tiles.cells) > MOST_CELLS_SEARCHED:
        return "no path between them has at most two corners"
    path = straightest_path(board.tiles, start, end, board.open_border)
    if path is None:
        obstacles = "stones or other tiles" if board.tiles.stones else "other tiles"
        return f"{obstacles} block every path between them"
    corners = count_corners(path)
    return f"the straightest path between them has {corners} corners, and {MAX_CORNERS} is the most"
