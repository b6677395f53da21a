"""Additions to argparse: tidy help, warnings for repeated options, and our kinds of value."""

import math
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from rich_argparse import RawDescriptionRichHelpFormatter

from core.words import capitalised
from puzzles.shared.option import positive_number, whole_number

T = TypeVar("T")

SHORTEST_DELAY = 20
"""Browsers slow a GIF down if it asks for fewer milliseconds than this between frames."""
LONGEST_DELAY = 60_000
MOST_SECONDS = 10**9


class _Formatter(RawDescriptionRichHelpFormatter):
    help_markup = False
    text_markup = False
    group_name_formatter = capitalised


class _StoreLast(Action):
    """Stores a value, notes it in `args.given`, and warns if it takes the place of another."""

    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: object, flag: str | None = None
    ) -> None:
        given = vars(args).setdefault("given", {})
        if flag:
            first_value = given.setdefault(self.dest, value)
            if value != first_value:
                name = self.option_strings[-1]
                add_warning(args, f"{name} is given twice, and only the last is used.")
        setattr(args, self.dest, value)


class Parser(ArgumentParser):
    def __init__(self, *args: Any, **options: Any) -> None:
        options["formatter_class"] = _Formatter
        super().__init__(*args, **options)
        self._positionals.title = "arguments"
        for name in None, "store":
            self.register("action", name, _StoreLast)


def add_warning(args: Namespace, warning: str) -> None:
    args.warnings = [*getattr(args, "warnings", []), warning]


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Keep a `ValueError`'s own words, which argparse would replace with "invalid value"."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


whole = checked(whole_number)
positive = checked(positive_number)


def step(text: str) -> float:
    """Read the number of a step. The word "end" gives infinity."""
    if text.lower() == "end":
        return math.inf
    try:
        return whole_number(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 up, or end") from None


def delay(text: str) -> int:
    milliseconds = whole(text)
    if not SHORTEST_DELAY <= milliseconds <= LONGEST_DELAY:
        raise ArgumentTypeError(
            f"{text!r} is not a number of milliseconds from {SHORTEST_DELAY} to {LONGEST_DELAY}"
        )
    return milliseconds


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < MOST_SECONDS:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
