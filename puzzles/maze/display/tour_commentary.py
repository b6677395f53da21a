"""These are the words for a search whose states are a cell and the goals that are left."""

from collections.abc import Sequence

from core.maze.rules import Maze
from core.maze.searches.goals.problems import TourState
from core.maze.steps import Step
from core.replay.tree import NO_NODE
from core.search.events import EXPANSIONS, BaseStep, Event, Kind, SearchStep
from core.search.facts import Method
from core.words import format_cell, format_cost, join_sentences
from puzzles.maze.display.commentary import Commentary
from puzzles.maze.display.explored import OTHER_LAYER, Explored
from puzzles.maze.display.goals import as_set, goal_name, is_lettered, which_goal
from puzzles.maze.display.legs import EstimateShown
from puzzles.maze.display.states import States
from puzzles.shared.display.directions import direction_of
from puzzles.shared.display.narration import node_in_question, numbers_of
from puzzles.shared.display.scene import LegendEntry
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.view import View

MOST_STATES_LISTED = 3
_STATE = "A state is a cell and {the goals left}."
TOUR_INTRODUCTIONS: dict[BaseStep, str] = {
    SearchStep.OPEN: f"{_STATE} States wait in the frontier.",
    SearchStep.ENTER: _STATE,
    Step.ENTER: _STATE,
}


def state_name(states: States, cell: int, index: int) -> str:
    """Name the state on a cell that an event is about, as in "(2,3) {A,C}"."""
    maze = states.maze
    return f"{format_cell(maze.place(cell))} {as_set(maze, states.goals_left(index))}"


class TourCommentary(Commentary):
    """It names each state in full, and says why a cell comes up again."""

    estimated = "estimate of the rest"

    def __init__(self, view: View[Maze], explored: Explored, states: States) -> None:
        super().__init__(view, explored)
        self.states = states
        self.index = view.position - 1
        self.name = lambda cell: state_name(states, cell, self.index)
        self.before = range(view.tree.round_start(view.position), self.index)
        """The events of this round that came before the current one."""

    def sentence(self, event: Event) -> str | None:
        match event:
            case Step.ENTER, cell, moves:
                return self._walked_into(cell, moves)
            case Step.RETREAT, cell, _:
                return self.backtracked(cell)
            case Step.NEAREST, goal, _:
                name = goal_name(self.maze, goal)
                return f"Goal {name} is the nearest, so go there, whatever that costs later."
            case Step.ABANDON, _node, cell, _g:
                return f"Drop {self.name(cell)}: the search will go on only from the new goal."
        return super().sentence(event)

    def _walked_into(self, cell: int, moves: int) -> str:
        if moves == 0:
            return f"Start at {self.name(cell)}."
        origin = self.explored.cell_of(self.view.tree.owners[self.index])
        direction = direction_of(self.maze.place(origin), self.maze.place(cell))
        move = f"Move {direction} to {self.name(cell)}, and mark that state."
        return join_sentences(move, self._visit(cell) or self._other_state(cell, "entered"))

    def opened(self, subject: int) -> str:
        remark = "" if self.earlier_expansion() is not None else self._visit(subject)
        return join_sentences(super().opened(subject), remark)

    def expanded(self, subject: int) -> str:
        sentence = super().expanded(subject)
        if self.earlier_expansion() is not None:
            return sentence
        return join_sentences(sentence, self._other_state(subject, "expanded"))

    def entered(self, subject: int) -> str:
        remark = self._visit(subject) or self._other_state(subject, "entered")
        return join_sentences(super().entered(subject), remark)

    def _visit(self, cell: int) -> str:
        """Say so if the move to a cell visits a goal."""
        parent = self.view.tree.owners[self.index]
        if parent == NO_NODE or self.states.layer_of(parent) == self.states.layer_of(self.index):
            return ""
        return f"It visits {which_goal(self.maze, cell)}."

    def _other_state(self, cell: int, verb: str) -> str:
        """Say so if the search has been on a cell before, in another state."""
        layer = self.states.layer_of(self.index)
        for index in reversed(self.states.expansions(cell, self.before)):
            if self.states.layer_of(index) != layer:
                other = as_set(self.maze, self.states.goals_left(index))
                goals = other if is_lettered(self.maze) else "other goals"
                return f"The cell was {verb} before, but with {goals} left."
        return ""

    def earlier_expansion(self) -> int | None:
        cell = self.explored.cell_of(self.node)
        for index in self.states.history(cell, self.states.layer_of(self.node), self.before):
            if self.view.tree.kind(index) is Kind.EXPAND:
                return self.states.node_of(index)
        return None

    def estimate_shown(self) -> EstimateShown | None:
        """Return the evidence for the h of the node in question, if it has an h."""
        estimate_on = self.view.strategy.estimate_on
        node = node_in_question(self.view)
        if estimate_on is None or node == NO_NODE:
            return None
        state = TourState(self.explored.cell_of(node), self.states.bits_of(node))
        return EstimateShown(estimate_on(self.maze), self.maze, state)

    def parts_of_h(self) -> list[Sentence]:
        shown = self.estimate_shown()
        return (shown.working() if shown else []) or super().parts_of_h()

    def working(self, event: Event) -> list[Sentence]:
        lines = super().working(event)
        if event[0].kind not in EXPANSIONS:
            return lines
        cell = self.explored.cell_of(self.node)
        earlier = self.states.expansions(cell, self.before)
        return [*lines, *self._earlier_states(cell, earlier)] if earlier else lines

    def _earlier_states(self, cell: int, expansions: Sequence[int]) -> list[Sentence]:
        """List the latest states that were expanded on a cell."""
        verb = "entered" if self.method is Method.DEEPENING else "expanded"
        count = len(expansions)
        times = {1: "once", 2: "twice"}.get(count, f"{count:,} times")
        lines = [Sentence(f"{format_cell(self.maze.place(cell))} was {verb} {times} before:")]
        for index in expansions[-MOST_STATES_LISTED:]:
            name = state_name(self.states, cell, index)
            g = numbers_of(self.view.tree, self.states.node_of(index)).g
            lines.append(Sentence(f"  as {name}, at g = {format_cost(g)}", "faint"))
        return lines

    def legend(self, shown: str) -> list[LegendEntry]:
        return [*self._cell_legend(shown), (OTHER_LAYER, "reached with other goals left")]
