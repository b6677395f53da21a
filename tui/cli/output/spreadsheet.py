"""Prints rows of results as CSV."""

import csv
import sys
from collections.abc import Mapping, Sequence

from tui.printable import printable

BYTE_ORDER_MARK = "\ufeff"
"""Without this, Excel reads a file in the system's code page. Other programs may trip on it."""
_FORMULA_SIGNS = "=", "+", "-", "@"


class Spreadsheet:
    """A spreadsheet prints its headings at once, and each row as it comes."""

    def __init__(self, headings: Sequence[str], *, for_excel: bool) -> None:
        if for_excel:
            sys.stdout.write(BYTE_ORDER_MARK)
        self._headings = headings
        self._writer = csv.writer(sys.stdout, lineterminator="\n")
        self._writer.writerow(headings)

    def add(self, row: Mapping[str, object]) -> None:
        self._writer.writerow(_cell(row.get(heading)) for heading in self._headings)
        sys.stdout.flush()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = printable(value)
    if text.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{text}"  # the apostrophe keeps a spreadsheet from running it as a formula
    return text
