"""Many boards from one seed, through the library."""

import subprocess
import sys
from dataclasses import replace

import pytest

from puzzles import generate
from puzzles.registry import PUZZLES
from tests.core.boards import (
    ROOT,
)
from tests.puzzles.generating import make_board


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_same_seed_gives_the_same_board(puzzle):
    first, again, other = (make_board(puzzle, seed, moves=8) for seed in (1, 1, 2))
    assert first == again != replace(other, name=first.name)


def test_a_series_has_no_repeats():
    assert len({jam.grid for jam in generate("traffic", moves=3, count=40, seed=1)}) == 40


@pytest.mark.parametrize("moves", [99, (90, 99)])
def test_the_library_runs_out_of_time(moves):
    with pytest.raises(TimeoutError, match="Out of time"):
        list(generate("traffic", moves=moves, limit=0.05))


@pytest.mark.parametrize(
    "options",
    [
        {"moves": (9, 3)},
        {"moves": "0-3"},
        {"moves": 2.5},
        {"size": (6, 6, 6)},
        {"size": "99x99"},
        {"level": "cruel"},
        {"count": 0},
        {"seed": "x"},
        {"limit": -1},
    ],
)
def test_a_bad_value_is_refused(options):
    with pytest.raises(ValueError, match=r"\."):
        list(generate("traffic", **options))


def test_an_unknown_puzzle_or_option_is_refused_at_once():
    with pytest.raises(ValueError, match="not a puzzle"):
        generate("chess")
    with pytest.raises(TypeError, match="'moves' is not an option for maze"):
        generate("maze", moves=3)


def test_a_generators_options_can_be_read_without_importing_any_search():
    code = (
        "import sys; from puzzles.registry import PUZZLES; before = set(sys.modules); "
        "[puzzle.generator() for puzzle in PUZZLES.values()]; print(*set(sys.modules) - before)"
    )
    imported = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "puzzles.link.generate.generator" in imported
    assert [name for name in imported if name.startswith("core.") or ".display" in name] == []
