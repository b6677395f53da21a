"""Several goals, king moves and a board's own estimates are read, written and refused."""

from random import Random

import pytest

from puzzles import BoardError, dumps, generate, loads, solve
from puzzles.preferences import Preferences
from puzzles.shared.errors import AmbiguityError

LAYOUT = "%%%%%%/%.oP.%/%G% .%/%%%%%%"


def read(text, **rules):
    [maze] = loads(text.replace("/", "\n"), **rules)
    return maze


def goals_of(maze):
    return [maze.place(door) for door in maze.doors]


@pytest.mark.parametrize(
    ("text", "rules", "kind", "places"),
    [
        ("goals: all/D.D/.S.", {}, "all", [(1, 1), (1, 3)]),
        ("Goals: ANY/d . d/. s .", {}, "any", [(1, 1), (1, 3)]),
        ("goals: all/D.D/.S.", {"goals": "any", "start": (1, 2)}, "any", [(1, 1), (1, 3)]),
        ("goals: all/D.D/.S.", {"door": (2, 3)}, "", [(2, 3)]),
        ("goals: all/door: 1,3; 1,1;/S.5", {}, "all", [(1, 1), (1, 3)]),
        ("S..", {"goals": "all", "door": [(1, 2), (1, 3)]}, "all", [(1, 2), (1, 3)]),
        ("door: 1;3/S..", {}, "", [(1, 3)]),
        ("#####/#E S#/# #E#/#####", {"goals": "any"}, "any", [(2, 2), (3, 4)]),
        ("#####/#  S#/# # #/#####", {"goals": "all", "door": "2,2 3,4"}, "all", [(2, 2), (3, 4)]),
        ("S 0 D/1 0 1/D 0 0", {"goals": "all"}, "all", [(1, 3), (3, 1)]),
        (LAYOUT, {}, "all", [(2, 2), (2, 5), (3, 5)]),
        (LAYOUT, {"goals": "any"}, "any", [(2, 2), (2, 5), (3, 5)]),
        (LAYOUT, {"door": "3,5"}, "", [(3, 5)]),
        (LAYOUT, {"door": "3,5; 2,3"}, "all", [(2, 3), (3, 5)]),
    ],
)
def test_the_goals_that_a_file_and_its_options_give(text, rules, kind, places):
    maze = read(text, **rules)
    assert (maze.goals, goals_of(maze)) == (kind, places)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("D.D/.S.", {}),
        ("door: 1,2; 1,3/S..", {}),
        ("#####/#E S#/# #E#/#####", {}),
        ("type octile/height 1/width 3/map/...", {"start": "1,1", "door": "1,2; 1,3"}),
    ],
)
def test_several_doors_are_never_read_on_a_guess(text, rules):
    with pytest.raises(AmbiguityError, match=r"--goals all.*--goals any") as caught:
        read(text, **rules)
    for choice in caught.value.choices:
        assert read(text, **rules, **{choice.option: choice.value}).goals == choice.value


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("goals: all/door: 1,3; 1,2/SX.", 2, "the door, (1,2), is on a wall"),
        ("goals: all/door: 1,3; 4,2/SX.", 2, "the door, (4,2), is off the board"),
        ("goals: all/door: 1,3; 1,3/S..", 2, "given twice"),
        ("goals: all/door: 1,3,1; 2/S..", 2, "is not a cell"),
        ("name: a/goals: some/SDD", 2, "goals cannot be 'some'"),
        (f"goals: all/S{'D' * 256}/D{'.' * 256}", 3, "257 goals"),
        ("goals: all/steps: 2/SDD", 2, "steps cannot go with several goals"),
        ("2 2 2/SD/.D/0 0 0", 3, "steps cannot go with several goals"),
        ("diagonal: king/steps: 2/S.D", 2, "cannot go with diagonal moves"),
        ("estimates: 1,2 1/steps: 2/S.D", 2, "cannot go with estimates"),
        ("goals: all/estimates: 1,2 1/SDD", 2, "estimates cannot go with goals: all"),
        ("name: a/estimates: 1,2 -1/S.D", 2, "(1,2) is negative"),
        ("name: a/estimates: 1,2 nan/S.D", 2, "'1,2 nan' is not an estimate"),
        ("name: a/estimates: 1,2 7,5/S.D", 2, "is not an estimate"),
        ("name: a/estimates: 1,2 1e999/S.D", 2, "Give a number from 0 to"),
        ("name: a/estimates: 1,2 1; 1,2 2/S.D", 2, "(1,2) is given twice"),
        ("name: a/estimates: 1,2 1/SXD", 2, "(1,2) is on a wall"),
        ("name: a/estimates: 2,2 1/S.D", 2, "(2,2) is off the board"),
        ("name: a/heuristic: best/S.D", 2, "'best' is not a heuristic"),
        ("puzzle: link/heuristic: zero/1 1", 2, "'zero' is not a heuristic"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_fault_is_reported_at_its_line(text, line, cause):
    with pytest.raises(BoardError) as caught:
        read(text)
    assert caught.value.line == line
    assert cause in caught.value.message


def test_as_many_goals_as_the_limit_are_read():
    assert len(read(f"goals: all/S{'D' * 256}").doors) == 256


def test_a_key_is_written_only_where_it_is_used():
    assert dumps(read("goals: all/S.D")) == "format: 1\npuzzle: maze\nS.D\n"


def test_every_board_reads_back_as_itself():
    random = Random(1)
    for _ in range(100):
        rows = ["".join(random.choices("......3", k=4)) for _ in range(3)]
        places = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3, 4)]
        doors = random.sample(places, random.randint(1, 4))
        goals = random.choice(["all", "any"])
        estimated = random.sample(places, 2 if goals == "any" else 0)
        estimates = {place: random.choice([0, 7, 0.1, 1e-7]) for place in estimated}
        maze = read(
            "/".join(rows),
            start=random.choice(places),
            door=doors,
            goals=goals,
            diagonal=random.choice([False, True, "king"]),
            estimates=estimates,
        )
        assert goals_of(maze) == sorted(doors)
        assert dict(maze.estimates) == estimates
        assert read(dumps(maze)) == maze


def test_a_king_cuts_corners_at_the_cost_of_the_cell_that_it_enters():
    maze = read("diagonal: king/SXX/X4X/XXD")
    middle = maze.cell_at((2, 2))
    assert maze.moves(maze.start) == [(middle, 4)]
    assert maze.cost_of([maze.start, middle, maze.door]) == 5


def test_a_board_names_its_heuristic_and_the_user_can_choose_another():
    usual = read("S.../..../...D")
    blind = read("heuristic: Zero/S.../..../...D")
    assert read(dumps(blind)) == blind
    assert solve(blind, "astar").expanded > solve(usual, "astar").expanded
    events = Preferences(heuristic="manhattan").strategy("astar", blind).search(blind)
    assert list(events) == list(Preferences().strategy("astar", usual).search(usual))


def test_a_heuristic_is_dropped_when_an_option_changes_the_question():
    assert read("heuristic: zero/S.D", steps=2).heuristic == ""


def test_a_generator_takes_no_goals():
    with pytest.raises(TypeError, match="'goals' is not an option"):
        generate("maze", goals="all")


@pytest.mark.parametrize("text", ["G..#.G/.S.#../.....G", "E..E/.S..", "d..#.d/.s.#../......"])
def test_one_start_among_several_goals_is_a_maze_that_asks_about_its_goals(text):
    with pytest.raises(AmbiguityError) as raised:
        read(text)
    assert [choice.flag for choice in raised.value.choices] == ["--goals all", "--goals any"]


def test_a_grid_that_no_format_claims_offers_the_puzzles_that_it_suits():
    with pytest.raises(AmbiguityError, match="not clear which puzzle") as raised:
        read("@..#../...#../.....$")
    assert "--puzzle maze" in [choice.flag for choice in raised.value.choices]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("#A.S.B#/#..#.C#", {"goals": "all"}),
        ("#A.S.B#/#..#.C#", {}),
        ("a.s.b/.X...", {"goals": "any"}),
        ("ASB/C.D", {"goals": "all"}),
        ("A.S.B/...../C...D", {}),
    ],
)
def test_goals_typed_as_letters_are_told_to_be_d(text, rules):
    with pytest.raises(BoardError, match="Write every goal as D"):
        read(text, **rules)
