"""Starting hosts for users' code by a fork, as importing is most of what a small check costs.

Each is still a new process that runs the real script, with the real pipes and limits.
"""

import os
import subprocess
import sys
from contextlib import closing
from multiprocessing import Pipe
from multiprocessing.reduction import send_handle
from pathlib import Path

import pytest

from puzzles.usercode.sandbox import child

SERVER = Path(__file__).with_name("fork_server.py")


@pytest.fixture(scope="module")
def forked_hosts():
    """A test of how a process starts, or of whose child it is, must do without this."""
    with closing(Servers()) as servers, pytest.MonkeyPatch.context() as patch:
        if sys.platform == "linux":
            patch.setattr(child, "Popen", servers.popen)
        yield


class Servers:
    """There is a server for each world, so that no host has modules that a real one would lack."""

    def __init__(self):
        self._owner = os.getpid()
        self._requests = {}
        self._processes = []

    def popen(self, command, **options):
        is_a_host = command[:2] == [sys.executable, "-c"] and "pipe_host" in command[2]
        is_in_a_worker = os.getpid() != self._owner  # as with --jobs
        if is_in_a_worker or not is_a_host:
            return subprocess.Popen(command, **options)
        _, _, script, *arguments = command
        world = arguments[-1]
        if world not in self._requests:
            self._requests[world] = self._start_server(script, arguments, options["env"])
        return ForkedHost(self._requests[world], arguments, options["stderr"], options["env"])

    def _start_server(self, script, arguments, environment):
        ours, theirs = Pipe()
        command = [sys.executable, "-P", SERVER, script, *arguments]
        with theirs:
            self._processes.append(subprocess.Popen(command, stdin=theirs, env=environment))
        return ours

    def close(self):
        for requests in self._requests.values():
            requests.close()
        for process in self._processes:
            process.wait()


class ForkedHost:
    """This has as much of `Popen` as the sandbox uses."""

    def __init__(self, requests, arguments, stderr, environment):
        its_stdin, our_stdin = os.pipe()
        our_stdout, its_stdout = os.pipe()
        self._reports, its_reports = Pipe()
        requests.send((arguments, os.getcwd(), environment))
        for descriptor in its_reports.fileno(), its_stdin, its_stdout, stderr.fileno():
            send_handle(requests, descriptor, None)
        its_reports.close()
        os.close(its_stdin)
        os.close(its_stdout)
        self.stdin = os.fdopen(our_stdin, "wb")
        self.stdout = os.fdopen(our_stdout, "rb")
        self.pid = self._reports.recv()
        self.returncode = None

    def poll(self, timeout=0):
        if self.returncode is None and self._reports.poll(timeout):
            self.returncode = self._reports.recv()
            self._reports.close()
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired("the host", timeout)
        return self.returncode
