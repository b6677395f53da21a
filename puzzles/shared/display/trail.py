"""Where a walk passes, worked out only for the part of the board that is on show."""

from collections.abc import Callable, Iterator
from itertools import chain

from core.board import Cell
from puzzles.shared.display.scene import WAYS, Ink, Look, Scene

BLOCK, MOST_SAMPLED = 64, 2000
_OPPOSITE = {0: 0} | {way: WAYS[-down, -across] for (down, across), way in WAYS.items()}


class Trail:
    """A walk of single moves that enters no cell twice. It may be millions of cells long."""

    def __init__(self, length: int, place: Callable[[int], Cell]) -> None:
        """`place(n)` is where the walk is after n steps."""
        self.length, self.place = length, place
        self._blocks: dict[Cell, dict[Cell, tuple[int, int]]] = {}

    def at(self, row: int, column: int) -> tuple[int, int]:
        """The sides through which the walk leaves a cell, if any, and its steps to get there."""
        corner = row - row % BLOCK, column - column % BLOCK
        if (block := self._blocks.get(corner)) is None:
            block = self._blocks[corner] = self._trace_block(*corner)
        return block.get((row, column), (0, 0))

    def sample(self) -> Iterator[Cell]:
        """Its cells or, if it is very long, enough of them to show its course."""
        return map(self.place, range(0, self.length, 1 + self.length // MOST_SAMPLED))

    def _trace_block(self, top: int, left: int) -> dict[Cell, tuple[int, int]]:
        """A walk that is d cells away cannot be back within d steps, so those are skipped."""
        block, place, last = {}, self.place, self.length - 1
        step, bottom, right = 0, top + BLOCK - 1, left + BLOCK - 1
        while step <= last:
            row, column = here = place(step)
            if away := max(0, top - row, row - bottom, left - column, column - right):
                step += away
                continue
            before = place(max(0, step - 1))
            back = WAYS.get((before[0] - row, before[1] - column), 0)
            while step <= last and top <= row <= bottom and left <= column <= right:
                there = place(step + 1) if step < last else here
                onward = WAYS.get((there[0] - row, there[1] - column), 0)
                block[here] = back | onward, step
                row, column = here = there
                step, back = step + 1, _OPPOSITE[onward]
        return block

    def draw(self, scene: Scene, ink_at: Callable[[int], Ink]) -> None:
        """Draw it under whatever is marked later. `ink_at` is given a number of steps."""
        ground = scene.base

        def base(row: int, column: int) -> Look:
            look, (sides, step) = ground(row, column), self.at(row, column)
            return look._replace(line=sides, ink=ink_at(step)) if sides else look

        others = scene.landmarks
        scene.base, scene.landmarks = base, lambda: chain(self.sample(), others())
