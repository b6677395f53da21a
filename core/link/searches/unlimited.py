"""Probes that count their corners only on arrival, and so try far more paths than they need to."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from core.link.rules import MAX_CORNERS, Link
from core.link.searches.probe import CHECK_PAIR_CODE, STILL, Tip
from core.link.steps import Step
from core.search import Pseudocode, Work

MoveOrder: TypeAlias = Callable[[Link, Tip, int], Iterator[Tip]]
"""Given a tip and the target, it yields the moves in the order in which to try them."""


def unlimited_probe(moves: MoveOrder, board: Link, start: int, target: int) -> Work[list[int]]:
    """Search depth first, never crossing the trail. Return its cells, or [] if there is no path."""
    trail = {start: None}  # a set that keeps its order
    untried = [moves(board, (start, STILL, 0), target)]
    yield Step.AIM, start, target
    while trail:
        tip = next(untried[-1], None)
        if tip is None:
            untried.pop()
            last_cell, _ = trail.popitem()
            yield Step.WITHDRAW, last_cell, 0
            continue
        cell, _, corners = tip
        if cell in trail:
            yield Step.CROSSED, cell, 0
        elif cell == target and corners <= MAX_CORNERS:
            yield Step.JOINED, cell, corners
            return [*trail, cell]
        elif cell == target:
            yield Step.TOO_BENT, cell, corners
        elif board.tiles.is_blocked(cell):
            yield Step.BLOCKED, cell, 0
        else:
            yield Step.PROBE, cell, corners
            trail[cell] = None
            untried.append(moves(board, tip, target))
    return []


def _code(order: str) -> Pseudocode:
    return CHECK_PAIR_CODE + Pseudocode(
        ("probe(cell):", Step.AIM),
        f"  for each direction, {order}:",
        ("    skip its own trail", Step.CROSSED),
        ("    skip another tile", Step.BLOCKED),
        "    at the target, count corners:",
        ("      over two: skip", Step.TOO_BENT),
        ("      else: done", Step.JOINED, Step.LINKED),
        ("    probe(next cell)", Step.PROBE),
        ("  backtrack", Step.WITHDRAW),
    )


PLAIN_CODE = _code("in order")
DIRECTED_CODE = _code("best first")
