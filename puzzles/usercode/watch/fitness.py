"""Telling whether a plain program is written for the board on which it is to be watched."""

from core.search.events import Work
from core.search.facts import Promise
from puzzles.usercode.check.truth import Truth
from puzzles.usercode.contract import Contract
from puzzles.usercode.world import World

_MOVES = {
    False: "it moves only four ways. Add --diagonal off.",
    True: "it moves diagonally too, at a cost of √2. Add --diagonal on.",
    "king": "it moves eight ways, at one cost and past corners. Add --diagonal king.",
}


def why_unfit(contract: Contract, world: World) -> Work[str | None]:
    """Return a clause about "it" and then a cure, or None if the board is within the contract."""
    if world.grid is None:
        return "it searches a grid for one goal. Open a maze with one door."
    if contract.diagonal != getattr(world.board, "diagonal", False):
        return _MOVES[contract.diagonal]
    reason = contract.why_unfit(world.grid)
    if reason:
        return f"{reason}. Open another maze, or edit this one."
    if contract.promises_path:
        route = yield from Truth(world, Promise.ANY).best_route()
        if route is None:
            return "it counts on there being a path, and there is none. Open another maze."
    return None
