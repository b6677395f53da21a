"""Moves in bulk. On a large board, one pass finds enough of them to last for a long while."""

from array import array
from collections.abc import Container
from itertools import count

from core.link.rules import Pair
from core.link.searches.position import Position
from core.link.solver.pairs import CELLS_PER_EVENT, find_groups
from core.link.steps import Step
from core.search import Work


class Sweep:
    """Offers equal neighbours in reading order, and then what passes over the gaps turn up.

    Going from the top down, it leaves little to fall where tiles fall down. Each move that it
    offers is checked against the board as it stands. It may miss one, so it proves nothing.
    """

    def __init__(self) -> None:
        self._cells = count()
        self._ends = array("i")  # of the pairs from the last pass, the next one last

    def pick(self, position: Position, banned: Container[Pair]) -> Work[Pair | None]:
        if pair := (yield from self._neighbours(position, banned)):
            return pair
        if pair := (yield from self._still_joining(position, banned)):
            return pair
        yield from self._find_more(position)
        if pair := (yield from self._still_joining(position, banned)):
            return pair
        self._cells = count()  # tiles may have fallen, or been put back, behind the sweep
        return (yield from self._neighbours(position, banned))

    def _neighbours(self, position: Position, banned: Container[Pair]) -> Work[Pair | None]:
        kinds = position.cells
        while (cell := next(self._cells)) < len(kinds):
            for near in (cell + 1, cell + position.stride) if kinds[cell] else ():
                if kinds[near] == kinds[cell] and (cell, near) not in banned:
                    return cell, near
            if cell and cell % CELLS_PER_EVENT == 0:
                yield Step.SCAN, cell, 0
        return None

    def _still_joining(self, position: Position, banned: Container[Pair]) -> Work[Pair | None]:
        kinds, place = position.cells, position.tiles.place
        while self._ends:
            a, b = pair = self._ends.pop(), self._ends.pop()
            if kinds[a] and kinds[a] == kinds[b] and pair not in banned:
                if position.rays.joins(place(a), place(b)):
                    return pair
                yield Step.SCAN, a, 0
            elif len(self._ends) % CELLS_PER_EVENT == CELLS_PER_EVENT - 2:
                yield Step.SCAN, a, 0
        return None

    def _find_more(self, position: Position) -> Work[None]:
        """Pair off each group, using no tile twice."""
        paired = bytearray(len(position.cells))

        def pair_off(group: list[int]) -> None:
            free = [cell for cell in group if not paired[cell]]
            for cell in free[: len(free) // 2 * 2]:
                paired[cell] = True
                self._ends.append(cell)

        yield from find_groups(position, position.open_border, pair_off)
        self._ends.reverse()
