"""Picking moves without gravity, where removing tiles never blocks a path.

So the order of moves does not matter, only how each kind is paired. A pair that joins can be
removed at once if it is ever to be a pair; and if that fails, it never is one.

Stones change none of this. They are the same in every position, so a move still only frees
cells, and a conflict's kinds are stuck among the stones whatever becomes of the other kinds.
That two of a kind's last four tiles are a pair only if the other two are is mere counting.
"""

from collections import Counter
from collections.abc import Container, Hashable
from itertools import combinations
from typing import NamedTuple, TypeAlias

from core.link.grid import EMPTY, FREE, TILE, Pair
from core.link.searches.clearing import Move, Node
from core.link.searches.position import Position
from core.link.solver.pairs import CELLS_PER_EVENT, first_pairs
from core.link.solver.picker import LearningPicker, announce
from core.link.steps import Step
from core.search import Work
from core.search.batches import collect, in_batches

LINES_PER_EVENT = 200_000
"""The rows and columns that tests of pairs may cross between two events."""

Conflict: TypeAlias = frozenset[str]
"""Why a position is lost: these kinds could not be cleared even with all the others gone."""
Bans: TypeAlias = dict[Pair, Conflict]
"""The tiles that are known not to be a pair, each with the conflict that showed it."""
CellsByKind: TypeAlias = dict[str, list[int]]


class Failure(NamedTuple):
    """A move that was tried, and lost, at a node on the way to the present one."""

    depth: int
    pair: Pair
    conflict: Conflict


class Choice(NamedTuple):
    pair: Pair
    is_safe: bool
    """A safe move cannot turn a position that can be cleared into one that cannot."""


class PairingPicker(LearningPicker):
    """This picker takes safe moves first, bans pairs that failed, and jumps back to the cause."""

    def __init__(self, most_weighed: int) -> None:
        super().__init__(most_weighed)
        self._conflicts: dict[Hashable, Conflict] = {}
        """The conflict of each lost position, by its key."""
        self._failures: list[Failure] = []
        self._was_safe: list[bool] = []
        """For each move on the way here, whether it was safe."""
        self._blame: Counter[str] = Counter()
        """How often a guess about each kind has failed."""

    def pick(self, position: Position, stack: list[Node]) -> Work[Move | None]:
        depth = len(stack) - 1
        tried = stack[-1].tried
        # A node keeps its own failures. Those of the nodes that the search has left are dropped.
        self._forget_failures_from(depth + 1 if tried else depth)
        if tried:
            is_worth_going_on = self._learn_from_failure(position, depth, tried[-1])
            if not is_worth_going_on:
                yield Step.NOT_TO_BLAME, *tried[-1]
                return None

        choice = yield from self._choose(position, is_first_visit=not tried)
        if choice is None:
            return None
        self._was_safe[depth:] = [choice.is_safe]
        why = Step.SAFE if choice.is_safe else Step.GUESS
        return (yield from announce(position, choice.pair, why))

    def _forget_failures_from(self, depth: int) -> None:
        while self._failures and self._failures[-1].depth >= depth:
            self._failures.pop()

    def _learn_from_failure(self, position: Position, depth: int, pair: Pair) -> bool:
        """Record that a move from here has lost. Return whether another move might do better."""
        conflict = self._conflicts[position.key_without(pair)]
        kind = position.cells[pair[0]]
        # A safe move, or one on a kind outside the conflict, did not cause it.
        if self._was_safe[depth] or kind not in conflict:
            self._conflicts[position.key] = conflict
            return False
        self._failures.append(Failure(depth, pair, conflict))
        self._blame[kind] += 1
        return True

    def _choose(self, position: Position, *, is_first_visit: bool) -> Work[Choice | None]:
        """Return a safe move if there is one, or else a guess, or None if the position is lost."""
        cells = position.cells
        bans = {
            pair: conflict
            for _, pair, conflict in self._failures
            if cells[pair[0]] and cells[pair[1]]
        }
        if is_first_visit and self.sweep:
            pair = yield from self.sweep.pick(position, bans)
            if pair:
                is_last_of_kind = position.kinds[cells[pair[0]]] == 2
                return Choice(pair, is_safe=is_last_of_kind)

        # Each ban can rule out two pairs, so that many more are asked for.
        most = self.most_weighed + 2 * len(bans)
        joining = yield from _joining_pairs(position, most)
        if is_first_visit:
            pair = _safe_pair(position, joining)
            if pair:
                return Choice(pair, is_safe=True)
        return (yield from self._guess(position, joining, bans))

    def _guess(self, position: Position, joining: list[Pair], bans: Bans) -> Work[Choice | None]:
        """Return one of the pairs that join and are not banned, or None if the position is lost."""
        cells_by_kind: CellsByKind = {}
        if bans:
            cells_by_kind = yield from _group_by_kind(position)
            _ban_other_halves(position, cells_by_kind, bans)
        allowed = [pair for pair in joining if pair not in bans]

        # Looking ahead costs more than a move, so a board pays for it only once it has gone wrong.
        if self._blame or not allowed:
            if not cells_by_kind:
                cells_by_kind = yield from _group_by_kind(position)
            trapped = yield from _find_trapped(position, cells_by_kind, bans)
            if TILE in trapped:
                self._conflicts[position.key] = yield from _conflict_of(position, trapped, bans)
                yield Step.DOOMED, trapped.index(TILE), trapped.count(TILE)
                return None

        def urgency(pair: Pair) -> float:
            """The kinds that have gone wrong most often are settled first."""
            return self._blame[position.cells[pair[0]]] + self.random.random()

        return Choice(max(allowed, key=urgency), is_safe=False)


def _joining_pairs(position: Position, most: int) -> Work[list[Pair]]:
    """Return the first pairs that join. The last two tiles need no pass over the whole board."""
    if position.count != 2:
        return (yield from first_pairs(position, position.open_border, most))
    first, second = position.in_reading_order()
    place = position.tiles.place
    are_equal = position.cells[first] == position.cells[second]
    if are_equal and position.rays.joins(place(first), place(second)):
        return [(first, second)]
    return []


def _safe_pair(position: Position, joining: list[Pair]) -> Pair | None:
    """Return a pair of a kind that can all be removed right now, which leaves nothing to regret.

    No other kind loses a partner or a path by it. The pairs in `joining` already avoid the stones.
    """
    matched: set[int] = set()
    unmatched_of_kind: dict[str, int] = {}
    for first, second in joining:
        if first in matched or second in matched:
            continue
        matched.update((first, second))
        kind = position.cells[first]
        unmatched_of_kind[kind] = unmatched_of_kind.get(kind, position.kinds[kind]) - 2
        if unmatched_of_kind[kind] == 0:
            return first, second
    return None


def _group_by_kind(position: Position) -> Work[CellsByKind]:
    cells_by_kind: CellsByKind = {}

    def add(cells: list[int]) -> None:
        for cell in cells:
            cells_by_kind.setdefault(position.cells[cell], []).append(cell)

    yield from in_batches(add, position.in_reading_order())
    return cells_by_kind


def _ban_other_halves(position: Position, cells_by_kind: CellsByKind, bans: Bans) -> None:
    """Where two of a kind's last four tiles are not a pair, ban the other two as well."""
    for pair, conflict in list(bans.items()):
        cells = cells_by_kind[position.cells[pair[0]]]
        if len(cells) == 4:
            third, fourth = (cell for cell in cells if cell not in pair)
            bans.setdefault((third, fourth), conflict)


def _find_trapped(
    position: Position, cells_by_kind: CellsByKind, banned: Container[Pair]
) -> Work[bytearray]:
    """Return `occupied` with only the tiles that could not leave even in an easier game.

    In that game a tile leaves once it can reach the place of any possible partner, so each tile
    can be used over and over. Whatever real moves can remove, it removes too. So what it leaves is
    there for good. Stones stay in both games, marked `STONE`, so none is taken for a trapped tile.
    """
    rays = position.rays.copy()
    left = position.occupied.copy()
    stride = position.stride
    lines_per_test = position.tiles.height + stride  # one test can cross the whole board
    tests_per_event = min(CELLS_PER_EVENT, LINES_PER_EVENT // lines_per_test)
    tests = 0

    groups = list(cells_by_kind.values())
    has_changed = True
    while has_changed:
        has_changed = False
        groups = yield from collect(groups, lambda group: any(map(left.__getitem__, group)))
        for group in groups:
            for pair in combinations(group, 2):
                first, second = pair
                if (left[first] or left[second]) and pair not in banned:
                    start = divmod(first, stride)
                    end = divmod(second, stride)
                    if rays.joins(start, end):
                        left[first] = left[second] = FREE
                        rays.lift(start)
                        rays.lift(end)
                        has_changed = True
                tests += 1
                if tests % tests_per_event == 0:
                    yield Step.SCAN, first, 0
    return left


def _conflict_of(position: Position, trapped: bytearray, bans: Bans) -> Work[Conflict]:
    """Return the kinds of the trapped tiles, and the kinds that led to bans on their pairs."""
    cells = position.cells
    kinds: set[str] = set()
    labels = (label if is_left else EMPTY for label, is_left in zip(cells, trapped, strict=True))
    yield from in_batches(lambda batch: kinds.update(filter(None, batch)), labels)
    behind_bans = [conflict for (first, _), conflict in bans.items() if cells[first] in kinds]
    return frozenset(kinds.union(*behind_bans))
