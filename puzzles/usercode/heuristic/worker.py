"""The child process in which a user's heuristic runs."""

import math
import numbers
import reprlib
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from decimal import Decimal
from types import FrameType, ModuleType
from typing import Any, ClassVar, cast

from puzzles.usercode.sandbox.host import USER_FILE, Host, MisuseError, fault_of, line_of

Heuristic = Callable[..., object]


class Adapter(ABC):
    """Turns a puzzle's states into what its heuristics are given. It is made in their process."""

    signature: ClassVar[str]

    @abstractmethod
    def __init__(self, board: Any) -> None: ...

    @abstractmethod
    def arguments(self, state: int) -> tuple[object, ...]: ...


def _heuristic_in(module: ModuleType, signature: str) -> Heuristic:
    if not callable(function := getattr(module, "heuristic", None)):
        raise MisuseError(None, f"it defines no heuristic. Add `def {signature}:`.")
    return cast(Heuristic, function)


def _estimate(heuristic: Heuristic, arguments: tuple[object, ...], signature: str) -> float:
    try:
        value = heuristic(*arguments)
    except TypeError as error:
        if line_of(error):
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

    def watch(frame: FrameType, event: str, _value: object) -> None:
        if event == "return" and frame.f_code.co_filename == USER_FILE:
            lines.append(frame.f_lineno)

    sys.setprofile(watch)
    try:
        heuristic(*arguments)
    finally:
        sys.setprofile(None)
    return lines[-1]


def main(path: str, timeout: float) -> None:
    """The first request is an adapter's class and a board. Each later one is a list of states."""
    host = Host(path, timeout)
    requests = host.requests()
    adapter_class, board = next(requests)
    adapter: Adapter = adapter_class(board)
    heuristic = None
    for states in requests:
        values, fault = list[float](), None
        try:
            heuristic = heuristic or _heuristic_in(host.load(), adapter.signature)
            for state in states:
                arguments = adapter.arguments(state)
                host.show_life()
                values.append(_estimate(heuristic, arguments, adapter.signature))
        except BaseException as error:
            fault = fault_of(error)
        host.send([values, fault, host.output.first_line])
