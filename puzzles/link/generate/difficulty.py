"""Deals of each difficulty. They are judged by counting work, so a seed always gives the same."""

from collections.abc import Callable
from itertools import islice
from random import Random
from typing import NamedTuple

from core.link.rules import Link, Pair
from core.link.searches.clearing import greedy
from core.link.searches.position import Position
from core.link.solver.auto import auto
from core.link.solver.pairs import first_pairs
from core.link.steps import Step
from core.running.task import drain
from core.search.events import Work, progress
from core.search.outcomes import Solved
from puzzles.link.build import GRAVITY, build_link
from puzzles.link.generate.dealing import NoDealError, deal, labels_for_pairs, stony_layout
from puzzles.shared.generator import Request

TILES_PER_KIND = 4
PLAYOUTS = 8
MOST_WINS = 2
"""On a deal that punishes haste, at most so many of the random playouts may win."""
HINT_EVENTS = 800
"""`auto` must clear a deal within so many events, so that its first hint comes at once."""


class Variant(NamedTuple):
    """The rules that change from one board of a series to the next."""

    gravity: str = "off"
    stones: int = 0
    """It is a multiple of four, so that each kind still has four tiles."""


class Difficulty(NamedTuple):
    """What the deals of one level are like."""

    height: int
    width: int
    variants: tuple[Variant, ...] = (Variant(),)
    """The boards of a series take these in turn."""
    punishes_haste: bool = False


DIFFICULTIES = {
    "easy": Difficulty(4, 6),
    "medium": Difficulty(6, 12, (Variant(), Variant("off", 4), Variant(), Variant("on"))),
    "hard": Difficulty(
        8,
        18,
        (Variant("on"), Variant("off", 8), Variant("left"), Variant("up", 4), Variant("right", 4)),
    ),
    "expert": Difficulty(
        8,
        18,
        (
            Variant("on", 16),
            Variant("left", 12),
            Variant("off", 20),
            Variant("right", 12),
            Variant("up", 16),
        ),
        punishes_haste=True,
    ),
}


def deal_level(level: str, request: Request) -> Work[Link]:
    """Deal again and again, until a board suits the level."""
    difficulty = DIFFICULTIES[level]
    random = request.random()
    variant = difficulty.variants[(request.number - 1) % len(difficulty.variants)]
    header = request.header("Deal", "It can be cleared.") | {GRAVITY.name: variant.gravity}
    while True:
        layout = stony_layout(difficulty.height, difficulty.width, variant.stones, random)
        blank = build_link(layout, header)
        labels = labels_for_pairs(blank, kinds=blank.tiles.count // TILES_PER_KIND)
        try:
            board = yield from deal(blank, labels, random)
        except NoDealError:
            continue
        if difficulty.punishes_haste and not (yield from _punishes_haste(board, random)):
            continue
        if (yield from _is_soon_solved(board)):
            return board


def playout_wins(board: Link, choose: Callable[[list[Pair]], Pair]) -> bool:
    """Return whether the board is cleared by always taking the pair that `choose` picks."""
    position = Position(board)
    while pairs := drain(first_pairs(position, board.open_border, most=position.count**2)):
        drain(position.remove(choose(pairs)))
    return position.count == 0


def _punishes_haste(board: Link, random: Random) -> Work[bool]:
    """Return whether careless play loses.

    That means taking the first pair, in reading order or in `greedy`'s, and most random play.
    """
    if playout_wins(board, min):
        return False
    wins = 0
    for _ in range(PLAYOUTS):
        yield progress()
        if playout_wins(board, random.choice):
            wins += 1
        if wins > MOST_WINS:
            return False
    return not isinstance(drain(greedy(board)), Solved)


def _is_soon_solved(board: Link) -> Work[bool]:
    for step, *_ in islice(auto(board), HINT_EVENTS):
        if step is Step.CLEARED:
            return True
        yield progress()
    return False
