"""How a maze remembers that it came from one of Berkeley's Pacman layouts.

A layout has the same rules and grid as any other maze with a wall all round, and is saved as one.
So its note carries a tag, which stays with it through editing and saving.
"""

from core.maze.rules import Maze

PACMAN_TAG = "[Pacman]"
GOAL_IS_COUNTED = "We count the goal as expanded, and Pacman does not."
PACMAN_NOTE = f"{PACMAN_TAG} {GOAL_IS_COUNTED}"


def tagged_as_pacman(note: str) -> str:
    """Return a board's note with the tag."""
    return note if PACMAN_TAG in note else f"{note} {PACMAN_NOTE}".lstrip()


def is_pacman_layout(maze: Maze) -> bool:
    return PACMAN_TAG in maze.note


def note_after_change(note: str) -> str:
    """Return what is still true of a note, once its maze has changed."""
    return PACMAN_NOTE if PACMAN_TAG in note else ""
