"""The corner-limited probe: depth first, cutting each branch that cannot end within two corners."""

from core.board import Cell
from core.link.rules import MAX_CORNERS
from core.link.searches.probe import CHECK_PAIR_CODE, STILL, Field, offset, towards_target
from core.link.steps import Step
from core.search import Pseudocode, Work


def corner_probe(board: Field, start: int, target: int) -> Work[list[int]]:
    """Return the cells of a path from `start` to `target`, or [] if there is none.

    No cell is marked as visited, because a later arrival may have turned fewer corners.
    Each entry of `untried` is one call of `probe` in the pseudocode, with the moves it has left.
    """
    trail = [start]
    untried = [towards_target(board, (start, STILL, 0), target)]
    yield Step.AIM, start, target
    while trail:
        tip = next(untried[-1], None)
        if tip is None:
            untried.pop()
            yield Step.WITHDRAW, trail.pop(), 0
            continue
        cell, heading, corners = tip
        if board.tiles.is_blocked(cell) and cell != target:
            yield Step.BLOCKED, cell, 0
        elif corners > MAX_CORNERS:
            yield Step.THIRD_CORNER, cell, 0
        elif cell == target:
            yield Step.JOINED, cell, corners
            return [*trail, cell]
        elif corners and not can_line_up(offset(board, cell, target), heading, corners):
            yield Step.OFF_LINE, cell, corners
        else:
            yield Step.PROBE, cell, corners
            trail.append(cell)
            untried.append(towards_target(board, tip, target))
    return []


def can_line_up(target_offset: Cell, heading: Cell, corners: int) -> bool:
    """Return whether a path that has turned can still end at the target.

    After one corner only the last turn is left, and that cannot win back ground along this leg,
    so the leg must not have passed the target. After two, it must also point straight at it.
    """
    rows_off, columns_off = target_offset
    down, across = heading
    ahead = rows_off * down + columns_off * across
    aside = rows_off * across + columns_off * down
    return ahead >= 0 and (corners < MAX_CORNERS or aside == 0)


def corner_probe_code(*also_done: Step) -> Pseudocode:
    """Return the probe's pseudocode. The steps in `also_done` light the line where it ends."""
    done = Step.JOINED, *also_done
    return Pseudocode(
        ("probe(cell, corners):", Step.AIM),
        "  for each direction, best first:",
        ("    skip another tile", Step.BLOCKED),
        ("    prune at a third corner", Step.THIRD_CORNER),
        ("    at the target: done", *done),
        ("    prune if it cannot line up", Step.OFF_LINE),
        ("    probe(next cell, corners)", Step.PROBE),
        ("  backtrack", Step.WITHDRAW),
    )


CORNERS_CODE = CHECK_PAIR_CODE + corner_probe_code(Step.LINKED)
