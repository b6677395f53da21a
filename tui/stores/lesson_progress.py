"""The record of how far the learner has got in each lesson."""

import json
from dataclasses import asdict, dataclass, field

from platformdirs import user_state_path

from tui.prompts import Prompts
from tui.stores.json_file import Fields, FileKind, JsonFile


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
        if not isinstance(self.page, int) or self.page < 0:
            raise ValueError
        if not all(isinstance(is_right, bool) for is_right in self.answers.values()):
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


class ProgressFile:
    """One file holds the progress in every lesson. The lesson that was used last comes last."""

    def __init__(self, prompts: Prompts) -> None:
        path = user_state_path("gridlight") / "lessons.json"
        self._file = JsonFile(path, PROGRESS_FILE, prompts.tell)

    def read(self) -> dict[str, Progress]:
        """Return the progress by each lesson's name, or by the absolute path of its file."""
        return self._file.read() or {}

    def write(self, key: str, progress: Progress) -> None:
        """Store the progress in one lesson. A folder that cannot be written does not stop it."""

        def merge(in_file: dict[str, Progress] | None) -> Fields:
            lessons = in_file or {}
            lessons.pop(key, None)
            lessons[key] = progress
            return {"lessons": {name: asdict(lesson) for name, lesson in lessons.items()}}

        self._file.update(merge)
