"""Kruskal's algorithm, with a random order in place of weights. It grows everywhere at once."""

from collections.abc import Iterator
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


class Regions:
    """A union-find forest of rooms. The rooms that are connected form a tree."""

    def __init__(self) -> None:
        self._parents: dict[Cell, Cell] = {}

    def find(self, room: Cell) -> Cell:
        """Return the root of a room's tree, which stands for its whole region."""
        parents = self._parents
        while room in parents:
            parent = parents[room]
            parents[room] = parents.get(parent, parent)  # shorten the way for next time
            room = parent
        return room

    def merge(self, room: Cell, other_room: Cell) -> None:
        """Make one region of the two that these rooms are in."""
        self._parents[self.find(room)] = self.find(other_room)


def kruskal(rock: Rock, random: Random) -> Work[None]:
    """Dig only between rooms that are not yet connected, so that no loop can form."""
    regions = Regions()
    yield rock.begin()
    walls = yield from collect(_walls(rock))
    while walls:
        # The chosen wall is swapped to the end, where taking it out is quick.
        chosen = random.randrange(len(walls))
        walls[chosen], walls[-1] = walls[-1], walls[chosen]
        room, neighbour = walls.pop()
        if regions.find(room) == regions.find(neighbour):
            yield rock.event(CarveStep.KEEP_WALL, room, neighbour)
        else:
            regions.merge(room, neighbour)
            yield rock.join(room, neighbour)


def _walls(rock: Rock) -> Iterator[tuple[Cell, Cell]]:
    """Yield each wall once, as the rooms on its two sides."""
    for room in rock.rooms():
        for neighbour in rock.rooms_beside(room):
            if room < neighbour:
                yield room, neighbour
