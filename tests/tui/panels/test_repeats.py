"""Dropping a sentence that repeats another."""

from core.words import Sentence
from tui.panels.repeats import without_repeats


def test_a_repeat_is_dropped():
    said = [Sentence("Impossible: no pair joins."), Sentence("No pair joins."), Sentence("Undo.")]
    assert without_repeats(said) == said[::2]
