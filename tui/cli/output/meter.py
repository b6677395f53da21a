"""A progress bar on standard error, for work that turns out to be long."""

import sys
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from core.running.task import Task, finish
from core.search.events import Work

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
DELAY, INTERVAL = 0.5, 0.1


class Meter:
    """Shows only on a terminal. `title` may use {done} and {total}."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._bar: Progress | None = None
        self._due = monotonic() + DELAY if sys.stderr.isatty() else float("inf")

    def show(self, done: int, total: int = 0) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + INTERVAL
            self._bar = bar = self._bar or _started_bar()
            title = self.title.format(done=done, total=total)
            bar.update(bar.task_ids[0], description=title, completed=done, total=total or None)
            bar.refresh()

    def close(self) -> None:
        """Remove the bar, to make way for other output. `show` brings it back."""
        if self._bar:
            self._bar.stop()
            self._bar = None

    def run(self, task: Task[T]) -> Task[T]:
        with closing(self):
            return task.finish(lambda: self.show(*task.progress))

    def follow(self, work: Work[T]) -> T:
        """The result of work that has no time limit."""
        with closing(self):
            return finish(work, self.show)


def _started_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn()
    err = Console(stderr=True)
    bar = Progress(*columns, console=err, auto_refresh=False, transient=True, redirect_stdout=False)
    bar.add_task("", total=None)
    bar.start()
    err.show_cursor()  # or Ctrl+Z would leave the shell without one
    return bar
