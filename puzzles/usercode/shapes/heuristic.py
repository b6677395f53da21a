"""Finding a user's heuristic, calling it, and reading its answer as a number."""

import math
import numbers
import reprlib
import sys
from decimal import Decimal
from types import FrameType, ModuleType

from puzzles.usercode.shapes.errors import MisuseError, first_line_of, is_users, line_of
from puzzles.usercode.shapes.shape import UserFunction

USUAL_HEURISTIC = "heuristic"
"""This is the function that is called if the user names none."""


class UserHeuristic:
    """This is the heuristic in a user's file."""

    def __init__(self, module: ModuleType, name: str, usual_signature: str) -> None:
        signature = usual_signature.replace(USUAL_HEURISTIC, name, 1)
        function = getattr(module, name, None)
        if not callable(function):
            raise MisuseError(None, f"it defines no {name}.", f"Add `def {signature}:`.")
        self._function: UserFunction = function
        self._name = name
        self._signature = signature

    def estimate(self, arguments: tuple[object, ...]) -> float:
        """Call the heuristic. Raise `MisuseError` if it cannot be called, or gives no number."""
        try:
            value = self._function(*arguments)
        except TypeError as error:
            if line_of(error):
                raise  # It came from inside the function, so the call itself was right.
            cause = f"for this puzzle it must be `def {self._signature}:`, but {error}."
            raise MisuseError(first_line_of(self._function), cause) from None
        if isinstance(value, numbers.Real | Decimal):
            number = float(value)
            if not math.isnan(number):
                return number
        cause = f"{self._name} returned {reprlib.repr(value)}, which is not a number."
        raise MisuseError(self._return_line(arguments), cause, "Return one on every path.")

    def _return_line(self, arguments: tuple[object, ...]) -> int | None:
        """Call the heuristic once more, to see which line it returns from."""
        line = first_line_of(self._function)

        def note_return(frame: FrameType, event: str, _value: object) -> None:
            nonlocal line
            if event == "return" and is_users(frame):
                line = frame.f_lineno

        sys.setprofile(note_return)
        try:
            self._function(*arguments)
        finally:
            sys.setprofile(None)
        return line
