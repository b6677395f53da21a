"""Clearing a board: a depth-first search over moves. Strategies differ in how they pick one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from typing import TypeAlias

from core.link.rules import Link, Pair, Path, Tiles
from core.link.searches.corners import corner_probe, corner_probe_code
from core.link.searches.probe import path_of
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.search import Pseudocode, Work
from core.search.outcomes import Impossible, Search, Solved, Unknown
from core.words import plural

DEAD = Impossible("the board is dead: no pair joins")
HOPELESS = Impossible("every order of moves leaves tiles that cannot join")


@dataclass
class Position:
    tiles: Tiles
    tried: list[Pair] = field(default_factory=list)
    """The moves made from here so far. All but the one being followed have failed."""


Removal: TypeAlias = tuple[Pair, Path]
Picker: TypeAlias = Callable[[list[Position]], Work[Removal | None]]
"""Given the positions from the start to here, finds the next move worth trying, if any."""


def announce(board: Link, tiles: Tiles, pair: Pair, why: Step) -> Work[Removal]:
    """Turn a pair that is known to join into a move, and say why it was picked."""
    yield why, *pair
    path = Rays(tiles, board.open_border).route(*map(tiles.place, pair))
    assert path is not None
    return pair, path


def check_counts(board: Link) -> Work[Impossible | None]:
    """Tiles leave in pairs, so a kind with an odd count can never be cleared."""
    for kind, number in board.tiles.kinds.items():
        if number % 2:
            yield Step.ODD_KIND, board.tiles.cells.index(kind), number
            return Impossible(f"kind {kind} has {plural(number, 'tile')}, so one would be left")
    return None


def clear(board: Link, pick: Picker, lost: set[Tiles] | None) -> Search:
    """Make moves until the board is empty. `lost` gathers failures; without it, never go back."""
    stack, paths = [Position(board.tiles)], list[Path]()
    while (here := stack[-1]).tiles.count:
        if lost and here.tiles in lost:
            yield Step.LOST_BEFORE, here.tiles.count, 0
        elif move := (yield from pick(stack)):
            pair, path = move
            here.tried.append(pair)
            paths.append(path)
            stack.append(Position(here.tiles.without([pair], board.gravity)))
            yield Step.REMOVE, *pair
            continue
        if not paths:
            return HOPELESS if lost else DEAD
        if lost is None:
            stuck = f"stuck with {plural(here.tiles.count, 'tile')} left"
            return Unknown(f"{stuck}, though another order of moves might clear them")
        lost.add(stack.pop().tiles)
        paths.pop()
        yield Step.RESTORE, *stack[-1].tried[-1]
    yield Step.CLEARED, len(paths), 0
    return Solved(tuple(paths), len(paths), optimal=True)


def first_that_joins(board: Link, stack: list[Position]) -> Work[Removal | None]:
    """Group the tiles by kind, and probe each pair that has not been tried from here."""
    here = stack[-1]
    pairs = (pair for group in here.tiles.by_kind.values() for pair in combinations(group, 2))
    if here.tried:  # go on from the last pair that was tried
        next(pair for pair in pairs if pair == here.tried[-1])
    now = replace(board, tiles=here.tiles)
    for pair in pairs:
        if trail := (yield from corner_probe(now, *pair)):
            for cell in reversed(trail[:-1]):
                yield Step.WITHDRAW, cell, 0
            return pair, path_of(here.tiles, trail)
    yield Step.STUCK, here.tiles.count, len(here.tried)
    return None


def greedy(board: Link) -> Search:
    pick = partial(first_that_joins, board)
    return (yield from check_counts(board)) or (yield from clear(board, pick, lost=None))


def backtrack(board: Link) -> Search:
    pick = partial(first_that_joins, board)
    return (yield from check_counts(board)) or (yield from clear(board, pick, lost=set()))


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
