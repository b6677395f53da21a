"""Makes users' text safe to show in a terminal or a picture."""

import re

# Control characters, those that reorder or break a line, and what XML cannot hold.
_UNSAFE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Replace each unsafe character with a mark that shows. Line breaks are kept."""
    return _UNSAFE.sub("\ufffd", text.replace("\t", " "))


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))
