"""The quizzes that ask a learner to predict the next event of a search."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.board import Cell, RuleError
from core.replay.tree import NO_NODE
from core.search.events import EXPANSIONS, Kind
from core.words import format_cell, join_sentences
from puzzles.lessons.depth_first import Fork, cell_of
from puzzles.lessons.frontiers import Contest
from puzzles.lessons.quiz import Feedback, Quiz, yes_or_no
from puzzles.shared.display.timeline import Timeline

CUTS = frozenset({Kind.PRUNE, Kind.DUPLICATE})
BRANCHINGS = CUTS | {Kind.DESCEND, Kind.OPEN}
TIES_COUNT = "In a tie, follow the search's own order."


class Moment(NamedTuple):
    """A moment is where a page's searches stand when its question is asked."""

    timelines: Sequence[Timeline[Any]]
    position: int = 0
    """The position just before the event in question."""
    is_strict: bool = False
    """Whether only the search's own choice is right in a tie."""


def next_cell(moment: Moment) -> Quiz:
    """Ask which cell the search enters or expands next."""
    timeline = moment.timelines[0]
    kind = timeline.tree.kind(moment.position)
    taken = cell_of(timeline, moment.position) if kind in EXPANSIONS else None
    if taken is None:
        cure = "On traffic, ask for next node."
        raise RuleError("this search does not expand a cell there.", cure)
    if kind is Kind.DESCEND:
        fork = Fork(timeline, moment.position, taken)
        return Quiz("Which cell does the search enter next?", (), fork.mark, taken)

    contest = Contest(timeline, moment.position, is_strict=moment.is_strict)

    def mark(cell: Cell) -> Feedback:
        for node in contest.taken, *contest.others:
            if node.cell == cell:  # Of several nodes on one cell, the best counts.
                return contest.mark(node)
        why_not = f"{format_cell(cell)} is not in the frontier, so it cannot be expanded."
        return Feedback(False, f"{why_not} {contest.mark(contest.taken).why}")

    prompt = _prompt("Which cell is expanded next?", moment)
    if timeline.has_richer_states:  # The board has numbers for only some of the states.
        states = "; ".join(map(contest.describe, contest.shortlist()))
        prompt += f" These states are among those that wait: {states}."
    return Quiz(prompt, (), mark, taken)


def next_node(moment: Moment) -> Quiz:
    """Ask which of a few nodes in the frontier is expanded next."""
    timeline = moment.timelines[0]
    if timeline.tree.kind(moment.position) is not Kind.EXPAND:
        cure = "Ask for next cell or cut."
        raise RuleError("this search takes no node from a frontier there.", cure)
    contest = Contest(timeline, moment.position, is_strict=moment.is_strict)
    if not contest.others:
        raise RuleError("the frontier holds only one node there.", "Run to a later expansion.")
    offered = contest.shortlist()
    return Quiz(
        _prompt("Which of these is expanded next?", moment),
        [contest.describe(node) for node in offered],
        lambda choice: contest.mark(offered[choice]),
        offered.index(contest.taken),
        hides_numbers=True,
    )


def _prompt(question: str, moment: Moment) -> str:
    return f"{question} {TIES_COUNT}" if moment.is_strict else question


def cut(moment: Moment) -> Quiz:
    """Ask whether the search rules out the branch that it considers next."""
    timeline = moment.timelines[0]
    position = moment.position
    kind = timeline.tree.kind(position)
    if kind not in BRANCHINGS:
        cure = "Set run to: prune, enter or open."
        raise RuleError("the search considers no branch there.", cure)
    event = timeline.log[position]
    view = timeline.view_at(position + 1)
    branch = view.node_label(position) or "one more move"
    prompt = f"Next to try: {branch}. Does the search rule it out?"
    working = view.branch_working(event)
    if kind is Kind.OPEN and timeline.tree.owners[position] != NO_NODE:
        working = "No way to it as good as this one was known."
    why = join_sentences(view.explain(event), working)
    return yes_or_no(prompt, why, is_so=kind in CUTS, about=cell_of(timeline, position))
