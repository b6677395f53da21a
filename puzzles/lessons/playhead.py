"""Where each page stops its search, which its settings `run to` and `ask` decide."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from core.board import RuleError
from core.search.events import Work
from puzzles.lessons.mistakes import MistakeError, blaming, not_one_of
from puzzles.lessons.own_questions import CHOICE, asks_own_question
from puzzles.lessons.predictions import CUTS, Moment
from puzzles.lessons.questions import QUIZ_KINDS, QuizKind
from puzzles.lessons.quiz import Quiz
from puzzles.lessons.script import Located, Page
from puzzles.lessons.seeking import seek_end, seek_event, seek_steps
from puzzles.shared.display.timeline import Timeline


class Stop(NamedTuple):
    """A stop is the position that a page shows, with the quiz that it asks there."""

    position: int | None
    """None lets a race run."""
    quiz: Quiz | None = None
    revealed_at: float = 0
    """The position to show once the quiz has been answered."""


class Playhead:
    """A playhead moves through one search, so that each page goes on from the one before."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        self.timeline = timeline
        self._position = 0

    def advance(self, page: Page, *, is_strict: bool) -> Work[Stop]:
        """Move to where a page that shows this search stops. A strict question allows no tie."""
        target = page.settings.get("run to")
        question = page.settings.get("ask")
        kind = _quiz_kind(question) if question else None
        position = self._position
        if target:
            with blaming(target.line):
                position = yield from self._seek(target)
        if not (question and kind):
            self._position = position
            return Stop(position, revealed_at=position)

        with blaming(question.line):
            if not kind.event_kinds:
                self._position = yield from seek_end([self.timeline])
                return Stop(position, kind.make(Moment([self.timeline])), revealed_at=math.inf)
            has_run_to_an_event = target is not None and position > 0
            if not has_run_to_an_event:
                position = yield from self._seek_event_to_ask_about(kind, position)
            self._position = position
            # The page stops just before the event, and the answer reveals it.
            before = position - 1
            quiz = kind.make(Moment([self.timeline], before, is_strict))
            pictured_at = _before_latest_cuts(self.timeline, before)
            return Stop(before, replace(quiz, pictured_at=pictured_at), revealed_at=position)

    def _seek(self, target: Located) -> Work[int]:
        wanted = " ".join(target.word.replace("_", " ").split())
        if wanted == "start":
            return 0
        if wanted == "end":
            return (yield from seek_end([self.timeline]))
        return (yield from seek_event(self.timeline, self._position, wanted))

    def _seek_event_to_ask_about(self, kind: QuizKind, start: int) -> Work[int]:
        strategy = self.timeline.strategy
        steps = [step for step in strategy.steps if step.kind in kind.event_kinds]
        if not steps:
            cause = f"{strategy.name} has no step that this question suits."
            raise RuleError(cause, "Ask for next cell or cut.")
        return (yield from seek_steps(self.timeline, start, steps, "event to ask about"))


def _before_latest_cuts(timeline: Timeline[Any], position: int) -> int | None:
    """Return the position before any cuts that have just been made, or None if there are none.

    A cut changes nothing, but its marks and numbers would seem to be about the next question.
    """
    earlier = position
    while earlier and timeline.tree.kind(earlier - 1) in CUTS:
        earlier -= 1
    return earlier if earlier < position else None


def stop_of_race(page: Page, timelines: Sequence[Timeline[Any]]) -> Work[Stop]:
    """Return where a page that shows a race stops. A race does not move the playhead."""
    target = page.settings.get("run to")
    question = page.settings.get("ask")
    kind = _quiz_kind(question) if question else None
    if question and kind and kind.event_kinds:
        raise MistakeError(
            question.line, "a race can ask only for its winner.", "Remove the rival."
        )
    position = None
    if target:
        with blaming(target.line):
            position = yield from _seek_in_race(target, timelines)
    if asks_own_question(page):  # A race that would play by itself waits for the answer.
        return Stop(position or 0, revealed_at=position or math.inf)
    if not (question and kind):
        return Stop(position)
    with blaming(question.line):
        yield from seek_end(timelines)
        return Stop(position or 0, kind.make(Moment(timelines)), revealed_at=math.inf)


def _seek_in_race(target: Located, timelines: Sequence[Timeline[Any]]) -> Work[int]:
    if target.word == "start":
        return 0
    if target.word == "end":
        return (yield from seek_end(timelines))
    raise RuleError("a race can run only to start or to end.")


def _quiz_kind(question: Located) -> QuizKind | None:
    """Return the kind of question that the search is to answer. An author's own has none."""
    if question.word == CHOICE:
        return None
    with blaming(question.line):
        if question.word not in QUIZ_KINDS:
            raise not_one_of(question.word, "a question", [*QUIZ_KINDS, CHOICE])
    return QUIZ_KINDS[question.word]
