"""The checkerboard argument rules out half of all move counts without a search."""

from core.maze.rules import Maze
from core.maze.searches.backtrack import PLAIN_CODE, backtrack, required_moves
from core.maze.steps import Step
from core.search import Impossible, Pseudocode, Search, Work


def parity(maze: Maze) -> Search:
    """Backtrack, unless the checkerboard shows that no walk can have the right length."""
    yield from colour_board(maze)
    refusal = yield from check_parity(maze)
    if refusal:
        return refusal
    return (yield from backtrack(maze))


def colour_board(maze: Maze) -> Work[None]:
    """Show the reasoning that leads up to `check_parity`. This decides nothing."""
    yield Step.COLOUR_BOARD, maze.start, 0
    yield Step.ALTERNATE, maze.start, 0
    yield Step.LAST_COLOUR, maze.start, required_moves(maze) % 2


def check_parity(maze: Maze) -> Work[Impossible | None]:
    """Refuse a number of moves of the wrong parity.

    Every move changes colour, so a walk ends on the start's colour exactly when its length is
    even. One check is enough: each move flips both the colour and the parity of the moves left.
    """
    steps = required_moves(maze)
    is_even = steps % 2 == 0
    ends_share_colour = maze.is_dark(maze.start) == maze.is_dark(maze.door)
    if ends_share_colour == is_even:
        yield Step.PARITY_FITS, maze.start, steps
        return None
    yield Step.WRONG_PARITY, maze.start, steps
    if ends_share_colour:
        return Impossible.by("parity", "S and D share a colour, so every walk has an even length")
    return Impossible.by("parity", "S and D differ in colour, so every walk has an odd length")


CHECK_PARITY_CODE = Pseudocode(
    ("stop if D has the wrong colour", Step.PARITY_FITS, Step.WRONG_PARITY),
)
PARITY_ARGUMENT_CODE = Pseudocode(
    ("colour the cells dark and light", Step.COLOUR_BOARD),
    ("each move changes the colour,", Step.ALTERNATE),
    ("  so the last colour is known", Step.LAST_COLOUR),
    ("stop if D has the wrong colour", Step.PARITY_FITS, Step.WRONG_PARITY),
)
PARITY_CODE = PARITY_ARGUMENT_CODE + PLAIN_CODE
