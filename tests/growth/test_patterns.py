"""No regular expression in the source does work that outgrows its text."""

import re
from pathlib import Path

import pytest
from hypothesis import settings

from tests.growth.backtracking import Matcher, attacks_on, slow_text
from tests.growth.patterns import uses_in

ATTACKS = settings().max_examples


@pytest.fixture(scope="module")
def uses():
    return uses_in(Path(__file__).parents[2])


def test_every_pattern_keeps_in_step_with_its_text(uses):
    assert len(uses) > 50
    attacks = {use: slow_text(use.pattern, use.method, ATTACKS) for use in uses}
    assert {use: attack for use, attack in attacks.items() if attack} == {}


def test_the_counting_matcher_finds_what_re_finds(uses):
    for place, pattern, method in uses:
        if isinstance(pattern.pattern, bytes):
            continue
        if method not in ("match", "fullmatch"):
            method = "search"
        matcher = Matcher(pattern)
        for attack in attacks_on(matcher, 20):
            text = attack.text(1)  # This is too short for a bound that was cut to matter.
            match = getattr(pattern, method)(text)
            assert matcher.run(method, text) == ([match.span()] if match else []), (place, text)


@pytest.mark.parametrize(
    ("method", "pattern"),
    [
        ("fullmatch", r"(\S)(?:[^|]*\1)+"),  # This once hung on a row of dashes.
        ("findall", r"\{\{(.*?)\}\}"),
        ("fullmatch", r"\s*[0-9]+[\s,;]+(.+?)" + r"[\s,;]+(-?[0-9]{1,9})" * 6),
        ("match", r"\s*(enter|leave)[\s:]*[(\[]?\s*(-?[0-9]{1,9})"),
        ("fullmatch", r"[0-9]*\.?[0-9]+"),
        ("fullmatch", r"\s*(```+|~~~+)\s*[\w-]*\s*"),
        ("fullmatch", r'\s*"?(//.*|#(\s[^#]*)?)[",;]*'),
        ("sub", r"\|?\s*(?:=|(?<=[\s|])-+)?[>→].*$"),
        ("search", r"(?m)^\s*package\s"),
    ],
)
def test_patterns_that_are_known_to_be_slow_are_caught(method, pattern):
    assert slow_text(re.compile(pattern), method, ATTACKS)
