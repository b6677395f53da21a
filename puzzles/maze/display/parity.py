"""This shows the checkerboard argument, on the board and as a table. S's colour is called 0."""

from collections.abc import Iterator, Sequence

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search.events import BaseStep
from core.words import plural
from puzzles.shared.display.scene import Ink, Look, Role, Scene
from puzzles.shared.display.sentence import Sentence

STAGES = frozenset(
    {Step.COLOUR_BOARD, Step.ALTERNATE, Step.LAST_COLOUR, Step.PARITY_FITS, Step.WRONG_PARITY}
)
COLUMNS = 36
SAMPLE_MOVES = 5
ROOMY = 10
"""Up to this height and width, any terminal has room for labels such as "S=0"."""
_GAP = "…"


def colour_of(maze: Maze, cell: int) -> int:
    """Return 0 for a cell of the start's colour, and 1 for any other."""
    return 0 if maze.is_dark(cell) == maze.is_dark(maze.start) else 1


def show_parity(scene: Scene, maze: Maze, stage: BaseStep) -> None:
    """Label every cell, then add a sample walk or the cells on which a walk can end."""
    shows_ending = stage not in (Step.COLOUR_BOARD, Step.ALTERNATE)
    last_colour = (maze.steps or 0) % 2
    _label_floor(scene, maze, last_colour if shows_ending else None)
    if max(maze.height, maze.width) <= ROOMY:
        _label_ends(scene, maze)
    if stage is Step.ALTERNATE:
        scene.draw(map(maze.place, _sample_walk(maze)), Ink.TRAIL)
    if shows_ending:
        sample = Look(Role.COUNTED, label=str(last_colour))
        scene.legend = (sample, "the colour of the last move"), *scene.legend
    scene.evidence = _working(maze, stage)


def _label_floor(scene: Scene, maze: Maze, counted_colour: int | None) -> None:
    """Write its colour in each open cell, and mark those of one colour as counted."""
    ground = scene.base
    start_row, start_column = maze.place(maze.start)
    look_by_colour: dict[int, Look] = {}

    def base(row: int, column: int) -> Look:
        look = ground(row, column)
        if look.role is not Role.FLOOR:
            return look
        colour = (row - start_row + column - start_column) % 2
        if colour not in look_by_colour:
            role = Role.COUNTED if colour == counted_colour else Role.FLOOR
            look_by_colour[colour] = look._replace(role=role, label=str(colour))
        return look_by_colour[colour]

    scene.base = base


def _label_ends(scene: Scene, maze: Maze) -> None:
    scene.labels = frozenset({"S=0"})
    for cell in maze.start, maze.door:
        place = maze.place(cell)
        look = scene.look(place)
        scene.recast(place, look.role, f"{look.label}={colour_of(maze, cell)}")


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
        return [Sentence("S is a 0."), Sentence("Neighbours always differ.")]
    lines = [Sentence("Every move changes the colour:")]
    if stage is Step.ALTERNATE:
        return lines + colour_table(len(_sample_walk(maze)) - 1)
    steps = maze.steps or 0
    lines += colour_table(steps)
    lines.append(Sentence(f"After {plural(steps, 'move')}: on a {steps % 2}.", "strong"))
    door_colour = colour_of(maze, maze.door)
    if stage is Step.PARITY_FITS:
        lines.append(Sentence(f"D is a {door_colour} too: a walk may exist.", "good"))
    elif stage is Step.WRONG_PARITY:
        lines.append(Sentence(f"D is a {door_colour}: no walk can end there.", "bad"))
    return lines


def colour_table(last: int) -> list[Sentence]:
    """Tabulate the colour after each move up to the last, leaving out what will not fit."""
    tables = map(_table, _selections(last))
    return next(table for table in tables if len(table[0].text) <= COLUMNS)


def _selections(last: int) -> Iterator[Sequence[int | None]]:
    """Yield ever shorter selections of the moves up to the last. None stands for a gap."""
    if last < COLUMNS:
        yield range(last + 1)
    for opening in 8, 6, 4:
        yield [*range(opening), None, last - 1, last]
    yield [*range(4), None, last]


def _table(moves: Sequence[int | None]) -> list[Sentence]:
    top = ["move   "]
    bottom = ["colour "]
    for move in moves:
        number = _GAP if move is None else str(move)
        colour = _GAP if move is None else str(move % 2)
        top.append(number)
        bottom.append(colour.rjust(len(number)))
    return [Sentence(" ".join(top)), Sentence(" ".join(bottom))]
