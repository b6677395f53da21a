"""What a command does when a stream, a file or a worker fails under it."""

import csv
import errno
import io
import os
import subprocess
import sys

import pytest

from tests.core.boards import ROOT

ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
NOISY = "def heuristic(state, problem):\n    print('here')\n    return 0\n"
SEARCH = "def dfs(problem):\n    return []\n"


def run(*arguments, **streams):
    command = [sys.executable, "-m", "tui", *arguments]
    return subprocess.run(command, env=ENVIRONMENT, timeout=60, **streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_no_row_is_lost_when_nobody_reads_the_messages(file, closed_pipe):
    names = [file(f"{number}.py", NOISY).name for number in range(3)]
    arguments = "check", "heuristic", *names, "maze:8", "--csv"
    ran = run(*arguments, stdout=subprocess.PIPE, stderr=closed_pipe)
    rows = list(csv.DictReader(io.StringIO(ran.stdout.decode())))
    assert ([row["file"] for row in rows], ran.returncode) == (names, 0)


def test_an_error_keeps_its_exit_code_when_nobody_reads_the_messages(closed_pipe):
    ran = run(
        "solve", "missing.txt", "maze:1", "--json", stdout=subprocess.PIPE, stderr=closed_pipe
    )
    assert (ran.returncode, ran.stdout.count(b"\n")) == (2, 1)


@pytest.mark.parametrize("arguments", ["--help", "list", "pairs link:1 --json"])
def test_a_closed_output_ends_a_command_quietly(closed_pipe, arguments):
    ran = run(*arguments.split(), stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_a_full_disk_is_named():
    with open("/dev/full", "wb") as full:
        ran = run("solve", "maze:1", stdout=full, stderr=subprocess.PIPE)
    assert ran.returncode == 2
    assert ran.stderr.splitlines() == [b"the output cannot be written: No space left on device."]


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (BrokenPipeError(errno.EPIPE, "Broken pipe"), "the command stopped: Broken pipe.\n"),
        (OSError(errno.EMFILE, "Too many open files", "a.py"), "a.py: Too many open files.\n"),
    ],
)
def test_any_other_failure_names_its_cause(cli, monkeypatch, error, message):
    def fail(_args):
        raise error

    monkeypatch.setattr("tui.cli.commands.solve.run", fail)
    assert cli("solve", "maze:1") == (2, "", message)


@pytest.mark.parametrize(
    ("text", "arguments"),
    [(SEARCH, "search Zoë.py --cases 20"), (NOISY, "heuristic Zoë.py maze:8")],
)
def test_only_excel_gets_a_byte_order_mark(cli, file, text, arguments):
    file("Zoë.py", text)
    plain = cli("check", *arguments.split(), "--csv").out
    assert plain.startswith("file,")
    assert "Zoë.py" in plain
    assert cli("check", *arguments.split(), "--excel").out == "\ufeff" + plain


INTERRUPTED_AS_A_WORKER_STARTS = """
import multiprocessing, os, signal, sys, time

if __name__ == "__main__":
    from tui.cli.main import main

    multiprocessing.set_start_method("spawn")
    sys.exit(main(["solve", "maze", "--jobs", "2", "--json"]))
else:
    os.kill(os.getpid(), signal.SIGINT)  # first, or the parent might end us before it shows
    os.killpg(0, signal.SIGINT)
    time.sleep(30)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no groups of processes")
def test_ctrl_c_is_quiet_while_workers_are_spawned(file):
    command = [sys.executable, file("start.py", INTERRUPTED_AS_A_WORKER_STARTS)]
    ran = subprocess.run(
        command, env=ENVIRONMENT, capture_output=True, start_new_session=True, timeout=60
    )
    assert (ran.returncode, ran.stderr) == (130, b"")
