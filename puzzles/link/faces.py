"""The faces of tiles. Gridlight's own boards show the kinds 1 to 36 as a rank and a suit.

A face is only for the eye. Files, JSON and the API go on using the label, and a board from a
user's file shows the labels that the user gave it.
"""

import re
from dataclasses import replace

from core.link.rules import Link

SUITS = "♠♥♦♣"
RANKS = 9

# Nine and four have no common factor, so all 36 faces differ, and kinds 1 to 9 keep their digit.
FACES = {
    str(index + 1): f"{index % RANKS + 1}{SUITS[index % len(SUITS)]}"
    for index in range(RANKS * len(SUITS))
}
"""The face of each label. The suits take turns, in the order of `SUITS`."""

_LABEL_IN_REASON = re.compile(r"(?<=kind )\d+|(?<=\) is )\d+")
"""A search names a label as in "kind 1 has 3 tiles", or as in "(1,1) is 1"."""


def with_suits(board: Link) -> Link:
    """Return the board with a rank and a suit for each kind, if there are enough to go round."""
    return replace(board, has_suits=board.tiles.labels <= FACES.keys())


def tile_name(board: Link, label: str) -> str:
    """Return what a tile with this label is called, on the screen and in sentences."""
    return FACES.get(label, label) if board.has_suits else label


def with_faces(board: Link, reason: str) -> str:
    """Return the reason that a search gives, with each label as its tile shows it."""
    return _LABEL_IN_REASON.sub(lambda label: tile_name(board, label[0]), reason)
