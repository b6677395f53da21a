"""A traffic search at one step. The search tree holds the moves, so little else is kept."""

from collections.abc import Iterable

from core.board import Cell
from core.events import Event
from core.replay.tree import NO_NODE, SearchTree
from core.replay.view import View
from core.scene import Mark, Scene
from core.traffic import narration
from core.traffic.rules import Slide, Traffic
from core.traffic.scenes import board_scene, name_slide, show_slide
from core.traffic.steps import Step

_TRIED = Step.SEEN, Step.OVER_BOUND
_OFF_THE_TREE = Step.WANDER, Step.SHORTEN, Step.BETTER, Step.SLIDE, Step.PROVED


class TrafficView(View[Traffic]):
    steps = Step

    def __init__(self, board: Traffic, tree: SearchTree) -> None:
        super().__init__(board, tree)
        self.bound = 0
        self.best = 0
        self.best_moves: list[int] = []

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        deepen, better, slide = int(Step.DEEPEN), int(Step.BETTER), int(Step.SLIDE)
        for step, a, _ in events:
            if step == deepen:
                self.bound = a
            elif step == better:
                self.best, self.best_moves = a, []
            elif step == slide:
                self.best_moves.append(a)

    def _slides(self) -> list[Slide]:
        """The moves from the start to the state on show."""
        step, move, _ = self.event or (None, 0, 0)
        if step in _OFF_THE_TREE:
            moves = self.best_moves
        else:
            lineage = self.tree.lineage(self.tree.node_at(self.position))
            moves = [self.tree.log.a[node] for node in lineage][::-1] + [move] * (step in _TRIED)
        return [self.board.slide_of(move) for move in moves if move]

    def _estimate(self) -> int | None:
        """The h that the search gave to the state on show."""
        step, _, b = self.event or (None, 0, 0)
        node = self.tree.node_at(self.position)
        if step is Step.OVER_BOUND:
            return b
        if step is Step.SEEN or step in _OFF_THE_TREE or node == NO_NODE:
            return None
        return self.tree.log.b[node]

    def scene(self) -> Scene:
        slides, h = self._slides(), self._estimate()
        now = self.board.after(slides)
        scene = board_scene(now)
        if slides:
            show_slide(scene, now, slides[-1])
        if h:
            for car in now.blockers():
                scene.mark(set(car.cells) & set(now.way_out), Mark.BLOCKER)
        scene.facts = {"g": str(len(slides))}
        if h is not None:
            g_weight, h_weight = self.tree.weights
            scene.facts |= {"h": str(h), "f": str(g_weight * len(slides) + h_weight * h)}
        if self.best:
            scene.facts["best"] = str(self.best)
        return scene

    def explain(self, event: Event) -> str:
        slides = self._slides()
        moment = narration.Moment(
            self.board.after(slides), len(slides), self._estimate() or 0, self.bound
        )
        return narration.explain(event, moment, self.tree.weights)

    def label(self, event: Event) -> str:
        step, move, _ = event
        if step.fields[0] != "move":
            return ""
        return name_slide(self.board, self.board.slide_of(move)) if move else "start"

    def touches(self, cell: Cell) -> bool:
        """Whether the current event slides a car on to this cell."""
        if not (event := self.event) or event[0].fields[0] != "move" or not event[1]:
            return False
        if event[0] is Step.LEAVE:
            return False
        slides = self._slides()
        return cell in self.board.after(slides).car(slides[-1][0]).cells
