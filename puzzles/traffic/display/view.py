"""A traffic view shows one step of a search, as a picture and a sentence."""

from collections.abc import Iterable

from core.board import Cell
from core.replay.tree import NO_NODE
from core.search import Event, SearchStep
from core.search.events import BaseStep
from core.search.facts import LOWEST_F, Method
from core.search.problem import NO_MOVE
from core.search.strategy import Strategy
from core.traffic.rules import Car, Slide, Traffic
from core.traffic.steps import Step
from core.words import plural
from puzzles.shared.display.narration import (
    MoveNarrator,
    node_in_question,
    numbers_of,
    shared_introductions,
)
from puzzles.shared.display.scene import Mark, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.view import View
from puzzles.traffic.display.scenes import (
    BLOCKER,
    CAME_FROM,
    CONSIDERED,
    MADE,
    board_scene,
    describe_slide,
    name_slide,
    show_slide,
)
from puzzles.traffic.display.sentences import INTRODUCTIONS, explain_estimate, narrate

_CONSIDERING = (
    SearchStep.OPEN,
    SearchStep.SEEN,
    SearchStep.OVER_BOUND,
    SearchStep.STALE,
    Step.OVERESTIMATE,
)
"""In these steps the search only considers a move, and does not make it."""
MOST_LISTED = 3
"""The working lists only this many of the latest moves."""


class TrafficView(View[Traffic]):
    """The search tree holds the moves, so this view keeps little else."""

    steps = Step

    def __init__(self, board: Traffic, strategy: Strategy[Traffic]) -> None:
        super().__init__(board, strategy)
        if Step.OVERESTIMATE in strategy.steps:  # Only a user's heuristic can be at fault.
            self.warnings = frozenset({Step.OVERESTIMATE})
        self.bound = 0
        """IDA*'s bound on f."""
        self.best_length = 0
        self.best_moves: list[int] = []
        """The best solution so far, of a search that has no tree."""

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        deepen = int(SearchStep.DEEPEN)
        better = int(Step.BETTER)
        slide = int(Step.SLIDE)
        for step, number, _ in events:
            if step == deepen:
                self.bound = number
            elif step == better:
                self.best_length = number
                self.best_moves = []
            elif step == slide:
                self.best_moves.append(number)

    def _slides(self) -> list[Slide]:
        """Return the slides from the start to the state on show."""
        path = self.tree.path_to(self.tree.node_at(self.position))
        moves = [self.tree.log.first_numbers[node] for node in path] or list(self.best_moves)
        event = self.event
        if event and event[0] in (SearchStep.SEEN, SearchStep.OVER_BOUND):  # It made no node.
            moves.append(event[1])
        return [self.board.slide_of(move) for move in moves if move != NO_MOVE]

    def _costs(self) -> dict[str, float]:
        """Return whichever of g, h and f the search gave for the state on show."""
        event = self.event
        if event and event[0] in (SearchStep.SEEN, Step.BATCH):
            return {"g": event[2]}
        if self.tree.node_at(self.position) == NO_NODE:
            return {} if self.best_moves else {"g": 0}
        numbers = numbers_of(self.tree, node_in_question(self))
        return {"g": numbers.g, "h": numbers.h, "f": numbers.priority}

    def _blockers(self, state: Traffic) -> list[Car] | None:
        """Return the cars that the heuristic counts in a state, or None if it counts no cars."""
        counted_pieces = self.strategy.counted_pieces
        if counted_pieces is None or state.distance_to_exit == 0:
            return None
        return [state.cars[car] for car in counted_pieces(state)]

    def scene(self) -> Scene:
        slides = self._slides()
        state = self.board.after(slides)
        scene = board_scene(state)
        scene.legend = [*scene.legend, MADE, CONSIDERED, CAME_FROM]
        if self.strategy.counted_pieces:
            scene.legend = [*scene.legend, BLOCKER]
        if slides:
            show_slide(scene, state, slides[-1], is_made=self.step not in _CONSIDERING)
        costs = self._costs()
        scene.status = self._status(costs)
        scene.evidence = []
        if "h" in costs:
            blockers = self._blockers(state) or []
            for car in blockers:
                scene.mark(car.cells, Mark.BLOCKER)
            scene.evidence = self._working(slides, costs, len(blockers))
        return scene

    def _status(self, costs: dict[str, float]) -> list[str]:
        status = []
        if "g" in costs:
            status.append(f"{plural(costs['g'], 'move')} made")
        if "h" in costs and self.strategy.order.uses_h:
            status.append(f"{costs['h']:g} more estimated")
        if self.strategy.method is Method.DEEPENING and self.position > 0:
            status.append(f"bound {self.bound}")
        if self.best_length:
            status.append(f"the best so far takes {self.best_length:,}")
        return status

    def _working(
        self, slides: list[Slide], costs: dict[str, float], blockers: int
    ) -> list[Sentence]:
        """Say how the state on show was reached, and where its numbers come from."""
        names = [name_slide(self.board, slide) for slide in slides[-MOST_LISTED:]]
        if len(slides) > MOST_LISTED:
            names.insert(0, "…")
        path = ", ".join(names) or "none yet"
        lines = [Sentence(f"g = {costs['g']:g}, the moves: {path}")]
        h = costs["h"]
        if self.strategy.counted_pieces and h:
            lines.append(Sentence(f"h = {h:g}: the red car + {plural(blockers, 'blocker')}"))
        elif self.strategy.order.uses_h:
            lines.append(Sentence(f"h = {h:g}, the estimate of the rest"))
        if self.strategy.order == LOWEST_F:
            lines.append(Sentence(f"f = g + h = {costs['f']:g}", "strong"))
        return lines

    def explain(self, event: Event) -> str:
        narrator = MoveNarrator(self, self._describe_move, self.bound)
        sentence = narrator.sentence(event) or narrate(self.board, event)
        # The first expansion needs its second line to say what expanding is.
        if event[0] is SearchStep.EXPAND and not self.introduction():
            state = self.board.after(self._slides())
            blockers = self._blockers(state)
            if blockers is not None:
                return f"{sentence} {explain_estimate(state, blockers)}"
        return sentence

    def introductions(self) -> dict[BaseStep, str]:
        return shared_introductions(self.strategy.order, "state") | INTRODUCTIONS

    def _describe_move(self, move: int) -> str:
        return describe_slide(self.board, self.board.slide_of(move))

    def label(self, event: Event) -> str:
        move = _move_of(event)
        if move is None:
            return ""
        if move == NO_MOVE:
            return "start"
        return name_slide(self.board, self.board.slide_of(move))

    def touches(self, cell: Cell) -> bool:
        """Tell whether the current event slides a car on to this cell."""
        event = self.event
        if event is None or event[0] is SearchStep.LEAVE or _move_of(event) in (None, NO_MOVE):
            return False
        slides = self._slides()
        label, _distance = slides[-1]
        return cell in self.board.after(slides).car(label).cells


def _move_of(event: Event) -> int | None:
    """Return the move that an event is about, if it is about one. The start has `NO_MOVE`."""
    step, move, *_ = event
    return move if step.fields[0] in ("subject", "move") else None
