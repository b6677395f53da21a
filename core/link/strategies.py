"""The link board's two questions, and the strategies for each.

None of these keeps a frontier or has a heuristic, and all solutions of a board are equally long. So
each keeps the default facts of a `Strategy`: `Method.OTHER` and `Promise.ANY`.
"""

from functools import partial

from core.link.rules import Link
from core.link.searches.clearing import BACKTRACK_CODE, GREEDY_CODE, backtrack, greedy
from core.link.searches.corners import CORNERS_CODE, corner_probe
from core.link.searches.probe import connect, in_fixed_order, towards_target
from core.link.searches.rays import RAYS_CODE, ray_probe
from core.link.searches.unlimited import DIRECTED_CODE, PLAIN_CODE, unlimited_probe
from core.link.solver.auto import AUTO_CODE, auto
from core.search.strategy import Question, Strategy

plain = partial(connect, partial(unlimited_probe, in_fixed_order))
directed = partial(connect, partial(unlimited_probe, towards_target))
corners = partial(connect, corner_probe)
rays = partial(connect, ray_probe)

ONE_PAIR: Question[Link] = Question(
    "link, one pair",
    Strategy("plain", "wanders in a fixed order", plain, PLAIN_CODE),
    Strategy("directed", "heads for the target first", directed, DIRECTED_CODE),
    Strategy("corners", "also prunes at a third corner", corners, CORNERS_CODE),
    Strategy("rays", "a ray from each tile, and a bridge", rays, RAYS_CODE),
    Strategy("auto", "the same as rays", rays, RAYS_CODE),
    opening="corners",
    rivals=("directed", "corners"),
    is_asked_by=lambda board: board.connect is not None,
)
CLEAR: Question[Link] = Question(
    "link, clear the board",
    Strategy("greedy", "always the first pair that joins", greedy, GREEDY_CODE),
    Strategy("backtrack", "takes moves back when stuck", backtrack, BACKTRACK_CODE),
    Strategy("auto", "safe moves, look-ahead and restarts", auto, AUTO_CODE),
    opening="backtrack",
    rivals=("auto", "backtrack"),
)


def questions() -> tuple[Question[Link], ...]:
    return ONE_PAIR, CLEAR
