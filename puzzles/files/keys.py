"""Reading the `key: value` lines above a grid."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.board import RuleError
from core.words import join_words
from puzzles.files.writing import COMMON_KEYS, VERSION
from puzzles.registry import PUZZLES, all_options, option_named
from puzzles.shared.errors import BoardError
from puzzles.shared.option import LONGEST_EXCERPT, excerpt
from puzzles.shared.text.lines import SEPARATOR, Line, Lines
from puzzles.shared.text.words import has_list, unescape_quotes, words

FREE_TEXT_KEYS = "name", "note"

_KEY_LINE = re.compile(r"\s*([A-Za-z][A-Za-z_-]*)\s*([:：=])(.*)")
_QUOTED_KEY_LINE = re.compile(r'\s*"([A-Za-z]+\s*:(?:[^"]|"")+)"[\s,;]*')
_QUOTED_VALUE = re.compile(r'"((?:[^"]|"")+)"')
_SEPARATORS_AS_VALUES = " ,", " ;", ' "'
_LIKENESS_OF_TYPO = 0.8
_LIKENESS_FOR_HINT = 0.7


class Key(NamedTuple):
    """A key is one line of a board's header."""

    line: Line
    name: str
    value: str


def is_known_key(name: str) -> bool:
    return name in COMMON_KEYS or option_named(name) is not None


def has_known_key(keys: Sequence[Key]) -> bool:
    return any(is_known_key(key.name) for key in keys)


def is_near_a_key(word: str) -> bool:
    """Return whether a word may well be a mistyped key."""
    return _nearest_key(word, _LIKENESS_OF_TYPO) is not None


def _known_keys() -> list[str]:
    return [*COMMON_KEYS, *all_options()]


def _nearest_key(word: str, least_likeness: float) -> str | None:
    from difflib import get_close_matches  # It is slow to load, and few files have a typo.

    matches = get_close_matches(word[:LONGEST_EXCERPT], _known_keys(), n=1, cutoff=least_likeness)
    return matches[0] if matches else None


def key_and_value(text: str) -> tuple[str, str] | None:
    """Return the name and the value on a line such as `steps: 4`, or None for another line."""
    if '"' in text and (quoted := _QUOTED_KEY_LINE.fullmatch(text)):
        text = unescape_quotes(quoted[1])
    match = _KEY_LINE.fullmatch(text)
    if not match:
        return None
    name, sign, rest = match.groups()
    name = name.lower()
    if name in FREE_TEXT_KEYS:
        return name, rest.strip()
    # A program's assignment, such as `grid = [` or `size = 5`, is not a key.
    if has_list(rest) and not option_named(name):
        return None
    if sign == "=" and not is_known_key(name):
        return None
    return name, _value_in(rest)


def _value_in(text: str) -> str:
    """Return the value in what follows a colon, without a spreadsheet's quotes and padding."""
    value = text.strip()
    if quoted := _QUOTED_VALUE.fullmatch(value):
        return unescape_quotes(quoted[1]).strip()
    if text in _SEPARATORS_AS_VALUES:
        return value
    return value.strip(' \t,;"')


def key_without_colon(text: str, next_text: str) -> tuple[str, str] | None:
    """Read a line such as `steps 4`, if its value is valid and it cannot be a row of words."""
    line_words = words(text)
    if len(line_words) < 2:
        return None
    name = line_words[0].lower()
    value = " ".join(line_words[1:])
    if name == "puzzle" and value.lower() in PUZZLES:
        return name, value
    option = option_named(name)
    if not option:
        return None
    takes_any_word = option.type is str and not option.choices
    may_be_row = len(line_words) > 2 or len(words(next_text)) == 2
    if takes_any_word and may_be_row:
        return None
    try:
        option.parse(value)
    except RuleError:
        return None
    return name, value


def checked_keys(lines: Lines, keys: Sequence[Key]) -> dict[str, Key]:
    """Return the keys by name, or raise `BoardError` for one that is unknown or given twice."""
    checked: dict[str, Key] = {}
    # The version goes first, since a later one may well have keys that we do not know.
    for key in sorted(keys, key=lambda key: key.name != "format"):
        if key.name == "format" and key.value != str(VERSION):
            version = key.value[:LONGEST_EXCERPT]
            cause = f"this is format {version}, and this Gridlight reads format {VERSION}."
            raise lines.error(key.line, cause, "Upgrade Gridlight to open it.")
        if not is_known_key(key.name):
            raise _unknown_key(lines, key)
        if key.name in checked:
            cure = f"Remove one, or put {SEPARATOR} between boards."
            raise lines.error(key.line, f"{key.name} is given twice.", cure)
        checked[key.name] = key
    return checked


def _unknown_key(lines: Lines, key: Key) -> BoardError:
    nearest = _nearest_key(key.name, _LIKENESS_FOR_HINT)
    hint = f"Did you mean {nearest}?" if nearest else f"The keys are {join_words(_known_keys())}."
    cause = f"{excerpt(key.name)} is not a key."
    return lines.error(key.line, cause, f"{hint} Correct or remove it.")
