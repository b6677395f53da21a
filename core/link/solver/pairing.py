"""Picking moves without gravity, where removing tiles never blocks a path.

So the order of moves does not matter, only how each kind is paired. A pair that joins can be
removed at once if it is ever to be a pair; and if that fails, it never is one.
"""

from collections import Counter
from collections.abc import Container
from itertools import combinations
from random import Random

from core.link.rules import Link, Pair, Tiles
from core.link.searches.clearing import Position, Removal, announce
from core.link.searches.rays import Rays
from core.link.solver.pairs import CELLS_PER_EVENT, joining_pairs
from core.link.steps import Step
from core.search.events import Work


class PairingPicker:
    def __init__(self, board: Link) -> None:
        self.board = board
        self.random = Random(0)
        # A lost position's conflict: kinds that could not be cleared even with all the others gone.
        self.conflicts: dict[Tiles, frozenset[str]] = {}
        # For each position on the way here, the pairs that failed there, and why.
        self.failures: list[dict[Pair, frozenset[str]]] = []
        self.blame: Counter[str] = Counter()

    def __call__(self, line: list[Position]) -> Work[Removal | None]:
        tiles, tried = line[-1].tiles, line[-1].tried
        self.failures[len(line) - 1 + bool(tried) :] = [] if tried else [{}]
        joining = yield from joining_pairs(tiles, self.board.open_border)
        safe = _safe_pair(tiles, joining)
        if tried:
            conflict = self.conflicts[tiles.without(tried[-1:], gravity=False)]
            # A move on a kind outside the conflict did not cause it, so no other move here helps.
            if safe or tiles.cells[tried[-1][0]] not in conflict:
                self.conflicts[tiles] = conflict
                yield Step.NOT_TO_BLAME, *tried[-1]
                return None
            self.failures[-1][tried[-1]] = conflict
            self.blame[tiles.cells[tried[-1][0]]] += 1
        elif safe:
            return (yield from announce(self.board, tiles, safe, Step.SAFE))
        banned = self._banned(tiles)
        allowed = sorted(joining - banned.keys())
        # Looking ahead costs more than a move, so a board pays for it only once it has gone wrong.
        if (self.blame or not allowed) and (yield from self._has_conflict(tiles, banned)):
            return None
        # Settle first the kinds that have gone wrong most often.
        pair = max(allowed, key=lambda p: self.blame[tiles.cells[p[0]]] + self.random.random())
        return (yield from announce(self.board, tiles, pair, Step.GUESS))

    def _banned(self, tiles: Tiles) -> dict[Pair, frozenset[str]]:
        """The pairs that failed on the way here. Among four tiles, that bans the other two too."""
        banned = {
            (a, b): conflict
            for failures in self.failures
            for (a, b), conflict in failures.items()
            if tiles.cells[a] and tiles.cells[b]
        }
        for pair, conflict in list(banned.items()):
            if len(group := tiles.by_kind[tiles.cells[pair[0]]]) == 4:
                c, d = (cell for cell in group if cell not in pair)
                banned.setdefault((c, d), conflict)
        return banned

    def _has_conflict(self, tiles: Tiles, banned: dict[Pair, frozenset[str]]) -> Work[bool]:
        trapped = yield from _trapped(tiles, self.board.open_border, banned)
        if trapped:
            kinds = {tiles.cells[cell] for cell in trapped}
            reasons = [conflict for (a, _), conflict in banned.items() if tiles.cells[a] in kinds]
            self.conflicts[tiles] = frozenset(kinds.union(*reasons))
            yield Step.DOOMED, min(trapped), len(trapped)
        return bool(trapped)


def _trapped(tiles: Tiles, open_border: bool, banned: Container[Pair]) -> Work[set[int]]:
    """The tiles that could not leave even if each tile could be used over and over.

    In that easier game a tile leaves once it can reach the place of any possible partner.
    Whatever real moves can remove, it removes too. So what it leaves is there for good.
    """
    rays, groups = Rays(tiles, open_border), list(tiles.by_kind.values())
    places = {cell: tiles.place(cell) for group in groups for cell in group}
    left, before, tests = set(places), 0, 0
    while len(left) != before:
        before = len(left)
        groups = [group for group in groups if not left.isdisjoint(group)]
        for pair in (pair for group in groups for pair in combinations(group, 2)):
            a, b = pair
            if (a in left or b in left) and pair not in banned and rays.joins(places[a], places[b]):
                left -= {a, b}
                rays.lift(places[a])
                rays.lift(places[b])
            if (tests := tests + 1) % CELLS_PER_EVENT == 0:
                yield Step.SCAN, a, 0
    return left


def _safe_pair(tiles: Tiles, joining: set[Pair]) -> Pair | None:
    """A pair of a kind that can all be removed right now, which leaves nothing to regret."""
    matched: set[int] = set()
    unmatched = dict(tiles.kinds)
    for a, b in sorted(joining):
        if a not in matched and b not in matched:
            matched.update((a, b))
            unmatched[tiles.cells[a]] -= 2
            if not unmatched[tiles.cells[a]]:
                return a, b
    return None
