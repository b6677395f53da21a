"""A proof, without search, that a board is plainly blocked."""

from core.search import Impossible, Pseudocode, Work
from core.traffic.rules import Traffic
from core.traffic.steps import Step
from core.words import plural


def ranges(board: Traffic) -> tuple[list[int], list[int]]:
    """For each car, the first position that it might ever take, and the last.

    A cell is fixed if it is a wall, or if some car covers it from every position in its range.
    Each range grows into cells that are not fixed, until none can grow. No real move can then
    leave a range.
    """
    cars, lanes = board.cars, [board.lane_of(car) for car in board.cars]
    first, last = [car.position for car in cars], [car.position for car in cars]
    fixed = {cell for car in cars for cell in car.cells} | board.walls
    before = None
    while before != first + last:
        before = first + last
        for in_lane in board.cars_by_lane:
            for order, car in enumerate(in_lane):
                lane, length = lanes[car], cars[car].length
                # A car cannot pass the others in its lane.
                low = max((first[c] + cars[c].length for c in in_lane[:order]), default=0)
                high = min((last[c] for c in in_lane[order + 1 :]), default=len(lane))
                was_fixed = set(lane[last[car] : first[car] + length])
                while first[car] > low and lane[first[car] - 1] not in fixed:
                    first[car] -= 1
                while last[car] + length < high and lane[last[car] + length] not in fixed:
                    last[car] += 1
                fixed -= was_fixed.difference(lane[last[car] : first[car] + length])
    return first, last


def check_blocked(board: Traffic) -> Work[Impossible | None]:
    (first, last), target = ranges(board), board.cars.index(board.target)
    short = max(first[target] - board.exit_position, board.exit_position - last[target])
    if short <= 0:
        return None
    yield Step.BOXED_IN, target, short
    stops = f"{board.target_label} stops at least {plural(short, 'cell')} short of the exit"
    return Impossible.by("blocked", f"however the others slide, {stops}")


CHECK_BLOCKED_CODE = Pseudocode(("stop if plainly blocked", Step.BOXED_IN))
