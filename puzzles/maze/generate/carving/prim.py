"""Prim's algorithm, with random choices in place of weights. It makes many short dead ends."""

from random import Random

from core.board import Cell
from core.search import Pseudocode, Work
from puzzles.maze.generate.carving.rock import FIRST_ROOM, CarveStep, Rock

PRIM_CODE = Pseudocode(
    ("open one room", CarveStep.BEGIN),
    "repeat:",
    ("  rooms beside it join the frontier", CarveStep.BORDER),
    "  take any room from the frontier",
    ("  join it to the maze", CarveStep.JOIN),
)


def prim(rock: Rock, random: Random) -> Work[None]:
    """Grow one maze outwards. Each room is joined to it once, so no loop can form."""
    frontier: list[Cell] = []
    reached = {FIRST_ROOM}
    room = FIRST_ROOM
    yield rock.begin()
    while True:
        for neighbour in rock.rooms_beside(room):
            if neighbour not in reached:
                reached.add(neighbour)
                frontier.append(neighbour)
                yield rock.event(CarveStep.BORDER, neighbour)
        if not frontier:
            return
        room = frontier.pop(random.randrange(len(frontier)))
        in_maze = [neighbour for neighbour in rock.rooms_beside(room) if rock.is_dug(neighbour)]
        yield rock.join(room, random.choice(in_maze))
