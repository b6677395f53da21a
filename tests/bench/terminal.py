"""The real app, in a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.bench.measure import GRIDLIGHT, ROOT

STEP = re.compile(rb"step ([0-9,]+)/")
SIZES = (80, 24), (140, 40), (200, 70)
OPEN_MAZE = "steps: 3001\nS" + "." * 59 + "\n" + ("." * 60 + "\n") * 58 + "." * 58 + "D.\n"


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor

    def read(self, seconds, until=None):
        output = b""
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0 and not (until and until in output):
            if select.select([self.descriptor], [], [], left)[0]:
                output += os.read(self.descriptor, 2**16)
        return output

    def press(self, keys):
        os.write(self.descriptor, keys)

    def steps_shown(self, seconds):
        return [int(number.replace(b",", b"")) for number in STEP.findall(self.read(seconds))]


@contextmanager
def app(size, *arguments, checkout=ROOT):
    """Start the app of a checkout as a new user would, and wait for its first screen."""
    columns, lines = size
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
    with TemporaryDirectory() as home:
        environment = os.environ | {
            "XDG_CONFIG_HOME": home,
            "XDG_STATE_HOME": home,
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
        }
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        child = subprocess.Popen([*GRIDLIGHT, *arguments], **streams, env=environment, cwd=checkout)
        try:
            terminal = Terminal(ours)
            assert b"step 0/" in terminal.read(20, until=b"step 0/")
            yield terminal
        finally:
            child.kill()
            child.wait()
            os.close(ours)
            os.close(theirs)


def frames_a_second(size, path, checkout=ROOT):
    with app(size, path, checkout=checkout) as terminal:
        # Versions open at different speeds. Nine up from the slowest is 250 steps a second in all.
        terminal.press(b"-" * 3)
        terminal.read(1)
        terminal.press(b"+" * 9 + b" ")
        terminal.read(0.5)
        return len(set(terminal.steps_shown(4))) / 4
