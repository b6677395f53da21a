"""What a search with costs says: its sentences, its working and its legend."""

from functools import lru_cache

from core.maze.rules import Maze
from core.maze.searches.breadth_first import breadth_first
from core.maze.searches.problem import MazeProblem, informed
from core.maze.steps import Step
from core.replay.tree import NO_NODE
from core.running.task import drain
from core.search import Event, Solved
from core.search.best_first import a_star
from core.search.events import Kind, SearchStep
from core.search.strategy import Strategy
from core.words import Sentence, format_cell, plural
from puzzles.maze.display import scenes
from puzzles.maze.display.explored import SCANNED, Explored, numbers_of
from puzzles.shared.display.scene import LEFT, RIGHT, Ink, LegendEntry

MOST_SOLVED = 2500
"""With more open cells than this, finding the cheapest walk would hold up a frame."""
ROUNDING = 1e-6
_CHEAPEST = frozenset({"ucs", "astar", "bidirectional", "idastar", "jps", "auto"})

DOUBTS = (
    "The estimate h is not admissible: in some cells it is above the true cost to D, so the walk "
    "found may not be the cheapest.",
    "The estimate h is not admissible: it counts a diagonal move as 2, not 1.41, so the walk "
    "found may not be the cheapest.",
    "The weight inflates h, so it need not be admissible: the search hurries towards D, but the "
    "walk found may not be the cheapest.",
)
DOUBTS_IN_BRIEF = (
    "h is not admissible: it overshoots.",
    "h is not admissible: it overshoots.",
    "The weight inflates h.",
)
DOUBT_FACTS = "not admissible", "not admissible", "inflated"
INFLATED = 2
"""All three are indexed by this, or by the number that `Step.INADMISSIBLE` carries."""


def format_exactly(cost: float) -> str:
    """To two decimal places: a sentence has more room than a cell, and near ties matter in it."""
    return f"{cost:,.2f}".rstrip("0").removesuffix(".")


def promises_cheapest(maze: Maze, strategy: Strategy[Maze]) -> bool:
    """Given an admissible estimate."""
    if strategy.search is breadth_first:
        return maze.moves_cost_the_same
    return strategy.name in _CHEAPEST


@lru_cache(maxsize=4)
def cheapest(maze: Maze) -> float | None:
    """The cost of the cheapest walk, if the maze is small enough to find it at once."""
    if maze.floor.count(1) > MOST_SOLVED:
        return None
    outcome = drain(informed(a_star, None, maze))
    return outcome.cost if isinstance(outcome, Solved) else None


def _excess(cost: float, least: float) -> str:
    extra = cost - least
    return format_exactly(extra) if extra >= 0.01 else f"{extra:.1g}"


def verdict(maze: Maze, cost: float) -> list[Sentence]:
    """What it cost to use a search that does not promise the cheapest walk."""
    lines = [Sentence(f"{'this walk costs':<20}{format_exactly(cost):>9}")]
    if (least := cheapest(maze)) is None:
        return [*lines, Sentence("A cheaper one may exist.", "warning")]
    lines.append(Sentence(f"{'the cheapest costs':<20}{format_exactly(least):>9}"))
    if cost - least < ROUNDING:
        return [*lines, Sentence("As cheap, but that was not proved.", "good")]
    return [*lines, Sentence(f"That is {_excess(cost, least)} too much.", "bad")]


def arrival(maze: Maze, moves: int, cost: float, *, is_proved: bool) -> str:
    text = f"The walk reaches the goal, D, after {plural(moves, 'move')}"
    text += f", at cost {format_exactly(cost)}." if maze.has_costs else "."
    least = None if is_proved else cheapest(maze)
    if least is None or cost - least < ROUNDING:
        return text
    if maze.has_costs:
        return f"{text} The cheapest costs {format_exactly(least)}."
    return f"{text} The shortest has {format_exactly(least)}."


class Commentary:
    """The words for one step of a best-first search, or of IDA*."""

    def __init__(self, strategy: Strategy[Maze], explored: Explored, position: int) -> None:
        self.strategy, self.explored, self.position = strategy, explored, position
        self.maze, self.tree = explored.maze, explored.tree
        self.node = self.tree.node_at(position)
        self.counts_moves = strategy.search is breadth_first or not self.maze.has_costs
        self.is_backwards = self.node != NO_NODE and self.tree.log[self.node][0] is Step.OPEN_BACK
        self.end = "to D" if self.is_backwards else "from S"

    def _at(self, cell: int) -> str:
        return format_cell(self.maze.place(cell))

    def _so_far(self, g: float) -> str:
        return plural(g, "move") if self.counts_moves else f"cost {format_exactly(g)}"

    def _priority(self, node: int) -> str:
        g, h, f = numbers = numbers_of(self.tree, node)
        if self.strategy.priority == "g":
            return f"{self._so_far(numbers.g)} {self.end}"
        sums = self.strategy.order.working(format_exactly(g), format_exactly(h), format_exactly(f))
        return f"{self.strategy.priority} = {sums}"

    def sentence(self, event: Event) -> str | None:
        """None for a step that is not about costs."""
        step, a, b, *_ = event
        two, bound = self.explored.has_two_halves, format_exactly(self.explored.bound or 0)
        match step:
            case SearchStep.OPEN | Step.OPEN_BACK:
                whose = ("D's" if self.is_backwards else "S's") if two else "the"
                what = "jump point " if self.explored.jumps else ""
                return f"Add {what}{self._at(a)} to {whose} frontier: {self._priority(self.node)}."
            case SearchStep.EXPAND | Step.EXPAND_BACK:
                if self.strategy.search is breadth_first and self.maze.has_costs:
                    reason = "the oldest in the frontier, whatever it cost"
                    return f"Expand {self._at(b)}: {self._priority(self.node)}, {reason}."
                where = "either frontier" if two else "the frontier"
                return f"Expand {self._at(b)}: {self._priority(self.node)}, the lowest in {where}."
            case SearchStep.STALE | Step.STALE_BACK:
                way = "shorter" if self.counts_moves else "cheaper"
                return f"Drop this entry for {self._at(b)}: a {way} way there has been found since."
            case SearchStep.SEEN | Step.SEEN_BACK:
                return self._skip(a, b)
            case Step.MEET:
                return f"The two searches meet at {self._at(a)}: {self._so_far(b)}, the best yet."
            case Step.SETTLED:
                best = self._so_far(b)
                return f"Stop: no walk through the cells still in the frontiers can beat {best}."
            case SearchStep.DEEPEN if self.tree.log.last([step], self.position - 1) is None:
                return f"Set the bound to {bound}, the estimate at S, and search depth first."
            case SearchStep.DEEPEN:
                return f"Raise the bound to {bound}, the lowest f that was pruned, and start again."
            case SearchStep.ENTER:
                sums = self._priority(self.node)
                return f"Enter {self._at(a)}: {sums}, within the bound of {bound}."
            case SearchStep.OVER_BOUND:
                sums = self._priority(self.position - 1)
                is_close = format_exactly(b + event[3]) == bound
                over = "just over" if is_close else "over"
                return f"Prune {self._at(a)}: {sums}, {over} the bound of {bound}."
            case SearchStep.LEAVE:
                return f"Backtrack from {self._at(a)}: it has no neighbour left to try."
            case Step.SCAN:
                line = f"from {self._at(a)} to {self._at(b)}"
                return f"Scan {line}: it passes no reason to turn, so none of it is queued."
            case Step.SCAN_HIT:
                why = (
                    "that is D" if b == self.maze.door else "a wall ends there, so a walk may turn"
                )
                return f"Scan from {self._at(a)} to {self._at(b)}: {why}."
            case Step.SLANT:
                then = ": that is D" if b == self.maze.door else ", to scan its row and its column"
                return f"Step diagonally to {self._at(b)}{then}."
        return None

    def _skip(self, cell: int, known: float) -> str:
        how = "in" if self.counts_moves else "at"
        text = f"Skip {self._at(cell)}: it has already been reached, {how} {self._so_far(known)}"
        is_forwards = self.node != NO_NODE and not (self.is_backwards or self.explored.jumps)
        if is_forwards and self.strategy.search is not breadth_first:
            move = MazeProblem(self.maze).cost(self.tree.log.a[self.node], cell)
            if (g := numbers_of(self.tree, self.node).g + move) < known - ROUNDING:
                return f"{text}. That misses this cheaper way, {how} {self._so_far(g)}."
        return f"{text}."

    def meaning(self, name: str) -> str:
        g = f"{'moves' if self.counts_moves else 'cost'} {self.end}"
        return {"g": g, "h": "estimate to D", "f": "g + h"}.get(name, "priority")

    def working(self, event: Event) -> list[Sentence]:
        step, priority, bound = event[0], self.strategy.priority, self.explored.bound
        lines = []
        is_pruned = step is SearchStep.OVER_BOUND
        if is_pruned or step.kind in (Kind.OPEN, Kind.EXPAND, Kind.DESCEND):
            numbers = numbers_of(self.tree, self.position - 1 if is_pruned else self.node)
            g, h, f = map(format_exactly, numbers)
            lines.append(Sentence(f"g = {g}: {self.meaning('g')}"))
            if priority == "h":
                lines.append(Sentence(f"h = {h}: the lowest goes first", "strong"))
            elif priority != "g":
                rule = "the lowest goes first" if priority == "f" else "lowest first"
                rule = rule if bound is None else "g + h"
                lines.append(Sentence(f"h = {h}: {self.meaning('h')}"))
                lines.append(
                    Sentence(f"{priority} = {f}: {rule}", "bad" if is_pruned else "strong")
                )
        if bound is not None:
            lines.append(Sentence(f"bound = {format_exactly(bound)}: prune a higher f"))
        if meeting := self.explored.meeting:
            lines.append(
                Sentence(f"best = {format_exactly(meeting[1])}: by {self._at(meeting[0])}")
            )
        return lines

    def legend(self, shown: str) -> list[LegendEntry]:
        frontier, expanded = scenes.FRONTIER[0], scenes.EXPANDED[0]
        number = f"{shown} = {self.meaning(shown)}" if len(shown) == 1 else shown
        entries = [(frontier, f"frontier; {number}"), scenes.EXPANDED]
        if self.explored.has_two_halves:
            unit = "moves" if self.counts_moves else "cost"
            entries = [
                (frontier, f"S's frontier; g = {unit} from S"),
                (frontier._replace(tone=1), f"D's frontier; g = {unit} to D"),
                (expanded, "expanded from S"),
                (expanded._replace(tone=1), "expanded from D"),
            ]
        elif self.explored.jumps:
            entries = [
                (frontier, f"jump point; {number}"),
                (expanded, "jump point, expanded"),
                (SCANNED, "scanned, but never queued"),
            ]
        elif SearchStep.DEEPEN in self.strategy.code.line_of:
            entries = [(expanded, f"entered; {number}"), (scenes.PRUNED[0], "f is over the bound")]
        in_question = frontier._replace(cursor=True), "the cell in question"
        found = expanded._replace(line=LEFT | RIGHT, ink=Ink.FOUND), "the walk that was found"
        event = self.tree.log[self.position - 1] if self.position else None
        return [*entries, found if event and event[0] is Step.FOUND else in_question, scenes.PARENT]
