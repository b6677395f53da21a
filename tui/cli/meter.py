"""A progress bar on standard error, for work that turns out to be long."""

import sys
from time import monotonic
from typing import TYPE_CHECKING, Self, TypeVar

from core.search.events import Work
from core.search.task import Task, finish

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

T = TypeVar("T")
DELAY, INTERVAL = 0.5, 0.1


class Meter:
    """Shows only on a terminal. `title` may use {done} and {total}."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._bar: Bar | None = None
        self._due = monotonic() + DELAY if sys.stderr.isatty() else float("inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.clear()

    def show(self, done: int, total: int = 0) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + INTERVAL
            self._bar = bar = self._bar or _started_bar()
            title = self.title.format(done=done, total=total)
            bar.update(
                bar.task_ids[0],
                description=title,
                completed=done,
                total=total or None,
                refresh=True,
            )

    def clear(self) -> None:
        """Make way for other output to the terminal."""
        if self._bar:
            self._bar.stop()
            self._bar = None

    def run(self, task: Task[T]) -> Task[T]:
        with self:
            return task.finish(lambda: self.show(*task.progress))

    def follow(self, work: Work[T]) -> T:
        """The result of work that has no time limit."""
        with self:
            return finish(work, self.show)


def _started_bar() -> "Bar":
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bar

    bar = Bar(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("", total=None)
    bar.start()
    return bar
