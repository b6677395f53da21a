import pytest

from puzzles.judging.output import first_difference

PAIRS = "Board #1:\nPair 1: 1 segments.\n\nBoard #2:\nPair 1: impossible.\n\n"


@pytest.mark.parametrize(
    ("got", "line", "how"),
    [
        (PAIRS.replace("Pair", "pair"), 2, "case"),
        (PAIRS.replace("e.", "e"), 5, "full stop"),
        (PAIRS.replace("\n\n", "\n"), 3, "blank line is missing"),
        (PAIRS.replace(":\n", ":\n\n"), 2, "should not be there"),
        (PAIRS.replace(":\n", ": "), 1, "line break"),
        (PAIRS.replace(": ", ":"), 2, "spaces"),
        (PAIRS.replace("#", ""), 1, "punctuation"),
        (PAIRS.replace("#2", "#1"), 4, "numbering"),
        (PAIRS.replace("segments", "segment"), 2, "even for one"),
        (PAIRS.replace("Board #1:\n", ""), 1, "a line is missing"),
        (f"Size? {PAIRS}", 1, "prompt"),
        (f"Size?\n{PAIRS}", 1, "standard error"),
        (f"{PAIRS}Bye", 6, "goes on with 'Bye'"),
    ],
)
def test_a_format_fault_says_what_differs(got, line, how):
    sentence = first_difference(PAIRS, got)
    assert sentence.startswith(f"Line {line}")
    assert how in sentence
