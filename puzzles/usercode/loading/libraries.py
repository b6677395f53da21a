"""What a plain program gets when it imports a library that is missing, draws or waits."""

import ast
import builtins
import queue
import threading
import time
from collections.abc import Iterator
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

_DRAWING = {
    *("matplotlib", "pylab", "seaborn", "plotly", "IPython", "ipywidgets"),
    *("pygame", "pyglet", "tkinter", "turtle", "curses", "colorama", "termcolor"),
}
"""These are never loaded, as they would open a window or wait for a key on every board."""


class Inert:
    """This stands in for a library that draws. Whatever is asked of it, it does nothing."""

    __all__ = ()

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def _itself(self, *_arguments: object, **_keywords: object) -> "Inert":
        return self

    __call__ = __getitem__ = __setitem__ = __or__ = __ror__ = __add__ = __radd__ = _itself

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __str__(self) -> str:
        return ""

    def __mro_entries__(self, _bases: object) -> tuple[type, ...]:
        return (Inert,)


class Unavailable:
    """This stands in for what could not be loaded. It may be named, but using it raises why."""

    __all__ = ()

    def __init__(self, error: BaseException) -> None:
        self._error = error

    def __getattr__(self, name: str) -> "Unavailable":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def _fail(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise self._error.with_traceback(None)

    __call__ = __getitem__ = __setitem__ = __iter__ = __len__ = __contains__ = _fail
    __bool__ = __index__ = __float__ = __neg__ = __lt__ = __le__ = __gt__ = __ge__ = _fail
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _fail


def why_unavailable(value: object) -> BaseException | None:
    """Return the error that a value stands in for, if it is such a stand-in."""
    return value._error if isinstance(value, Unavailable) else None


class _Impatient(queue.Queue[Any]):
    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if self.empty():
            raise queue.Empty("get() would wait for ever, as the queue is empty")
        return super().get(block=False)


class _InlineThread(threading.Thread):
    """A judge's script starts a thread only to get a deeper stack, so it can run in ours."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass


def _altered(module: ModuleType, **replacements: object) -> SimpleNamespace:
    return SimpleNamespace(**vars(module) | replacements)


_NEVER_WAITING = {
    "time": _altered(time, sleep=lambda _seconds: None),
    "threading": _altered(threading, Thread=_InlineThread),
    "queue": _altered(
        queue,
        Queue=type("Queue", (_Impatient,), {}),
        LifoQueue=type("LifoQueue", (_Impatient, queue.LifoQueue), {}),
        PriorityQueue=type("PriorityQueue", (_Impatient, queue.PriorityQueue), {}),
    ),
}


class Importer:
    """This takes the place of `__import__` for one file."""

    def __init__(self, tree: ast.Module) -> None:
        tries = [node for node in ast.walk(tree) if isinstance(node, ast.Try)]
        self._optional = {
            name for attempt in tries for statement in attempt.body for name in _imported(statement)
        }
        """The file has its own plan for when these are missing."""

    def __call__(self, name: str, *details: Any, **keywords: Any) -> object:
        if name.partition(".")[0] in _DRAWING:
            return Inert()
        if name in _NEVER_WAITING:
            return _NEVER_WAITING[name]
        try:
            return builtins.__import__(name, *details, **keywords)
        except ImportError as error:
            if name in self._optional:
                raise
            return Unavailable(error)


def _imported(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    if isinstance(statement, ast.ImportFrom):
        return [statement.module or ""]
    return []
