"""The checkerboard argument, on the board and as a table. S's colour is called 0."""

from core.maze.rules import Maze
from core.maze.steps import Step
from core.search.events import BaseStep
from core.words import Sentence, plural
from puzzles.shared.display.scene import Ink, Look, Role, Scene

STAGES = frozenset(
    {Step.COLOUR_BOARD, Step.ALTERNATE, Step.LAST_COLOUR, Step.PARITY_FITS, Step.WRONG_PARITY}
)
COLUMNS = 36
SAMPLE_MOVES = 5
ROOMY = 10
"""Up to this height and width, any terminal has room for labels such as "S=0"."""


def colour_of(maze: Maze, cell: int) -> int:
    return int(maze.is_dark(cell) != maze.is_dark(maze.start))


def show_parity(scene: Scene, maze: Maze, stage: BaseStep) -> None:
    """Label every cell, then add a sample walk or the cells on which a walk can end."""
    steps, ground, shift = maze.steps or 0, scene.base, sum(maze.place(maze.start))
    has_ending = stage not in (Step.COLOUR_BOARD, Step.ALTERNATE)
    floors: dict[int, Look] = {}

    def base(row: int, column: int) -> Look:
        look = ground(row, column)
        if look.role is not Role.FLOOR:
            return look
        if (colour := (row + column + shift) & 1) not in floors:
            role = Role.COUNTED if has_ending and colour == steps % 2 else Role.FLOOR
            floors[colour] = look._replace(role=role, label=str(colour))
        return floors[colour]

    scene.base = base
    if max(maze.height, maze.width) <= ROOMY:
        scene.labels = frozenset({"S=0"})
        for cell in maze.start, maze.door:
            look = scene.look(place := maze.place(cell))
            scene.recast(place, look.role, f"{look.label}={colour_of(maze, cell)}")
    if stage is Step.ALTERNATE:
        scene.draw(map(maze.place, _sample_walk(maze)), Ink.TRAIL)
    if has_ending:
        sample = Look(Role.COUNTED, label=str(steps % 2))
        scene.legend = (sample, "the colour of the last move"), *scene.legend
    scene.evidence = _working(maze, stage)


def _sample_walk(maze: Maze) -> list[int]:
    """Any few moves will do, as the argument holds for them all."""
    walk = [maze.start]
    while len(walk) <= SAMPLE_MOVES and walk[-1] != maze.door:
        if not (onward := [near for near in maze.neighbours(walk[-1]) if near not in walk]):
            break
        walk.append(onward[len(walk) // 2 % len(onward)])
    return walk


def _working(maze: Maze, stage: BaseStep) -> list[Sentence]:
    steps, door = maze.steps or 0, colour_of(maze, maze.door)
    if stage is Step.COLOUR_BOARD:
        return [Sentence("S is a 0."), Sentence("Neighbours always differ.")]
    lines = [Sentence("Every move changes the colour:")]
    if stage is Step.ALTERNATE:
        return lines + colour_table(len(_sample_walk(maze)) - 1)
    lines += colour_table(steps)
    lines.append(Sentence(f"After {plural(steps, 'move')}: on a {steps % 2}.", "strong"))
    if stage is Step.PARITY_FITS:
        lines.append(Sentence(f"D is a {door} too: a walk may exist.", "good"))
    elif stage is Step.WRONG_PARITY:
        lines.append(Sentence(f"D is a {door}: no walk can end there.", "bad"))
    return lines


def colour_table(last: int) -> list[Sentence]:
    """The colour after each move up to the last, less as much of the middle as will not fit."""

    def table(moves: list[int | None]) -> list[Sentence]:
        top = ["…" if move is None else str(move) for move in moves]
        bottom = ["…" if move is None else str(move % 2) for move in moves]
        aligned = (colour.rjust(len(move)) for move, colour in zip(top, bottom, strict=True))
        return [Sentence(f"move    {' '.join(top)}"), Sentence(f"colour  {' '.join(aligned)}")]

    choices: list[list[int | None]] = [[*range(last + 1)]] if last < COLUMNS else []
    choices += [[*range(first), None, last - 1, last] for first in (8, 6, 4)]
    choices.append([0, 1, 2, 3, None, last])
    return next(lines for lines in map(table, choices) if len(lines[0].text) <= COLUMNS)
