"""The timeline alone, and then the real app in a pseudo-terminal."""

import gc
import sys
import time
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import GeneratorType

from core.running.memory import memory_in_use
from core.running.task import Task
from core.search.outcomes import Unknown
from puzzles import load, search
from tests.bench.measure import show
from tests.bench.stalls import stalls
from tests.bench.terminal import OPEN_MAZE, SIZES, app, frames_a_second
from tests.boards import question_of, timeline_of
from tui.modes.watch import PANELS

BIG_JAM = """\
..BBB..C.DD
E.F..GGC..H
E.F.I..C..H
..JJI.KKK.H
LL..I.M..N.
AA.O..M..Nx
...O.PP..N.
QQ.O...RRR.
"""
"""A wall shuts the exit, and there are far too many states for A* to find that out."""


def size_of(timeline):
    """Everything that the timeline holds, short of the running search and of code."""
    seen, waiting = {}, [timeline]
    for thing in waiting:
        if id(thing) not in seen and not callable(thing) and not isinstance(thing, GeneratorType):
            seen[id(thing)] = sys.getsizeof(thing)
            waiting += gc.get_referents(thing)
    return sum(seen.values())


def timeline_figures(path, name, events):
    [board] = load(path)
    before, timeline = memory_in_use(), timeline_of(board, question_of(board).strategies[name])
    timeline.record(events)
    size, random, worst = (memory_in_use() - before) / 2**20, Random(0), 0
    gc.collect()  # what the search owes the collector is no part of a seek
    for position in random.choices(range(1, len(timeline)), k=200):
        started = time.process_time()
        view = timeline.view_at(position)
        view.scene(), view.explain(view.event)
        random.choice(list(PANELS.values()))(timeline, position, 40, 16)
        worst = max(worst, 1000 * (time.process_time() - started))
    own = size_of(timeline) / 2**20
    figure = f"{own:.0f} MB; the process grew by {size:.0f} MB, search and all"
    show(f"{len(timeline):,} events, {board.puzzle}", figure, "200 MB", own < 200)
    show("  worst of 200 seeks, with a panel", f"{worst:.1f} ms", "33 ms", worst < 33)


def frame_rate(path):
    for size in SIZES:
        rate = frames_a_second(size, path)
        name = "60 × 60 maze at {} × {}".format(*size)
        show(name, f"{rate:.0f} frames a second", "30", rate >= 30)


def first_events(board, name, count):
    yield from islice(search(board, name), count)
    return Unknown("that is enough to time it")


def flat_out(source, name):
    [board], events = load(source), 3_000_000
    seconds = Task(first_events(board, name, events)).finish().seconds
    with app((140, 40), source, "--strategy", name) as terminal:
        terminal.read(1)
        terminal.press(b"+" * 14 + b" ")
        share = terminal.steps_shown(6)[-1] / 6 / (events / seconds)
        started = time.perf_counter()
        terminal.press(b" ")
        terminal.read(5, until=b"paused")
        delay = 1000 * (time.perf_counter() - started)
    show(
        f"flat out, {board.puzzle} {name}",
        f"{share:.2f} of {events / seconds:,.0f} events a second",
        "0.25",
        share >= 0.25,
    )
    show("  a key answers in", f"{delay:.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        maze, jam = Path(folder, "maze.txt"), Path(folder, "jam.txt")
        maze.write_text(OPEN_MAZE)
        jam.write_text(BIG_JAM)
        frame_rate(maze)
        for source, name in (str(maze), "plain"), ("link:5", "plain"), (str(jam), "astar"):
            flat_out(source, name)
        timeline_figures(maze, "plain", 10**7)
        timeline_figures(jam, "astar", 10**7)
    stalls(2)
