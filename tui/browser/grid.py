"""A section's grid: which items it shows, which is selected, and how far it has scrolled."""

from collections.abc import Sequence
from math import ceil
from time import perf_counter

from tui.browser.section import Item, Section

SLICE_SECONDS = 0.02
MOST_DIGITS = 9


class Grid:
    """A grid shows all of a section's items, or those that match a query.

    A place counts among the items on show, and an index among all those of the section.
    """

    def __init__(self, section: Section) -> None:
        self.section = section
        self.query = ""
        self.place = section.suggestion
        """The place of the selected item."""
        self.columns = 1
        self.rows = 1
        self.top_row = 0
        self._matches: list[int] = []
        self._searched = 0
        """How many items have been compared with the query."""

    @property
    def indexes(self) -> Sequence[int]:
        """The indexes of the items on show, whether or not they are in view."""
        return self._matches if self.query else range(len(self.section))

    @property
    def selected(self) -> Item | None:
        if self.place >= len(self.indexes):
            return None
        return self.section.item(self.indexes[self.place])

    @property
    def places_in_view(self) -> range:
        return range(self.top_row * self.columns, min(self._end_of_view, len(self.indexes)))

    @property
    def rows_in_view(self) -> range:
        return range(self.top_row, min(self.top_row + self.rows, self.row_count))

    @property
    def _end_of_view(self) -> int:
        return (self.top_row + self.rows) * self.columns

    @property
    def row_count(self) -> int:
        return ceil(len(self.indexes) / self.columns)

    # Moving.

    def fit(self, columns: int, rows: int) -> None:
        """Take the shape that the screen has room for."""
        if (columns, rows) != (self.columns, self.rows):
            self.columns = columns
            self.rows = rows
            self.top_row = max(0, self.place // columns - (rows - 1) // 2)
            self.select(self.place)

    def select(self, place: int) -> None:
        """Select the item nearest to a place, and scroll it into view."""
        self.place = max(0, min(place, len(self.indexes) - 1))
        row = self.place // self.columns
        last_top_row = max(0, self.row_count - self.rows)
        self.top_row = max(row - self.rows + 1, min(self.top_row, row, last_top_row))

    def move(self, rows: int) -> None:
        """Move the selection down its column, or up it, as far as there are rows."""
        row, column = divmod(self.place, self.columns)
        row = max(0, min(row + rows, self.row_count - 1))
        self.select(row * self.columns + column)

    def scroll(self, rows: int) -> None:
        """Move the view, and the selection only if it would be left behind."""
        self.top_row = max(0, min(self.top_row + rows, self.row_count - self.rows))
        row = self.place // self.columns
        row_in_view = max(self.top_row, min(row, self.top_row + self.rows - 1))
        self.move(row_in_view - row)

    # Finding.

    def find(self, query: str) -> None:
        """Show only what matches. With no query, show all, and keep the same item selected."""
        index = self.indexes[self.place] if self.place < len(self.indexes) else 0
        self.query = query
        self._matches = []
        self._searched = 0
        self.select(0 if query else index)
        self.read_on()

    @property
    def _number_sought(self) -> int | None:
        digits = self.query.strip().lstrip("#").replace(",", "")
        return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else None

    def _search_next(self) -> None:
        index = self._searched
        self._searched += 1
        number = self._number_sought
        if number is None:
            is_match = self.query.strip().casefold() in self.section.name_of(index).casefold()
        else:
            is_match = number == index + 1
        if is_match:
            self._matches.append(index)

    # Reading.

    @property
    def is_reading(self) -> bool:
        """Whether there may be more to put in view, or in the row below it."""
        if len(self.indexes) >= self._end_of_view + self.columns:
            return False
        if self._number_sought is not None and self._searched >= self._number_sought:
            return False
        return self._has_unsearched or not self.section.is_whole

    @property
    def _has_unsearched(self) -> bool:
        return bool(self.query) and self._searched < len(self.section)

    def read_on(self) -> bool:
        """Read and search for a moment, and return whether there was anything to do."""
        was_reading = self.is_reading
        deadline = perf_counter() + SLICE_SECONDS
        while self.is_reading and perf_counter() < deadline:
            if self._has_unsearched:
                self._search_next()
            else:
                self.section.read_next()
        return was_reading
