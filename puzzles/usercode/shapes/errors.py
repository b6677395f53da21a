"""Telling where in a user's file an exception came from, and what it means."""

import dis
import re
import sys
import traceback
from importlib.util import find_spec
from types import FrameType
from typing import NamedTuple

from core.running.platform import IN_BROWSER
from puzzles.usercode.loading.source import NotebookError

USER_FILE = "<yours>"
"""The user's code is compiled under this name, by which its frames are known."""
LONGEST_MESSAGE = 300

_SIGNS_OF_PYTHON_2 = re.compile(
    r"invalid decimal literal|leading zeros in decimal|"
    r"Missing parentheses in call|multiple exception types must be|inconsistent use of tabs"
    r"|name '(xrange|raw_input|cmp|unicode|basestring)' is not"
    r"|attribute '(has_key|iter[a-z]+s|maxint)'"
    r"|No module named '(Queue|sets|cStringIO|Tkinter)'"
)

_PACKAGES = {
    "cv2": "opencv-python",
    "PIL": "pillow",
    **{name: name for name in ("numpy", "scipy", "pandas", "networkx", "numba", "matplotlib")},
    **{name: name for name in ("sortedcontainers", "heapdict", "pyamaze", "tqdm")},
}
"""The package that holds each well-known module. Any other module may be the user's own."""


class MisuseError(Exception):
    """The user's file does not offer what was asked for, or not in a form that can be used."""

    def __init__(self, line: int | None, cause: str, cure: str = "") -> None:
        super().__init__(f"{cause} {cure}" if cure else cause)
        self.line = line


class NotAStateError(TypeError):
    """The user's code passed something else where a state is needed."""


class NotSuppliedError(AttributeError):
    """The user's code asked for a part of its course that we do not stand in for."""

    def __init__(self, name: str, owner: str, examples: str) -> None:
        cause = f"your code uses {name}, which Gridlight's {owner} does not have."
        super().__init__(f"{cause} It has such methods as {examples}.")


class Diagnosis(NamedTuple):
    """A diagnosis says what went wrong, and at which line of the user's file."""

    line: int | None
    message: str
    needs_other_environment: bool = False
    """The code may well be right where it was meant to run, as with a module that we lack."""


def is_users(frame: FrameType) -> bool:
    return frame.f_code.co_filename == USER_FILE


def first_line_of(function: object) -> int | None:
    """Return the line at which a function is defined, or None for another kind of callable."""
    code = getattr(function, "__code__", None)
    return getattr(code, "co_firstlineno", None)


def line_of(error: BaseException) -> int | None:
    """Return the last line of the user's file that an exception passed through."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if is_users(frame)]
    return lines[-1] if lines else None


def message_of(error: BaseException) -> str:
    return str(error)[:LONGEST_MESSAGE]


def diagnose(error: BaseException) -> Diagnosis:
    """Explain an exception that came from loading or calling the user's code."""
    if isinstance(error, MisuseError):
        return Diagnosis(error.line, str(error))
    if isinstance(error, NotebookError):
        return Diagnosis(None, str(error))
    if isinstance(error, NotSuppliedError):
        return Diagnosis(line_of(error), str(error), needs_other_environment=True)

    syntax_error = _syntax_error_in_file(error)
    line = syntax_error.lineno if syntax_error else line_of(error)
    summary = summary_of(error)
    if _SIGNS_OF_PYTHON_2.search(summary):
        cause = f"this looks like Python 2 ({summary.replace(USER_FILE + ', ', '')})."
        cure = "Gridlight runs only Python 3, so convert it, as with 2to3."
        return Diagnosis(line, f"{cause} {cure}", needs_other_environment=True)
    if syntax_error:
        return Diagnosis(line, f"this is not valid Python: {syntax_error.msg}. Correct that line.")
    if isinstance(error, ModuleNotFoundError):
        cause = f"your code needs the module {error.name}, which was not found."
        cure = _cure_for_missing(error.name or "")
        return Diagnosis(line, f"{cause} {cure}", needs_other_environment=True)
    is_import = isinstance(error, ImportError)
    return Diagnosis(line, f"your code raised {summary}.", needs_other_environment=is_import)


def _cure_for_missing(module: str) -> str:
    package = _PACKAGES.get(module.partition(".")[0])
    if IN_BROWSER and package:
        return "The site has only Python's standard library, so check this file on a desktop."
    if IN_BROWSER:
        return "If it is a file of yours, drop both files on the page together."
    if package:
        return f"Install it for Gridlight with: {_install_command(package)}"
    return "Put it beside your file or in the current folder, or install it."


def _install_command(package: str) -> str:
    """Return a command for the Python that runs Gridlight, which has no pip if uv made it."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if find_spec("pip"):
        return f"{python} -m pip install {package}"
    if "pipx" in sys.prefix:
        return f"pipx inject gridlight {package}"
    return f"uv pip install --python {python} {package}"


def _syntax_error_in_file(error: BaseException) -> SyntaxError | None:
    if isinstance(error, SyntaxError) and error.filename == USER_FILE:
        return error
    return None


def summary_of(error: BaseException) -> str:
    """Return an exception's type and message, as the last line of a traceback gives them."""
    kind = TypeError if isinstance(error, NotAStateError) else type(error)
    return f"{kind.__name__}: {message_of(error)}".removesuffix(": ").rstrip(".")


def is_stub(error: BaseException) -> bool:
    """Tell whether this is a course's way of saying that a function has yet to be written."""
    if isinstance(error, NotImplementedError):
        return True
    functions = (frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__))
    return any(name.replace("_", "").lower() == "raisenotdefined" for name in functions)


def is_deliberate(error: BaseException) -> bool:
    """Tell whether this is an exit or the user's own `raise`, which can both mean "no path"."""
    innermost = error.__traceback__
    if isinstance(error, SystemExit) or innermost is None:
        return True
    while innermost.tb_next:
        innermost = innermost.tb_next
    opcode = innermost.tb_frame.f_code.co_code[innermost.tb_lasti]
    return is_users(innermost.tb_frame) and dis.opname[opcode] == "RAISE_VARARGS"
