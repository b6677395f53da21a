"""Rows of results as CSV."""

import csv
import sys
from collections.abc import Mapping, Sequence

from tui.printable import printable

_FORMULA_SIGNS = "=", "+", "-", "@"


class Spreadsheet:
    """Prints its headings at once, and each row as it comes."""

    def __init__(self, headings: Sequence[str]) -> None:
        self._headings, self._writer = headings, csv.writer(sys.stdout, lineterminator="\n")
        self._writer.writerow(headings)

    def add(self, row: Mapping[str, object]) -> None:
        self._writer.writerow(_cell(row.get(heading)) for heading in self._headings)
        sys.stdout.flush()


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text
