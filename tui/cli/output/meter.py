"""A progress bar on standard error, for work that turns out to be long."""

import math
import sys
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from core.running.task import Task, finish
from core.search.events import Work

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

SECONDS_BEFORE_SHOWING = 0.5
SECONDS_BETWEEN_UPDATES = 0.1


class Meter:
    """A meter shows only on a terminal. Its title may use {done} and {total}."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._bar: Progress | None = None
        self._due = monotonic() + SECONDS_BEFORE_SHOWING if sys.stderr.isatty() else math.inf

    def show(self, done: int, total: int = 0) -> None:
        """Update the bar, if that is due. A total of 0 means that it is not known."""
        if monotonic() < self._due:
            return
        self._due = monotonic() + SECONDS_BETWEEN_UPDATES
        if self._bar is None:
            self._bar = _start_bar()
        [task] = self._bar.task_ids
        title = self.title.format(done=done, total=total)
        self._bar.update(task, description=title, completed=done, total=total or None)
        self._bar.refresh()

    def close(self) -> None:
        """Remove the bar, to make way for other output. `show` brings it back."""
        if self._bar:
            self._bar.stop()
            self._bar = None

    def run(self, task: Task[T]) -> Task[T]:
        """Run a task to its end, showing its progress."""
        with closing(self):
            return task.finish(lambda: self.show(*task.progress))

    def follow(self, work: Work[T]) -> T:
        """Run work that has no time limit, and return its result."""
        with closing(self):
            return finish(work, self.show)


def _start_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    console = Console(stderr=True)
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("", total=None)
    bar.start()
    console.show_cursor()  # or Ctrl+Z would leave the shell without one
    return bar
