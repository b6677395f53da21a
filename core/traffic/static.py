"""A proof, without search, that a board is plainly blocked."""

from core.board import counted
from core.events import Pseudocode, Work
from core.search import Impossible
from core.traffic.lot import Lot
from core.traffic.steps import Step


def ranges(lot: Lot) -> list[list[int]]:
    """For each car, the first and the last position that it might ever take.

    A car covers some cells wherever in its range it stands. A range grows into any cell that is
    not covered for good in that way, until none can grow. No real move can then leave a range.
    """
    board = lot.board
    spans = [[car.position] * 2 for car in board.cars]
    covered = {cell for car in board.cars for cell in car.cells} | board.walls
    grew = True
    while grew:
        grew = False
        for lane in lot.lanes:
            for order, (car, length) in enumerate(lane.cars):
                span = spans[car]
                low = max((spans[c][0] + size for c, size in lane.cars[:order]), default=0)
                high = min((spans[c][1] for c, _ in lane.cars[order + 1 :]), default=lane.length)
                fixed = set(map(lane.cell, range(span[1], span[0] + length)))
                while span[0] > low and lane.cell(span[0] - 1) not in covered:
                    span[0], grew = span[0] - 1, True
                while span[1] + length < high and lane.cell(span[1] + length) not in covered:
                    span[1], grew = span[1] + 1, True
                covered -= fixed.difference(map(lane.cell, range(span[1], span[0] + length)))
    return spans


def check_blocked(lot: Lot) -> Work[Impossible | None]:
    first, last = ranges(lot)[lot.target]
    short = max(first - lot.exit_position, lot.exit_position - last)
    if short <= 0:
        return None
    yield Step.BOXED_IN, lot.target, short
    return Impossible(
        f"blocked: however the others slide, {lot.board.target_label} stops at least "
        f"{counted(short, 'cell')} short of the exit"
    )


CHECK_BLOCKED_CODE = Pseudocode(("stop if plainly blocked", Step.BOXED_IN))
