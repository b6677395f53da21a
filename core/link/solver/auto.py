"""The strongest way to clear a board: look ahead, learn from dead ends, and start over often."""

from itertools import count

from core.link.rules import Link, Tiles
from core.link.searches.clearing import CHECK_COUNTS_CODE, check_counts, clear
from core.link.solver.falling import FallingPicker
from core.link.solver.pairing import PairingPicker
from core.link.solver.pairs import CELLS_PER_EVENT
from core.link.steps import Step
from core.search.outcomes import Search
from core.search.strategy import Pseudocode
from core.search.task import take


def _luby(number: int) -> int:
    """1, 1, 2, 1, 1, 2, 4, ...: mostly short turns, yet some long enough to finish a proof."""
    while number & number + 1:
        number -= (1 << number.bit_length() - 1) - 1
    return (number + 1) // 2


def auto(board: Link) -> Search:
    """An early wrong guess can take ages to undo, so restart, keeping what is known to be lost."""
    if refusal := (yield from check_counts(board)):
        return refusal
    pick = FallingPicker(board) if board.gravity else PairingPicker(board)
    lost: set[Tiles] = set()
    one_dive = board.tiles.count * (2 + len(board.tiles.cells) // CELLS_PER_EVENT) + 100
    for turn in count(1):
        if outcome := (yield from take(clear(board, pick, lost), one_dive * _luby(turn))):
            return outcome
        yield Step.RESTART, turn + 1, 0
    raise AssertionError("unreachable")


AUTO_CODE = CHECK_COUNTS_CODE + Pseudocode(
    ("now and then, start over", Step.RESTART),
    "clear(board):",
    ("  if it is empty: done", Step.CLEARED),
    ("  fail if it was lost before", Step.LOST_BEFORE),
    ("  find all pairs, in one pass", Step.SCAN),
    "  without gravity:",
    ("    take a safe pair, if any", Step.SAFE),
    ("    fail if tiles are trapped", Step.DOOMED),
    ("    or if no move here is to blame", Step.NOT_TO_BLAME),
    ("  else guess each pair in turn", Step.GUESS),
    ("    remove it, clear(the rest)", Step.REMOVE),
    ("    put it back", Step.RESTORE),
    ("  fail", Step.STUCK),
)
