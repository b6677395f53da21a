"""This checkout beside the last release, which is taken from git's history.

Each job runs in both by turns. The figure is the median, over the rounds, of our time divided by
the release's. Words on the command line pick the jobs whose names hold one of them.
"""

import compileall
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.measure import CASES, ROOT, gridlight, show
from tests.bench.students import write_class
from tests.bench.terminal import OPEN_MAZE, SIZES, app, frames_a_second
from tests.bench.terrain import MAPS, sample_of_scenarios

RELEASE = "b972dc4"
NO_SLOWER = 1.05
"""Two runs of the same code differ by about this much."""
TINY_BOARDS = {
    "Fogleman's lines": "2 oooZAAoZoooooooo 7\n",
    "mazes": "steps: 3\nS..\n..D\n---\n",
    "link boards": "puzzle: link\n1 2\n1 2\n---\n",
}


def command(*arguments, stdin=os.devnull):
    """A job that measures a whole command's CPU time."""

    def seconds(checkout):
        ran = gridlight(*arguments, stdin=stdin, checkout=checkout)
        assert ran.output or "-o" in arguments, f"{arguments} printed nothing"
        return ran.seconds

    return seconds


def first_screen(checkout):
    started = time.perf_counter()
    with app((140, 40), checkout=checkout):
        return time.perf_counter() - started


def frame_time(size, path):
    return lambda checkout: 1 / frames_a_second(size, path, checkout)


def jobs(folder):
    """Yield each job's name, its function, its rounds and the ratio that it must not exceed."""
    yield "start: solve --json", command("solve", "maze:1", "--json"), 21, NO_SLOWER
    yield "start: solve", command("solve", "traffic:1"), 21, NO_SLOWER
    yield "start: generate", command("generate", "maze", "--seed", 1), 21, NO_SLOWER
    yield "start: the first screen, by the clock", first_screen, 11, NO_SLOWER
    for number, (name, text) in enumerate(TINY_BOARDS.items()):
        path = folder / f"tiny-{number}.txt"
        path.write_text(text * 5000)
        yield f"tiny: 5,000 {name}", command("solve", path, "--json"), 5, 0.6

    judged = {"hdu1010": "maze/judge.in", "hdu1175": "link/hdu1175.in"}
    for judge, cases in judged.items():
        yield f"judge {judge}", command("judge", judge, stdin=CASES / cases), 11, NO_SLOWER
    for cases in "maze/hard.in", "maze/large.in", "link/clear-gravity.txt":
        yield f"solve {cases}", command("solve", CASES / cases, "--json"), 3, NO_SLOWER
    taught = command("solve", "traffic:7", "--json", "--strategy", "astar")
    yield "the taught A* on traffic:7", taught, 5, NO_SLOWER
    pack = command("generate", "traffic", "--moves", "8-12", "--count", 10, "--seed", 1)
    yield "generate a pack of 10 jams", pack, 3, NO_SLOWER

    # The CPU time of a command includes that of the children that it has waited for.
    files = write_class(folder)
    yield "check search: a class of 10", command("check", "search", *files, "--json"), 3, 0.5
    yield "check search: one file", command("check", "search", files[0], "--json"), 3, NO_SLOWER

    if public := os.environ.get("GRIDLIGHT_PUBLIC_BOARDS"):
        hardest = Path(public, "traffic/hardest-100.txt")
        yield "hardest-100", command("solve", hardest, "--json"), 5, NO_SLOWER
        for name in MAPS:
            _, scenarios = sample_of_scenarios(Path(public), name, folder)
            yield f"Moving AI {name}", command("solve", scenarios, "--json"), 3, NO_SLOWER

    maze = folder / "open.txt"
    maze.write_text(OPEN_MAZE)
    for size in SIZES:
        yield "a frame at {} × {}".format(*size), frame_time(size, maze), 3, NO_SLOWER


def unpack_release(folder):
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder / "release")
    return folder / "release"


def main(words):
    with TemporaryDirectory() as name:
        folder = Path(name)
        release = unpack_release(folder)
        for checkout in release, ROOT:
            for package in "core", "puzzles", "tui":
                compileall.compile_dir(checkout / package, quiet=1)
        for title, seconds, rounds, most in jobs(folder):
            if words and not any(word in title for word in words):
                continue
            pairs = [(seconds(ROOT), seconds(release)) for _ in range(rounds)]
            ratio = median(ours / theirs for ours, theirs in pairs)
            figure = f"{ratio:.2f} of the release's ({median(ours for ours, _ in pairs):.3f} s)"
            show(title, figure, f"at most {most}", ratio <= most)


if __name__ == "__main__":
    main(sys.argv[1:])
