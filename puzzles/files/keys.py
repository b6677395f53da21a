"""The `key: value` lines above a grid."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from core.board import RuleError
from core.words import join_words
from puzzles.registry import PUZZLES, all_options
from puzzles.shared.option import RACE_KEYS
from puzzles.shared.text.cells import words
from puzzles.shared.text.lines import SEPARATOR, Line, Lines

VERSION = 1
COMMON_KEYS = "format", "puzzle", "name", "note", *RACE_KEYS
_KEY_LINE = re.compile(r"\s*([A-Za-z][A-Za-z_-]*)\s*([:：=])(.*)")
_QUOTED_KEY_LINE = re.compile(r'\s*"([A-Za-z]+\s*:(?:[^"]|"")+)"[\s,;]*')
_QUOTED_VALUE = re.compile(r'"((?:[^"]|"")+)"')


class Key(NamedTuple):
    line: Line
    name: str
    value: str


def known_keys() -> list[str]:
    return [*COMMON_KEYS, *all_options()]


def key_and_value(text: str) -> tuple[str, str] | None:
    if quoted := _QUOTED_KEY_LINE.fullmatch(text):
        text = quoted[1].replace('""', '"')
    if not (match := _KEY_LINE.fullmatch(text)):
        return None
    key, value = match[1].lower(), match[3].strip()
    if key in ("name", "note"):
        return key, value
    is_assignment = key not in all_options() and ("[" in value or "{" in value)
    if is_assignment or (match[2] == "=" and key not in known_keys()):
        return None
    if quoted := _QUOTED_VALUE.fullmatch(value):
        return key, quoted[1].replace('""', '"').strip()
    # Separators round a value are a spreadsheet's padding, unless one is the whole value.
    return key, value if match[3] in (" ,", " ;", ' "') else value.strip(' \t,;"')


def key_without_colon(text: str, following: str) -> tuple[str, str] | None:
    """Such as `steps 4`, if its value is valid and it cannot be a row of words."""
    key, *values = words(text) or [""]
    key, value = key.lower(), " ".join(values)
    if key == "puzzle" and value.lower() in PUZZLES:
        return key, value
    if not (values and (option := all_options().get(key))):
        return None
    if option.type is str and not option.choices and (values[1:] or len(words(following)) == 2):
        return None
    try:
        option.parse(value)
    except RuleError:
        return None
    return key, value


def is_near_a_key(word: str) -> bool:
    return bool(get_close_matches(word[:40], known_keys(), n=1, cutoff=0.8))


def checked_header(lines: Lines, keys: Sequence[Key]) -> dict[str, Key]:
    header: dict[str, Key] = {}
    # The version goes first, since a later one may well have keys that we do not know.
    for key in sorted(keys, key=lambda key: key.name != "format"):
        line, name, value = key
        if name == "format" and value != str(VERSION):
            cause = f"this is format {value[:40]}, and this Gridlight reads format {VERSION}."
            raise lines.error(line, f"{cause} Upgrade Gridlight to open it.")
        if name not in known_keys():
            near = get_close_matches(name[:40], known_keys(), n=1, cutoff=0.7)
            hint = (
                f"Did you mean {near[0]}?" if near else f"The keys are {join_words(known_keys())}."
            )
            raise lines.error(line, f"{name[:40]!r} is not a key. {hint} Correct or remove it.")
        if name in header:
            message = f"{name} is given twice. Remove one, or put {SEPARATOR} between boards."
            raise lines.error(line, message)
        header[name] = key
    return header
