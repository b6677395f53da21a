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
    """A sweep offers equal neighbours in reading order, and then pairs that join across gaps.

    Going from the top down, it leaves little to fall where tiles fall down. Each move that it
    offers is checked against the board as it stands. It may miss one, so it proves nothing.
    """

    def __init__(self) -> None:
        self._unswept_cells = count()
        self._stock = array("i")
        """The pairs from the last pass over the gaps, two cells to each, the next one last."""

    def pick(self, position: Position, banned: Container[Pair]) -> Work[Pair | None]:
        """Return a pair that joins and is not banned, or None if none turns up."""
        pair = yield from self._next_neighbours(position, banned)
        if pair is None:
            pair = yield from self._next_from_stock(position, banned)
        if pair is None:
            yield from self._restock(position)
            pair = yield from self._next_from_stock(position, banned)
        if pair is None:
            # Tiles may have fallen, or been put back, behind the sweep.
            self._unswept_cells = count()
            pair = yield from self._next_neighbours(position, banned)
        return pair

    def _next_neighbours(self, position: Position, banned: Container[Pair]) -> Work[Pair | None]:
        labels = position.cells
        for cell in self._unswept_cells:
            if cell >= len(labels):
                break
            if labels[cell]:
                for neighbour in cell + 1, cell + position.stride:
                    if labels[neighbour] == labels[cell] and (cell, neighbour) not in banned:
                        return cell, neighbour
            if cell and cell % CELLS_PER_EVENT == 0:
                yield Step.SCAN, cell, 0
        return None

    def _next_from_stock(self, position: Position, banned: Container[Pair]) -> Work[Pair | None]:
        """Return the next pair in stock that still joins, dropping those before it."""
        labels = position.cells
        place = position.tiles.place
        while self._stock:
            first = self._stock.pop()
            second = self._stock.pop()
            are_still_equal = labels[first] and labels[first] == labels[second]
            if are_still_equal and (first, second) not in banned:
                if position.rays.joins(place(first), place(second)):
                    return first, second
                yield Step.SCAN, first, 0
            elif (len(self._stock) + 2) % CELLS_PER_EVENT == 0:
                yield Step.SCAN, first, 0
        return None

    def _restock(self, position: Position) -> Work[None]:
        """Pair off the tiles of each group, using no tile twice."""
        is_paired = bytearray(len(position.cells))

        def pair_off(group: list[int]) -> None:
            unpaired = [cell for cell in group if not is_paired[cell]]
            if len(unpaired) % 2:
                unpaired.pop()
            for cell in unpaired:
                is_paired[cell] = True
            self._stock.extend(unpaired)

        yield from find_groups(position, position.open_border, pair_off)
        self._stock.reverse()
