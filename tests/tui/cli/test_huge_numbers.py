"""A huge number on the command line is refused in words."""

import pytest


@pytest.mark.parametrize(
    "command",
    [
        "solve maze:{}",
        "solve maze:1 --steps {}",
        "solve maze:1 --limit {}",
        "solve maze:1 --jobs {}",
        "export maze:1 -o a.svg --step {}",
        "export maze:1 -o a.gif --delay {}",
        "generate maze --size 5x{}",
        "generate maze --seed {}",
        "generate link --count {}",
    ],
)
def test_a_number_of_thousands_of_digits_is_refused(cli, command):
    ran = cli(*command.format("9" * 5000).split())
    assert (ran.code, ran.out) == (2, "")
    assert "999" in ran.err
