"""Catching what a user's code prints, and finding the line that is running."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from puzzles.usercode.sandbox.protocol import Printed
from puzzles.usercode.shapes.errors import is_users

MOST_PRINTED = 200_000
"""Characters after so many are dropped."""
LONGEST_PRINTED_LINE = 400


def user_frames() -> Iterator[FrameType]:
    """Yield the calls that are in progress in the user's file, the innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if is_users(frame):
            yield frame
        frame = frame.f_back


def current_line() -> int | None:
    """Return the line of the user's file that is running, if any is."""
    return next((frame.f_lineno for frame in user_frames()), None)


class Output(io.TextIOBase):
    """This stands in for standard output, and passes the first part of the text to a listener."""

    def __init__(self) -> None:
        self.first_line: int | None = None
        """The line of the user's file that printed first."""
        self.listener: Callable[[str], None] | None = None
        self._room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0:
            if self.first_line is None:
                self.first_line = current_line()
            if self.listener:
                self.listener(text[: self._room])
            self._room -= len(text)
        return len(text)


class PrintedLines:
    """This gathers what the user's code prints into whole lines, and hands on each."""

    def __init__(self, note: Callable[[Printed], None]) -> None:
        self._note = note
        self._unfinished = ""

    @contextmanager
    def listening(self, output: Output) -> Iterator[None]:
        output.listener = self._add
        try:
            yield
        finally:
            if self._unfinished:
                self._add("\n")
            output.listener = None

    def _add(self, text: str) -> None:
        *whole_lines, self._unfinished = (self._unfinished + text).split("\n")
        for printed in whole_lines:
            self._note(Printed(printed[:LONGEST_PRINTED_LINE], current_line()))
