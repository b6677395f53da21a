"""A traffic search at one step, as a picture and a sentence."""

from collections.abc import Iterable

from core.board import Cell
from core.replay.tree import NO_NODE
from core.search import Event, SearchStep
from core.search.strategy import Strategy
from core.traffic.rules import Car, Slide, Traffic
from core.traffic.searches.problem import TrafficProblem
from core.traffic.steps import Step
from core.traffic.strategies import COUNTED
from core.words import Sentence, join_words, plural
from puzzles.shared.display.scene import Mark, Scene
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

_CONSIDERING = (
    SearchStep.OPEN,
    SearchStep.SEEN,
    SearchStep.OVER_BOUND,
    SearchStep.STALE,
    Step.OVERESTIMATE,
)
MOST_NAMED = 5


class TrafficView(View[Traffic]):
    """The search tree holds the moves, so little else is kept."""

    steps = Step
    warnings = frozenset({Step.OVERESTIMATE})

    def __init__(self, board: Traffic, strategy: Strategy[Traffic]) -> None:
        super().__init__(board, strategy)
        self.bound = self.best = 0  # IDA*'s bound on f, and the length of `auto`'s best solution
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

    def _counted(self, now: Traffic) -> list[Car]:
        """The blockers that the strategy's estimate counts, if it counts any."""
        if not (find := COUNTED.get(self.strategy.name)) or not now.distance_to_exit:
            return []
        problem = TrafficProblem(now)
        return [now.cars[car] for car in find(problem, problem.start)]

    def scene(self) -> Scene:
        slides, costs = self._slides(), self._costs()
        now = self.board.after(slides)
        scene, counts_blockers = board_scene(now), self.strategy.name in COUNTED
        scene.legend = [*scene.legend, MADE, CONSIDERED, CAME_FROM, *[BLOCKER] * counts_blockers]
        if slides:
            is_made = not self.event or self.event[0] not in _CONSIDERING
            show_slide(scene, now, slides[-1], is_made=is_made)
        counted = self._counted(now) if "h" in costs else []
        for car in counted:
            scene.mark(set(car.cells) & set(now.way_out) or car.cells[:1], Mark.BLOCKER)
        scene.evidence = self._working(len(counted), slides, costs)
        # Where the search orders by something other than g + h, it has no f to show.
        shown = self.strategy.costs_shown
        scene.facts = {name: f"{cost:g}" for name, cost in costs.items() if name in shown}
        if SearchStep.DEEPEN in self.strategy.code.line_of and self.position:
            scene.facts["bound"] = str(self.bound)
        if self.best:
            scene.facts["best"] = str(self.best)
        return scene

    def _working(
        self, counted: int, slides: list[Slide], costs: dict[str, float]
    ) -> list[Sentence]:
        """How the state on show was reached, and where its numbers come from."""
        if "h" not in costs:
            return []
        names = [name_slide(self.board, slide) for slide in slides[-3:]]
        path = ", ".join(["…"] * (len(slides) > 3) + names) or "none yet"
        lines = [Sentence(f"g = {costs['g']:g}, the moves: {path}")]
        if self.strategy.name in COUNTED and costs["h"]:
            blockers = plural(counted, "blocker")
            lines.append(Sentence(f"h = {costs['h']:g}, a guess: red car + {blockers}"))
        elif "h" in self.strategy.costs_shown:
            lines.append(Sentence(f"h = {costs['h']:g}, a guess at the moves left"))
        if self.strategy.priority == "f":
            lines.append(Sentence(f"f = g + h = {costs['f']:g}", "strong"))
        return lines

    def explain(self, event: Event) -> str:
        g, h, f = (self._costs().get(name, 0) for name in "ghf")
        now, strategy = self.board.after(self._slides()), self.strategy
        cost = strategy.order.working(plural(g, "move"), h, f)
        sentence = narrate(event, now, cost, strategy.priority, self.bound)
        if event[0] is SearchStep.EXPAND and strategy.name in COUNTED and now.distance_to_exit:
            labels = [car.label for car in self._counted(now)]
            named = join_words(labels) if len(labels) <= MOST_NAMED else f"{len(labels)} cars"
            others = f", and one each for {named}" if labels[1:] else f", and one for {named}"
            sentence += (
                f" The estimate is one move for {now.target_label}{others if labels else ''}."
            )
        return sentence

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


def move_of(event: Event) -> int | None:
    """The move that an event is about, if it is about one. The start has `NO_MOVE`."""
    return event[1] if event[0].fields[0] in ("subject", "move") else None


def narrate(event: Event, board: Traffic, cost: str, priority: str, bound: int) -> str:
    """`board` is the state on show. `cost` spells out its `priority`, such as f."""
    step, a, b = event[:3]
    slide = describe_slide(board, board.slide_of(a)) if move_of(event) else ""
    match step:
        case SearchStep.OPEN if a:
            return f"Consider {slide}: a new state for the frontier, with {priority} = {cost}."
        case SearchStep.OPEN:
            return f"Put the start in the frontier, with {priority} = {cost}."
        case SearchStep.EXPAND:
            return f"Expand the state with the lowest {priority}: {cost}."
        case SearchStep.STALE:
            return f"Skip this state: a way to it of fewer than {event[3]} moves is now known."
        case SearchStep.SEEN:
            known = (
                f"it was reached before in {plural(b, 'move')}" if b else "it is the start again"
            )
            return f"Consider {slide}: a duplicate, as {known}."
        case SearchStep.GOAL:
            return f"This state is the goal: {board.target_label} is at the exit."
        case SearchStep.DEEPEN:
            return f"Search from the start, with a bound of {a} on f. No solution is shorter."
        case SearchStep.ENTER:
            opening = f"Slide {slide} and go deeper" if a else "Begin at the start"
            return f"{opening}: f = {cost}, within the bound of {bound}."
        case SearchStep.LEAVE if a:
            return f"Backtrack, undoing {slide}: nothing beyond it fits the bound of {bound}."
        case SearchStep.LEAVE:
            return f"Nothing fits the bound of {bound}, so the bound must rise."
        case SearchStep.OVER_BOUND:
            return f"Prune {slide}: f = {cost}, over the bound of {bound}."
        case Step.BOXED_IN:
            short = f"{plural(b, 'cell')} from the exit"
            return f"Stop: cars that can never clear its lane keep {board.target_label} {short}."
        case Step.TABULATE:
            return f"Work out true distances with {plural(a, 'car')}: {plural(b, 'state')}."
        case Step.PATTERN:
            return f"Keep a pattern of {plural(a, 'car')}: alone, that needs {plural(b, 'move')}."
        case Step.HOPELESS:
            return f"Stop: even with only {plural(a, 'car')} on the board there is no way out."
        case Step.BATCH:
            return f"Expand {plural(a, 'state')} at once, each {plural(b, 'move')} from the start."
        case Step.WANDER:
            return f"Walk at random in search of any solution: {plural(a, 'move')} so far."
        case Step.SHORTEN:
            return f"Replan a few lanes, to shorten a solution of {plural(a, 'move')}."
        case Step.BETTER:
            return f"The best solution so far has a length of {a:,}."
        case Step.SLIDE:
            return f"Move {b} of the best solution so far is {slide}."
        case Step.PROVED:
            return f"The search has ruled out every length below {a}, so that is the shortest."
        case Step.OVERESTIMATE:
            return f"Overestimate: the heuristic says {a}, but {plural(b, 'move')} will solve this."
    raise ValueError(step)
