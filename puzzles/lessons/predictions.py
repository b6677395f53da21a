"""The quizzes that ask a learner to predict the next event of a search.

Each takes the page's timelines, and the position just before that event.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.board import DIRECTION_NAMES, Cell, RuleError
from core.replay.frontier import FrontierHistory
from core.search.costs import is_cheaper
from core.search.events import EXPANSIONS, Kind, describe
from core.search.facts import Order
from core.words import capitalised, format_cell, format_cost
from puzzles.lessons.quiz import Feedback, Quiz, yes_or_no
from puzzles.shared.display.scene import Role
from puzzles.shared.display.timeline import Timeline

MOST_CHOICES = 4
MOST_NODES_COMPARED = 5000
CUTS = frozenset({Kind.PRUNE, Kind.DUPLICATE})
BRANCHINGS = CUTS | {Kind.DESCEND, Kind.OPEN}


class _Waiting(NamedTuple):
    """This is a node of the frontier, as feedback speaks of it."""

    name: str
    priority: float


def next_cell(timelines: Sequence[Timeline[Any]], position: int) -> Quiz:
    """Ask which cell the search enters or expands next."""
    timeline = timelines[0]
    kind = timeline.tree.kind(position)
    taken = _cell_of(timeline, position) if kind in EXPANSIONS else None
    if taken is None:
        cure = "On traffic, ask for next node."
        raise RuleError("this search does not expand a cell there.", cure)
    if kind is Kind.DESCEND:
        return _next_cell_entered(timeline, position, taken)
    return _next_cell_expanded(timeline, position, taken)


def next_node(timelines: Sequence[Timeline[Any]], position: int) -> Quiz:
    """Ask which of a few nodes in the frontier is expanded next."""
    timeline = timelines[0]
    tree = timeline.tree
    if tree.kind(position) is not Kind.EXPAND:
        cure = "Ask for next cell or cut."
        raise RuleError("this search takes no node from a frontier there.", cure)
    taken = tree.frontier.number_of(tree.owners[position])
    offered = sorted([taken, *_wrong_choices(tree.frontier, position, taken)])
    answer = offered.index(taken)
    choices = []
    waiting = []
    for place, number in enumerate(offered, 1):
        choices.append(f"Node {place}, {_describe_node(timeline, position, number)}")
        waiting.append(_Waiting(f"node {place}", tree.frontier.costs(number).f))

    def mark(choice: int) -> Feedback:
        feedback = _compare(timeline.strategy.order, waiting[choice], waiting[answer])
        return feedback._replace(why=capitalised(feedback.why))

    return Quiz("Which node is expanded next?", choices, mark, answer, hides_numbers=True)


def cut(timelines: Sequence[Timeline[Any]], position: int) -> Quiz:
    """Ask whether the branch that the search considers next is cut."""
    timeline = timelines[0]
    kind = timeline.tree.kind(position)
    if kind not in BRANCHINGS:
        cure = "Set run to: prune, enter or open."
        raise RuleError("the search considers no branch there.", cure)
    event = timeline.log[position]
    branch = timeline.view_at(position + 1).node_label(position) or "a branch"
    prompt = f"Next, the search considers {branch}. Is that branch cut?"
    why = timeline.view_at(position + 1).explain(event)
    return yes_or_no(prompt, why, is_so=kind in CUTS, about=_cell_of(timeline, position))


def _cell_of(timeline: Timeline[Any], index: int) -> Cell | None:
    """Return the cell that an event is about, if it is about one."""
    cell = describe(timeline.log[index], timeline.board).get("cell")
    return (cell[0], cell[1]) if isinstance(cell, tuple) else None


# A depth-first search.


def _next_cell_entered(timeline: Timeline[Any], position: int, taken: Cell) -> Quiz:
    what_happens = f"It enters {format_cell(taken)}."

    def mark(cell: Cell) -> Feedback:
        if cell == taken:
            return Feedback(True, what_happens)
        why_not = _why_not_entered(timeline, position, cell, taken)
        return Feedback(False, f"{why_not} {what_happens}")

    return Quiz("Which cell does the search enter next?", (), mark, taken)


def _why_not_entered(timeline: Timeline[Any], position: int, cell: Cell, taken: Cell) -> str:
    tree = timeline.tree
    name = format_cell(cell)
    parent = tree.owners[position]
    way_back = [_cell_of(timeline, node) for node in tree.lineage(parent)]
    here = way_back[0] if way_back else None
    if here is None:
        return f"The search does not start at {name}."
    if cell in way_back:
        return f"{name} is on the path already, and no cell is entered twice."
    down, across = _move(here, cell)
    if abs(down) > 1 or abs(across) > 1:
        return f"{name} is not next to {format_cell(here)}, where the search is."
    if timeline.view_at(position).scene().look(cell).role is Role.WALL:
        return f"{name} is a wall."
    tried = [_cell_of(timeline, child) for child in tree.children(parent, position)]
    if cell in tried:
        return f"{name} has been tried from here already, and that failed."
    chosen_direction = DIRECTION_NAMES.get((down, across))
    taken_direction = DIRECTION_NAMES.get(_move(here, taken))
    if chosen_direction and taken_direction:
        return f"{name} is {chosen_direction}, and the search tries {taken_direction} first."
    return f"The search does not try {name} yet."


def _move(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


# A search with a frontier.


def _next_cell_expanded(timeline: Timeline[Any], position: int, taken: Cell) -> Quiz:
    tree = timeline.tree
    order = timeline.strategy.order
    best = _Waiting(format_cell(taken), tree.costs(tree.owners[position]).f)
    priorities: dict[Cell | None, float] = {}
    for number in tree.frontier.best(position, MOST_NODES_COMPARED):
        waiting_cell = _cell_of(timeline, tree.frontier.opened_at[number])
        # A cell may be queued twice, and then its better entry counts.
        priorities.setdefault(waiting_cell, tree.frontier.costs(number).f)

    def mark(cell: Cell) -> Feedback:
        if cell in priorities:
            return _compare(order, _Waiting(format_cell(cell), priorities[cell]), best)
        why_not = f"{format_cell(cell)} is not in the frontier, so it cannot be taken."
        lowest = _format_priority(order, best)
        return Feedback(False, f"{why_not} {best.name} is there, with the lowest {lowest}.")

    return Quiz("Which cell is expanded next?", (), mark, taken)


def _wrong_choices(frontier: FrontierHistory, position: int, taken: int) -> list[int]:
    """Return a few waiting nodes. Those whose g and h differ make the better question."""

    def g_and_h(number: int) -> tuple[float, float]:
        costs = frontier.costs(number)
        return costs.g, costs.h

    others = [number for number in frontier.best(position, MOST_NODES_COMPARED) if number != taken]
    if not others:
        raise RuleError("the frontier holds only one node there.", "Run to a later expansion.")
    seen = {g_and_h(taken)}
    different = []
    alike = []
    for number in others:
        if g_and_h(number) in seen:
            alike.append(number)
        else:
            different.append(number)
            seen.add(g_and_h(number))
    return (different + alike)[: MOST_CHOICES - 1]


def _describe_node(timeline: Timeline[Any], position: int, number: int) -> str:
    frontier = timeline.tree.frontier
    costs = frontier.costs(number)
    label = timeline.view_at(position).node_label(frontier.opened_at[number])
    description = f"{label}: g = {format_cost(costs.g)}"
    if costs.h:
        description += f", h = {format_cost(costs.h)}"
    return description


def _compare(order: Order, chosen: _Waiting, taken: _Waiting) -> Feedback:
    """Mark the node that a learner chose against the one that is taken. A tie is right too."""
    lowest = _format_priority(order, taken)
    if is_cheaper(taken.priority, chosen.priority):
        higher = _format_priority(order, chosen)
        why = f"{chosen.name} has {higher}, but {taken.name} has {lowest}, which is lower."
        return Feedback(False, why)
    if chosen.name == taken.name:
        return Feedback(True, f"{taken.name} has {lowest}, and nothing in the frontier is lower.")
    tie = f"{chosen.name} ties with {taken.name} at {lowest}."
    return Feedback(True, f"{tie} Either will do; this search takes {taken.name}.")


def _format_priority(order: Order, node: _Waiting) -> str:
    return f"{order.name} = {format_cost(node.priority)}"
