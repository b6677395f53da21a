"""An author's mistakes, each tied to the line of the lesson that holds it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches

from core.board import RuleError
from core.words import join_words

LEAST_LIKENESS = 0.75
"""A word must be this much like a known one to be taken for a misspelling of it."""


class MistakeError(Exception):
    """A mistake keeps a page from being built. The other pages are still checked."""

    def __init__(self, line: int, cause: str, cure: str = "") -> None:
        super().__init__(line, cause, cure)
        self.line = line
        self.cause = cause
        self.cure = cure


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Turn any `ValueError` into a mistake at this line."""
    try:
        yield
    except RuleError as error:
        raise MistakeError(line, error.cause, error.cure) from None
    except ValueError as error:
        raise MistakeError(line, str(error)) from None


def likely_meant(word: str, known: Sequence[str]) -> str | None:
    """Return the known word that this one is, or seems to be a misspelling of."""
    matches = get_close_matches(word, known, n=1, cutoff=LEAST_LIKENESS)
    return matches[0] if matches else None


def not_one_of(word: str, what: str, known: Sequence[str]) -> RuleError:
    """Return the error for an unknown word. It suggests a known one, or else lists them all."""
    meant = likely_meant(word, known)
    cure = f"Did you mean {meant}?" if meant else f"Use {join_words(known, 'or')}."
    return RuleError(f"{word[:40]!r} is not {what}.", cure)
