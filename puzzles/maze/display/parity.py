"""This shows the checkerboard argument, on the board and as a table."""

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search.events import BaseStep
from core.words import plural
from puzzles.shared.display.scene import Ink, Look, Role, Scene, Square
from puzzles.shared.display.sentence import Sentence

STAGES = frozenset(
    {Step.COLOUR_BOARD, Step.ALTERNATE, Step.LAST_COLOUR, Step.PARITY_FITS, Step.WRONG_PARITY}
)
SAMPLE_MOVES = 5


def colour_of(maze: Maze, cell: int) -> str:
    """Return "dark" or "light"."""
    return "dark" if maze.is_dark(cell) else "light"


def colour_after(maze: Maze, moves: int) -> str:
    """Return the colour on which every walk of so many moves ends."""
    is_even = moves % 2 == 0
    return "dark" if maze.is_dark(maze.start) == is_even else "light"


def show_parity(scene: Scene, maze: Maze, stage: BaseStep) -> None:
    """Draw a sample walk, or mark the cells on which a walk can end."""
    if stage is Step.ALTERNATE:
        scene.draw(map(maze.place, _sample_walk(maze)), Ink.TRAIL)
    elif stage is not Step.COLOUR_BOARD:
        last_colour = colour_after(maze, maze.steps or 0)
        _count_floor(scene, Square[last_colour.upper()])
        scene.legend = (Look(Role.COUNTED), f"{last_colour}, like the last move"), *scene.legend
    scene.evidence = _working(maze, stage)


def _count_floor(scene: Scene, square: Square) -> None:
    """Mark the open cells of one colour as counted."""
    ground = scene.base
    counted = Look(Role.COUNTED, square=square)

    def base(row: int, column: int) -> Look:
        look = ground(row, column)
        return counted if look.role is Role.FLOOR and look.square is square else look

    scene.base = base


def _sample_walk(maze: Maze) -> list[int]:
    """Return a short walk from the start. Any will do, as the argument holds for them all."""
    walk = [maze.start]
    while len(walk) <= SAMPLE_MOVES and walk[-1] != maze.door:
        choices = [cell for cell in maze.neighbours(walk[-1]) if cell not in walk]
        if not choices:
            break
        turn = len(walk) // 2  # Changing the choice every other move makes the walk bend.
        walk.append(choices[turn % len(choices)])
    return walk


def _working(maze: Maze, stage: BaseStep) -> list[Sentence]:
    """Return the argument in words, as far as this stage takes it."""
    if stage is Step.COLOUR_BOARD:
        return [Sentence(f"S is {colour_after(maze, 0)}."), Sentence("Neighbours always differ.")]
    lines = [
        Sentence(f"After 0, 2, 4 … moves: {colour_after(maze, 0)}"),
        Sentence(f"After 1, 3, 5 … moves: {colour_after(maze, 1)}"),
    ]
    if stage is Step.ALTERNATE:
        return lines
    steps = maze.steps or 0
    lines.append(Sentence(f"After {plural(steps, 'move')}: {colour_after(maze, steps)}", "strong"))
    door_colour = colour_of(maze, maze.door)
    if stage is Step.PARITY_FITS:
        lines.append(Sentence(f"D is {door_colour} too: a walk may exist.", "good"))
    elif stage is Step.WRONG_PARITY:
        lines.append(Sentence(f"D is {door_colour}: no walk can end there.", "bad"))
    return lines
