"""Other people's boards, against their published answers."""

import pytest

from puzzles import load, solve
from puzzles.judging.answers import answers
from puzzles.shared.overrides import Overrides
from tests.examples import one_in


def lengths(*paths, **options):
    outcomes = (solve(each).outcome for path in paths for each in load(path, **options))
    return [getattr(outcome, "length", outcome.status) for outcome in outcomes]


def published(path):
    words = (line.split()[-1] for line in path.read_text().splitlines() if line)
    return [int(word) if word.isdigit() else word for word in words]


def test_mazes(public):
    names = "tinyMaze.lay", "mediumMaze.lay", "bigMaze.lay", *(f"cs50-maze{n}.txt" for n in "123")
    assert lengths(*(public / "maze" / name for name in names)) == [8, 68, 210, 10, 30, 4]


def test_judges(public):
    inputs = list(public.glob("*/*.in"))
    assert inputs
    for path in inputs:
        lines = answers(path.name[:7], path.open("rb"), path.name, Overrides())
        expected = path.with_suffix(".out").read_text().splitlines()
        assert list(filter(None, lines)) == list(filter(None, map(str.strip, expected)))


@pytest.mark.parametrize(("name", "step"), [("hardest-100.txt", 1), ("sample-1000.txt", 10)])
def test_foglemans_database(public, name, step):
    path = public / "traffic" / name
    for jam, line in one_in(step, zip(load(path), path.read_text().splitlines(), strict=True)):
        assert solve(jam).outcome.length == int(line.split()[0]), line


def test_princeton_cards(public):
    assert lengths(public / "traffic/jams.txt") == published(public / "traffic/jams.out")


def test_exit_marker_files(public):
    paths = sorted((public / "traffic/exit-marker").iterdir())
    assert lengths(*paths) == published(public / "traffic/exit-marker.out")


def test_the_hardest_board_in_both_metrics(public):
    path = public / "traffic/93-steps.txt"
    assert lengths(path) + lengths(path, metric="steps") == [49, 93]


def test_amsterdam(public):
    paths = sorted((public / "traffic/amsterdam").iterdir(), key=lambda path: path.stem[-1])
    assert lengths(*paths[:4]) == [21, 15, 33, 27]
    assert [next(load(path)).width for path in paths[4:]] == [9, 9, 12]


def test_integer_cars(public):
    paths = sorted((public / "traffic/integers").iterdir())
    assert lengths(*paths, puzzle="traffic") == [49, 33]


def test_tiles_of_one_character(public):
    assert lengths(*sorted((public / "link/shisen").iterdir())) == [72, 21]


def test_layouts_with_ghosts_or_several_dots(public):
    assert lengths(public / "maze/mediumScaryMaze.lay") == [72]
    [corners] = load(public / "maze/goals/tinyCorners.lay")
    assert corners.goals == "all"
    assert [corners.place(door) for door in corners.doors] == [(2, 2), (2, 7), (7, 2), (7, 7)]
