"""Comparing a program's output with the right one, as a judge does, and saying what differs."""

import re
from itertools import zip_longest

from puzzles.judging.running import Fault

LONGEST_QUOTE = 60


def lines_of(output: str) -> list[str]:
    """Judges overlook blanks at the end of a line and of the output."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def answers_in(output: str) -> list[str]:
    """The answers alone, without the text around them."""
    return re.findall(r"\b(?:yes|no|impossible)\b|(?<![0-9])[0-9]+(?=\s*segment)", output.lower())


def fault_in(expected: str, got: str) -> Fault | None:
    if lines_of(expected) == lines_of(got):
        return None
    only_format_differs = _bare(expected) == _bare(got) or answers_in(expected) == answers_in(got)
    return Fault.FORMAT if only_format_differs else Fault.WRONG_ANSWER


def first_difference(expected: str, got: str) -> str:
    """A sentence on the first line that differs, for output that has the right answers."""
    rights, yours = lines_of(expected), lines_of(got)
    index = next(n for n, (a, b) in enumerate(zip_longest(rights, yours)) if a != b)
    line = f"Line {index + 1}"
    if index == len(yours):
        return f"{line} is missing: the output ends before {_quoted(rights[index])}."
    right, your = rights[index] if index < len(rights) else None, yours[index]
    if right is None:
        extra = next(filter(None, yours[index:]))
        return f"{line}: the output should have ended, but goes on with {_quoted(extra)}."
    if not right:
        return f"{line}: a blank line is missing before {_quoted(your)}."
    if not your:
        return f"{line} is a blank line that should not be there."
    how = _how(right, your, rights[index + 1 :], yours[index + 1 :])
    return f"{line} is {_quoted(your)}, and should be {_quoted(right)}{how and ': '}{how}."


def _how(right: str, your: str, later_rights: list[str], later_yours: list[str]) -> str:
    if your.lower() == right.lower():
        return "upper and lower case differ"
    if f"{your}." == right:
        return "the full stop is missing"
    if your.split() == right.split() or your.replace(" ", "") == right.replace(" ", ""):
        return "the spaces differ"
    if _bare(your) == _bare(right):
        return "the punctuation differs"
    if your.replace("segment", "segments") == right:
        return "the judge says segments even for one"
    if re.sub("[0-9]+", "", your) == re.sub("[0-9]+", "", right):
        return "the numbering differs"
    if later_rights and _bare(your).startswith(_bare(right + later_rights[0])):
        return "a line break is missing"
    if your.endswith(right):
        return "a prompt or a label comes before it, and a judge wants neither"
    if your.startswith(right):
        return "there is extra text after it"
    if later_rights[:1] == [your]:
        return "a line is missing"
    if not answers_in(your) and any(later.endswith(right) for later in later_yours):
        return "prompts and debugging lines belong on standard error"
    return ""


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _quoted(line: str) -> str:
    """Escapes what would not be seen, such as a byte-order mark."""
    return repr(line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}…")
