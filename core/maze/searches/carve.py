"""Four ways to dig a perfect maze, which is a random spanning tree of its rooms.

S . o X o .      Rooms (o) lie where the row and the column are both odd, and a passage
X X . X . X      joins two of them. An even side ends in a row of alcoves.
o . o . o D
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from core.maze.rules import DOOR, OPEN, START, WALL
from core.search import Pseudocode, Work
from core.search.events import BaseStep, Kind, progress

T = TypeVar("T")
Rows: TypeAlias = list[list[str]]


class Making(BaseStep):
    # The backtracker.
    DIG = Kind.DESCEND, "cell", "to"
    BACKTRACK = Kind.BACKTRACK, "cell", "to"
    # Prim's.
    ROOT = Kind.NOTE, "cell"
    OFFER = Kind.NOTE, "cell"
    ATTACH = Kind.NOTE, "cell", "to"
    # Kruskal's.
    MERGE = Kind.NOTE, "cell", "to"
    KEEP_WALL = Kind.NOTE, "cell", "to"
    # Wilson's.
    SET_OUT = Kind.NOTE, "cell"
    WANDER = Kind.NOTE, "cell", "to"
    ERASE = Kind.NOTE, "cell", "to"
    ADOPT = Kind.NOTE, "cell", "to"
    # All but the backtracker, which digs its alcoves on the way.
    ALCOVE = Kind.NOTE, "cell"


class Rock:
    """A maze that is being dug. Its cells are numbered as in `terrain`."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width, self.stride = height, width, width + 1
        self.rows = [[WALL] * width for _ in range(height)]
        self.offsets = 1, self.stride, -1, -self.stride
        self.first = self.last = self.stride + 1

    def holds(self, cell: int) -> bool:
        row, column = divmod(cell, self.stride)
        return 0 < row <= self.height and column > 0

    def is_open(self, cell: int) -> bool:
        return self.rows[cell // self.stride - 1][cell % self.stride - 1] == OPEN

    def is_room(self, cell: int) -> bool:
        return all(number % 2 for number in divmod(cell, self.stride))

    def rows_of_rooms(self) -> Iterator[range]:
        for row in range(1, self.height + 1, 2):
            yield range(row * self.stride + 1, (row + 1) * self.stride, 2)

    def neighbours(self, room: int) -> list[int]:
        holds = self.holds
        return [room + 2 * by for by in self.offsets if holds(room + by) and holds(room + 2 * by)]

    def dig(self, *cells: int) -> None:
        for cell in cells:
            self.rows[cell // self.stride - 1][cell % self.stride - 1] = OPEN
        self.last = max(self.last, *cells)

    def join(self, room: int, other: int) -> None:
        self.dig(room, (room + other) // 2, other)

    def finish(self) -> Work[Rows]:
        """Dig any alcoves that are left, and mark the first cell and the last as the ends."""
        for rooms in self.rows_of_rooms():
            for room in rooms:
                for by in 1, self.stride:
                    is_alcove = not self.holds(room + 2 * by) and self.holds(room + by)
                    if is_alcove and not self.is_open(room + by):
                        self.dig(room + by)
                        yield Making.ALCOVE, room + by, 0
            yield progress()
        row, column = divmod(self.last, self.stride)
        self.rows[0][0], self.rows[row - 1][column - 1] = START, DOOR
        return self.rows


def backtracker(rock: Rock, random: Random) -> Work[Rows]:
    """Depth-first search, never into a room that is open, so that no loop can form."""

    def is_solid(cell: int) -> bool:
        return rock.holds(cell) and not rock.is_open(cell)

    def ways_on(cell: int) -> list[int]:
        ahead = [cell + by for by in rock.offsets if is_solid(cell + by)]
        if not rock.is_room(cell):  # a passage leads only to the room beyond it
            return list(filter(rock.is_room, ahead))
        beyond = ((near, 2 * near - cell) for near in ahead)
        return [near for near, room in beyond if is_solid(room) or not rock.holds(room)]

    trail = [rock.first]  # the stack of the recursion in the pseudocode
    rock.dig(rock.first)
    yield Making.DIG, rock.first, rock.first
    while trail:
        if ways := ways_on(trail[-1]):
            rock.dig(cell := random.choice(ways))
            yield Making.DIG, cell, trail[-1]
            trail.append(cell)
        else:
            cell = trail.pop()
            yield Making.BACKTRACK, cell, trail[-1] if trail else cell
    return (yield from rock.finish())


def prim(rock: Rock, random: Random) -> Work[Rows]:
    """Grow one tree, by a random room of its frontier at a time."""
    room, seen, frontier = rock.first, {rock.first}, list[int]()
    rock.dig(room)
    yield Making.ROOT, room, 0
    while True:
        for near in rock.neighbours(room):
            if near not in seen:
                seen.add(near)
                frontier.append(near)
                yield Making.OFFER, near, 0
        if not frontier:
            return (yield from rock.finish())
        room = _take_any(frontier, random)
        parent = random.choice(list(filter(rock.is_open, rock.neighbours(room))))
        rock.join(room, parent)
        yield Making.ATTACH, room, parent


def kruskal(rock: Rock, random: Random) -> Work[Rows]:
    """Open the walls in random order, except those between rooms that are already connected."""
    parents: dict[int, int] = {}  # a union-find forest, in which a root has no entry

    def find(room: int) -> int:
        while room in parents:
            parents[room] = parents.get(parents[room], parents[room])  # path halving
            room = parents[room]
        return room

    walls = []
    for rooms in rock.rows_of_rooms():
        walls += [(room, near) for room in rooms for near in rock.neighbours(room) if room < near]
        yield progress()
    rock.dig(rock.first)
    yield Making.ROOT, rock.first, 0
    while walls:
        room, other = _take_any(walls, random)
        if find(room) == find(other):
            yield Making.KEEP_WALL, room, other
        else:
            parents[find(room)] = find(other)
            rock.join(room, other)
            yield Making.MERGE, room, other
    return (yield from rock.finish())


def wilson(rock: Rock, random: Random) -> Work[Rows]:
    """Add loop-erased random walks to the tree, which makes every spanning tree equally likely."""
    rock.dig(rock.first)
    yield Making.ROOT, rock.first, 0
    for rooms in rock.rows_of_rooms():
        for room in rooms:
            if not rock.is_open(room):
                walk = yield from _loop_erased_walk(rock, room, random)
                while len(walk) > 1:
                    parent = walk.pop()
                    rock.join(walk[-1], parent)
                    yield Making.ADOPT, walk[-1], parent
    return (yield from rock.finish())


def _loop_erased_walk(rock: Rock, room: int, random: Random) -> Work[list[int]]:
    walk, visited = [room], {room}
    yield Making.SET_OUT, room, 0
    while not rock.is_open(walk[-1]):
        room = random.choice(rock.neighbours(walk[-1]))
        if room not in visited:
            yield Making.WANDER, room, walk[-1]
            walk.append(room)
            visited.add(room)
        while walk[-1] != room:
            visited.remove(erased := walk.pop())
            yield Making.ERASE, erased, walk[-1]
    return walk


def _take_any(items: list[T], random: Random) -> T:
    index = random.randrange(len(items))
    items[index], items[-1] = items[-1], items[index]
    return items.pop()


CARVE_CODE = Pseudocode(
    "dig(cell):",
    ("  open cell", Making.DIG),
    "  for each neighbour, shuffled:",
    "    if only rock lies there:",
    "      dig(neighbour)",
    ("  backtrack", Making.BACKTRACK),
)
_ROOT, _ALCOVES = ("open the first room", Making.ROOT), ("dig any alcoves", Making.ALCOVE)
PRIM_CODE = Pseudocode(
    _ROOT,
    "repeat:",
    ("  frontier += its new neighbours", Making.OFFER),
    "  if frontier is empty: stop",
    "  take a random room from it",
    ("  join it to an open neighbour", Making.ATTACH),
    _ALCOVES,
)
KRUSKAL_CODE = Pseudocode(
    ("give each room its own set", Making.ROOT),
    "for each wall a|b, shuffled:",
    "  if find(a) = find(b):",
    ("    keep the wall", Making.KEEP_WALL),
    ("  else: open it; union(a, b)", Making.MERGE),
    _ALCOVES,
)
WILSON_CODE = Pseudocode(
    _ROOT,
    "for each room not yet open:",
    ("  start a walk there", Making.SET_OUT),
    "  until it meets the maze:",
    ("    step to a random neighbour", Making.WANDER),
    ("    erase any loop", Making.ERASE),
    ("  dig along the walk", Making.ADOPT),
    _ALCOVES,
)


class Algorithm(NamedTuple):
    dig: Callable[[Rock, Random], Work[Rows]]
    code: Pseudocode


ALGORITHMS = {
    "backtracker": Algorithm(backtracker, CARVE_CODE),
    "prim": Algorithm(prim, PRIM_CODE),
    "kruskal": Algorithm(kruskal, KRUSKAL_CODE),
    "wilson": Algorithm(wilson, WILSON_CODE),
}
