"""The recursive backtracker, which is a depth-first search. It makes long, winding passages."""

from random import Random

from core.board import HEADINGS, Cell
from core.search import Pseudocode, Work
from puzzles.maze.generate.carving.rock import FIRST_ROOM, CarveStep, Rock

BACKTRACKER_CODE = Pseudocode(
    "dig(cell):",
    ("  open cell", CarveStep.ENTER),
    "  for each neighbour, shuffled:",
    "    if only rock lies there:",
    "      dig(neighbour)",
    ("  backtrack", CarveStep.RETREAT),
)


def backtracker(rock: Rock, random: Random) -> Work[None]:
    """Dig on at random, never into a room that is open, so that no loop can form."""
    trail = [FIRST_ROOM]  # the calls of the pseudocode that have not yet returned
    rock.dig(FIRST_ROOM)
    yield CarveStep.ENTER, rock.number(FIRST_ROOM), 0
    while trail:
        if ways := _ways_on(rock, *trail[-1]):
            cell = random.choice(ways)
            rock.dig(cell)
            yield CarveStep.ENTER, rock.number(cell), len(trail)
            trail.append(cell)
        else:
            yield CarveStep.RETREAT, rock.number(trail.pop()), len(trail)


def _ways_on(rock: Rock, row: int, column: int) -> list[Cell]:
    def is_rock(cell: Cell) -> bool:
        return rock.holds(cell) and not rock.is_dug(cell)

    ways = []
    for down, across in HEADINGS:
        near, beyond = (row + down, column + across), (row + 2 * down, column + 2 * across)
        if row % 2 and column % 2:
            is_safe = is_rock(beyond) or not rock.holds(beyond)
        else:  # a passage leads only to the room at its end
            is_safe = bool(near[0] % 2 and near[1] % 2)
        if is_safe and is_rock(near):
            ways.append(near)
    return ways
