"""Sets of cells as integers: bit n stands for cell n, so one shift moves a whole set a step.

The margin of wall (see `rules`) stops a shift from wrapping round to the next row.
"""

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search.events import Work

_BITS_PER_EVENT = 4_000_000
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def bits_of(flags: bytes | bytearray) -> int:
    return int(flags.translate(_AS_DIGITS)[::-1], 2)


def cells_of(bits: int) -> set[int]:
    return {cell for cell, digit in enumerate(bin(bits)[:1:-1]) if digit == "1"}


class Bitboard:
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
