"""Small pieces of the sentences that Gridlight says."""

from collections.abc import Iterable
from typing import NamedTuple


class Sentence(NamedTuple):
    text: str
    tone: str = ""
    """How to show it: good, bad, warning, accent, faint or strong."""


def format_cell(cell: tuple[int, int]) -> str:
    return f"({cell[0]},{cell[1]})"


def plural(number: float, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    """Such as "A, B and C"."""
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def format_cost(cost: float) -> str:
    """To one decimal place, and none if it is whole."""
    return f"{cost:,.1f}".removesuffix(".0") if cost % 1 else f"{cost:,.0f}"


def join_sentences(*sentences: str) -> str:
    """The sentences as one text, leaving out any that is empty."""
    return " ".join(sentence for sentence in sentences if sentence)
