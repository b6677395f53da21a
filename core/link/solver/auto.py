"""The strongest way to clear a board: look ahead, learn from dead ends, and start over often."""

from collections import Counter
from collections.abc import Container, Hashable
from itertools import combinations, count
from random import Random

from core.link.rules import Link, Pair
from core.link.searches import clearing
from core.link.searches.clearing import Node, Removal
from core.link.searches.position import Position
from core.link.solver.pairs import CELLS_PER_EVENT, SMALL_BOARD, first_pairs
from core.link.solver.sweep import Sweep
from core.link.steps import Step
from core.running.task import take
from core.search import Pseudocode, Search, Work
from core.search.batches import collect, in_batches

SCARCE = 14
"""With more moves than this to choose from, looking ahead costs more than it saves."""
MOST_WEIGHED = 20_000
"""A move is chosen from the first so many. The others get their turn if those fail."""


def _announce(position: Position, pair: Pair, why: Step) -> Work[Removal]:
    """Turn a pair that is known to join into a move, and say why it was picked."""
    yield why, *pair
    path = position.rays.route(*map(position.tiles.place, pair))
    assert path is not None
    return pair, path


class FallingPicker:
    """Picks moves under gravity, where one move can spoil another and every order may matter.

    It calls no move safe and uses no symmetry: it only orders the moves, and tries them all. So it
    is right whichever way tiles fall, and whatever stones they land on.
    """

    def __init__(self) -> None:
        self.random = Random(0)
        self.known: dict[Hashable, list[Pair]] = {}
        self.sweep: Sweep | None = None

    def __call__(self, position: Position, stack: list[Node]) -> Work[Removal | None]:
        here = stack[-1]
        if self.sweep and not here.tried and (pair := (yield from self.sweep.pick(position, ()))):
            return (yield from _announce(position, pair, Step.GUESS))
        pair = next(here.untried, None) if here.untried else None
        if not here.untried or (not pair and len(here.tried) >= MOST_WEIGHED):
            here.untried = iter((yield from self._ranked(position, here.tried)))
            pair = next(here.untried, None)
        if not pair:
            yield Step.STUCK, position.count, len(here.tried)
            return None
        return (yield from _announce(position, pair, Step.GUESS))

    def _pairs(self, position: Position, most: int) -> Work[list[Pair]]:
        pairs = self.known.get(key := position.key)
        if pairs is None or len(pairs) >= MOST_WEIGHED:
            pairs = self.known[key] = yield from first_pairs(position, position.open_border, most)
        return pairs

    def _ranked(self, position: Position, tried: list[Pair]) -> Work[list[Pair]]:
        """The moves not yet tried. Where they are scarce, first those that leave the most."""
        pairs, done = (yield from self._pairs(position, MOST_WEIGHED + len(tried))), set(tried)
        score = {pair: 2 * self.random.random() for pair in pairs if pair not in done}
        if 1 < len(score) <= SCARCE:
            for pair in score:
                yield from position.remove(pair)
                score[pair] += len((yield from self._pairs(position, MOST_WEIGHED)))
                yield from position.restore()
        return sorted(score, key=score.__getitem__, reverse=True)


class PairingPicker:
    """Picks moves without gravity, where removing tiles never blocks a path.

    So the order of moves does not matter, only how each kind is paired. A pair that joins can be
    removed at once if it is ever to be a pair; and if that fails, it never is one.

    Stones change none of this. They are the same in every position, so a move still only frees
    cells, and a conflict's kinds are stuck among the stones whatever becomes of the other kinds.
    That two of a kind's last four tiles are a pair only if the other two are is mere counting.
    """

    def __init__(self) -> None:
        self.random = Random(0)
        # A lost position's conflict: kinds that could not be cleared even with all the others gone.
        self.conflicts: dict[Hashable, frozenset[str]] = {}
        # The pairs that failed on the way here: at what depth, and why.
        self.failures: list[tuple[int, Pair, frozenset[str]]] = []
        self.was_safe: list[bool] = []  # for each move on the way here
        self.blame: Counter[str] = Counter()
        self.sweep: Sweep | None = None

    def __call__(self, position: Position, stack: list[Node]) -> Work[Removal | None]:
        depth, tried = len(stack) - 1, stack[-1].tried
        while self.failures and self.failures[-1][0] >= depth + bool(tried):
            self.failures.pop()
        if tried:
            conflict = self.conflicts[position.key_without(tried[-1])]
            kind = position.cells[tried[-1][0]]
            # A move on a kind outside the conflict did not cause it, so no other move here helps.
            if self.was_safe[depth] or kind not in conflict:
                self.conflicts[position.key] = conflict
                yield Step.NOT_TO_BLAME, *tried[-1]
                return None
            self.failures.append((depth, tried[-1], conflict))
            self.blame[kind] += 1
        if not (choice := (yield from self._choose(position, is_new=not tried))):
            return None
        self.was_safe[depth:] = [choice[1] is Step.SAFE]
        return (yield from _announce(position, *choice))

    def _choose(self, position: Position, *, is_new: bool) -> Work[tuple[Pair, Step] | None]:
        cells = position.cells
        banned = {pair: why for _, pair, why in self.failures if cells[pair[0]] and cells[pair[1]]}
        if self.sweep and is_new and (pair := (yield from self.sweep.pick(position, banned))):
            return pair, Step.SAFE if position.kinds[cells[pair[0]]] == 2 else Step.GUESS
        most = MOST_WEIGHED + 2 * len(banned)
        joining = yield from first_pairs(position, position.open_border, most)
        if is_new and (safe := _safe_pair(position, joining)):
            return safe, Step.SAFE
        groups = (yield from _by_kind(position)) if banned else {}
        for pair, conflict in list(banned.items()):
            if len(group := groups[cells[pair[0]]]) == 4:  # then the other two are no pair either
                c, d = (cell for cell in group if cell not in pair)
                banned.setdefault((c, d), conflict)
        allowed = [pair for pair in joining if pair not in banned]
        # Looking ahead costs more than a move, so a board pays for it only once it has gone wrong.
        if self.blame or not allowed:
            groups = groups or (yield from _by_kind(position))
            if (yield from self._has_conflict(position, groups, banned)):
                return None
        # Settle first the kinds that have gone wrong most often.
        pair = max(allowed, key=lambda p: self.blame[cells[p[0]]] + self.random.random())
        return pair, Step.GUESS

    def _has_conflict(
        self, position: Position, groups: dict[str, list[int]], banned: dict[Pair, frozenset[str]]
    ) -> Work[bool]:
        trapped, cells = (yield from _trapped(position, groups, banned)), position.cells
        if 1 not in trapped:
            return False
        kinds: set[str] = set()
        stuck = (kind if is_left else "" for kind, is_left in zip(cells, trapped, strict=True))
        yield from in_batches(lambda batch: kinds.update(filter(None, batch)), stuck)
        kinds.update(*[conflict for (a, _), conflict in banned.items() if cells[a] in kinds])
        self.conflicts[position.key] = frozenset(kinds)
        yield Step.DOOMED, trapped.index(1), trapped.count(1)
        return True


def _by_kind(position: Position) -> Work[dict[str, list[int]]]:
    groups: dict[str, list[int]] = {}

    def add(cells: list[int]) -> None:
        for cell in cells:
            groups.setdefault(position.cells[cell], []).append(cell)

    yield from in_batches(add, position.in_reading_order())
    return groups


def _trapped(
    position: Position, by_kind: dict[str, list[int]], banned: Container[Pair]
) -> Work[bytearray]:
    """A 1 for each tile that could not leave even if each tile could be used over and over.

    In that easier game a tile leaves once it can reach the place of any possible partner.
    Whatever real moves can remove, it removes too. So what it leaves is there for good.
    Stones stay in both games, and are marked `STONE`, so none is taken for a trapped tile.
    """
    rays, left, stride = position.rays.copy(), position.occupied.copy(), position.stride
    groups, before, tests = list(by_kind.values()), None, 0
    # One test can cross the whole board.
    tests_per_event = min(CELLS_PER_EVENT, 200_000 // (position.tiles.height + stride))
    while left != before:
        before = left.copy()
        groups = yield from collect(groups, lambda group: any(map(left.__getitem__, group)))
        for pair in (pair for group in groups for pair in combinations(group, 2)):
            a, b = pair
            if (left[a] or left[b]) and pair not in banned:
                ends = divmod(a, stride), divmod(b, stride)
                if rays.joins(*ends):
                    left[a] = left[b] = False
                    rays.lift(ends[0])
                    rays.lift(ends[1])
            if (tests := tests + 1) % tests_per_event == 0:
                yield Step.SCAN, a, 0
    return left


def _safe_pair(position: Position, joining: list[Pair]) -> Pair | None:
    """A pair of a kind that can all be removed right now, which leaves nothing to regret.

    No other kind loses a partner or a path by it. The pairs in `joining` already avoid the stones.
    """
    matched: set[int] = set()
    unmatched: dict[str, int] = {}
    for a, b in joining:
        if a not in matched and b not in matched:
            matched.update((a, b))
            kind = position.cells[a]
            unmatched[kind] = unmatched.get(kind, position.kinds[kind]) - 2
            if not unmatched[kind]:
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
    pick = FallingPicker() if board.gravity else PairingPicker()
    lost: set[Hashable] = set()
    cells = len(board.tiles.cells)
    one_try = (board.tiles.count + 8) * (2 + 4 * (cells // CELLS_PER_EVENT)) + 84
    for turn in count(1):
        # Weighing every pair for each move is quadratic, so a large board is first tried without.
        pick.sweep = Sweep() if turn == 1 and cells > SMALL_BOARD else None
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
