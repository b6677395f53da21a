"""Counting the steps that `re` takes, which no profiler sees, with a matcher that works as it does.

A pattern is tried on texts that it nearly matches, in which one short piece is repeated.
"""

import random
import re
from contextlib import suppress
from re import _compiler, _parser
from typing import NamedTuple

SIZES = (4, 8, 16), (18, 36, 72)
"""The longer texts clear a pattern that only needs a few repeats to get going."""
LARGEST_BOUND = 3
"""A bound such as {1,200} is cut to this, so that short texts are already past it."""
MOST_STEPS = 30_000
SAMPLES = 30
LONGEST_PIECE = 4
CHARACTERS = " \t\"'\\,;:=.-_+*/#|()[]{}<>01aAxé\0\1→\u0301\U0001f1e6\n"
CHARACTER_KINDS = "LITERAL", "NOT_LITERAL", "IN", "ANY"
REPEAT_KINDS = "MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT"


class TooManyStepsError(Exception):
    pass


class Attack(NamedTuple):
    before: str
    piece: str
    after: str

    def text(self, repeats):
        return self.before + self.piece * repeats + self.after


class Matcher:
    """This backtracks through the tree that `re` makes of a pattern, and counts its steps."""

    def __init__(self, pattern):
        source = pattern.pattern
        if isinstance(source, bytes):
            source = source.decode("latin-1")
        self.tree = _parser.parse(source, pattern.flags)
        self._flags = pattern.flags
        self._atoms = {}
        self._groups = {}
        self._text = ""
        self.steps = 0
        self.alphabet = self._alphabet(CHARACTERS + source)

    def _alphabet(self, characters):
        """Return one character of each kind that the pattern can tell apart."""
        atoms = [self._atom(node) for node in _character_nodes(self.tree)]
        if self._flags & re.MULTILINE:
            atoms.append(re.compile("\n"))
        kinds = {}
        for character in characters:
            kinds.setdefault(tuple(bool(atom.match(character)) for atom in atoms), character)
        return "".join(kinds.values())

    def run(self, method, text):
        """Return the spans that a method of the pattern finds. `steps` then holds its work."""
        self._text = text
        self.steps = 0
        if method in ("match", "fullmatch"):
            ends = self._sequence(self.tree, 0, 0)
            end = next((end for end in ends if method == "match" or end == len(text)), None)
            return [] if end is None else [(0, end)]
        spans = []
        start = 0
        while start <= len(text) and not (spans and method == "search"):
            end = next(self._sequence(self.tree, 0, start), None)
            if end is not None:
                spans.append((start, end))
            start = max(start + 1, end or 0)
        return spans

    def _sequence(self, nodes, index, start):
        """Yield each place at which the nodes from this index on can end, in the order of `re`."""
        if index == len(nodes):
            yield start
            return
        for end in self._node(nodes.data[index], start):
            yield from self._sequence(nodes, index + 1, end)

    def _node(self, node, start):
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooManyStepsError
        kind, value = node
        match kind.name:
            case "SUBPATTERN":
                for end in self._sequence(value[-1], 0, start):
                    self._groups[value[0]] = self._text[start:end]
                    yield end
            case "BRANCH":
                for branch in value[1]:
                    yield from self._sequence(branch, 0, start)
            case "MAX_REPEAT" | "MIN_REPEAT":
                yield from self._repeat(value, start, is_lazy=kind.name == "MIN_REPEAT")
            case "POSSESSIVE_REPEAT":
                yield from _first(self._repeat(value, start, is_lazy=False))
            case "ATOMIC_GROUP":
                yield from _first(self._sequence(value, 0, start))
            case "ASSERT" | "ASSERT_NOT":
                direction, body = value
                place = start if direction > 0 else start - body.getwidth()[0]
                holds = place >= 0 and bool(_first(self._sequence(body, 0, place)))
                if holds == (kind.name == "ASSERT"):
                    yield start
            case "GROUPREF":
                if self._text.startswith(self._groups[value], start):
                    yield start + len(self._groups[value])
            case _:
                if match := self._atom(node).match(self._text, start):
                    yield match.end()

    def _repeat(self, value, start, *, is_lazy, count=0):
        least, most = _bounds(value)
        if is_lazy and count >= least:
            yield start
        if count < most:
            for end in self._sequence(value[2], 0, start):
                if end > start or count < least:
                    yield from self._repeat(value, end, is_lazy=is_lazy, count=count + 1)
        if not is_lazy and count >= least:
            yield start

    def _atom(self, node):
        """Return a real pattern for one character or one anchor, which cannot backtrack."""
        if id(node) not in self._atoms:
            alone = _parser.SubPattern(self.tree.state, [node])
            self._atoms[id(node)] = _compiler.compile(alone, self._flags)
        return self._atoms[id(node)]

    def sample(self, nodes, rng):
        """Return a random text that follows the nodes, though it may break their assertions."""
        text = ""
        for node in nodes.data:
            kind, value = node
            if kind.name == "SUBPATTERN":
                text += self.sample(value[-1], rng)
            elif kind.name == "ATOMIC_GROUP":
                text += self.sample(value, rng)
            elif kind.name == "BRANCH":
                text += self.sample(rng.choice(value[1]), rng)
            elif kind.name in REPEAT_KINDS:
                least, most = _bounds(value)
                for _ in range(rng.randint(least, min(most, least + 2))):
                    text += self.sample(value[2], rng)
            elif kind.name in CHARACTER_KINDS:
                text += rng.choice(list(filter(self._atom(node).match, self.alphabet)) or [""])
        return text


def _character_nodes(part):
    """Yield each node that stands for one character, however deep in the tree it is."""
    for item in part:
        if isinstance(item, tuple) and getattr(item[0], "name", "") in CHARACTER_KINDS:
            yield item
        elif isinstance(item, tuple | list | _parser.SubPattern):
            yield from _character_nodes(item)


def _bounds(repeat):
    least, most, _body = repeat
    return least, most if most == _parser.MAXREPEAT else min(most, max(least, LARGEST_BOUND))


def _first(ends):
    end = next(ends, None)
    return [] if end is None else [end]


def attacks_on(matcher, count):
    """Return up to `count` attacks. Each repeats a piece of a sample, and then spoils the match."""
    rng = random.Random(0)
    samples = [matcher.sample(matcher.tree, rng) or " " for _ in range(SAMPLES)]
    spoiler = matcher.alphabet.replace("\n", "")
    attacks = []
    for _ in range(count):
        sample = rng.choice(samples)
        start = rng.choice([0, rng.randrange(len(sample)), rng.randrange(len(sample))])
        stop = start + rng.choice([1, rng.randint(1, LONGEST_PIECE)])
        attacks.append(Attack(sample[:start], sample[start:stop], rng.choice(["", spoiler])))
    return list(dict.fromkeys(attacks))


def grows_in_step(small, medium, large):
    """Compare the work at three sizes, each twice the last. What it adds should only double."""
    return large - medium <= 2.5 * max(medium - small, small / 4)


def slow_text(pattern: re.Pattern, method, count):
    """Return an attack on which a method's work outgrows the text, or None if none is found."""
    matcher = Matcher(pattern)
    for attack in attacks_on(matcher, count):
        with suppress(TooManyStepsError):
            if any(_withstands(matcher, method, attack, sizes) for sizes in SIZES):
                continue
        return attack
    return None


def _withstands(matcher, method, attack, sizes):
    work = []
    for repeats in sizes:
        matcher.run(method, attack.text(repeats))
        work.append(matcher.steps)
    return grows_in_step(*work)
