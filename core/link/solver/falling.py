"""Picking moves under gravity, where one move can spoil another and every order may matter."""

from random import Random

from core.link.rules import Link, Pair, Tiles
from core.link.searches.clearing import Position, Removal, announce
from core.link.solver.pairs import joining_pairs
from core.link.steps import Step
from core.search.events import Work

SCARCE = 14
"""With more moves than this to choose from, looking ahead costs more than it saves."""


class FallingPicker:
    def __init__(self, board: Link) -> None:
        self.board = board
        self.random = Random(0)
        self.known: dict[Tiles, list[Pair]] = {}
        self.plans: dict[int, list[Pair]] = {}

    def __call__(self, line: list[Position]) -> Work[Removal | None]:
        tiles, tried = line[-1].tiles, line[-1].tried
        if not tried:
            self.plans[len(line)] = yield from self._ranked(tiles)
        plan = self.plans[len(line)]
        if len(tried) == len(plan):
            yield Step.STUCK, tiles.count, len(tried)
            return None
        return (yield from announce(self.board, tiles, plan[len(tried)], Step.GUESS))

    def _pairs(self, tiles: Tiles) -> Work[list[Pair]]:
        if (pairs := self.known.get(tiles)) is None:
            pairs = sorted((yield from joining_pairs(tiles, self.board.open_border)))
            self.known[Tiles(tiles.cells, tiles.stride)] = pairs
        return pairs

    def _ranked(self, tiles: Tiles) -> Work[list[Pair]]:
        """Where moves are scarce, try first those that leave the most."""
        pairs = yield from self._pairs(tiles)
        score = {pair: 2 * self.random.random() for pair in pairs}
        if 1 < len(pairs) <= SCARCE:
            for pair in pairs:
                score[pair] += len((yield from self._pairs(tiles.without([pair], gravity=True))))
        return sorted(pairs, key=score.__getitem__, reverse=True)
