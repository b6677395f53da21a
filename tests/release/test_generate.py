"""A seed keeps its boards."""

import pytest

from puzzles import loads
from tests.release.recorded import DATA

LAYOUT = "0 1 1 0\n1 1 1 1\n1 1 1 1\n0 1 1 0\n"
COMMANDS = {
    "maze-default": "maze --seed 1",
    "maze-count": "maze --size 5x6 --count 3 --seed 2",
    "maze-scatter": "maze --style scatter --answer yes --size 6x6 --seed 3",
    "maze-perfect": "maze --style perfect --size 7x9 --seed 4",
    "maze-braided": "maze --style braided --size 7x9 --seed 5",
    "maze-no": "maze --answer no --size 5x5 --count 2 --seed 6",
    "maze-braided-no": "maze --style braided --answer no --seed 7",
    "maze-steps": "maze --steps 10 --size 5x5 --seed 8",
    "link-default": "link --seed 1",
    "link-count": "link --size 4x6 --count 3 --seed 2",
    "link-kinds": "link --size 4x4 --kinds 3 --seed 3",
    "link-closed": "link --size 4x6 --border closed --seed 4",
    "link-gravity": "link --size 4x6 --gravity on --seed 5",
    "link-closed-gravity": "link --size 4x4 --border closed --gravity on --seed 6",
    "link-layout": "link --layout layout.txt --seed 7",
    "traffic-moves": "traffic --moves 6 --seed 1",
    "traffic-count": "traffic --moves 7 --count 3 --seed 2",
    "traffic-walls": "traffic --moves 5 --walls 2 --seed 3",
    "traffic-size": "traffic --moves 4 --size 5x6 --limit 600 --seed 4",
    "traffic-steps": "traffic --moves 10 --metric steps --target A --seed 5",
    "traffic-default": "traffic --seed 6",
}


def without_notes(text):
    return [line for line in text.splitlines() if not line.startswith("note:")]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_seed_gives_the_same_boards(cli, file, name):
    file("layout.txt", LAYOUT)
    ran = cli("generate", *COMMANDS[name].split())
    assert ran.code == 0
    recorded = (DATA / "generated" / f"{name}.txt").read_text(encoding="utf-8")
    assert without_notes(ran.out) == without_notes(recorded)


def test_without_a_seed_the_name_gives_one_that_remakes_the_board(cli):
    ran = cli("generate", "link", "--size", "4x4")
    [board] = loads(ran.out)
    assert cli("generate", "link", "--size", "4x4", "--seed", board.name.split()[-1]).out == ran.out


def test_out_of_time_no_board_is_printed(cli):
    ran = cli("generate", "traffic", "--moves", 45, "--limit", 0.01, "--seed", 1)
    assert (ran.code, ran.out) == (3, "")
    assert ran.err
