"""This search prunes a walk by counting the cells that it can still use."""

from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, required_moves
from core.maze.searches.distance import CHECK_DISTANCE_CODE, SKIP_FAR, check_distance, is_too_far
from core.maze.searches.parity import colour_board
from core.maze.steps import Step
from core.search import Impossible, Search, Work
from core.words import plural

_BITS_PER_EVENT = 4_000_000
_MOST_ROUNDS_PER_EVENT = 1000
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def reach(maze: Maze) -> Search:
    """Backtrack, but never enter a cell from which too few cells are in reach."""
    yield from colour_board(maze)
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    pruner = ReachPruner(maze, distances)
    steps = required_moves(maze)
    is_hopeless = yield from pruner.prune(maze.start, steps)
    if is_hopeless:
        walk = f"a walk of {plural(steps, 'move')}"
        finding = f"{walk} needs more cells of one colour than can be reached"
        return Impossible.by("counting", finding)
    return (yield from backtrack(maze, pruner.prune))


class ReachPruner:
    """A pruner that keeps track of the cells in reach as the walk grows and shrinks."""

    def __init__(self, maze: Maze, distances: list[int]) -> None:
        self.maze = maze
        self.distances = distances
        self.bits = Bitboard(maze)
        self.usable = {required_moves(maze) + 1: self.bits.floor}
        """By the moves that it had left, the cells that the walk could use at each of its cells."""

    def prune(self, cell: int, moves_left: int) -> Work[bool]:
        """Refuse a cell from which too few cells of one colour can be reached.

        The rest of the walk alternates colours and repeats no cell, so it needs a known number
        of each. A dead end cannot help, as a walk that goes in cannot come out.
        """
        if (yield from is_too_far(self.distances, cell, moves_left)):
            return True

        head = 1 << cell
        door = 1 << self.maze.door
        usable_a_move_ago = self.usable[moves_left + 1]
        free = yield from self.bits.without_dead_ends(cell, usable_a_move_ago, head | door)
        region = 0
        if free & head:  # The door ends a walk, so the flood may not pass through it.
            region = yield from self.bits.flood(cell, free & ~door)
        if not self._touches_door(region):
            yield Step.CUT_OFF, cell, 0
            return True

        ahead = (region ^ head) | door
        self.usable[moves_left] = ahead
        dark = (ahead & self.bits.dark).bit_count()
        light = ahead.bit_count() - dark
        dark_needed, light_needed = cells_needed(self.maze.is_dark(cell), moves_left)
        if dark < dark_needed:
            yield Step.FEW_DARK, cell, dark
            return True
        if light < light_needed:
            yield Step.FEW_LIGHT, cell, light
            return True
        return False

    def _touches_door(self, region: int) -> bool:
        return any((region >> cell) & 1 for cell in self.maze.neighbours(self.maze.door))


def cells_needed(from_dark: bool, moves_left: int) -> tuple[int, int]:
    """Return how many dark and light cells the rest of a walk enters, as it alternates."""
    same_colour = moves_left // 2
    opposite_colour = moves_left - same_colour
    if from_dark:
        return same_colour, opposite_colour
    return opposite_colour, same_colour


class Bitboard:
    """A bitboard keeps a set of cells as an integer, in which bit n stands for cell n.

    One shift then moves a whole set by a cell. The maze's margin of wall stops a shift from
    wrapping round to the next row.
    """

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.stride
        self.floor = bits_of(maze.floor)
        stripes = b"\1\0" * maze.stride
        two_rows = stripes[: maze.stride] + stripes[1 : maze.stride + 1]
        self.dark = bits_of(two_rows * (maze.height // 2 + 1))
        affordable_rounds = _BITS_PER_EVENT // len(maze.floor)
        self._rounds_per_event = max(1, min(_MOST_ROUNDS_PER_EVENT, affordable_rounds))

    def flood(self, cell: int, free: int) -> Work[int]:
        """Return the free cells that can be reached from `cell`."""
        stride = self.stride
        reached = 1 << cell
        before = 0
        rounds = 0
        while reached != before:
            before = reached
            neighbours = reached << 1 | reached >> 1 | reached << stride | reached >> stride
            reached |= neighbours & free
            rounds += 1
            if rounds % self._rounds_per_event == 0:
                yield Step.SURVEY, cell, 0
        return reached

    def without_dead_ends(self, cell: int, free: int, ends: int) -> Work[int]:
        """Peel away the cells with fewer than two free neighbours, other than the walk's `ends`.

        The cell only says where the events of this work are shown.
        """
        stride = self.stride
        before = 0
        rounds = 0
        while free != before:
            before = free
            # Each of these is the set of cells with a free neighbour on that side.
            left = free << 1
            right = free >> 1
            above = free << stride
            below = free >> stride
            passable = (left & right) | (above & below) | ((left | right) & (above | below))
            free &= passable | ends
            rounds += 1
            if rounds % self._rounds_per_event == 0:
                yield Step.SURVEY, cell, 0
        return free


def bits_of(flags: bytes | bytearray) -> int:
    """Turn a 0 or a 1 for each cell into a set of bits."""
    digits = flags.translate(_AS_DIGITS)
    return int(digits[::-1], 2)  # Cell 0 is the last digit.


def cells_of(bits: int) -> set[int]:
    """Turn a set of bits into a set of cells."""
    digits = f"{bits:b}"
    return {cell for cell, digit in enumerate(digits[::-1]) if digit == "1"}


SKIP_OUT_OF_REACH = (
    SKIP_FAR,
    ("    prune if cut off from D", Step.CUT_OFF),
    ("    prune if too few dark cells", Step.FEW_DARK),
    ("    prune if too few light cells", Step.FEW_LIGHT),
)
REACH_CODE = CHECK_DISTANCE_CODE + backtracking_code(*SKIP_OUT_OF_REACH)
