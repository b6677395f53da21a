import pytest

from tui.verdicts import comparison


@pytest.mark.parametrize(
    ("a", "b", "unfinished", "verdict"),
    [
        (10, 920, "", "a expanded 92 times fewer nodes than b: 10 against 920."),
        (87, 100, "", "a expanded 13.0% fewer nodes than b: 87 against 100."),
        (0, 5, "", "a expanded no nodes at all; b expanded 5."),
        (7, 7, "", "A tie: each expanded 7 nodes."),
        (10, 50, "b", "a expanded at least 5.0 times fewer nodes than b: 10 against 50."),
        (50, 10, "b", "a decided the board, and b did not."),
        (1, 2, "ab", "No strategy decided the board."),
    ],
)
def test_a_strategy_that_gave_up_never_wins_a_comparison(a, b, unfinished, verdict):
    assert comparison({"a": a, "b": b}, frozenset(unfinished)) == verdict
