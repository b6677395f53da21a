"""Traffic for a user's code. A state holds each car's position, and an action is like "B+2"."""

from functools import cached_property

from core.search.outcomes import Solved
from core.search.problem import NO_MOVE
from core.traffic.rules import Slide, Traffic
from core.traffic.searches.heuristics import blockers, estimate
from core.traffic.searches.problem import TrafficProblem
from core.words import plural
from puzzles.shared.display.scene import Scene
from puzzles.traffic.course.heuristic_board import Board, BoardUnpacker
from puzzles.traffic.display.scenes import board_scene, describe_slide, show_slide
from puzzles.usercode.world import Route, State, Successor, World

MOST_ACTIONS_LISTED = 8


class TrafficWorld(World):
    """This gives names to the numbered moves of a `TrafficProblem`."""

    about = "A state holds each car's place in its lane."
    heuristic_signature = "heuristic(board)"
    board: Traffic

    def __init__(self, board: Traffic) -> None:
        super().__init__(board)
        self._problem = TrafficProblem(board)
        self._move_numbers: dict[str, int] = {}
        """The number of each action that has been offered so far."""
        self.start = self._problem.start

    def is_goal(self, state: State) -> bool:
        return self._problem.is_goal(state)

    def successors(self, state: State) -> list[Successor]:
        if len(state) != len(self.start):
            raise ValueError(state)
        successors = []
        for move, child, cost in self._problem.successors(state):
            label, distance = self.board.slide_of(move)
            action = f"{label}{distance:+}"
            self._move_numbers[action] = move
            successors.append(Successor(child, action, cost))
        return successors

    def estimate(self, state: State) -> float:
        return estimate(blockers, self._problem, state)

    def heuristic_arguments(self, number: int) -> tuple[Board]:
        return (self._unpacker.board_at(number),)

    @cached_property
    def _unpacker(self) -> BoardUnpacker:
        return BoardUnpacker(self.board)

    def subject(self, state: State, action: str | None) -> int:
        return self._move_numbers[action] if action else NO_MOVE

    def name(self, state: State, action: str | None) -> str:
        if not action:
            return "the start"
        return f"the state after {describe_slide(self.board, self._slide_of(action))}"

    def why_illegal(self, state: State, action: str) -> str:
        legal = [move.action for move in self.successors(state)]
        if len(legal) > MOST_ACTIONS_LISTED:
            legal = [*legal[:MOST_ACTIONS_LISTED], "…"]
        return f"cannot be made from there. The legal actions are {', '.join(legal) or 'none'}"

    def solved(self, route: Route, *, optimal: bool) -> Solved:
        slides = self._slides_on(route)
        return Solved(tuple(slides), len(slides), optimal)

    def draw(self, route: Route, search: Scene | None = None) -> Scene:
        slides = self._slides_on(route)
        position = self.board.after(slides)
        scene = board_scene(position)
        if slides:
            show_slide(scene, position, slides[-1])
        scene.status = [f"{plural(len(slides), 'move')} made"]
        return scene

    def _slide_of(self, action: str) -> Slide:
        return self.board.slide_of(self._move_numbers[action])

    def _slides_on(self, route: Route) -> list[Slide]:
        return [self._slide_of(move.action) for move in route.moves]
