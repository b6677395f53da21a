"""The layouts of a judge's input, and finding those that a script can read."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from enum import IntEnum
from io import StringIO
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from puzzles.usercode.loading.files import private_files
from puzzles.usercode.shapes.errors import is_users, line_of
from puzzles.usercode.shapes.plain.notation import SEPARATORS, Form, Written

MOST_LAYOUTS = 8
MOST_LINES = 20_000
"""A script that runs so many lines on the sample has finished reading it, or never will."""
_SAMPLE_SIDE = 5

# Each part of a layout is a template, with the words that describe it.
_CASES = {"{case}": "", "1\n{case}": "a count of cases", "{case}0 0\n": "", "{case}0\n": ""}
_SIZES = {
    "": "",
    "{height} {width}\n": "the sizes",
    "{height}\n": "the size",
    "{height}\n{width}\n": "the sizes",
}
_ENDS = {
    "{rows}\n": "the rows",
    "{start}\n{goal}\n{rows}\n": "the start, the goal, the rows",
    "{start} {goal}\n{rows}\n": "the start, the goal, the rows",
    "{rows}\n{start}\n{goal}\n": "the rows, the start, the goal",
    "{rows}\n{start} {goal}\n": "the rows, the start, the goal",
}


class InputLayout(NamedTuple):
    """An input layout says what a script reads, and in which order."""

    template: str
    words: str

    @property
    def has_ends(self) -> bool:
        return "{start}" in self.template

    @property
    def has_sizes(self) -> bool:
        return "{height}" in self.template

    @property
    def has_one_size(self) -> bool:
        return self.has_sizes and "{width}" not in self.template

    def text(self, written: Written) -> str:
        return self.template.format(
            height=written.height,
            width=written.width,
            rows=written.grid,
            start=" ".join(map(str, written.start)),
            goal=" ".join(map(str, written.goal)),
        )

    def sample(self, form: Form, symbol: str) -> str:
        """Return the input for a square of one symbol, which suits either order of sizes."""
        side = _SAMPLE_SIDE
        rows = "\n".join([SEPARATORS[form].join(symbol * side)] * side)
        return self.template.format(height=side, width=side, rows=rows, start="2 2", goal="3 3")


def _layouts() -> Iterator[InputLayout]:
    """Yield each layout, those with less in them first."""
    yield InputLayout("{rows}", "the rows")  # A file may end with no line break.
    for cases, ends, sizes in product(_CASES, _ENDS, _SIZES):
        words = filter(None, (_CASES[cases], _SIZES[sizes], _ENDS[ends]))
        if sizes or (cases == "{case}" and "{start}" not in ends):
            yield InputLayout(cases.format(case=sizes + ends), ", ".join(words))
    one_line = "{height} {width} {start} {goal}\n{rows}\n"
    yield InputLayout(one_line, "the sizes, the start, the goal, the rows")


class _Fit(IntEnum):
    """How well a script took a sample. It may fail after reading, as the sample has no marks."""

    FINISHED = 0
    FAILED_LATER = 1
    PERHAPS_MISREAD = 2
    MISREAD = 3


_FITS: dict[type, _Fit] = {
    EOFError: _Fit.MISREAD,
    StopIteration: _Fit.MISREAD,
    ValueError: _Fit.PERHAPS_MISREAD,
}


class _Outcome(NamedTuple):
    """This is how one run on a sample ended."""

    fit: _Fit
    failure: tuple[type, int | None] | None = None
    """The class of what it raised, and the line."""


def readable_layouts(run: Callable[[], object]) -> list[tuple[InputLayout, list[Form]]]:
    """Return the layouts that a script reads to the end, the likeliest first, with their forms."""
    found = []
    for layout in _layouts():
        doubts = {
            form: min(_doubt(run, layout, form, symbol) for symbol in "01") for form in SEPARATORS
        }
        forms = [form for form in SEPARATORS if doubts[form] < math.inf]
        forms.sort(key=doubts.__getitem__)
        if forms:
            found.append((doubts[forms[0]], layout, forms))
    found.sort(key=lambda entry: entry[0])
    return [(layout, forms) for _, layout, forms in found[:MOST_LAYOUTS]]


def _doubt(run: Callable[[], object], layout: InputLayout, form: Form, symbol: str) -> float:
    """A script may read all of its input at once, so see too whether it misses the last line."""
    sample = layout.sample(form, symbol)
    outcome = _outcome(run, sample)
    if outcome.fit is _Fit.MISREAD:
        return math.inf
    if not layout.has_sizes:
        return outcome.fit
    without_last_line = sample.rstrip().rpartition("\n")[0] + "\n"
    misses_it = _outcome(run, without_last_line) != outcome
    return outcome.fit if misses_it else outcome.fit + len(_Fit)


def _outcome(run: Callable[[], object], sample: str) -> _Outcome:
    outcome = _Outcome(_Fit.FINISHED)
    with redirect_stdout(StringIO()), private_files(sample) as inputs:
        try:
            with _line_limit():
                run()
        except ImportError:  # The probes will meet this too, and report it.
            return _Outcome(_Fit.FAILED_LATER)
        except (Exception, _TooManyLines) as error:
            fit = _FITS.get(type(error), _Fit.FAILED_LATER)
            outcome = _Outcome(fit, (type(error), line_of(error)))
    return outcome if any(stream.is_used_up() for stream in inputs) else _Outcome(_Fit.MISREAD)


class _TooManyLines(BaseException):
    """This is not an `Exception`, so that the script's own handlers let it pass."""


@contextmanager
def _line_limit() -> Iterator[None]:
    lines = 0

    def count(frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise _TooManyLines
        return count if is_users(frame) else None

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(earlier)
