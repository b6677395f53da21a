"""Telling when a search behaves as another algorithm than its name says.

Only the order of its expansions counts, and it must be the other algorithm's on every one of
several open boards. No way of breaking ties can bring that about.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.board import Board
from core.search.distances import SparseCosts, dijkstra
from core.search.events import Work
from puzzles.usercode.check.grading import Grade, SearchFault
from puzzles.usercode.check.runner import Conditions, GradedCall, Runner
from puzzles.usercode.check.search_report import Finding
from puzzles.usercode.contract import Description
from puzzles.usercode.sandbox.protocol import Ended
from puzzles.usercode.shapes.names import Algorithm, algorithm_of
from puzzles.usercode.world import State, World


class Expansions:
    """These are the states that one call expanded, on a board where each move costs 1."""

    def __init__(self, call: GradedCall) -> None:
        self._world = call.world
        self._trail = call.trail
        self._depths = _depths_in(call.world)
        self._goal_depth = min(
            depth for state, depth in self._depths.items() if call.world.is_goal(state)
        )

    def go_level_by_level(self) -> bool:
        """Tell whether it expanded all the states near the start, nearest first, and no others."""
        depths = [self._depths[state] for state in self._trail]
        # A search that tests for the goal early may stop anywhere in the level before it.
        near = {state for state, depth in self._depths.items() if depth < self._goal_depth - 1}
        is_in_order = all(earlier <= later for earlier, later in pairwise(depths))
        return is_in_order and near <= set(self._trail) and depths[-1] <= self._goal_depth

    def head_for_the_goal(self) -> bool:
        """Tell whether it got to the goal, and expanded only states that A* might."""
        f_values = [self._depths[state] + self._world.estimate(state) for state in self._trail]
        has_got_there = len(set(self._trail)) >= self._goal_depth
        return has_got_there and max(f_values, default=math.inf) <= self._goal_depth


def _depths_in(world: World) -> SparseCosts[State]:
    def moves_from(state: State) -> list[tuple[str, State, float]]:
        return [(move.action, move.state, 1) for move in world.successors(state)]

    depths: SparseCosts[State] = SparseCosts()
    for _ in dijkstra(world.start, moves_from, depths):
        pass
    return depths


class Impostor(NamedTuple):
    """An impostor is a behaviour that no search of a certain name can have."""

    is_shown_by: Callable[[Expansions], bool]
    why: str
    usual_cause: str


_BREADTH_FIRST = Impostor(
    Expansions.go_level_by_level,
    "it goes breadth first: it expands every nearer state before any that is further",
    "its frontier is a queue, or it calls another search. Depth-first search takes the newest "
    "state, from a stack.",
)
_BLIND = Impostor(
    Expansions.go_level_by_level,
    "it expands just what a blind search does, even states that lead away from the goal",
    "the heuristic is left out of the priority, or is not passed on to the function that "
    "searches. A* orders its frontier by g + h.",
)
_INFORMED = Impostor(
    Expansions.head_for_the_goal,
    "it heads straight for the goal as A* does, and skips states that are nearer to the start",
    "it calls A*, or adds a heuristic to its priority. This search must not know where the goal "
    "is until it gets there.",
)


def _impostor_for(function: str, description: Description) -> Impostor | None:
    match algorithm_of(function):
        case Algorithm.DFS:
            return _BREADTH_FIRST
        case Algorithm.A_STAR if description.has_heuristic:
            return _BLIND
        # A plain program's trail may have gaps, so a state that is not in it proves nothing.
        case Algorithm.BFS | Algorithm.UCS if not (
            description.has_heuristic or description.is_plain
        ):
            return _INFORMED
    return None


def wrong_algorithm(
    runner: Runner, description: Description, boards: Sequence[Board], seconds: float | None
) -> Work[Finding | None]:
    """Return the fault on the first of these boards, if it shows on them all."""
    impostor = _impostor_for(runner.function, description)
    if impostor is None or not boards:
        return None
    conditions = Conditions(seconds, is_fresh=True, keeps_trail=True)
    calls = []
    for board in boards:
        call = yield from runner.run(board, conditions)
        is_whole = call.ending.how is Ended.RETURNED and call.ending.is_followed
        if not is_whole or not impostor.is_shown_by(Expansions(call)):
            return None
        calls.append(call)
    grade = Grade(SearchFault.WRONG_ALGORITHM, calls[0].grade.route, impostor.why)
    return Finding(calls[0]._replace(grade=grade, may_give_up=False), impostor.usual_cause)
