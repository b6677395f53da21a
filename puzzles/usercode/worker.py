"""The child process in which a user's heuristic runs. It talks in lines of JSON.

It imports nothing of Gridlight's, so the user's own modules may have any names. A puzzle's adapter
is a file with `SIGNATURE`, and with `calls(request)`, which yields the arguments of each call.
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
from typing import Any, cast

USER_FILE = "<heuristic>"
"""The name that the user's code is compiled under, by which its frames are known."""


Heuristic = Callable[..., object]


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


def _run_file(path: str, name: str, compiled_as: str) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    with open(path, "rb") as source:
        exec(compile(source.read(), compiled_as, "exec"), vars(module))
    return module


def _load(path: str, signature: str) -> Heuristic:
    sys.path[0] = os.path.dirname(path)
    module = _run_file(path, "user_heuristic", USER_FILE)
    if not callable(function := getattr(module, "heuristic", None)):
        raise MisuseError(None, f"it defines no heuristic. Add `def {signature}:`.")
    return cast(Heuristic, function)


def _estimate(heuristic: Heuristic, arguments: tuple[object, ...], signature: str) -> float:
    try:
        value = heuristic(*arguments)
    except TypeError as error:
        if _user_line(traceback.extract_tb(error.__traceback__)):
            raise
        cause = f"for this puzzle it must be `def {signature}:`, but {error}."
        raise MisuseError(_first_line(heuristic), cause) from None
    if isinstance(value, numbers.Real | Decimal) and not math.isnan(number := float(value)):
        return number
    cause = f"heuristic returned {reprlib.repr(value)}, which is not a number."
    raise MisuseError(_return_line(heuristic, arguments), f"{cause} Return one on every path.")


def _first_line(heuristic: Heuristic) -> int | None:
    return getattr(getattr(heuristic, "__code__", None), "co_firstlineno", None)


def _return_line(heuristic: Heuristic, arguments: tuple[object, ...]) -> int | None:
    """Call it once more, watching where it returns from."""
    lines = [_first_line(heuristic)]

    def watch(frame: types.FrameType, event: str, _value: object) -> None:
        if event == "return" and frame.f_code.co_filename == USER_FILE:
            lines.append(frame.f_lineno)

    sys.setprofile(watch)
    try:
        heuristic(*arguments)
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


def main(adapter_path: str, path: str, timeout: float) -> None:
    adapter = _run_file(adapter_path, "gridlight_adapter", adapter_path)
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
        values, fault, rearm = list[float](), None, arm()
        try:
            heuristic = heuristic or _load(path, adapter.SIGNATURE)
            for arguments in adapter.calls(json.loads(line)):
                if time.monotonic() > rearm:
                    rearm = arm()
                values.append(_estimate(heuristic, arguments, adapter.SIGNATURE))
        except BaseException as error:
            fault = _fault(error)
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps([values, fault, catcher.line]), file=replies, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], float(sys.argv[3]))
