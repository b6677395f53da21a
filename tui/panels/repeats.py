"""Keeping a screen from saying the same thing twice."""

import re
from collections.abc import Iterable

from core.words import Sentence

SAME_SHARE = 0.8


def repeats(text: str, other: str) -> bool:
    """Whether nearly all the words of a text are in the other."""
    words, others = (set(re.findall(r"\w+", each.lower())) for each in (text, other))
    return len(words & others) >= SAME_SHARE * len(words)


def without_repeats(sentences: Iterable[Sentence]) -> list[Sentence]:
    kept: list[Sentence] = []
    for sentence in sentences:
        if sentence.text and not any(repeats(sentence.text, earlier.text) for earlier in kept):
            kept.append(sentence)
    return kept
