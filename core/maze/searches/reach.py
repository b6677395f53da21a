"""Pruning by counting the cells that a walk can still use."""

from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, steps_of
from core.maze.searches.distance import CHECK_DISTANCE_CODE, SKIP_FAR, check_distance, is_too_far
from core.maze.searches.parity import colour_board
from core.maze.steps import Step
from core.search import Impossible, Search, Work
from core.words import plural

_BITS_PER_EVENT = 4_000_000
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def bits_of(flags: bytes | bytearray) -> int:
    return int(flags.translate(_AS_DIGITS)[::-1], 2)


def cells_of(bits: int) -> set[int]:
    return {cell for cell, digit in enumerate(bin(bits)[:1:-1]) if digit == "1"}


class Bitboard:
    """Sets of cells as integers: bit n stands for cell n, so one shift moves a whole set a step.

    The margin of wall (see `rules`) stops a shift from wrapping round to the next row.
    """

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.stride
        self.floor = bits_of(maze.floor)
        stripes = b"\1\0" * maze.stride
        two_rows = stripes[: maze.stride] + stripes[1 : maze.stride + 1]
        self.dark = bits_of(two_rows * (maze.height // 2 + 1))
        self._rounds_per_event = max(1, min(1000, _BITS_PER_EVENT // len(maze.floor)))

    def flood(self, cell: int, free: int) -> Work[int]:
        """The free cells that can be reached from `cell`."""
        stride, reached, before, rounds = self.stride, 1 << cell, 0, 0
        while reached != before:
            before = reached
            reached |= (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & free
            if (rounds := rounds + 1) % self._rounds_per_event == 0:
                yield Step.SURVEY, cell, 0
        return reached

    def without_dead_ends(self, cell: int, free: int, ends: int) -> Work[int]:
        """Peel away cells with fewer than two free neighbours, other than the walk's `ends`."""
        stride, before, rounds = self.stride, 0, 0
        while free != before:
            before = free
            left, right, up, down = free << 1, free >> 1, free << stride, free >> stride
            free &= ends | (left & right) | (up & down) | ((left | right) & (up | down))
            if (rounds := rounds + 1) % self._rounds_per_event == 0:
                yield Step.SURVEY, cell, 0
        return free


def cells_needed(from_dark: bool, left: int) -> tuple[int, int]:
    """The dark and the light cells that a walk of `left` steps enters, as it alternates."""
    own, other = left // 2, left - left // 2
    return (own, other) if from_dark else (other, own)


class ReachPruner:
    def __init__(self, maze: Maze, distances: list[int]) -> None:
        self.maze, self.distances = maze, distances
        self.bits = Bitboard(maze)
        # The cells still usable after each cell of the trail, by the steps left there.
        self.usable = {steps_of(maze) + 1: self.bits.floor}

    def prune(self, cell: int, left: int) -> Work[bool]:
        """Refuse a cell from which too few cells of one colour can be reached.

        The rest of the walk alternates colours and repeats no cell, so it needs a known number
        of each. A dead end cannot help, as a walk that goes in cannot come out.
        """
        if (yield from is_too_far(self.distances, cell, left)):
            return True
        head, door = 1 << cell, 1 << self.maze.door
        free = yield from self.bits.without_dead_ends(cell, self.usable[left + 1], head | door)
        region = (yield from self.bits.flood(cell, free & ~door)) if free & head else 0
        if not any(region >> near & 1 for near in self.maze.neighbours(self.maze.door)):
            yield Step.CUT_OFF, cell, 0
            return True
        self.usable[left] = ahead = region ^ head | door
        dark = (ahead & self.bits.dark).bit_count()
        light = ahead.bit_count() - dark
        dark_needed, light_needed = cells_needed(self.maze.is_dark(cell), left)
        if dark < dark_needed:
            yield Step.FEW_DARK, cell, dark
        elif light < light_needed:
            yield Step.FEW_LIGHT, cell, light
        return dark < dark_needed or light < light_needed


def reach(maze: Maze) -> Search:
    yield from colour_board(maze)
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    pruner, steps = ReachPruner(maze, distances), steps_of(maze)
    if (yield from pruner.prune(maze.start, steps)):
        walk = f"a walk of {plural(steps, 'move')}"
        return Impossible.by(
            "counting", f"{walk} needs more cells of one colour than can be reached"
        )
    return (yield from backtrack(maze, pruner.prune))


SKIP_OUT_OF_REACH = (
    SKIP_FAR,
    ("    prune if cut off from D", Step.CUT_OFF),
    ("    prune if too few dark cells", Step.FEW_DARK),
    ("    prune if too few light cells", Step.FEW_LIGHT),
)
REACH_CODE = CHECK_DISTANCE_CODE + backtracking_code(*SKIP_OUT_OF_REACH)
