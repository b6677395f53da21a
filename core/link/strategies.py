"""The link board's two questions, and the strategies for each."""

from functools import partial

from core.link import auto, clearing, probe, rays
from core.link.probe import Stage, connect
from core.link.rules import Link
from core.search import Question, Strategy

ONE_PAIR: Question[Link] = Question(
    "link, one pair",
    lambda board: board.connect is not None,
    "corners",
    Strategy(
        "plain", "wanders in a fixed order", partial(connect, stage=Stage.PLAIN), probe.PLAIN_CODE
    ),
    Strategy(
        "directed",
        "heads for the target first",
        partial(connect, stage=Stage.DIRECTED),
        probe.DIRECTED_CODE,
    ),
    Strategy(
        "corners",
        "also cuts at a third corner",
        partial(connect, stage=Stage.CORNERS),
        probe.CORNERS_CODE,
    ),
    Strategy("rays", "a ray from each tile, and a bridge", rays.rays, rays.RAYS_CODE),
    Strategy("auto", "the same as rays", rays.rays, rays.RAYS_CODE),
)
CLEAR: Question[Link] = Question(
    "link, clear the board",
    lambda board: board.connect is None,
    "backtrack",
    Strategy("greedy", "always the first pair that joins", clearing.greedy, clearing.GREEDY_CODE),
    Strategy(
        "backtrack", "takes moves back when stuck", clearing.backtrack, clearing.BACKTRACK_CODE
    ),
    Strategy("auto", "safe moves, look-ahead and restarts", auto.auto, auto.AUTO_CODE),
)

QUESTIONS = ONE_PAIR, CLEAR
