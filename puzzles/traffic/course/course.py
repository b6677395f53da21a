"""What a traffic board offers to users' code."""

import math

from core.search.best_first import best_first_code
from core.search.distances import SparseCosts
from core.search.events import Work
from core.search.outcomes import Search, Solved
from core.search.strategy import Pseudocode
from core.traffic.rules import Traffic
from core.traffic.solver.auto import auto
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import distances_to_exit, reachable
from core.traffic.steps import Step
from core.traffic.strategies import ESCAPE
from puzzles.shared.display.scene import Mark
from puzzles.traffic.course.world import TrafficWorld
from puzzles.traffic.display.playback import TrafficPlayback
from puzzles.traffic.display.scenes import board_scene, describe_slide
from puzzles.usercode.course import Course, Example, Overestimate, OwnAStar, StateSpace

HIGHEST_ESTIMATE = 10**6
RIVALS = "bfs", "astar", "astar-deep", "astar-pdb"
OWN_A_STAR_CODE = (
    Pseudocode(("work out the true distances", Step.TABULATE))
    + best_first_code("lowest f = g + h", "your heuristic, rounded up", requeues=True)
    + Pseudocode(("    mark it if h is too high", Step.OVERESTIMATE))
)


class TrafficCourse(Course[Traffic]):
    """On traffic, a numbered state is that of a `PackedBoard`."""

    world = TrafficWorld
    most_states = 200_000
    move_cost = "1"
    own_a_star = OwnAStar(OWN_A_STAR_CODE, Step.OVERESTIMATE)

    def problem(self, board: Traffic) -> PackedBoard:
        return PackedBoard(board)

    def state_space(
        self, board: Traffic, most_states: int | None = None, *, needs_all: bool = False
    ) -> Work[StateSpace[Traffic]]:
        most_states = most_states or self.most_states
        packed = self.problem(board)
        reached = yield from reachable(packed, most_states)
        is_complete = len(reached) <= most_states
        distances: SparseCosts[int] = SparseCosts()
        if is_complete or not needs_all:
            distances.update((yield from distances_to_exit(packed, reached)))
        states = list(reached)[:most_states]
        return StateSpace(self, board, packed, states, is_complete, distances)

    def usable(self, estimate: float) -> int:
        # Rounded up, an estimate stays admissible, as true distances are whole numbers.
        return math.ceil(min(max(estimate, 0), HIGHEST_ESTIMATE))

    def rivals(self, board: Traffic) -> dict[str, Search]:
        return {name: ESCAPE.strategies[name].search(board) for name in RIVALS}

    def overestimate(
        self, space: StateSpace[Traffic], state: int, estimate: float
    ) -> Work[Overestimate]:
        position = self.problem(space.board).board_at(state)
        solved = yield from auto(position)
        assert isinstance(solved, Solved)
        moves = TrafficPlayback(position, solved)
        truth = f"{moves.measure()} will do: {moves.listing()}" if moves else "it is solved: 0"
        sentence = f"The simplest is this one. Your estimate is {estimate:g}, but {truth}."
        return Overestimate(Example(board_scene(position), sentence), position, solved.length)

    def inconsistency(
        self, board: Traffic, state: int, move: int, before: float, after: float
    ) -> Example:
        position = self.problem(board).board_at(state)
        slide = position.slide_of(move)
        label, _ = slide
        scene = board_scene(position)
        scene.mark(position.car(label).cells, Mark.PICKED)
        change = f"takes your estimate from {before:g} to {after:g}"
        return Example(scene, f"Sliding {describe_slide(position, slide)} {change}.")


COURSE = TrafficCourse()
