"""A trail works out where a walk passes, but only for the part of the board that is on show."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TypeAlias

from core.board import Cell
from puzzles.shared.display.scene import WAYS, Ink, Look, Scene

BLOCK = 64
"""The board is traced in square blocks with sides of this length."""
MOST_SAMPLED = 2000

Passage: TypeAlias = tuple[int, int, int]
"""A passage holds the sides that a walk crosses, those that it crosses again, and its moves."""

_NO_PASSAGE: Passage = 0, 0, 0
_OPPOSITE = {0: 0} | {way: WAYS[-down, -across] for (down, across), way in WAYS.items()}


class Trail:
    """A trail is a walk to be drawn. It may be millions of cells long, and may cross itself."""

    def __init__(self, length: int, place: Callable[[int], Cell]) -> None:
        """The walk has `length` cells, and `place(n)` is where it stands after n moves."""
        self.length = length
        self.place = place
        self._blocks: dict[Cell, dict[Cell, Passage]] = {}

    def sides_at(self, row: int, column: int) -> int:
        """Return the sides of a cell that the walk crosses, as bits."""
        sides, _retraced, _moves = self._passage(row, column)
        return sides

    def __contains__(self, place: object) -> bool:
        """Tell whether the walk has stood on a cell."""
        if self.length == 0 or not isinstance(place, tuple):
            return False
        return place == self.place(0) or self.sides_at(*place) != 0

    def sample(self) -> Iterator[Cell]:
        """Yield the walk's cells or, if it is very long, enough of them to show its course."""
        gap = 1 + self.length // MOST_SAMPLED
        return map(self.place, range(0, self.length, gap))

    def draw(self, scene: Scene, ink_at: Callable[[int], Ink]) -> None:
        """Draw the walk under whatever is marked later. `ink_at` is given a number of moves."""
        ground = scene.base

        def base(row: int, column: int) -> Look:
            look = ground(row, column)
            sides, retraced, moves = self._passage(row, column)
            if not sides:
                return look
            return look._replace(line=sides, retraced=retraced, ink=ink_at(moves))

        scene.base = base
        self.keep_visible(scene)

    def keep_visible(self, scene: Scene) -> None:
        """Make the walk show even when the scene is so large that many cells share a dot."""
        earlier = scene.key_cells
        scene.key_cells = lambda: chain(self.sample(), earlier())

    def _passage(self, row: int, column: int) -> Passage:
        top_left = row - row % BLOCK, column - column % BLOCK
        block = self._blocks.get(top_left)
        if block is None:
            block = self._trace_block(*top_left)
            self._blocks[top_left] = block
        return block.get((row, column), _NO_PASSAGE)

    def _trace_block(self, top: int, left: int) -> dict[Cell, Passage]:
        """Find every passage of the walk through one block."""
        bottom = top + BLOCK - 1
        right = left + BLOCK - 1
        block: dict[Cell, Passage] = {}
        moves = 0
        while moves < self.length:
            row, column = self.place(moves)
            distance = max(0, top - row, row - bottom, left - column, column - right)
            if distance:  # The walk cannot be back in fewer moves than that.
                moves += distance
            else:
                moves = self._follow(block, moves, range(top, bottom + 1), range(left, right + 1))
        return block

    def _follow(self, block: dict[Cell, Passage], moves: int, rows: range, columns: range) -> int:
        """Note the walk's passages until it leaves a block, and return its moves by then."""
        place = self.place
        last = self.length - 1
        here = place(moves)
        row, column = here
        before = place(max(0, moves - 1))
        way_in = WAYS.get((before[0] - row, before[1] - column), 0)
        while moves <= last and row in rows and column in columns:
            there = place(moves + 1) if moves < last else here
            way_out = WAYS.get((there[0] - row, there[1] - column), 0)
            sides = way_in | way_out
            retraced = way_in & way_out
            if here in block:
                earlier_sides, earlier_retraced, _moves = block[here]
                retraced |= earlier_retraced | earlier_sides & sides
                sides |= earlier_sides
            block[here] = sides, retraced, moves
            here = there
            row, column = there
            way_in = _OPPOSITE[way_out]
            moves += 1
        return moves
