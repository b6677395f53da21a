"""The real app, on a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from time import monotonic

import psutil
import pytest

from tests.tui.probe import PATIENCE_SECONDS
from tui.stores.drafts import DraftStore

termios = pytest.importorskip("termios", reason="needs a POSIX terminal and its signals")
ENTERED, LEFT = b"\x1b[?1049h", b"\x1b[?1049l"


class Terminal:
    def __init__(self):
        self.master, self.slave = os.openpty()
        self.modes = termios.tcgetattr(self.slave)
        self.output = b""
        self.app = subprocess.Popen(
            [sys.executable, "-m", "tui"],
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[3]), "TERM": "xterm"},
            preexec_fn=self._prepare_child,
        )

    def _prepare_child(self):
        """Start as a shell's foreground job would, whatever signals pytest ignores."""
        for number in signal.SIGINT, signal.SIGHUP, signal.SIGTERM, signal.SIGTSTP:
            signal.signal(number, signal.SIG_DFL)
        os.login_tty(os.dup(self.slave))

    def until(self, condition):
        """Read what the app writes, until a condition holds."""
        deadline = monotonic() + PATIENCE_SECONDS
        while not condition():
            assert monotonic() < deadline, f"still waiting, after {self.output[-500:]}"
            if select.select([self.master], [], [], 0.01)[0]:
                self.output += os.read(self.master, 1 << 16)

    @property
    def is_restored(self):
        has_left = self.output.rfind(LEFT) > self.output.rfind(ENTERED)
        return has_left and termios.tcgetattr(self.slave) == self.modes


@pytest.fixture
def editing():
    terminal = Terminal()
    try:
        terminal.until(lambda: b"Help" in terminal.output)
        os.write(terminal.master, b"e\x1b[C\r")
        terminal.until(lambda: list(DraftStore().folder.glob("*.json")))
        yield terminal
    finally:
        terminal.app.kill()
        terminal.app.wait(PATIENCE_SECONDS)
        os.close(terminal.slave)
        os.close(terminal.master)


def lost_puzzles():
    return [draft.puzzle for _, drafts in DraftStore().lost(print) for draft in drafts]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_restores_the_terminal_and_keeps_the_draft(editing, name):
    number = signal.Signals[name]
    editing.app.send_signal(number)
    editing.until(lambda: editing.is_restored and editing.app.poll() is not None)
    assert editing.app.returncode in (-number, 128 + number)
    assert b"Traceback" not in editing.output
    assert lost_puzzles() == ["maze"]


def test_closing_the_terminal_ends_the_app_and_keeps_the_draft(editing):
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), editing.master)
    editing.app.wait(PATIENCE_SECONDS)
    assert lost_puzzles() == ["maze"]


def test_the_app_suspends_and_a_draft_is_free_only_once_its_app_is_killed(editing):
    os.write(editing.master, b"\x10")  # Ctrl+P
    editing.until(lambda: b"earch for" in editing.output)
    os.write(editing.master, b"suspend")
    editing.until(lambda: b"until fg" in editing.output)
    os.write(editing.master, b"\r")
    process = psutil.Process(editing.app.pid)
    editing.until(lambda: editing.is_restored and process.status() == psutil.STATUS_STOPPED)
    editing.output = b""
    process.resume()
    editing.until(lambda: b"Editing" in editing.output)
    assert lost_puzzles() == []
    editing.app.kill()
    editing.app.wait(PATIENCE_SECONDS)
    assert lost_puzzles() == ["maze"]
