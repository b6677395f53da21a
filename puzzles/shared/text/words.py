"""The words, numbers and characters that one line of text holds."""

import re
from collections import Counter
from functools import lru_cache

from puzzles.shared.numbers import all_integers

NUMBER = re.compile(r"[-+]?([0-9]{1,100}(\.0*)?|[0-9](\.[0-9]{1,20})?[eE]\+[0-9]{2})")
"""This matches a whole number, also as spreadsheets and NumPy write one."""
WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\x7f]{2}")
"""This finds the start of a word: two letters in a row, or two characters that are not ASCII."""

_BLANKS_AMONG_NUMBERS = ".", "-", "_"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_ACCENT_OR_SKIN_TONE = "[\u0300-\u036f\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]"
_JOINED_EMOJI = "\u200d."
_GLYPH = re.compile(f"{_FLAG}|.(?:{_ACCENT_OR_SKIN_TONE}|{_JOINED_EMOJI})*")


def glyphs(text: str) -> list[str]:
    """Split the text into the pieces that each show as one character."""
    return list(text) if text.isascii() else _GLYPH.findall(text)


def words(text: str) -> list[str]:
    """Split a line at spaces, commas, semicolons and quotes. Blank cells are lost."""
    return text.replace(",", " ").replace(";", " ").replace('"', " ").split()


def integers(text: str) -> list[int]:
    """Return the integers on a line, or an empty list if the line has anything else."""
    return all_integers(words(text))


@lru_cache(maxsize=4096)
def respelled(word: str) -> str:
    """Give each number one spelling, so that 1, 01, 1.0 and 1e+00 are the same."""
    if not NUMBER.fullmatch(word):
        return word
    has_exponent = "+" in word[1:]
    if not has_exponent:
        whole_part = word.partition(".")[0]
        return str(int(whole_part))
    number = float(word)
    return str(int(number)) if number.is_integer() else word


def is_numeric(text: str) -> bool:
    """Return whether the text holds only whole numbers and the usual marks for a blank."""
    for word in words(text):
        if word not in _BLANKS_AMONG_NUMBERS and not NUMBER.fullmatch(word):
            return False
    return True


def is_mostly_numeric(word_counts: Counter[str]) -> bool:
    """Return whether over half of the words are numeric. A dot does not count as one."""
    numeric = sum(count for word, count in word_counts.items() if word != "." and is_numeric(word))
    return 2 * numeric > word_counts.total()


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def has_list(text: str) -> bool:
    """Return whether the text has a bracket that may open a program's list."""
    return "[" in text or "{" in text


def quoted(cell: str) -> str:
    """Put a cell in quotes, as a spreadsheet does."""
    return '"' + cell.replace('"', '""') + '"'


def unescape_quotes(text: str) -> str:
    """Undo the doubling of quotes in a text that stood between quotes."""
    return text.replace('""', '"')
