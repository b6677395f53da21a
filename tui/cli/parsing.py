"""What argparse lacks: tidy help, warnings for repeated options, and our kinds of value."""

import math
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any, TypeVar

from rich_argparse import RawDescriptionRichHelpFormatter

from core.words import capitalised
from puzzles.shared.option import positive_number, whole_number

T = TypeVar("T")


class _Formatter(RawDescriptionRichHelpFormatter):
    help_markup = text_markup = False
    group_name_formatter = capitalised


class _StoreLast(Action):
    """Stores a value as usual, and warns if it takes the place of another."""

    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: object, flag: str | None = None
    ) -> None:
        given = vars(args).setdefault("given", {})
        if flag and given.setdefault(self.dest, value) != value:
            warn(args, f"{self.option_strings[-1]} is given twice, and only the last is used.")
        setattr(args, self.dest, value)


class Parser(ArgumentParser):
    def __init__(self, *args: Any, **options: Any) -> None:
        options["formatter_class"] = _Formatter
        super().__init__(*args, **options)
        self._positionals.title = "arguments"
        for name in None, "store":
            self.register("action", name, _StoreLast)


def warn(args: Namespace, warning: str) -> None:
    args.warnings = [*getattr(args, "warnings", []), warning]


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Keep a `ValueError`'s own words, which argparse would replace with "invalid value"."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


whole, positive = checked(whole_number), checked(positive_number)


def step(text: str) -> float:
    try:
        return math.inf if text.lower() == "end" else whole_number(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 up, or end") from None


def delay(text: str) -> int:
    # Browsers slow a GIF down if it asks for less.
    if not 20 <= (milliseconds := whole(text)) <= 60_000:
        raise ArgumentTypeError(f"{text!r} is not a number of milliseconds from 20 to 60000")
    return milliseconds


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < 10**9:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return number
