"""Reading the numbers that users write."""

import pytest

from puzzles.shared.numbers import all_integers, decimal, integer


def test_plain_numbers_are_read():
    assert [integer(text) for text in ("0", "-12", "007")] == [0, -12, 7]
    assert all_integers(["1", "-2"]) == [1, -2]
    assert [decimal(text, 2) for text in ("1.5", ".5", "2", "2.1")] == [1.5, 0.5, 2, None]


@pytest.mark.parametrize("text", ["9" * 5000, "²", "٣", "1_0", "1e999", "nan", "inf", "", "1\n"])
def test_what_python_would_take_or_choke_on_is_no_number(text):
    assert integer(text) is None
    assert decimal(text, 1000) is None
    assert all_integers(["1", text]) == []
