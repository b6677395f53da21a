"""Comparing a program's output with the right one, as a judge does, and saying what differs."""

import re
from itertools import zip_longest

from puzzles.judging.running import Fault

LONGEST_QUOTE = 60
_ANSWER = re.compile(r"\b(?:yes|no|impossible)\b|(?<![0-9])[0-9]+(?=\s*segment)")


def answers_in(output: str) -> list[str]:
    """Return the answers alone, without the text around them."""
    return _ANSWER.findall(output.lower())


def fault_in(expected: str, got: str) -> Fault | None:
    """Return what a judge would find wrong with an output, if anything."""
    if _judged_lines(expected) == _judged_lines(got):
        return None
    has_same_words = _letters_and_digits(expected) == _letters_and_digits(got)
    if has_same_words or answers_in(expected) == answers_in(got):
        return Fault.FORMAT
    return Fault.WRONG_ANSWER


def first_difference(expected: str, got: str) -> str:
    """Return a sentence on the first line that differs, for output that has the right answers."""
    expected_lines = _judged_lines(expected)
    got_lines = _judged_lines(got)
    pairs = zip_longest(expected_lines, got_lines)
    index = next(index for index, (right, given) in enumerate(pairs) if right != given)
    place = f"Line {index + 1}"
    if index == len(got_lines):
        return f"{place} is missing: the output ends before {_quoted(expected_lines[index])}."
    if index == len(expected_lines):
        extra = next(line for line in got_lines[index:] if line)
        return f"{place}: the output should have ended, but goes on with {_quoted(extra)}."

    right = expected_lines[index]
    given = got_lines[index]
    if not right:
        return f"{place}: a blank line is missing before {_quoted(given)}."
    if not given:
        return f"{place} is a blank line that should not be there."
    contrast = f"{place} is {_quoted(given)}, and should be {_quoted(right)}"
    slip = _slip_in_line(right, given) or _slip_in_layout(expected_lines[index:], got_lines[index:])
    return f"{contrast}: {slip}." if slip else f"{contrast}."


def _slip_in_line(right: str, given: str) -> str | None:
    """Name the slip in a line that is nearly right."""
    if given.lower() == right.lower():
        return "upper and lower case differ"
    if f"{given}." == right:
        return "the full stop is missing"
    if given.split() == right.split() or given.replace(" ", "") == right.replace(" ", ""):
        return "the spaces differ"
    if _letters_and_digits(given) == _letters_and_digits(right):
        return "the punctuation differs"
    if given.replace("segment", "segments") == right:
        return "the judge says segments even for one"
    if re.sub("[0-9]+", "", given) == re.sub("[0-9]+", "", right):
        return "the numbering differs"
    return None


def _slip_in_layout(expected_lines: list[str], got_lines: list[str]) -> str | None:
    """Name the text that is extra or missing. Both lists start at the line that differs."""
    right, *later_right = expected_lines
    given, *later_given = got_lines
    if later_right:
        two_lines = _letters_and_digits(right + later_right[0])
        if _letters_and_digits(given).startswith(two_lines):
            return "a line break is missing"
    if given.endswith(right):
        return "a prompt or a label comes before it, and a judge wants neither"
    if given.startswith(right):
        return "there is extra text after it"
    if later_right and later_right[0] == given:
        return "a line is missing"
    if not answers_in(given) and any(line.endswith(right) for line in later_given):
        return "prompts and debugging lines belong on standard error"
    return None


def _judged_lines(output: str) -> list[str]:
    """Return the lines without the blanks that judges overlook, at their ends and at the end."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def _letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _quoted(line: str) -> str:
    """Quote the start of a line, and escape what would not be seen, such as a byte-order mark."""
    if len(line) > LONGEST_QUOTE:
        line = f"{line[:LONGEST_QUOTE]}…"
    return repr(line)
