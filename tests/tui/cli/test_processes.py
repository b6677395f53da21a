"""Nothing hangs when a process dies, and nothing of the user's outlives Gridlight."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.core.boards import ROOT
from tests.tui.processes import ENVIRONMENT, is_gone, needs_signals, running, until

# It starts a child that leaves its group, and names both once they are running.
FAMILY = """\
import os, subprocess, sys, time
nap = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]
child = subprocess.Popen(nap, start_new_session={leaves})
for pid in child.pid, os.getpid():
    open(f"{{pid}}.pid", "w").close()
{then}
"""
HANGS = FAMILY.format(leaves=True, then="time.sleep(120)")
COMMANDS = {
    "program": ["check", "program", "hdu1010", "--timeout", 99, "--", sys.executable, "mine.py"],
    "heuristic": ["check", "heuristic", "mine.py", "traffic:1", "--timeout", 99],
    "jobs": ["solve", "traffic:1", "--jobs", 2, "--heuristic", "mine.py"],
}
# On the first board it kills the worker that asked, until it has done so a number of times.
KILLS_ITS_WORKER = """\
import os, psutil
def heuristic(board):
    if board.width == 4 and len(os.listdir("kills")) < {times}:
        open(f"kills/{{os.getpid()}}", "w").close()
        next(p for p in psutil.Process().parents() if "worker.py" not in str(p.cmdline())).kill()
    return 0
"""
# Once the file `later` exists, an hour has passed.
CLOCK = """\
import os, time
time.monotonic = lambda real=time.monotonic: real() + 3600 * os.path.exists("later")
"""
SOLUTION = Path(__file__).with_name("solution.py")


def pids(least):
    until(lambda: len(list(Path().glob("*.pid"))) >= least)
    return [int(path.stem) for path in Path().glob("*.pid")]


@pytest.mark.parametrize(("kills", "status", "code"), [(1, "solved", 0), (2, "unknown", 3)])
def test_a_killed_workers_board_gets_one_more_try_and_the_rest_go_on(file, kills, status, code):
    Path("kills").mkdir()
    file("mine.py", KILLS_ITS_WORKER.format(times=kills))
    file("small.txt", "target: A\nname: small\n...Z\nAA.Z\n....\n....\n")
    file(
        "wide.txt",
        "---\n".join(f"target: A\nname: {n}\n....Z\nAA..Z\n.....\n.....\n" for n in range(4)),
    )
    options = "--jobs", 2, "--json", "--heuristic", "mine.py"
    with running("solve", "small.txt", "wide.txt", *options) as process:
        out, err = process.communicate(timeout=60)
    answers = [(record["name"], record["status"]) for record in map(json.loads, out.splitlines())]
    assert answers == [("small", status), *((str(n), "solved") for n in range(4))]
    assert (process.returncode, err, len(os.listdir("kills"))) == (code, b"", kills)


def test_an_error_in_a_worker_is_reported_as_it_is_without_one(cli, file):
    path = file("mine.py", "def heuristic(board):\n    return 1 / 0\n")
    alone, together = (cli("solve", "traffic:1", "--heuristic", path, "--jobs", n) for n in "12")
    assert (together, together.code) == (alone, 2)


def test_workers_and_their_heuristics_die_with_a_killed_parent(file):
    file("mine.py", HANGS)
    with running(*COMMANDS["jobs"], "traffic:2") as process:
        pids(4)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        assert len(family) >= 6
        until(lambda: all(is_gone(each.pid) for each in family))


@needs_signals
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_signal_ends_the_users_whole_tree(file, command, name):
    file("mine.py", HANGS)
    with running(*COMMANDS[command]) as process:
        family = pids(2)
        os.killpg(process.pid, number := signal.Signals[name])
        assert (process.communicate(timeout=60), process.returncode) == ((b"", b""), 128 + number)
    until(lambda: all(map(is_gone, family)))


@needs_signals
def test_nohup_is_respected(file):
    file("mine.py", FAMILY.format(leaves=False, then="while not os.path.exists('go'): pass"))
    ignore = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)}
    with running(*COMMANDS["program"], **ignore) as process:
        pids(2)
        process.send_signal(signal.SIGHUP)
        Path("go").touch()
        assert process.wait(60) == 1


@pytest.mark.parametrize(
    ("leaves", "then", "fault"),
    [(True, "while True: print('NO' * 999)", "endless output"), (False, "1 / 0", "crash")],
)
def test_a_run_leaves_no_descendant(cli, file, monkeypatch, leaves, then, fault):
    monkeypatch.setattr("puzzles.judging.check.SHRINK_SECONDS", 0)
    file("mine.py", FAMILY.format(leaves=leaves, then=then))
    assert cli("check", "program", "--json", *COMMANDS["program"][2:]).records[0]["fault"] == fault
    until(lambda: all(map(is_gone, pids(2))))


@needs_signals
def test_ctrl_z_suspends_the_program_and_stops_its_clock(file):
    right = f"os.execv(sys.executable, [sys.executable, {str(SOLUTION)!r}, 'hdu1010', 'none'])"
    waits = f"while not os.path.exists('go'): time.sleep(0.01)\n{right}"
    file("mine.py", FAMILY.format(leaves=False, then=waits))
    file("site/sitecustomize.py", CLOCK)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), "site"])}
    command = "check", "program", "--cases", 1, *COMMANDS["program"][2:]
    with running(*command, env=environment) as process:
        family = [psutil.Process(pid) for pid in [process.pid, *pids(2)]]
        os.killpg(process.pid, signal.SIGTSTP)
        until(lambda: all(each.status() == psutil.STATUS_STOPPED for each in family))
        Path("later").touch()
        os.killpg(process.pid, signal.SIGCONT)
        until(lambda: all(each.status() != psutil.STATUS_STOPPED for each in family))
        Path("go").touch()
        out, err = process.communicate(timeout=60)
        assert (out.splitlines()[0], err) == (b"No fault found in 1 case.", b"")


# This tells whether psutil had been imported when each thread was started.
NOTES_THREADS = """\
import sys, threading
from tui.cli.main import main

def start(thread, start=threading.Thread.start):
    print("psutil" in sys.modules, file=sys.stderr)
    start(thread)

threading.Thread.start = start
main(["check", "search", "mine.py", "--cases", "1"])
"""


def test_the_thread_that_measures_memory_has_no_import_for_a_signal_to_spoil(file):
    file("mine.py", "def dfs(problem):\n    return []\n")
    command = sys.executable, "-c", NOTES_THREADS
    ran = subprocess.run(command, env=os.environ | ENVIRONMENT, capture_output=True)
    assert set(ran.stderr.split()) == {b"True"}
