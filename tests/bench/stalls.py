"""The longest that a key would wait, for every strategy on boards at the size limits.

python -m tests.bench.stalls SECONDS [WORD...] runs the cases that have all the words in their name.
"""

import sys
import threading
import time
from dataclasses import replace

from core.link.rules import Tiles
from core.running.task import SLICE, Task
from puzzles.registry import puzzle_of
from tests.bench.measure import show
from tests.boards import question_of, timeline_of
from tests.large_boards import JAMS, LINKS, MAZES
from tui.drawing.layout import fit
from tui.drawing.painter import Painter
from tui.drawing.palette import Palette
from tui.modes.watch import PANELS

SHAPES = ("link", LINKS, 2000), ("maze", MAZES, 2000), ("traffic", JAMS, 32)


class Longest(dict):
    """CPU seconds, so that a busy machine adds nothing."""

    def time(self, name, function, *arguments):
        started = time.thread_time()
        result = function(*arguments)
        self[name] = max(self.get(name, 0), time.thread_time() - started)
        return result


def frame(timeline, position):
    view = timeline.view_at(position)
    scene = view.scene()
    Painter(fit(scene, 100, 34, dots=True), Palette()).paint(scene)
    if view.event:
        view.explain(view.event)
    for panel in PANELS.values():
        panel(timeline, position, 40, 16)


def fresh(board):
    """With nothing left over from another strategy."""
    if board.puzzle == "link":
        return replace(board, tiles=Tiles.from_rows(board.tiles.rows))
    return replace(board)


def watch(board, strategy, seconds):
    threads_before = threading.active_count()
    longest = Longest()
    timeline = longest.time("set-up", timeline_of, fresh(board), strategy)
    longest.time("frame", frame, timeline, 0)
    while not timeline.finished and timeline.task.seconds < seconds:
        for _ in range(60):
            longest.time("search", timeline.record, float("inf"), time.perf_counter() + SLICE)
        longest.time("frame", frame, timeline, len(timeline))
    longest.time("seek", frame, timeline, len(timeline) // 2)
    longest.time("stop", timeline.task.cancel)
    while threading.active_count() > threads_before:
        time.sleep(0.01)
    return longest


def survey(board, seconds):
    longest, task = (
        Longest(),
        Task(puzzle_of(board).display().survey.measure(fresh(board)), seconds),
    )
    while not task.is_done:
        longest.time("search", task.advance)
    return longest


def report(name, longest):
    figures = ", ".join(f"{part} {1000 * took:.0f}" for part, took in longest.items())
    show(f"{name} ", f"{figures} ms", "250 ms", max(longest.values()) < 0.25)


def stalls(seconds, words=()):
    for puzzle, shapes, side in SHAPES:
        for shape, make in shapes.items():
            if all(word in f"{puzzle}, {shape}" for word in words):
                board = make(side)
                for name, strategy in question_of(board).strategies.items():
                    patience = 5 * seconds if name == "auto" else seconds
                    report(f"{puzzle}, {shape}, {name}", watch(board, strategy, patience))
                if puzzle_of(board).display().survey:
                    report(f"{puzzle}, {shape}, pair count", survey(board, seconds))


if __name__ == "__main__":
    stalls(float(sys.argv[1]), sys.argv[2:])
