"""Where a walk passes, worked out only for the part of the board that is on show."""

from collections.abc import Callable

from core.board import Cell
from core.scene import SIDES, Ink, Look, Scene

BLOCK = 64


class Trail:
    """A walk of single steps that enters no cell twice. It may be millions of cells long."""

    def __init__(self, length: int, place: Callable[[int], Cell]) -> None:
        """`place(n)` is where the walk is after n steps."""
        self.length, self.place = length, place
        self._blocks: dict[Cell, dict[Cell, int]] = {}

    def step_at(self, row: int, column: int) -> int | None:
        """After how many steps the walk is on this cell, if it ever is."""
        corner = row - row % BLOCK, column - column % BLOCK
        if corner not in self._blocks:
            self._blocks[corner] = self._steps_in_block(*corner)
        return self._blocks[corner].get((row, column))

    def _steps_in_block(self, top: int, left: int) -> dict[Cell, int]:
        """A walk that is d cells away cannot be back within d steps, so those are skipped."""
        steps, step, bottom, right = {}, 0, top + BLOCK - 1, left + BLOCK - 1
        while step < self.length:
            row, column = cell = self.place(step)
            if top <= row <= bottom and left <= column <= right:
                steps[cell] = step
                step += 1
            else:
                step += max(0, top - row, row - bottom) + max(0, left - column, column - right)
        return steps

    def sides(self, row: int, column: int) -> int:
        """The sides through which the walk leaves a cell."""
        if (step := self.step_at(row, column)) is None:
            return 0
        sides = 0
        for other in step - 1, step + 1:
            if 0 <= other < self.length:
                near = self.place(other)
                sides |= SIDES[near[0] - row, near[1] - column]
        return sides

    def draw(self, scene: Scene, ink_at: Callable[[int], Ink]) -> None:
        """Draw it under whatever is marked later. `ink_at` is given a number of steps."""
        ground = scene.base

        def base(row: int, column: int) -> Look:
            look, step = ground(row, column), self.step_at(row, column)
            if step is None or self.length == 1:
                return look
            return look._replace(line=self.sides(row, column), ink=ink_at(step))

        scene.base = base
