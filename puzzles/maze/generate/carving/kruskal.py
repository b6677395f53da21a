"""Kruskal's algorithm, with a random order in place of weights. It grows everywhere at once."""

from random import Random

from core.board import Cell
from core.search import Pseudocode, Work
from core.search.batches import collect
from puzzles.maze.generate.carving.rock import CarveStep, Rock

KRUSKAL_CODE = Pseudocode(
    ("each room is a region of its own", CarveStep.BEGIN),
    "for each wall, in a random order:",
    "  if its rooms share a region:",
    ("    keep it", CarveStep.KEEP_WALL),
    ("  else: dig it, and merge them", CarveStep.JOIN),
)


def kruskal(rock: Rock, random: Random) -> Work[None]:
    """Dig only between rooms that are not yet connected, so that no loop can form."""
    leader: dict[Cell, Cell] = {}  # a union-find forest: a region is named after its root

    def region_of(room: Cell) -> Cell:
        while room in leader:
            parent = leader[room]
            leader[room] = leader.get(parent, parent)  # shorten the way for next time
            room = parent
        return room

    yield rock.begin()
    walls = yield from collect(
        (room, near) for room in rock.rooms() for near in rock.rooms_beside(room) if room < near
    )
    while walls:
        chosen = random.randrange(len(walls))
        walls[chosen], walls[-1] = walls[-1], walls[chosen]
        room, other = walls.pop()
        if region_of(room) == region_of(other):
            yield rock.event(CarveStep.KEEP_WALL, room, other)
        else:
            leader[region_of(room)] = region_of(other)
            yield rock.join(room, other)
