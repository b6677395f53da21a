"""Clearing a board: a depth-first search over moves. Strategies differ in how they pick one."""

from collections.abc import Callable, Hashable, Iterator
from itertools import chain
from typing import TypeAlias

from core.link.rules import Link, Pair, Path
from core.link.searches.corners import corner_probe, corner_probe_code
from core.link.searches.position import Position
from core.link.searches.probe import path_of
from core.link.steps import Step
from core.search import Pseudocode, Work
from core.search.batches import collect
from core.search.outcomes import Impossible, Search, Solved, Unknown
from core.words import plural

DEAD = Impossible("the board is dead: no pair joins")
HOPELESS = Impossible("every order of moves leaves tiles that cannot join")


class Node:
    """A node is one call of `clear` in the pseudocode."""

    __slots__ = "tried", "untried"

    def __init__(self) -> None:
        self.tried: list[Pair] = []
        """The moves made from here so far. All but the one being followed have failed."""
        self.untried: Iterator[Pair] | None = None
        """The moves that are left, once a picker has listed them."""


Move: TypeAlias = tuple[Pair, Path]
Picker: TypeAlias = Callable[[Position, list[Node]], Work[Move | None]]
"""Given a position and the nodes that lead to it, a picker finds the next move to try, if any."""


def greedy(board: Link) -> Search:
    """Remove the first pair that joins, again and again, and never take a move back."""
    refusal = yield from check_counts(board)
    if refusal:
        return refusal
    position = Position(board)
    paths: list[Path] = []
    while position.count:
        move = yield from first_that_joins(position, [Node()])
        if move is None:
            return _gave_up(position) if paths else DEAD
        pair, path = move
        paths.append(path)
        yield from position.remove(pair)
        yield Step.REMOVE, *pair
    return (yield from _cleared(paths))


def backtrack(board: Link) -> Search:
    """Remove the first pair that joins, and take moves back when stuck."""
    refusal = yield from check_counts(board)
    if refusal:
        return refusal
    return (yield from clear(board, first_that_joins, lost=set()))


def check_counts(board: Link) -> Work[Impossible | None]:
    """Refuse a board on which some kind has an odd count, since tiles leave in pairs."""
    counts = yield from board.tiles.count_kinds()
    odd_kinds = yield from collect(counts, lambda kind: counts[kind] % 2)
    if not odd_kinds:
        return None
    kind = odd_kinds[0]
    yield Step.ODD_KIND, board.tiles.cells.index(kind), counts[kind]
    return Impossible(f"kind {kind} has {plural(counts[kind], 'tile')}, so one would be left")


def clear(board: Link, pick: Picker, lost: set[Hashable]) -> Search:
    """Search depth first for moves that empty the board.

    `lost` holds the keys of the positions that cannot be cleared, and the search adds to it.
    """
    position = Position(board)
    stack = [Node()]
    paths: list[Path] = []
    while position.count:
        if lost and position.key in lost:  # a key is slow to make, and at first none is needed
            yield Step.LOST_BEFORE, position.count, 0
            move = None
        else:
            move = yield from pick(position, stack)

        if move:
            pair, path = move
            stack[-1].tried.append(pair)
            stack.append(Node())
            paths.append(path)
            yield from position.remove(pair)
            yield Step.REMOVE, *pair
        elif paths:
            lost.add(position.key)
            stack.pop()
            paths.pop()
            yield from position.restore()
            yield Step.RESTORE, *stack[-1].tried[-1]
        else:
            return HOPELESS if lost else DEAD
    return (yield from _cleared(paths))


def first_that_joins(position: Position, stack: list[Node]) -> Work[Move | None]:
    """Probe each pair of equal tiles that has not been tried from here, until one joins."""
    node = stack[-1]
    if node.untried is None:
        node.untried = equal_pairs(position)
    for pair in node.untried:
        trail = yield from corner_probe(position, *pair)
        if trail:
            for cell in reversed(trail[:-1]):
                yield Step.WITHDRAW, cell, 0
            return pair, path_of(position.tiles, trail)
    yield Step.STUCK, position.count, len(node.tried)
    return None


def equal_pairs(position: Position) -> Iterator[Pair]:
    """Yield every two equal tiles: kind by kind as they first appear, and then in reading order."""
    seen_kinds = set()
    for earliest in position.in_reading_order():
        kind = position.cells[earliest]
        if kind in seen_kinds:
            continue
        seen_kinds.add(kind)
        later_tiles = position.kinds[kind] - 1
        for first in chain([earliest], position.next_of_kind(earliest, later_tiles)):
            for second in position.next_of_kind(first, later_tiles):
                yield first, second
            later_tiles -= 1


def _cleared(paths: list[Path]) -> Search:
    yield Step.CLEARED, len(paths), 0
    return Solved(tuple(paths), len(paths), optimal=True)


def _gave_up(position: Position) -> Unknown:
    tiles = plural(position.count, "tile")
    return Unknown(f"stuck with {tiles} left, though another order of moves might clear them")


CHECK_COUNTS_CODE = Pseudocode(("stop if a kind's count is odd", Step.ODD_KIND))
GREEDY_CODE = CHECK_COUNTS_CODE + Pseudocode(
    ("until the board is empty:", Step.CLEARED),
    "  probe each pair of a kind",
    ("  remove the first that joins", Step.REMOVE),
    ("  if none does: give up", Step.STUCK),
    *corner_probe_code().source,
)
BACKTRACK_CODE = CHECK_COUNTS_CODE + Pseudocode(
    "clear(board):",
    ("  if it is empty: done", Step.CLEARED),
    ("  fail if it was lost before", Step.LOST_BEFORE),
    "  for each pair that probe joins:",
    ("    remove it, clear(the rest)", Step.REMOVE),
    ("    put it back", Step.RESTORE),
    ("  fail", Step.STUCK),
    *corner_probe_code().source,
)
