"""The inside of the child process that runs a user's file. It talks in lines of JSON."""

import faulthandler
import io
import json
import os
import pickle
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from types import FrameType, ModuleType
from typing import Any

USER_FILE = "<yours>"
"""The name that the user's code is compiled under, by which its frames are known."""
MOST_PRINTED = 200_000
DEEPEST_RECURSION = 50_000
_OUR_PACKAGES = "core", "puzzles"
_PYTHON_2 = re.compile(
    r"invalid decimal literal|leading zeros in decimal|"
    r"Missing parentheses in call|multiple exception types must be|inconsistent use of tabs"
    r"|name '(xrange|raw_input|cmp|unicode|basestring)' is not"
    r"|attribute '(has_key|iter[a-z]+s|maxint)'"
    r"|No module named '(Queue|sets|cStringIO|Tkinter)'"
)


class MisuseError(Exception):
    """Carries the user's line, if known, and what is wrong there."""


class Output(io.TextIOBase):
    """Stands in for standard output, and passes on the first part of what is printed."""

    def __init__(self) -> None:
        self.room = MOST_PRINTED
        self.first_line: int | None = None
        self.listener: Callable[[str], None] | None = None

    def write(self, text: str) -> int:
        if self.room > 0:
            self.first_line = self.first_line or next((f.f_lineno for f in user_frames()), None)
            if self.listener:
                self.listener(text[: self.room])
            self.room -= len(text)
        return len(text)


def user_frames() -> Iterator[FrameType]:
    """The calls in progress in the user's file, the innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == USER_FILE:
            yield frame
        frame = frame.f_back


def line_of(error: BaseException) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == USER_FILE]
    return lines[-1] if lines else None


def fault_of(error: BaseException) -> tuple[int | None, str]:
    """The user's line, and what went wrong there."""
    if isinstance(error, MisuseError):
        return error.args[0], error.args[1]
    is_own_syntax = isinstance(error, SyntaxError) and error.filename == USER_FILE
    line = error.lineno if isinstance(error, SyntaxError) and is_own_syntax else line_of(error)
    cause = f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ").rstrip(".")
    if _PYTHON_2.search(cause):
        cure = "Gridlight runs only Python 3, so convert it, as with 2to3."
        return line, f"this looks like Python 2 ({cause.replace(USER_FILE + ', ', '')}). {cure}"
    if isinstance(error, SyntaxError) and is_own_syntax:
        return line, f"this is not valid Python: {error.msg}. Correct that line."
    if isinstance(error, ModuleNotFoundError):
        cure = "Put it beside your file or in the current folder, or install it."
        return line, f"your code needs the module {error.name}, which was not found. {cure}"
    return line, f"your code raised {cause}."


class Host:
    def __init__(self, path: str, timeout: float) -> None:
        self.path, self._timeout, self._next_arming = path, timeout, 0.0
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
        self._hang_report, nowhere = os.dup(2), os.open(os.devnull, os.O_RDWR)
        for descriptor in 0, 1, 2:
            os.dup2(nowhere, descriptor)
        sys.stdout = sys.stderr = self.output = Output()
        sys.setrecursionlimit(DEEPEST_RECURSION)
        # Our packages step aside, so that the user's own modules may have the same names.
        ours = [name for name in sys.modules if name.partition(".")[0] in _OUR_PACKAGES]
        self._ours = {name: sys.modules.pop(name) for name in ours}
        sys.path[:1] = os.path.dirname(path), os.getcwd()
        sys.argv, sys.dont_write_bytecode = [path], True

    def requests(self) -> Iterator[Any]:
        ours = self._ours

        class Reader(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                return (
                    vars(ours[module])[name] if module in ours else super().find_class(module, name)
                )

        while self._requests.peek(1):
            request, self._next_arming = Reader(self._requests).load(), 0.0
            self.show_life()
            yield request
            faulthandler.cancel_dump_traceback_later()

    def show_life(self) -> None:
        """Put off the watchdog, which works even in an endless C call or with the parent gone."""
        if (now := time.monotonic()) > self._next_arming:
            faulthandler.dump_traceback_later(self._timeout, exit=True, file=self._hang_report)
            self._next_arming = now + self._timeout / 50

    def send(self, message: object) -> None:
        self._replies.write(json.dumps(message) + "\n")
        self._replies.flush()

    def load(self) -> ModuleType:
        """Run the user's file afresh, under its own name unless that is taken."""
        name = os.path.splitext(os.path.basename(self.path))[0]
        if getattr(sys.modules.get(name), "__file__", self.path) != self.path or name == "__main__":
            name = "user_code"
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.path
        with open(self.path, "rb") as source:
            exec(compile(source.read(), USER_FILE, "exec"), vars(module))
        return module
