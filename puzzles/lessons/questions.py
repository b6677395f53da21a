"""What a page can ask. Every answer comes from the search that is about to be shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.board import DIRECTION_NAMES, Cell, RuleError
from core.search.events import EXPANSIONS, Kind, describe
from core.search.outcomes import Solved, Unknown
from core.words import capitalised, format_cell, format_cost, plural
from puzzles.shared.display.scene import Role
from puzzles.shared.display.timeline import Timeline

MOST_CHOICES, MOST_WEIGHED = 4, 5000
_TIE = 1e-6


class Mark(NamedTuple):
    is_right: bool
    why: str


@dataclass(frozen=True)
class Quiz:
    prompt: str
    choices: Sequence[str]
    """Empty if the answer is a cell."""
    mark: Callable[[Any], Mark]
    """Takes a cell, or the index of a choice."""
    answer: Cell | int
    """What the search does. Another answer may tie with it."""
    about: Cell | None = None
    """The cell that the prompt speaks of."""
    hides_numbers: bool = False
    """Whether the frontier's numbers on the board would give the answer away."""


def _cell_of(timeline: Timeline[Any], index: int) -> Cell | None:
    cell = describe(timeline.log[index], timeline.board).get("cell")
    return (cell[0], cell[1]) if isinstance(cell, tuple) else None


def _sentence(timeline: Timeline[Any], index: int) -> str:
    return timeline.view_at(index + 1).explain(timeline.log[index])


def _rule(timeline: Timeline[Any], value: float) -> str:
    return f"{timeline.strategy.priority} = {format_cost(value)}"


def next_cell(timelines: Sequence[Timeline[Any]], position: int) -> Quiz:
    timeline, tree = timelines[0], timelines[0].tree
    if tree.kind(position) not in EXPANSIONS or not (taken := _cell_of(timeline, position)):
        raise RuleError("this search does not expand a cell there. On traffic, ask for next node.")
    at = format_cell(taken)
    if tree.kind(position) is Kind.DESCEND:

        def mark_move(cell: Cell) -> Mark:
            if cell == taken:
                return Mark(True, f"It enters {at}.")
            return Mark(False, f"{_why_not_entered(timeline, position, cell)} It enters {at}.")

        return Quiz("Which cell does the search enter next?", (), mark_move, taken)
    waiting: dict[Cell | None, float] = {}
    for number in reversed(tree.frontier.best(position, MOST_WEIGHED)):
        waiting[_cell_of(timeline, tree.frontier.opened_at[number])] = tree.frontier.costs(number).f
    lowest = tree.costs(tree.owners[position]).f

    def mark(cell: Cell) -> Mark:
        if cell not in waiting:
            why = f"{format_cell(cell)} is not in the frontier, so it cannot be taken."
            return Mark(False, f"{why} {at} is there, with the lowest {_rule(timeline, lowest)}.")
        return _weigh(timeline, format_cell(cell), waiting[cell], at, lowest)

    return Quiz("Which cell is expanded next?", (), mark, taken)


def _why_not_entered(timeline: Timeline[Any], position: int, cell: Cell) -> str:
    tree, name = timeline.tree, format_cell(cell)
    parent = tree.owners[position]
    walk = [_cell_of(timeline, node) for node in tree.lineage(parent)]
    if not walk or not (here := walk[0]):
        return f"The search does not start at {name}."
    if cell in walk:
        return f"{name} is on the path already, and no cell is entered twice."
    if max(abs(a - b) for a, b in zip(cell, here, strict=True)) > 1:
        return f"{name} is not next to {format_cell(here)}, where the search is."
    if timeline.view_at(position).scene().look(cell).role is Role.WALL:
        return f"{name} is a wall."
    if cell in (_cell_of(timeline, child) for child in tree.children(parent, position)):
        return f"{name} has been tried from here already, and that failed."
    taken = _cell_of(timeline, position) or here
    chosen, first = (
        DIRECTION_NAMES.get((at[0] - here[0], at[1] - here[1])) for at in (cell, taken)
    )
    if chosen and first:
        return f"{name} is {chosen}, and the search tries {first} first."
    return f"The search does not try {name} yet."


def _weigh(timeline: Timeline[Any], chosen: str, value: float, taken: str, lowest: float) -> Mark:
    best = _rule(timeline, lowest)
    if value > lowest + _TIE:
        return Mark(
            False, f"{chosen} has {_rule(timeline, value)}, but {taken} has {best}, which is lower."
        )
    if chosen == taken:
        return Mark(True, f"{taken} has {best}, and nothing in the frontier is lower.")
    return Mark(
        True, f"{chosen} ties with {taken} at {best}. Either will do; this search takes {taken}."
    )


def next_node(timelines: Sequence[Timeline[Any]], position: int) -> Quiz:
    timeline, tree = timelines[0], timelines[0].tree
    if tree.kind(position) is not Kind.EXPAND:
        raise RuleError(
            "this search takes no node from a frontier there. Ask for next cell or cut."
        )
    frontier, view = tree.frontier, timeline.view_at(position)
    taken = frontier.number_of(tree.owners[position])
    others = [number for number in frontier.best(position, MOST_WEIGHED) if number != taken]
    if not others:
        raise RuleError("the frontier holds only one node there. Run to a later expansion.")
    # Nodes whose g and h differ make the better question.
    varied = {frontier.costs(number)[1:3]: number for number in reversed(others)}
    varied.pop(frontier.costs(taken)[1:3], None)
    rest = sorted(varied.values(), key=others.index) + [
        n for n in others if n not in varied.values()
    ]
    numbers = sorted([taken, *rest[: MOST_CHOICES - 1]])
    choices, values = [], [frontier.costs(number).f for number in numbers]
    for number in numbers:
        _, g, h, _ = frontier.costs(number)
        figures = f"g = {format_cost(g)}" + (f", h = {format_cost(h)}" if h else "")
        choices.append(f"{view.label(timeline.log[frontier.opened_at[number]])}: {figures}")
    right = numbers.index(taken)

    def mark(index: int) -> Mark:
        chosen, best = (f"node {n + 1}" for n in (index, right))
        is_right, why = _weigh(timeline, chosen, values[index], best, values[right])
        return Mark(is_right, capitalised(why))

    listed = [f"Node {n}, {choice}" for n, choice in enumerate(choices, 1)]
    return Quiz("Which node is expanded next?", listed, mark, right, hides_numbers=True)


def _yes_or_no(prompt: str, is_so: bool, why: str, about: Cell | None = None) -> Quiz:
    right = 0 if is_so else 1
    return Quiz(prompt, ("Yes", "No"), lambda index: Mark(index == right, why), right, about)


def cut(timelines: Sequence[Timeline[Any]], position: int) -> Quiz:
    timeline = timelines[0]
    if (kind := timeline.tree.kind(position)) not in BRANCHINGS:
        raise RuleError("the search considers no branch there. Set run to: prune, enter or open.")
    name = timeline.view_at(position).label(timeline.log[position])
    prompt = f"Next, the search considers {name or 'a branch'}. Is that branch cut?"
    is_cut = kind in (Kind.PRUNE, Kind.DUPLICATE)
    return _yes_or_no(prompt, is_cut, _sentence(timeline, position), _cell_of(timeline, position))


def solvable(timelines: Sequence[Timeline[Any]], _position: int) -> Quiz:
    if (outcome := timelines[0].outcome) is None or isinstance(outcome, Unknown):
        raise RuleError("this strategy does not decide the board. Choose another, such as auto.")
    is_solved = isinstance(outcome, Solved)
    why = (
        "The search finds one."
        if isinstance(outcome, Solved)
        else f"{capitalised(outcome.reason)}."
    )
    return _yes_or_no("Does this board have a solution?", is_solved, why)


def winner(timelines: Sequence[Timeline[Any]], _position: int) -> Quiz:
    if len(timelines) < 2:
        raise RuleError("only a race has a winner. Give this page a rival.")
    names = [each.strategy.name for each in timelines]
    counts = [each.log.expansions(len(each)) for each in timelines]
    why = f"{names[0]} expands {plural(counts[0], 'node')}, and {names[1]} expands {counts[1]:,}."
    return Quiz(
        "Which expands fewer nodes?",
        names,
        lambda index: Mark(counts[index] == min(counts), why),
        counts.index(min(counts)),
    )


BRANCHINGS = frozenset({Kind.PRUNE, Kind.DUPLICATE, Kind.DESCEND, Kind.OPEN})


class Asking(NamedTuple):
    quiz: Callable[[Sequence[Timeline[Any]], int], Quiz]
    kinds: frozenset[Kind] = frozenset()
    """Those of the events that it can be about. With none, it is about how the search ends."""


ASKINGS = {
    "next cell": Asking(next_cell, EXPANSIONS),
    "next node": Asking(next_node, frozenset({Kind.EXPAND})),
    "cut": Asking(cut, BRANCHINGS),
    "solvable": Asking(solvable),
    "winner": Asking(winner),
}
