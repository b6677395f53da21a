"""The parts that show a link board, gathered."""

from dataclasses import replace

from core.board import Cell
from core.link.rules import Link
from puzzles.link.display.pairs import count_pairs, remark_on_pairs
from puzzles.link.display.playback import LinkPlayback
from puzzles.link.display.scenes import legend
from puzzles.link.display.view import LinkView
from puzzles.shared.display.display import Display, Survey


def asking_about(board: Link, one: Cell, other: Cell) -> Link:
    return replace(board, connect=(one, other), note="")


DISPLAY: Display[Link] = Display(
    LinkView,
    LinkPlayback,
    legend,
    survey=Survey("pairs", count_pairs, remark_on_pairs),
    between=asking_about,
)
