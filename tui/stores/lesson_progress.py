"""The record of how far the learner has got in each lesson."""

import json
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from tui.prompts import Prompts
from tui.stores.json_file import Failure, Fields, FileKind, JsonFile, check_number


class Score(NamedTuple):
    """A score says how many of a lesson's questions were got right."""

    right: int
    asked: int

    def __str__(self) -> str:
        return f"{self.right} of {self.asked} right"


@dataclass
class Numbered:
    """This is what version 1 stored, which knew a page only by its number.

    It waits here until its lesson is opened, as only then can the numbers be checked.
    """

    answers: dict[str, bool]
    written_at: float
    """When the version 1 file was last written. A lesson that is newer may have changed."""

    def __post_init__(self) -> None:
        """Refuse values from a damaged file."""
        _check_all(self.answers.values(), bool)
        check_number(self.written_at, int | float)
        for number in self.answers:
            check_number(int(number), int)


@dataclass
class Progress:
    """This is the learner's progress in one lesson. Pages and questions go by fingerprints."""

    page: int = 0
    """The index that the page to go on from had in `edition`."""
    is_finished: bool = False
    """Whether the learner has ever reached the end, however much they got right."""
    answers: dict[str, bool] = field(default_factory=dict)
    """Whether each question was got right, the last time that it counted."""
    page_fingerprint: str = ""
    edition: str = ""
    """The fingerprint of the lesson's file, when it was last opened."""
    questions: list[str] = field(default_factory=list)
    """What that edition asks."""
    earlier_score: Score | None = None
    """The score with which the lesson was finished, if its questions have changed since."""
    numbered: Numbered | None = None

    def __post_init__(self) -> None:
        """Refuse values from a damaged file."""
        check_number(self.page, int)
        _check_all([self.is_finished, *self.answers.values()], bool)
        _check_all([self.questions], list)
        _check_all([self.page_fingerprint, self.edition, *self.questions], str)
        for count in self.earlier_score or ():
            check_number(count, int)

    @property
    def score(self) -> Score:
        """The score on the present questions. One that was skipped is not right."""
        right = [question for question in self.questions if self.answers.get(question)]
        return Score(len(right), len(self.questions))

    @property
    def last_score(self) -> Score:
        """The score to show for a finished lesson, whether or not it has changed since."""
        return self.earlier_score or self.score


def _check_all(values: Iterable[object], kind: type) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError


def _parse(path: Path, fields: Fields) -> dict[str, Progress]:
    return {key: _parse_lesson(path, lesson) for key, lesson in fields["lessons"].items()}


def _parse_lesson(path: Path, fields: Fields) -> Progress:
    if "edition" not in fields:
        return _from_version_1(Progress(**fields), path.stat().st_mtime)
    score = fields.pop("earlier_score")
    numbered = fields.pop("numbered")
    return Progress(
        **fields,
        earlier_score=None if score is None else Score(*score),
        numbered=None if numbered is None else Numbered(**numbered),
    )


def _from_version_1(old: Progress, written_at: float) -> Progress:
    """Set the numbered answers aside, and keep the score of a finished lesson."""
    progress = Progress(old.page, old.is_finished, numbered=Numbered(old.answers, written_at))
    if old.is_finished:
        # Taking a lesson again dropped its answers, so those of a lesson under way are no score.
        marks = [] if old.page else list(old.answers.values())
        progress.earlier_score = Score(marks.count(True), len(marks))
    return progress


def _kind_of_file(path: Path) -> FileKind[dict[str, Progress]]:
    return FileKind(
        version=2,
        parse=partial(_parse, path),
        encoder=json.JSONEncoder(indent=2),
        damage_notice="The record of your lessons is damaged, so it is set aside: {path}",
    )


_FIELDS_THAT_GO_TOGETHER = (
    ("page", "page_fingerprint"),
    ("edition", "questions", "numbered"),
    ("is_finished", "earlier_score"),
)


class _Change(NamedTuple):
    """A change is what this copy of the app has done in a lesson since it last stored it."""

    before: Progress
    after: Progress

    def laid_over(self, in_file: Progress) -> Progress:
        """Return the progress in the file, which another copy may have made, with this change."""
        before, after = self
        merged = deepcopy(in_file)
        for names in _FIELDS_THAT_GO_TOGETHER:
            if any(getattr(before, name) != getattr(after, name) for name in names):
                merged = replace(merged, **{name: deepcopy(getattr(after, name)) for name in names})
        for question, is_right in after.answers.items():
            # Where both copies have answered, the answer that was stored first stands.
            if in_file.answers.get(question) == before.answers.get(question):
                merged.answers[question] = is_right
        return merged


class ProgressFile:
    """One file holds the progress in every lesson. The lesson that was used last comes last."""

    def __init__(self, prompts: Prompts) -> None:
        path = user_state_path("gridlight") / "lessons.json"
        self._file = JsonFile(path, _kind_of_file(path), prompts.tell)
        self._unwritten: dict[str, _Change] = {}

    def read(self) -> dict[str, Progress]:
        """Return the progress by each lesson's name, or by the absolute path of its file."""
        return self._with_changes(self._file.read())

    def change(self, key: str, before: Progress, after: Progress) -> None:
        """Take a change to the progress in one lesson, for `flush` to write."""
        if key in self._unwritten:
            before = self._unwritten.pop(key).before
        self._unwritten[key] = deepcopy(_Change(before, after))

    def flush(self) -> Failure | None:
        """Write the changes. If they cannot be written, they are held for the next try."""
        if not self._unwritten:
            return None
        self._file.update(self._merged_with)
        if self._file.write_error:
            return Failure("Progress in lessons", self._file.path.parent, self._file.write_error)
        self._unwritten.clear()
        return None

    def _with_changes(self, in_file: dict[str, Progress] | None) -> dict[str, Progress]:
        lessons = in_file or {}
        for key, change in self._unwritten.items():
            lessons[key] = change.laid_over(lessons.pop(key, change.before))
        return lessons

    def _merged_with(self, in_file: dict[str, Progress] | None) -> Fields:
        lessons = self._with_changes(in_file)
        return {"lessons": {key: asdict(lesson) for key, lesson in lessons.items()}}
