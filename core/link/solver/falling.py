"""Picking moves under gravity, where one move can spoil another and every order may matter."""

from collections.abc import Hashable

from core.link.rules import Pair
from core.link.searches.clearing import Move, Node
from core.link.searches.position import Position
from core.link.solver.pairs import first_pairs
from core.link.solver.picker import LearningPicker, announce
from core.link.steps import Step
from core.search import Work

MOST_LOOKED_AHEAD = 14
"""With more moves than this to choose from, looking ahead costs more than it saves."""
NOISE = 2
"""Up to so much is added at random to a move's score, which is the number of moves it leaves."""


class FallingPicker(LearningPicker):
    """This picker only orders the moves, and tries them all.

    It calls no move safe and uses no symmetry. So it is right whichever way tiles fall, and
    whatever stones they land on.
    """

    def __init__(self, most_weighed: int) -> None:
        super().__init__(most_weighed)
        self._pairs_by_key: dict[Hashable, list[Pair]] = {}

    def pick(self, position: Position, stack: list[Node]) -> Work[Move | None]:
        node = stack[-1]
        pair = None
        if self.sweep and not node.tried:
            pair = yield from self.sweep.pick(position, banned=())
        if pair is None:
            pair = yield from self._next_ranked(position, node)
        if pair is None:
            yield Step.STUCK, position.count, len(node.tried)
            return None
        return (yield from announce(position, pair, Step.GUESS))

    def _next_ranked(self, position: Position, node: Node) -> Work[Pair | None]:
        """Return a node's best untried move, ranking its moves first if need be."""
        if node.untried is not None:
            pair = next(node.untried, None)
            was_ranking_complete = len(node.tried) < self.most_weighed
            if pair or was_ranking_complete:
                return pair
        ranked = yield from self._rank(position, node.tried)
        node.untried = iter(ranked)
        return next(node.untried, None)

    def _rank(self, position: Position, tried: list[Pair]) -> Work[list[Pair]]:
        """Return the untried moves. Where they are few, those that leave the most go first."""
        pairs = yield from self._pairs(position, self.most_weighed + len(tried))
        failed = set(tried)
        scores = {pair: NOISE * self.random.random() for pair in pairs if pair not in failed}
        if 1 < len(scores) <= MOST_LOOKED_AHEAD:
            for pair in scores:
                yield from position.remove(pair)
                moves_left = yield from self._pairs(position, self.most_weighed)
                scores[pair] += len(moves_left)
                yield from position.restore()
        return sorted(scores, key=scores.__getitem__, reverse=True)

    def _pairs(self, position: Position, most: int) -> Work[list[Pair]]:
        """Return the pairs that join. They are found afresh only if not all of them are known."""
        key = position.key
        pairs = self._pairs_by_key.get(key)
        if pairs is None or len(pairs) >= self.most_weighed:
            pairs = yield from first_pairs(position, position.open_border, most)
            self._pairs_by_key[key] = pairs
        return pairs
