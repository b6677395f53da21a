"""The record of how far the learner has got in each lesson."""

import json
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from platformdirs import user_state_path

from tui.prompts import Prompts
from tui.stores.json_file import Failure, Fields, FileKind, JsonFile, check_number


@dataclass
class Progress:
    """This is the learner's progress in one lesson."""

    page: int = 0
    """The index of the page to go on from."""
    is_finished: bool = False
    answers: dict[str, bool] = field(default_factory=dict)
    """Whether the first answer on each page was right, by the page's number."""

    def __post_init__(self) -> None:
        """Refuse values from a damaged file."""
        check_number(self.page, int)
        if not all(isinstance(flag, bool) for flag in (self.is_finished, *self.answers.values())):
            raise ValueError

    @property
    def score(self) -> str:
        """The score in words, such as "2 of 3 right". It is empty if nothing was answered."""
        if not self.answers:
            return ""
        right = list(self.answers.values()).count(True)
        return f"{right} of {len(self.answers)} right"


def _parse(fields: Fields) -> dict[str, Progress]:
    return {key: Progress(**lesson) for key, lesson in fields["lessons"].items()}


PROGRESS_FILE = FileKind(
    version=1,
    parse=_parse,
    encoder=json.JSONEncoder(indent=2),
    damage_notice="The record of your lessons is damaged, so it is set aside: {path}",
)


class _Change(NamedTuple):
    """A change is what this copy of the app has done in a lesson since it last stored it."""

    before: Progress
    after: Progress

    def laid_over(self, in_file: Progress) -> Progress:
        """Return the progress in the file, which another copy may have made, with this change."""
        before, after = self
        page = in_file.page if after.page == before.page else after.page
        # Starting a lesson afresh drops its answers. Otherwise the first answer on a page stands.
        dropped = before.answers.items() - after.answers.items()
        given = after.answers.items() - before.answers.items()
        standing = in_file.answers.items() - dropped
        answers = dict(sorted(given)) | dict(sorted(standing))
        return Progress(page, in_file.is_finished or after.is_finished, answers)


class ProgressFile:
    """One file holds the progress in every lesson. The lesson that was used last comes last."""

    def __init__(self, prompts: Prompts) -> None:
        path = user_state_path("gridlight") / "lessons.json"
        self._file = JsonFile(path, PROGRESS_FILE, prompts.tell)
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
