"""The parts that show a link board, gathered."""

from dataclasses import replace

from core.board import Cell
from core.link.rules import Link
from puzzles.link.display.pairs import count_pairs, describe_pairs
from puzzles.link.display.playback import LinkPlayback
from puzzles.link.display.scenes import legend
from puzzles.link.display.view import LinkView
from puzzles.link.faces import with_faces
from puzzles.shared.display.display import Display, Survey


def asking_about(board: Link, first: Cell, second: Cell) -> Link:
    """Return the board that asks whether two tiles join. Its note was about another question."""
    return replace(board, connect=(first, second), note="")


DISPLAY: Display[Link] = Display(
    LinkView,
    LinkPlayback,
    legend,
    survey=Survey(count_pairs, describe_pairs),
    board_between=asking_about,
    with_faces=with_faces,
)
