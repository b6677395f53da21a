"""Traffic for a user's search. A state holds each car's position, and an action is like "B+2"."""

from core.search.outcomes import Solved
from core.search.problem import NO_MOVE
from core.traffic.rules import Slide, Traffic
from core.traffic.searches.heuristics import blockers, estimate
from core.traffic.searches.problem import TrafficProblem
from puzzles.shared.display.scene import Scene
from puzzles.traffic.display.scenes import board_scene, describe_slide, show_slide
from puzzles.usercode.world import Route, State, Successor, World


class TrafficWorld(World):
    about = "A state holds each car's place in its lane."
    board: Traffic

    def __init__(self, board: Traffic) -> None:
        super().__init__(board)
        self._problem = TrafficProblem(board)
        self.start = self._problem.start
        self._moves: dict[str, int] = {}

    def is_goal(self, state: State) -> bool:
        return self._problem.is_goal(state)

    def successors(self, state: State) -> list[Successor]:
        if len(state) != len(self.start):
            raise ValueError(state)
        found = []
        for move, child, cost in self._problem.successors(state):
            label, distance = self.board.slide_of(move)
            self._moves[action := f"{label}{distance:+}"] = move
            found.append(Successor(child, action, cost))
        return found

    def estimate(self, state: State) -> float:
        return estimate(blockers, self._problem, state)

    def subject(self, state: State, action: str | None) -> int:
        return self._moves[action] if action else NO_MOVE

    def _slide(self, action: str) -> Slide:
        return self.board.slide_of(self._moves[action])

    def name(self, state: State, action: str | None) -> str:
        if not action:
            return "the start"
        return f"the state after {describe_slide(self.board, self._slide(action))}"

    def why_illegal(self, state: State, action: str) -> str:
        legal = [move.action for move in self.successors(state)]
        listed = ", ".join(legal[:8] + ["…"] * (len(legal) > 8)) or "none"
        return f"cannot be made from there. The legal actions are {listed}"

    def solved(self, route: Route, *, optimal: bool) -> Solved:
        slides = tuple(self._slide(move.action) for move in route.moves)
        return Solved(slides, len(slides), optimal)

    def draw(self, route: Route, search: Scene | None = None) -> Scene:
        slides = [self._slide(move.action) for move in route.moves]
        scene = board_scene(now := self.board.after(slides))
        if slides:
            show_slide(scene, now, slides[-1])
        scene.facts = {"moves": f"{len(slides):,}"}
        return scene
