"""Filling in the figures in a page's text, such as {{expanded}}, from its real searches."""

import re
from collections.abc import Sequence
from typing import Any

from core.board import RuleError
from core.search.events import Kind, Work
from core.search.outcomes import Solved
from core.words import format_cost, join_words
from puzzles.lessons.mistakes import blaming, not_one_of
from puzzles.lessons.script import Located, Page
from puzzles.lessons.seeking import seek_end
from puzzles.shared.display.timeline import Timeline

COUNTS = {"expanded": Kind.EXPAND, "pruned": Kind.PRUNE, "duplicates": Kind.DUPLICATE}
"""These figures count the events of one kind. The others measure the solution."""
OWN_FIGURES = *COUNTS, "length", "cost"
RIVAL = "rival "
FIGURES = *OWN_FIGURES, *(RIVAL + name for name in OWN_FIGURES)
_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")


def text_with_figures(page: Page, timelines: Sequence[Timeline[Any]]) -> Work[str]:
    """Return a page's text with its figures filled in."""
    lines = yield from lines_with_figures(page, timelines)
    return "\n".join(line.text for line in lines).strip("\n")


def lines_with_figures(page: Page, timelines: Sequence[Timeline[Any]]) -> Work[list[Located]]:
    """Return a page's lines with their figures filled in. Code samples are left as they are."""
    lines = []
    for line, text in page.text:
        if line in page.code_lines:
            lines.append(Located(line, text))
        else:
            with blaming(line):
                filled = yield from _filled(text, timelines)
            lines.append(Located(line, filled))
    return lines


def _filled(text: str, timelines: Sequence[Timeline[Any]]) -> Work[str]:
    figures = {}
    for written in _PLACEHOLDER.findall(text):
        name = " ".join(written.lower().split())
        figures[written] = yield from _figure(name, timelines)
    return _PLACEHOLDER.sub(lambda match: figures[match[1]], text)


def _figure(name: str, timelines: Sequence[Timeline[Any]]) -> Work[str]:
    """Return a figure of the whole search, wherever the page stops."""
    if name not in FIGURES:
        raise not_one_of(name, "a figure", FIGURES)
    if not timelines:
        raise RuleError(f"{name} needs a search.", "Give this page a board.")
    if name in OWN_FIGURES:
        return (yield from _measure(name, timelines[0]))
    if len(timelines) < 2:
        raise RuleError(f"{name} needs a race.", "Give this page a rival.")
    return (yield from _measure(name.removeprefix(RIVAL), timelines[1]))


def _measure(name: str, timeline: Timeline[Any]) -> Work[str]:
    end = yield from seek_end([timeline])
    if name in COUNTS:
        return f"{timeline.log.by_kind(end)[COUNTS[name]]:,}"
    outcome = timeline.outcome
    if not isinstance(outcome, Solved):
        cause = f"{timeline.strategy.name} finds no solution, so it has no {name}."
        raise RuleError(cause, f"Use {join_words(COUNTS, 'or')}.")
    return format_cost(outcome.cost if name == "cost" else outcome.length)
