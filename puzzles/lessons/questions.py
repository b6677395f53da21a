"""What a page can ask. Every answer comes from the search that is about to be shown."""

from collections.abc import Callable
from typing import Any, NamedTuple

from core.board import RuleError
from core.search.events import EXPANSIONS, Kind
from core.search.outcomes import Solved, Unknown
from core.words import capitalised, format_cost, join_sentences, plural
from puzzles.lessons.mistakes import MistakeError, blaming, not_one_of
from puzzles.lessons.predictions import BRANCHINGS, Moment, cut, next_cell, next_node
from puzzles.lessons.quiz import Feedback, Quiz, yes_or_no
from puzzles.lessons.script import Page
from puzzles.shared.display.timeline import Timeline, node_name

ANY_ORDER = "any"
IN_ORDER = "in order"


class QuizKind(NamedTuple):
    """A quiz kind is one value of the setting `ask`."""

    make: Callable[[Moment], Quiz]
    event_kinds: frozenset[Kind] = frozenset()
    """The kinds of event that it can be about. With none, it is about how the search ends."""


def solvable(moment: Moment) -> Quiz:
    """Ask whether the board has a solution."""
    prompt = "Does this board have a solution?"
    timeline = moment.timelines[0]
    outcome = timeline.outcome
    if outcome is None or isinstance(outcome, Unknown):
        raise RuleError("this strategy does not decide the board.", "Choose another, such as auto.")
    if isinstance(outcome, Solved):
        why = f"The search finds one, of {plural(outcome.length, 'move')}."
        return yes_or_no(prompt, why, is_so=True)
    why = f"There is none. {capitalised(outcome.reason)}."
    last_step = timeline.log[len(timeline) - 1][0] if len(timeline) else None
    if last_step and last_step.kind is Kind.PRUNE and not timeline.log.expansions(len(timeline)):
        # The board was ruled out with no search, so that step is the whole proof.
        proof = timeline.view_at(len(timeline)).explain(timeline.log[len(timeline) - 1])
        why = f"There is none. {proof}"
    return yes_or_no(prompt, why, is_so=False)


def winner(moment: Moment) -> Quiz:
    """Ask which side of a race expands fewer nodes."""
    timelines = moment.timelines
    if len(timelines) < 2:
        raise RuleError("only a race has a winner.", "Give this page a rival.")
    if len({timeline.strategy.unit for timeline in timelines}) > 1:
        cause = "these two strategies count different things, so neither expands fewer nodes."
        raise RuleError(cause, "Choose another rival.")
    names = [timeline.strategy.title for timeline in timelines]
    counts = [timeline.log.expansions(len(timeline)) for timeline in timelines]
    fewest = min(counts)
    nouns = {node_name(timeline) for timeline in timelines}
    noun = nouns.pop() if len(nouns) == 1 else "node"
    steps = [step for timeline in timelines for step in timeline.strategy.steps]
    is_depth_first = not any(step.kind in (Kind.EXPAND, Kind.BATCH) for step in steps)
    verb = "enters" if is_depth_first else "expands"
    why = f"{names[0]} {verb} {plural(counts[0], noun)}, and {names[1]} {verb} {counts[1]:,}."
    why = join_sentences(why, _dearer_solution(*timelines))

    def mark(choice: int) -> Feedback:
        return Feedback(counts[choice] == fewest, why)

    return Quiz(f"Which search {verb} fewer {noun}s?", names, mark, counts.index(fewest))


def _dearer_solution(left: Timeline[Any], right: Timeline[Any]) -> str:
    """Say so if the two sides of a race find solutions that differ in cost."""
    first = left.outcome
    second = right.outcome
    if not (isinstance(first, Solved) and isinstance(second, Solved)):
        return ""
    costs = format_cost(first.cost), format_cost(second.cost)
    return "" if costs[0] == costs[1] else f"Their solutions cost {costs[0]} and {costs[1]}."


QUIZ_KINDS = {
    "next cell": QuizKind(next_cell, EXPANSIONS),
    "next node": QuizKind(next_node, frozenset({Kind.EXPAND})),
    "cut": QuizKind(cut, BRANCHINGS),
    "solvable": QuizKind(solvable),
    "winner": QuizKind(winner),
}


def insists_on_order(page: Page) -> bool:
    """Tell whether the page's question takes only the search's own choice in a tie."""
    ties = page.settings.get("ties")
    if not ties:
        return False
    with blaming(ties.line):
        if ties.word not in (ANY_ORDER, IN_ORDER):
            raise not_one_of(ties.word, "a rule for ties", (ANY_ORDER, IN_ORDER))
    question = page.settings.get("ask")
    if not question or question.word not in ("next cell", "next node"):
        cause = "only next cell and next node can have a tie."
        raise MistakeError(ties.line, cause, "Ask one of those, or remove this line.")
    return ties.word == IN_ORDER
