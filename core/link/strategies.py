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
    Strategy("plain", "wanders in a fixed order", plain, PLAIN_CODE, title="Plain probe"),
    Strategy(
        "directed",
        "heads for the other tile first",
        directed,
        DIRECTED_CODE,
        title="Directed probe",
    ),
    Strategy(
        "corners", "turns back before a third corner", corners, CORNERS_CODE, title="Corner pruning"
    ),
    Strategy("rays", "looks straight out from both tiles", rays, RAYS_CODE, title="Ray casting"),
    Strategy("auto", "casts rays from both tiles", rays, RAYS_CODE, title="Fast solver"),
    opening="corners",
    rivals=("directed", "corners"),
    is_asked_by=lambda board: board.connect is not None,
)
CLEAR: Question[Link] = Question(
    "link, clear the board",
    Strategy(
        "greedy",
        "always takes the first pair that joins",
        greedy,
        GREEDY_CODE,
        title="Greedy search",
    ),
    Strategy(
        "backtrack",
        "takes moves back when it is stuck",
        backtrack,
        BACKTRACK_CODE,
        title="Backtracking",
    ),
    Strategy(
        "auto", "takes safe pairs first, and looks ahead", auto, AUTO_CODE, title="Fast solver"
    ),
    opening="backtrack",
    rivals=("auto", "backtrack"),
)


def questions() -> tuple[Question[Link], ...]:
    return ONE_PAIR, CLEAR
