"""Clearing a board: a depth-first search over moves. Strategies differ in how they pick one."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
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


@dataclass(slots=True)
class Node:
    """One call of `clear` in the pseudocode."""

    tried: list[Pair] = field(default_factory=list)
    """The moves made from here so far. All but the one being followed have failed."""
    untried: Iterator[Pair] | None = None


Removal: TypeAlias = tuple[Pair, Path]
Picker: TypeAlias = Callable[[Position, list[Node]], Work[Removal | None]]
"""Given a position and the nodes that lead to it, finds the next move worth trying, if any."""


def check_counts(board: Link) -> Work[Impossible | None]:
    """Tiles leave in pairs, so a kind with an odd count can never be cleared."""
    yield from board.tiles.refresh()
    kinds = board.tiles.kinds
    for kind in (yield from collect(kinds, lambda kind: kinds[kind] % 2)):
        yield Step.ODD_KIND, board.tiles.cells.index(kind), kinds[kind]
        return Impossible(f"kind {kind} has {plural(kinds[kind], 'tile')}, so one would be left")
    return None


def clear(board: Link, pick: Picker, lost: set[Hashable] | None) -> Search:
    """Make moves until the board is empty. `lost` gathers failures; without it, never go back."""
    position, stack, paths = Position(board), [Node()], list[Path]()
    while position.count:
        if lost and position.key in lost:
            yield Step.LOST_BEFORE, position.count, 0
        elif move := (yield from pick(position, stack)):
            pair, path = move
            stack[-1].tried.append(pair)
            stack.append(Node())
            paths.append(path)
            yield from position.remove(pair)
            yield Step.REMOVE, *pair
            continue
        if not paths:
            return HOPELESS if lost else DEAD
        if lost is None:
            stuck = f"stuck with {plural(position.count, 'tile')} left"
            return Unknown(f"{stuck}, though another order of moves might clear them")
        lost.add(position.key)
        stack.pop()
        paths.pop()
        yield from position.restore()
        yield Step.RESTORE, *stack[-1].tried[-1]
    yield Step.CLEARED, len(paths), 0
    return Solved(tuple(paths), len(paths), optimal=True)


def equal_pairs(position: Position) -> Iterator[Pair]:
    """Every two equal tiles: kind by kind as they first appear, and then in reading order."""
    seen = set()
    for first in position.in_reading_order():
        if (kind := position.cells[first]) not in seen:
            seen.add(kind)
            later = position.kinds[kind] - 1
            for a in chain([first], position.of_its_kind(first, later)):
                yield from ((a, b) for b in position.of_its_kind(a, later))
                later -= 1


def first_that_joins(position: Position, stack: list[Node]) -> Work[Removal | None]:
    """Probe each pair of a kind that has not been tried from here."""
    here = stack[-1]
    here.untried = here.untried or equal_pairs(position)
    for pair in here.untried:
        if trail := (yield from corner_probe(position, *pair)):
            for cell in reversed(trail[:-1]):
                yield Step.WITHDRAW, cell, 0
            return pair, path_of(position.tiles, trail)
    yield Step.STUCK, position.count, len(here.tried)
    return None


def greedy(board: Link) -> Search:
    return (yield from check_counts(board)) or (yield from clear(board, first_that_joins, None))


def backtrack(board: Link) -> Search:
    return (yield from check_counts(board)) or (yield from clear(board, first_that_joins, set()))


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
