"""The link board's two questions, and the strategies for each."""

from functools import partial

from core.link.rules import Link
from core.link.searches import clearing, corners, rays, unlimited
from core.link.searches.probe import connect
from core.link.solver import auto
from core.search.strategy import Question, Strategy

ONE_PAIR: Question[Link] = Question(
    "link, one pair",
    Strategy(
        "plain",
        "wanders in a fixed order",
        partial(connect, unlimited.plain_probe),
        unlimited.PLAIN_CODE,
    ),
    Strategy(
        "directed",
        "heads for the target first",
        partial(connect, unlimited.directed_probe),
        unlimited.DIRECTED_CODE,
    ),
    Strategy(
        "corners",
        "also cuts at a third corner",
        partial(connect, corners.corner_probe),
        corners.CORNERS_CODE,
    ),
    Strategy("rays", "a ray from each tile, and a bridge", rays.rays, rays.RAYS_CODE),
    Strategy("auto", "the same as rays", rays.rays, rays.RAYS_CODE),
    opening="corners",
    rivals=("directed", "corners"),
    is_asked_by=lambda board: board.connect is not None,
)
CLEAR: Question[Link] = Question(
    "link, clear the board",
    Strategy("greedy", "always the first pair that joins", clearing.greedy, clearing.GREEDY_CODE),
    Strategy(
        "backtrack", "takes moves back when stuck", clearing.backtrack, clearing.BACKTRACK_CODE
    ),
    Strategy("auto", "safe moves, look-ahead and restarts", auto.auto, auto.AUTO_CODE),
    opening="backtrack",
    rivals=("auto", "backtrack"),
)


def questions() -> tuple[Question[Link], ...]:
    return ONE_PAIR, CLEAR
