"""The checkerboard argument."""

from core.maze.rules import Maze
from core.maze.searches.backtrack import PLAIN_CODE, backtrack, steps_of
from core.maze.steps import Step
from core.search import Impossible, Pseudocode, Search, Work
from core.words import plural


def check_parity(maze: Maze) -> Work[Impossible | None]:
    """Refuse a step count of the wrong parity.

    Every step changes colour, so a walk ends on the start's colour exactly when its length is
    even. One check is enough: each step flips both the colour and the parity of the steps left.
    """
    steps = steps_of(maze)
    same_colour = maze.is_dark(maze.start) == maze.is_dark(maze.door)
    if same_colour == (steps % 2 == 0):
        yield Step.PARITY_FITS, maze.start, steps
        return None
    yield Step.WRONG_PARITY, maze.start, steps
    colours, length = ("the same colour", "even") if same_colour else ("different colours", "odd")
    return Impossible(
        f"parity: the start and the door have {colours}, so every walk has an {length} length, "
        f"never {plural(steps, 'step')}"
    )


def parity(maze: Maze) -> Search:
    if refusal := (yield from check_parity(maze)):
        return refusal
    return (yield from backtrack(maze))


CHECK_PARITY_CODE = Pseudocode(
    ("colour the checkerboard", Step.PARITY_FITS),
    ("stop if T has the wrong parity", Step.WRONG_PARITY),
)
PARITY_CODE = CHECK_PARITY_CODE + PLAIN_CODE
