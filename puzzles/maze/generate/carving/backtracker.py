"""The recursive backtracker, which is a depth-first search. It makes long, winding passages."""

from random import Random

from core.board import HEADINGS, Cell
from core.search import Pseudocode, Work
from puzzles.maze.generate.carving.rock import FIRST_ROOM, CarveStep, Rock, is_room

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
        choices = _safe_to_dig(rock, trail[-1])
        if choices:
            cell = random.choice(choices)
            rock.dig(cell)
            yield CarveStep.ENTER, rock.number(cell), len(trail)
            trail.append(cell)
        else:
            dead_end = trail.pop()
            yield CarveStep.RETREAT, rock.number(dead_end), len(trail)


def _safe_to_dig(rock: Rock, cell: Cell) -> list[Cell]:
    """Return the neighbours of a cell that can be dug without breaking into a passage."""
    row, column = cell
    is_in_room = is_room(cell)
    choices = []
    for down, across in HEADINGS:
        neighbour = row + down, column + across
        if is_in_room:
            beyond = row + 2 * down, column + 2 * across
            is_safe = not rock.holds(beyond) or not rock.is_dug(beyond)
        else:  # a passage leads only to the room at its end
            is_safe = is_room(neighbour)
        if is_safe and rock.holds(neighbour) and not rock.is_dug(neighbour):
            choices.append(neighbour)
    return choices
