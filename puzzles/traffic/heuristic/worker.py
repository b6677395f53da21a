"""The child process in which a user's heuristic runs. It talks in lines of JSON.

It imports nothing of Gridlight's, so the user's own modules may have any names.
"""

import faulthandler
import io
import json
import math
import numbers
import os
import reprlib
import sys
import time
import traceback
import types
from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple, cast

USER_FILE = "<heuristic>"
"""The name that the user's code is compiled under, by which its frames are known."""


class Car(NamedTuple):
    label: str
    row: int
    column: int
    length: int
    horizontal: bool


class Board:
    """What `heuristic(board)` is given."""

    def __init__(self, height: int, width: int, cars: tuple[Car, ...], target: int) -> None:
        self.height, self.width, self.cars, self.target = height, width, cars, cars[target]
        self._owners: dict[tuple[int, int], Car] = {}

    def at(self, row: int, column: int) -> Car | None:
        if not self._owners:
            self._owners = {
                (car.row, car.column + n) if car.horizontal else (car.row + n, car.column): car
                for car in self.cars
                for n in range(car.length)
            }
        return self._owners.get((row, column))


class MisuseError(Exception):
    """Carries the user's line, if known, and what is wrong there."""


class PrintCatcher(io.StringIO):
    """Swallows what the user's code prints, and remembers where it first did."""

    line: int | None = None

    def write(self, text: str) -> int:
        if self.line is None:
            self.line = _user_line(traceback.extract_stack())
        return len(text)


def _user_line(frames: traceback.StackSummary) -> int | None:
    return next((f.lineno for f in reversed(frames) if f.filename == USER_FILE), None)


def _load(path: str) -> Callable[[Board], object]:
    module = sys.modules["user_heuristic"] = types.ModuleType("user_heuristic")
    module.__file__, sys.path[0] = path, os.path.dirname(path)
    with open(path, "rb") as source:
        exec(compile(source.read(), USER_FILE, "exec"), vars(module))
    if not callable(function := getattr(module, "heuristic", None)):
        raise MisuseError(None, "it defines no heuristic. Add `def heuristic(board):`.")
    return cast(Callable[[Board], object], function)


def _estimate(heuristic: Callable[[Board], object], board: Board) -> float:
    value = heuristic(board)
    if isinstance(value, numbers.Real | Decimal) and not math.isnan(number := float(value)):
        return number
    cause = f"heuristic returned {reprlib.repr(value)}, which is not a number."
    raise MisuseError(_return_line(heuristic, board), f"{cause} Return one on every path.")


def _return_line(heuristic: Callable[[Board], object], board: Board) -> int | None:
    """Call it once more, watching where it returns from."""
    lines = [getattr(getattr(heuristic, "__code__", None), "co_firstlineno", None)]

    def watch(frame: types.FrameType, event: str, _value: object) -> None:
        if event == "return" and frame.f_code.co_filename == USER_FILE:
            lines.append(frame.f_lineno)

    sys.setprofile(watch)
    try:
        heuristic(board)
    finally:
        sys.setprofile(None)
    return lines[-1]


def _fault(error: BaseException) -> tuple[Any, ...]:
    if isinstance(error, MisuseError):
        return error.args
    if isinstance(error, SyntaxError) and error.filename == USER_FILE:
        return error.lineno, f"this is not valid Python: {error.msg}. Correct that line."
    cause = f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ")
    return _user_line(traceback.extract_tb(error.__traceback__)), f"your code raised {cause}."


def main(path: str, timeout: float) -> None:
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    hang_report, nowhere = os.dup(2), os.open(os.devnull, os.O_RDWR)
    for descriptor in 0, 1, 2:
        os.dup2(nowhere, descriptor)
    sys.stdout = sys.stderr = catcher = PrintCatcher()
    heuristic = None

    def arm() -> float:
        """This watchdog works even in a C call that never returns, or if the parent is gone."""
        faulthandler.dump_traceback_later(timeout, exit=True, file=hang_report)
        return time.monotonic() + timeout / 50

    for line in requests:
        height, width, target, cars, states = json.loads(line)
        values, fault, rearm = list[float](), None, arm()
        try:
            heuristic = heuristic or _load(path)
            for places in states:
                if time.monotonic() > rearm:
                    rearm = arm()
                parked = tuple(
                    Car(label, lane, at + 1, length, True)
                    if horizontal
                    else Car(label, at + 1, lane, length, False)
                    for (label, lane, length, horizontal), at in zip(cars, places, strict=True)
                )
                values.append(_estimate(heuristic, Board(height, width, parked, target)))
        except BaseException as error:
            fault = _fault(error)
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps([values, fault, catcher.line]), file=replies, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
