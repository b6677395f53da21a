"""A process that makes a host's imports once, and then forks a host for each request.

It is run as a script, with a host's own script and arguments. See `forked_hosts`.
"""

import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle


def serve():
    """Return only in a new host, which then has its streams, arguments and surroundings."""
    requests = Connection(0)
    while True:
        try:
            arguments, folder, environment = requests.recv()
        except EOFError:
            reap()
            sys.exit()
        status, *streams = (recv_handle(requests) for _ in range(4))
        if os.fork() == 0:
            requests.close()
            fork_and_report(status, streams)
            become_host(streams, arguments, folder, environment)
            return
        close(status, *streams)
        reap()


def fork_and_report(status, streams):
    """Return in a child. Its parent stays to send its number, and at last its exit code."""
    with Connection(status) as reports:
        pid = os.fork()
        if pid == 0:
            os.setsid()
            reports.send(os.getpid())
            return
        close(*streams)
        _, how_it_ended = os.waitpid(pid, 0)
        with suppress(OSError):
            reports.send(os.waitstatus_to_exitcode(how_it_ended))
    os._exit(0)


def become_host(streams, arguments, folder, environment):
    for standard, stream in enumerate(streams):
        os.dup2(stream, standard)
    close(*streams)
    sys.argv = ["-c", *arguments]
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)


def close(*descriptors):
    for descriptor in descriptors:
        os.close(descriptor)


def reap():
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


if __name__ == "__main__":
    script = sys.argv.pop(1)
    imports, _, _last_line = script.rpartition("\n")
    exec(imports, {})
    serve()
    exec(script, {})
