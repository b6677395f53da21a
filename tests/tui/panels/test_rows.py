"""Laying out the rows of a panel."""

from tui.frame import Row
from tui.panels.rows import in_columns


def test_a_flat_panel_uses_columns():
    rows = [Row(letter) for letter in "abcd"]
    assert [row.text for row in in_columns(rows, 78, 2)] == ["a  c", "b  d"]
    assert in_columns(rows, 78, 4) == rows
