"""Gridlight as a real process, and what becomes of its children."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.core.boards import ROOT

PROGRAM = [sys.executable, "-m", "tui"]
ENVIRONMENT = {"PYTHONPATH": str(ROOT)}
needs_signals = pytest.mark.skipif(os.name == "nt", reason="it needs a POSIX signal")


def until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def running(*arguments, stdin=subprocess.DEVNULL, **options):
    """In a group of its own, as a shell would run it."""
    command, pipe = [*PROGRAM, *map(str, arguments)], subprocess.PIPE
    options = {"env": os.environ | ENVIRONMENT, "process_group": 0} | options
    if os.name == "nt":
        del options["process_group"]
    with subprocess.Popen(command, stdin=stdin, stdout=pipe, stderr=pipe, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                    with suppress(psutil.Error):
                        each.kill()
