"""Wilson's algorithm. Alone of the four, it makes every perfect maze equally often."""

from itertools import pairwise
from random import Random

from core.board import Cell
from core.search import Pseudocode, Work
from core.search.events import progress
from puzzles.maze.generate.carving.rock import CarveStep, Rock

WILSON_CODE = Pseudocode(
    ("open one room", CarveStep.BEGIN),
    ("for each room outside the maze:", CarveStep.SET_OUT),
    ("  wander until the maze is met", CarveStep.WANDER),
    ("  erase each loop as it forms", CarveStep.ERASE_LOOP),
    ("  dig the walk that is left", CarveStep.JOIN),
)


def wilson(rock: Rock, random: Random) -> Work[None]:
    """Add loop-erased random walks. Each touches the maze once, so no loop can form."""
    yield rock.begin()
    for first in rock.rooms():
        if rock.is_dug(first):
            yield progress()
            continue
        walk = yield from _loop_erased_walk(rock, first, random)
        for in_maze, room in pairwise(reversed(walk)):
            yield rock.join(room, in_maze)


def _loop_erased_walk(rock: Rock, start: Cell, random: Random) -> Work[list[Cell]]:
    """Wander from a room until the maze is met. Return the rooms of the walk, without its loops."""
    walk = {start: None}  # a set that keeps its order
    room = start
    yield rock.event(CarveStep.SET_OUT, room)
    while not rock.is_dug(room):
        room = random.choice(rock.rooms_beside(room))
        if room in walk:
            while next(reversed(walk)) != room:
                walk.popitem()
            yield rock.event(CarveStep.ERASE_LOOP, room)
        else:
            walk[room] = None
            yield rock.event(CarveStep.WANDER, room)
    return list(walk)
