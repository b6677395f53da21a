"""Probes that count their corners only on arrival, and so try far more paths than they need to."""

from collections.abc import Callable, Iterator

from core.link.rules import MAX_CORNERS, Link
from core.link.searches.probe import CHECK_PAIR_CODE, STILL, Tip, in_fixed_order, towards_target
from core.link.steps import Step
from core.search.events import Work
from core.search.strategy import Pseudocode


def plain_probe(board: Link, start: int, target: int) -> Work[list[int]]:
    return _depth_first(board, start, target, in_fixed_order)


def directed_probe(board: Link, start: int, target: int) -> Work[list[int]]:
    return _depth_first(board, start, target, towards_target)


def _depth_first(
    board: Link, start: int, target: int, moves: Callable[[Link, Tip, int], Iterator[Tip]]
) -> Work[list[int]]:
    trail = {start: None}  # a set that keeps its order
    untried = [moves(board, (start, STILL, 0), target)]
    yield Step.AIM, start, target
    while trail:
        if (tip := next(untried[-1], None)) is None:
            untried.pop()
            yield Step.WITHDRAW, trail.popitem()[0], 0
            continue
        cell, _, corners = tip
        if cell in trail:
            yield Step.CROSSED, cell, 0
        elif cell == target and corners <= MAX_CORNERS:
            yield Step.JOINED, cell, corners
            return [*trail, cell]
        elif cell == target:
            yield Step.TOO_BENT, cell, corners
        elif board.tiles.cells[cell]:
            yield Step.BLOCKED, cell, 0
        else:
            yield Step.PROBE, cell, corners
            trail[cell] = None
            untried.append(moves(board, tip, target))
    return []


def _code(order: str) -> Pseudocode:
    return CHECK_PAIR_CODE + Pseudocode(
        ("probe(cell):", Step.AIM),
        f"  for each way, {order}:",
        ("    skip its own trail", Step.CROSSED),
        ("    skip another tile", Step.BLOCKED),
        "    at the target, count corners:",
        ("      over two: skip", Step.TOO_BENT),
        ("      else: done", Step.JOINED, Step.LINKED),
        ("    probe(next cell)", Step.PROBE),
        ("  go back", Step.WITHDRAW),
    )


PLAIN_CODE, DIRECTED_CODE = _code("in fixed order"), _code("target's first")
