"""These helpers measure work and memory without a clock."""

import sys
import tracemalloc


class Calls:
    """Counts the calls of functions, built-in ones included, as a measure of work."""

    def __enter__(self):
        self.count, self._before = 0, sys.getprofile()
        sys.setprofile(self._note)
        return self

    def _note(self, _frame, event, _argument):
        self.count += event in ("call", "c_call")

    def __exit__(self, *_error):
        sys.setprofile(self._before)


def calls_of(function, *arguments):
    with Calls() as calls:
        function(*arguments)
    return calls.count


def peak_bytes(function):
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
