"""The states of a traffic board, with the true distance of each from the exit."""

import math

from core.search.events import Event, Work
from core.search.outcomes import Search, Solved
from core.traffic.rules import Traffic
from core.traffic.solver.auto import auto
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import distances_to_exit, reachable
from core.traffic.steps import Step
from core.traffic.strategies import questions
from puzzles.shared.display.scene import Mark
from puzzles.traffic.course.adapter import TrafficAdapter
from puzzles.traffic.display.playback import TrafficPlayback
from puzzles.traffic.display.scenes import board_scene, describe_slide
from puzzles.usercode.heuristic.space import Example, Overestimate, StateSpace

MOST_STATES = 200_000
"""With more states than this, their true distances are not worked out."""
HIGHEST_ESTIMATE = 10**6
RIVALS = "bfs", "astar", "astar-deep", "astar-pdb"


def state_space(
    board: Traffic, most_states: int = MOST_STATES, *, needs_all: bool = False
) -> Work["TrafficSpace"]:
    """With `needs_all`, no time is spent on the distances in only a part of the space."""
    packed = PackedBoard(board)
    reached = yield from reachable(packed, most_states)
    is_complete = len(reached) <= most_states
    is_wanted = is_complete or not needs_all
    distances = (yield from distances_to_exit(packed, reached)) if is_wanted else {}
    states = list(reached)[:most_states]
    return TrafficSpace(board, packed, states, is_complete, distances)


class TrafficSpace(StateSpace):
    adapter, move_cost = TrafficAdapter, "1"
    board: Traffic
    problem: PackedBoard

    def usable(self, estimate: float) -> int:
        """Rounded up, it stays admissible, as true distances are whole numbers."""
        return math.ceil(min(max(estimate, 0), HIGHEST_ESTIMATE))

    def rivals(self) -> dict[str, Search]:
        return {name: questions()[0].strategies[name].search(self.board) for name in RIVALS}

    def remark(self, state: int, h: float) -> Event | None:
        if self.is_complete and h > (true := self.distances.get(state, math.inf)):
            return Step.OVERESTIMATE, h, true
        return None

    def overestimate(self, state: int, estimate: float) -> Work[Overestimate]:
        solved = yield from auto(board := self.problem.board_at(state))
        assert isinstance(solved, Solved)
        moves = TrafficPlayback(board, solved)
        truth = f"{moves.measure()} will do: {moves.listing()}" if moves else "it is solved: 0"
        sentence = f"The simplest is this one. Your estimate is {estimate:g}, but {truth}."
        return Overestimate(Example(board_scene(board), sentence), board, solved.length)

    def inconsistency(self, state: int, move: int, before: float, after: float) -> Example:
        board = self.problem.board_at(state)
        scene, slide = board_scene(board), board.slide_of(move)
        scene.mark(board.car(slide[0]).cells, Mark.PICKED)
        change = f"takes your estimate from {before:g} to {after:g}"
        return Example(scene, f"Sliding {describe_slide(board, slide)} {change}.")
