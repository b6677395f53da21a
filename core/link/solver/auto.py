"""The strongest way to clear a board: look ahead, learn from dead ends, and start over often."""

from collections import Counter
from collections.abc import Container
from itertools import combinations, count
from random import Random

from core.link.rules import Link, Pair, Tiles
from core.link.searches import clearing
from core.link.searches.clearing import Position, Removal, announce
from core.link.searches.rays import Rays
from core.link.solver.pairs import CELLS_PER_EVENT, joining_pairs
from core.link.steps import Step
from core.search import Pseudocode, Search, Work
from core.search.task import take

SCARCE = 14
"""With more moves than this to choose from, looking ahead costs more than it saves."""


class FallingPicker:
    """Picks moves under gravity, where one move can spoil another and every order may matter."""

    def __init__(self, board: Link) -> None:
        self.board = board
        self.random = Random(0)
        self.known: dict[Tiles, list[Pair]] = {}
        self.plans: dict[int, list[Pair]] = {}

    def __call__(self, stack: list[Position]) -> Work[Removal | None]:
        tiles, tried = stack[-1].tiles, stack[-1].tried
        if not tried:
            self.plans[len(stack)] = yield from self._ranked(tiles)
        plan = self.plans[len(stack)]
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


class PairingPicker:
    """Picks moves without gravity, where removing tiles never blocks a path.

    So the order of moves does not matter, only how each kind is paired. A pair that joins can be
    removed at once if it is ever to be a pair; and if that fails, it never is one.
    """

    def __init__(self, board: Link) -> None:
        self.board = board
        self.random = Random(0)
        # A lost position's conflict: kinds that could not be cleared even with all the others gone.
        self.conflicts: dict[Tiles, frozenset[str]] = {}
        # For each position on the way here, the pairs that failed there, and why.
        self.failures: list[dict[Pair, frozenset[str]]] = []
        self.blame: Counter[str] = Counter()

    def __call__(self, stack: list[Position]) -> Work[Removal | None]:
        tiles, tried = stack[-1].tiles, stack[-1].tried
        self.failures[len(stack) - 1 :] = [self.failures[len(stack) - 1] if tried else {}]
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


def _luby(number: int) -> int:
    """Luby's sequence, 1, 1, 2, 1, 1, 2, 4, ...: short turns, and some long enough for a proof."""
    while number & number + 1:
        number -= (1 << number.bit_length() - 1) - 1
    return (number + 1) // 2


def auto(board: Link) -> Search:
    """An early wrong guess can take ages to undo, so restart, keeping what is known to be lost."""
    if refusal := (yield from clearing.check_counts(board)):
        return refusal
    pick = FallingPicker(board) if board.gravity else PairingPicker(board)
    lost: set[Tiles] = set()
    one_try = board.tiles.count * (2 + len(board.tiles.cells) // CELLS_PER_EVENT) + 100
    for turn in count(1):
        if outcome := (yield from take(clearing.clear(board, pick, lost), one_try * _luby(turn))):
            return outcome
        yield Step.RESTART, turn + 1, 0
    raise AssertionError("unreachable")


AUTO_CODE = clearing.CHECK_COUNTS_CODE + Pseudocode(
    ("now and then, start over", Step.RESTART),
    "clear(board):",
    ("  if it is empty: done", Step.CLEARED),
    ("  fail if it was lost before", Step.LOST_BEFORE),
    ("  find all pairs, in one pass", Step.SCAN),
    "  without gravity:",
    ("    take a safe pair, if any", Step.SAFE),
    ("    fail if tiles are trapped", Step.DOOMED),
    ("    or if no move here is to blame", Step.NOT_TO_BLAME),
    ("  else guess each pair in turn", Step.GUESS),
    ("    remove it, clear(the rest)", Step.REMOVE),
    ("    put it back", Step.RESTORE),
    ("  fail", Step.STUCK),
)
