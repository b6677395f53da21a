"""The timeline alone, and then the real app in a pseudo-terminal."""

import fcntl
import gc
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import GeneratorType

from core.running.memory import memory_in_use
from core.running.task import Task
from core.search.outcomes import Unknown
from puzzles import load, search
from tests.bench.measure import GRIDLIGHT, show
from tests.bench.stalls import stalls
from tests.boards import question_of, timeline_of
from tui.modes.watch import PANELS

STEP = re.compile(rb"step ([0-9,]+)/")
OPEN_MAZE = "steps: 3001\nS" + "." * 59 + "\n" + ("." * 60 + "\n") * 58 + "." * 58 + "D.\n"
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
    for position in random.choices(range(len(timeline)), k=200):
        started = time.process_time()
        view = timeline.view_at(position)
        view.scene(), view.explain(view.event)
        random.choice(list(PANELS.values()))(timeline, position, 40, 16)
        worst = max(worst, 1000 * (time.process_time() - started))
    own = size_of(timeline) / 2**20
    figure = f"{own:.0f} MB; the process grew by {size:.0f} MB, search and all"
    show(f"{len(timeline):,} events, {board.puzzle}", figure, "200 MB", own < 200)
    show("  worst of 200 seeks, with a panel", f"{worst:.1f} ms", "33 ms", worst < 33)


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor

    def read(self, seconds, until=None):
        output, deadline = b"", time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0 and not (until and until in output):
            if select.select([self.descriptor], [], [], left)[0]:
                output += os.read(self.descriptor, 2**16)
        return output

    def press(self, keys):
        os.write(self.descriptor, keys)

    def steps_shown(self, seconds):
        return [int(number.replace(b",", b"")) for number in STEP.findall(self.read(seconds))]


@contextmanager
def app(folder, size, *arguments):
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    environment = os.environ | {
        "XDG_CONFIG_HOME": folder,
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
    }
    child = subprocess.Popen(
        [*GRIDLIGHT, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    try:
        terminal = Terminal(ours)
        terminal.read(20, until=b"paused")
        terminal.read(1)
        yield terminal
    finally:
        child.kill()
        child.wait()


def frame_rate(folder, path):
    for size in (80, 24), (140, 40), (200, 70):
        with app(folder, size, path) as terminal:
            terminal.press(b"+" * 10 + b" ")
            terminal.read(0.5)
            rate = len(set(terminal.steps_shown(4))) / 4
        show(
            "60 × 60 maze at {} × {}".format(*size), f"{rate:.0f} frames a second", "30", rate >= 30
        )


def first_events(board, name, count):
    yield from islice(search(board, name), count)
    return Unknown("that is enough to time it")


def flat_out(folder, source, name):
    [board], events = load(source), 3_000_000
    seconds = Task(first_events(board, name, events)).finish().seconds
    with app(folder, (140, 40), source, "--strategy", name) as terminal:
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


with TemporaryDirectory() as folder:
    maze, jam = Path(folder, "maze.txt"), Path(folder, "jam.txt")
    maze.write_text(OPEN_MAZE)
    jam.write_text(BIG_JAM)
    frame_rate(folder, maze)
    for source, name in (str(maze), "plain"), ("link:5", "plain"), (str(jam), "astar"):
        flat_out(folder, source, name)
    timeline_figures(maze, "plain", 10**7)
    timeline_figures(jam, "astar", 10**7)
stalls(2)
