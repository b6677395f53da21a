"""A traffic search at one step. The search tree holds the moves, so little else is kept."""

from collections.abc import Iterable

from core.board import Cell
from core.replay.tree import NO_NODE
from core.replay.view import View
from core.scene import Mark, Scene
from core.search.events import Event, SearchStep
from core.search.strategy import Strategy
from core.traffic.display.narration import explain, move_of
from core.traffic.display.scenes import board_scene, name_slide, show_slide
from core.traffic.rules import Slide, Traffic
from core.traffic.steps import Step
from core.words import plural


class TrafficView(View[Traffic]):
    steps = Step

    def __init__(self, board: Traffic, strategy: Strategy[Traffic]) -> None:
        super().__init__(board, strategy)
        self.bound = 0
        self.best = 0
        self.best_moves: list[int] = []

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        deepen, better, slide = int(SearchStep.DEEPEN), int(Step.BETTER), int(Step.SLIDE)
        for step, a, _ in events:
            if step == deepen:
                self.bound = a
            elif step == better:
                self.best, self.best_moves = a, []
            elif step == slide:
                self.best_moves.append(a)

    def _slides(self) -> list[Slide]:
        """The moves from the start to the state on show. `auto` has no tree, only its best."""
        event, node = self.event, self.tree.node_at(self.position)
        moves = [self.tree.log.a[n] for n in self.tree.lineage(node)][::-1] or self.best_moves
        if event and event[0] in (SearchStep.SEEN, SearchStep.OVER_BOUND):
            moves = [*moves, event[1]]
        return [self.board.slide_of(move) for move in moves if move]

    def _costs(self) -> dict[str, float]:
        """Whichever of g, h and f the search gave for the state on show."""
        event, node = self.event, self.tree.node_at(self.position)
        if event and event[0] in (SearchStep.SEEN, Step.BATCH):
            return {"g": event[2]}
        if not event or node == NO_NODE:
            return {} if self.best_moves else {"g": 0}
        if event[0] is not SearchStep.OVER_BOUND:
            event = self.tree.log[node]
        h, g = event[2:4]
        # IDA* has no queue, so it reports no priority. It compares g + h with its bound.
        return {"g": g, "h": h, "f": event[4] if event[0] is SearchStep.OPEN else g + h}

    def scene(self) -> Scene:
        slides, costs = self._slides(), self._costs()
        now = self.board.after(slides)
        scene = board_scene(now)
        if slides:
            show_slide(scene, now, slides[-1])
        if costs.get("h"):
            for car in now.blockers():
                scene.mark(set(car.cells) & set(now.way_out), Mark.BLOCKER)
        scene.facts = {name: str(cost) for name, cost in costs.items()}
        if self.best:
            scene.facts["best"] = str(self.best)
        return scene

    def explain(self, event: Event) -> str:
        g, h, f = (self._costs().get(name, 0) for name in "ghf")
        formula = self.strategy.formula.format(g=plural(g, "move"), h=h, f=f)
        return explain(event, self.board.after(self._slides()), f"f = {formula}", self.bound)

    def label(self, event: Event) -> str:
        if (move := move_of(event)) is None:
            return ""
        return name_slide(self.board, self.board.slide_of(move)) if move else "start"

    def touches(self, cell: Cell) -> bool:
        """Whether the current event slides a car on to this cell."""
        if not self.event or not move_of(self.event) or self.event[0] is SearchStep.LEAVE:
            return False
        slides = self._slides()
        return cell in self.board.after(slides).car(slides[-1][0]).cells
