"""How far the learner has got in each lesson."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from platformdirs import user_state_path

from puzzles.files.saving import replacing
from tui.prompts import Prompts
from tui.stores.drafts import set_aside
from tui.stores.settings import DAMAGE

VERSION = 1


@dataclass
class Progress:
    page: int = 0
    is_finished: bool = False
    answers: dict[str, bool] = field(default_factory=dict)
    """Whether the first answer on each page was right, by the page's number."""

    def __post_init__(self) -> None:
        if not (isinstance(self.page, int) and self.page >= 0 and sum(self.answers.values()) >= 0):
            raise ValueError

    @property
    def score(self) -> str:
        return f"{sum(self.answers.values())} of {len(self.answers)} right" if self.answers else ""


class ProgressFile:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts, self._path = prompts, user_state_path("gridlight") / "lessons.json"
        self._is_left_alone = False

    def read(self) -> dict[str, Progress]:
        """By each lesson's name, or by its file's whole path."""
        try:
            stored = json.loads(self._path.read_bytes())
            if stored["format"] <= VERSION:
                return {key: Progress(**each) for key, each in stored["lessons"].items()}
            if not self._is_left_alone:
                self._prompts.tell(f"{self._path} is from a later Gridlight, so it is left alone.")
            self._is_left_alone = True
        except (FileNotFoundError, NotADirectoryError):
            pass
        except DAMAGE:
            set_aside(self._path, self._prompts.tell, "The record of your lessons")
        return {}

    def write(self, key: str, progress: Progress) -> None:
        """The lesson that was used last is stored last."""
        lessons = {name: asdict(each) for name, each in self.read().items() if name != key}
        lessons[key] = asdict(progress)
        if self._is_left_alone:
            return
        with suppress(OSError):  # a read-only home folder is no reason to stop a lesson
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as out:
                out.write(json.dumps({"format": VERSION, "lessons": lessons}, indent=2).encode())
