"""What a page can ask. Every answer comes from the search that is about to be shown."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from core.board import RuleError
from core.search.events import EXPANSIONS, Kind
from core.search.outcomes import Solved, Unknown
from core.words import capitalised, plural
from puzzles.lessons.predictions import BRANCHINGS, cut, next_cell, next_node
from puzzles.lessons.quiz import Feedback, Quiz, yes_or_no
from puzzles.shared.display.timeline import Timeline


class QuizKind(NamedTuple):
    """A quiz kind is one value of the setting `ask`."""

    make: Callable[[Sequence[Timeline[Any]], int], Quiz]
    """This takes the page's timelines, and the position just before the event in question."""
    event_kinds: frozenset[Kind] = frozenset()
    """The kinds of event that it can be about. With none, it is about how the search ends."""


def solvable(timelines: Sequence[Timeline[Any]], _position: int) -> Quiz:
    """Ask whether the board has a solution."""
    prompt = "Does this board have a solution?"
    outcome = timelines[0].outcome
    if outcome is None or isinstance(outcome, Unknown):
        raise RuleError("this strategy does not decide the board.", "Choose another, such as auto.")
    if isinstance(outcome, Solved):
        return yes_or_no(prompt, "The search finds one.", is_so=True)
    return yes_or_no(prompt, f"{capitalised(outcome.reason)}.", is_so=False)


def winner(timelines: Sequence[Timeline[Any]], _position: int) -> Quiz:
    """Ask which side of a race expands fewer nodes."""
    if len(timelines) < 2:
        raise RuleError("only a race has a winner.", "Give this page a rival.")
    if len({timeline.strategy.unit for timeline in timelines}) > 1:
        cause = "these two strategies count different things, so neither expands fewer nodes."
        raise RuleError(cause, "Choose another rival.")
    names = [timeline.strategy.title for timeline in timelines]
    counts = [timeline.log.expansions(len(timeline)) for timeline in timelines]
    fewest = min(counts)
    why = f"{names[0]} expands {plural(counts[0], 'node')}, and {names[1]} expands {counts[1]:,}."

    def mark(choice: int) -> Feedback:
        return Feedback(counts[choice] == fewest, why)

    return Quiz("Which expands fewer nodes?", names, mark, counts.index(fewest))


QUIZ_KINDS = {
    "next cell": QuizKind(next_cell, EXPANSIONS),
    "next node": QuizKind(next_node, frozenset({Kind.EXPAND})),
    "cut": QuizKind(cut, BRANCHINGS),
    "solvable": QuizKind(solvable),
    "winner": QuizKind(winner),
}
