"""The strongest way to clear a board: look ahead, learn from dead ends, and start over often.

It is the depth-first search of `searches/clearing.py`, with a cleverer picker of moves:
`FallingPicker` under gravity, and `PairingPicker` without.
"""

from collections.abc import Hashable

from core.link.rules import Link
from core.link.searches.clearing import CHECK_COUNTS_CODE, check_counts, clear
from core.link.solver.falling import FallingPicker
from core.link.solver.pairing import PairingPicker
from core.link.solver.pairs import CELLS_PER_EVENT, SMALL_BOARD
from core.link.solver.sweep import Sweep
from core.link.steps import Step
from core.running.task import take
from core.search import Pseudocode, Search

MOST_WEIGHED = 20_000
"""A move is chosen from the first so many. The others get their turn if those fail."""
SPARE_TILES = 8
SPARE_EVENTS = 84
"""These two leave room in the shortest round for a few mistakes."""


def auto(board: Link) -> Search:
    """Search in rounds. An early wrong guess can take ages to undo, so each round starts over.

    The positions that are known to be lost are kept from round to round.
    """
    refusal = yield from check_counts(board)
    if refusal:
        return refusal
    picker = FallingPicker(MOST_WEIGHED) if board.gravity else PairingPicker(MOST_WEIGHED)
    # Weighing every pair for each move is quadratic, so a large board is first tried without.
    if len(board.tiles.cells) > SMALL_BOARD:
        picker.sweep = Sweep()
    lost: set[Hashable] = set()
    round_number = 1
    while True:
        events = _events_for_one_try(board) * _luby(round_number)
        outcome = yield from take(clear(board, picker.pick, lost), events)
        if outcome:
            return outcome
        picker.sweep = None
        round_number += 1
        yield Step.RESTART, round_number, 0


def _events_for_one_try(board: Link) -> int:
    """Return about how many events it takes to clear a board with hardly a move taken back."""
    events_per_scan = len(board.tiles.cells) // CELLS_PER_EVENT
    events_per_tile = 2 + 4 * events_per_scan
    return (board.tiles.count + SPARE_TILES) * events_per_tile + SPARE_EVENTS


def _luby(number: int) -> int:
    """Return a term of Luby's sequence, 1, 1, 2, 1, 1, 2, 4, ..., counting from 1.

    It gives mostly short rounds, and now and then one that is long enough for a proof.
    """
    while (number + 1).bit_count() != 1:
        # After each new highest term, the sequence repeats itself from its start.
        terms_before_repeat = (1 << (number.bit_length() - 1)) - 1
        number -= terms_before_repeat
    return (number + 1) // 2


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
