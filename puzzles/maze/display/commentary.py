"""This is what a maze adds to the shared narration: its own steps, the working and the legend."""

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem
from core.maze.steps import Step
from core.replay.tree import NO_NODE
from core.search.costs import is_cheaper
from core.search.events import Event, Kind, SearchStep
from core.search.facts import LOWEST_F, LOWEST_H, Method
from core.words import format_cell, format_cost, join_sentences
from puzzles.maze.display import costs, scenes
from puzzles.maze.display.explored import BACK_TONE, SCANNED, Explored
from puzzles.shared.display.narration import PlaceNarrator, node_in_question, numbers_of
from puzzles.shared.display.scene import LEFT, RIGHT, Ink, LegendEntry
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.view import View

_FRONTIER, _ = scenes.FRONTIER
_EXPANDED, _ = scenes.EXPANDED
_PRUNED, _ = scenes.PRUNED
_IN_QUESTION = _FRONTIER._replace(cursor=True), "the cell that this step is about"
_FOUND = _EXPANDED._replace(line=LEFT | RIGHT, ink=Ink.TRAIL), "the walk that was found"


class Commentary(PlaceNarrator):
    """A commentary has the words for one step of a best-first search, or of IDA*."""

    estimated = "estimate to D"
    """What h stands for."""

    def __init__(self, view: View[Maze], explored: Explored) -> None:
        maze = view.board
        super().__init__(view, lambda cell: format_cell(maze.place(cell)), explored.bound or 0)
        self.maze = maze
        self.explored = explored
        self.method = view.strategy.method
        self.node = view.tree.node_at(view.position)
        self.is_backwards = explored.is_backwards(self.node)
        self.counts_moves = self.order.counts_moves or costs.is_counted_in_moves(maze)
        if self.is_backwards:
            self.measured = "to D"
        if self.method is Method.BIDIRECTIONAL:
            self.frontier = "D's frontier" if self.is_backwards else "S's frontier"
            self.among = "in either frontier"

    def sentence(self, event: Event) -> str | None:
        match event:
            case Step.MEET, cell, cost:
                best = self.amount(cost)
                return f"The two searches meet at {self.name(cell)}: {best}, the best yet."
            case Step.SETTLED, _cell, cost:
                best = self.amount(cost)
                return f"Stop: no walk through the cells still in the frontiers can beat {best}."
            case Step.SCAN, origin, end:
                finding = "there is no reason to turn on the way"
                return self._scan(origin, end, finding)
            case Step.SCAN_HIT, origin, end if end == self.maze.door:
                return self._scan(origin, end, "that is D")
            case Step.SCAN_HIT, origin, end:
                return self._scan(origin, end, "a wall ends there, so a walk may turn")
            case Step.SLANT, _origin, end if end == self.maze.door:
                return f"Step diagonally to {self.name(end)}: that is D."
            case Step.SLANT, _origin, end:
                return f"Step diagonally to {self.name(end)}, to scan its row and its column."
        return super().sentence(event)

    def _scan(self, origin: int, end: int, finding: str) -> str:
        return f"Scan from {self.name(origin)} to {self.name(end)}: {finding}."

    def earlier_expansion(self) -> int | None:
        """Return the node by which the current node's state has already been expanded, if any."""
        return self.explored.reopened.get(self.node)

    def opened(self, subject: int) -> str:
        return join_sentences(super().opened(subject), self._why_again())

    def expanded(self, subject: int) -> str:
        return join_sentences(super().expanded(subject), self._why_again())

    def _why_again(self) -> str:
        earlier = self.earlier_expansion()
        if earlier is None:
            return ""
        before = numbers_of(self.view.tree, earlier).g
        return f"It was expanded before, {self.reached(before)}, but this way is better."

    def skipped(self, subject: int, known_cost: float) -> str:
        """Point it out if the search passes over a way that is cheaper than the one it knows."""
        sentence = super().skipped(subject, known_cost)
        g = self._cost_through_current_node(subject)
        if g is not None and is_cheaper(g, known_cost):
            return f"{sentence} That misses this cheaper way, {self.reached(g)}."
        return sentence

    def branch_working(self, event: Event) -> str:
        """Return the sum for a way that is skipped, to hold against the way that is known."""
        if event[0].kind is not Kind.DUPLICATE:
            return ""
        g = self._cost_through_current_node(event[1])
        if g is None and not self.order.counts_moves:
            return ""
        so_far = self.numbers.g
        total = so_far + 1 if g is None else g
        terms = f"{format_cost(so_far)} + {format_cost(total - so_far)}"
        return f"This way would have g = {terms} = {format_cost(total)}."

    def _cost_through_current_node(self, cell: int) -> float | None:
        """Return the g that a cell would have had, if it is the cost of one more move."""
        if self.node == NO_NODE or self.is_backwards:
            return None
        if self.method is Method.JUMP_POINTS or self.order.counts_moves:
            return None
        move_cost = MazeProblem(self.maze).cost(self.explored.cell_of(self.node), cell)
        return self.numbers.g + move_cost

    def _meaning(self, number: str) -> str:
        """Say what g, h or f stands for."""
        meanings = {"g": f"{self._unit} {self.measured}", "h": self.estimated, "f": "g + h"}
        return meanings[number]

    @property
    def _unit(self) -> str:
        return "moves" if self.counts_moves else "cost"

    def working(self, event: Event) -> list[Sentence]:
        """Return the numbers behind an event, one to a line."""
        step = event[0]
        is_pruned = step is SearchStep.OVER_BOUND
        name = self.order.name
        lines = []
        if is_pruned or step.kind in (Kind.OPEN, Kind.EXPAND, Kind.DESCEND):
            lines += self._node_working(tone="bad" if is_pruned else "strong")
        if self.explored.bound is not None:
            lines.append(Sentence(f"bound = {format_cost(self.bound)}: prune a higher {name}"))
        meeting = self.explored.meeting
        if meeting:
            best = format_cost(meeting.cost)
            lines.append(Sentence(f"best = {best}: by {self.name(meeting.cell)}"))
        return lines

    def _node_working(self, tone: str) -> list[Sentence]:
        """Return the lines for g, h and the priority, which gets the `tone`."""
        g, h, priority = map(format_cost, self.numbers)
        g_line = Sentence(f"g = {g}: {self._meaning('g')}")
        if not self.order.uses_h:
            return [g_line]
        if self.order == LOWEST_H:
            return [g_line, Sentence(f"h = {h}: the lowest goes first", tone), *self.parts_of_h()]
        if self.method is Method.DEEPENING:
            rule = "g + h"
        elif self.order == LOWEST_F:
            rule = "the lowest goes first"
        else:
            rule = "lowest first"  # A weighted priority has a longer name, and leaves less room.
        h_line = Sentence(f"h = {h}: {self._meaning('h')}")
        priority_line = Sentence(f"{self.order.name} = {priority}: {rule}", tone)
        return [g_line, h_line, *self.parts_of_h(), priority_line]

    def parts_of_h(self) -> list[Sentence]:
        """Return the lines that say where the h of the node in question comes from, if any do."""
        cell = self.explored.cell_of(node_in_question(self.view))
        if self.maze.estimate_of.get(cell) == self.numbers.h:
            return [Sentence("    as the board itself gives it", "faint")]
        return []

    def legend(self, shown: str) -> list[LegendEntry]:
        """Return the legend for the search's own marks. The cells show the number `shown`."""
        highlight = _FOUND if self.view.step is Step.FOUND else _IN_QUESTION
        return [*self._cell_legend(shown), highlight]

    def _cell_legend(self, shown: str) -> list[LegendEntry]:
        number = f"{shown} = {self._meaning(shown)}" if shown in ("g", "h", "f") else shown
        match self.method:
            case Method.BIDIRECTIONAL:
                return [
                    (_FRONTIER, f"S's frontier; g = {self._unit} from S"),
                    (_FRONTIER._replace(tone=BACK_TONE), f"D's frontier; g = {self._unit} to D"),
                    (_EXPANDED, "expanded from S"),
                    (_EXPANDED._replace(tone=BACK_TONE), "expanded from D"),
                ]
            case Method.JUMP_POINTS:
                return [
                    (_FRONTIER, f"jump point; {number}"),
                    (_EXPANDED, "jump point, expanded"),
                    (SCANNED, "scanned, but never queued"),
                ]
            case Method.DEEPENING:
                over = f"{self.order.name} is over the bound"
                return [(_EXPANDED, f"entered; {number}"), (_PRUNED, over)]
        return [(_FRONTIER, f"frontier; {number}"), scenes.EXPANDED]
